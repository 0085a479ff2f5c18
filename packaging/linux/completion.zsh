#compdef serpiente

local helper=${functions_source[_serpiente]:h:h:h}/serpiente/complete result=1
local -a offers=(${(f)"$($helper ${(Q)words[1,CURRENT-1]} 2>/dev/null)"})
local -a described=(${${offers:#:files}/$'\t'/:})
[[ $PREFIX == -* ]] || described=(${described:#-*})

_describe serpiente described && result=0
(( ${offers[(Ie):files]} )) && _files && result=0
return result
