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
    done < <("${BASH_SOURCE[0]%/*}/../../serpiente/complete" "${COMP_WORDS[@]:0:COMP_CWORD}" 2>/dev/null)
}

complete -F _serpiente serpiente
