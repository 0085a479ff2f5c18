# Completion of serpiente's command line, for fish.

function __serpiente_offers
    set -l word (commandline -ct)
    set -l words (commandline -opc)
    for offer in ($words[1] --complete $words[2..] 2>/dev/null)
        if test "$offer" = :files
            __fish_complete_path $word
        else if string match -qv -- '-*' $offer; or string match -q -- '-*' $word
            printf '%s\n' $offer
        end
    end
end

complete -c serpiente -f -a '(__serpiente_offers)'
