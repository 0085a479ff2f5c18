# shellcheck shell=bash
# Completion of serpiente's command line, for bash.

_serpiente() {
    local word=${COMP_WORDS[COMP_CWORD]} offer
    COMPREPLY=()
    while IFS=$'\t' read -r offer _; do
        if [[ $offer == :files ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
        elif [[ $offer == "$word"* && ($offer != -* || $word == -*) ]]; then
            COMPREPLY+=("$offer")
        fi
    done < <("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
}

complete -F _serpiente serpiente
