#compdef sandtable
# Completion for zsh. The program works out the words; where it has none, zsh offers files.
local -a offers=(${(f)"$($words[1] __complete "${words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"})
if (( $#offers )); then
    compadd -S '' -- ${(M)offers:#*=}
    compadd -- ${offers:#*=}
else
    _files
fi
