<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <!-- Left to itself, Openbox would centre a window that had not asked to be. -->
  <placement><center>no</center></placement>
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
  </keyboard>
</openbox_config>
