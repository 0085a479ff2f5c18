# Completion of serpiente's command line, for fish.

set -g __serpiente_helper (status dirname)/../../serpiente/complete

function __serpiente_offers
    set -l word (commandline -ct)
    for offer in ($__serpiente_helper (commandline -opc) 2>/dev/null)
        if test "$offer" = :files
            __fish_complete_path $word
        else if string match -qv -- '-*' $offer; or string match -q -- '-*' $word
            printf '%s\n' $offer
        end
    end
end

complete -c serpiente -f -a '(__serpiente_offers)'
