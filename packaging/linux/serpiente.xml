<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-serpiente-replay">
    <comment>Serpiente recording</comment>
    <comment xml:lang="es">Grabación de Serpiente</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpiente"/>
    <!-- Other games use this ending too, and the first line then decides. -->
    <glob pattern="*.replay"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="serpiente replay "/>
    </magic>
  </mime-type>
</mime-info>
