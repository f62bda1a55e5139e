# shellcheck shell=bash
# Completion for bash. The program works out the words; where it has none, bash offers files.
_sandtable() {
    local line=${COMP_LINE:0:COMP_POINT}
    local word=${line##*[[:space:]]}
    mapfile -t COMPREPLY < <("$1" __complete "$line" 2>/dev/null)
    [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
    # To bash, a word begins after its last equals sign.
    if [[ $word == *=* && $COMP_WORDBREAKS == *=* ]]; then
        COMPREPLY=("${COMPREPLY[@]#"${word%=*}="}")
    fi
    COMPREPLY=("${COMPREPLY[@]// /\\ }")
}
complete -o default -F _sandtable sandtable
