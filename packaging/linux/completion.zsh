#compdef serpiente

local result=1
local -a offers=(${(f)"$(${(Q)words[1]} --complete ${(Q)words[2,CURRENT-1]} 2>/dev/null)"})
local -a described=(${${offers:#:files}/$'\t'/:})
[[ $PREFIX == -* ]] || described=(${described:#-*})

_describe serpiente described && result=0
(( ${offers[(Ie):files]} )) && _files && result=0
return result
