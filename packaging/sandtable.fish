# Completion for fish. The program works out the words; where it has none, fish offers files.
function __sandtable_offers
    sandtable __complete (commandline --current-process --cut-at-cursor) 2>/dev/null
end
complete --command sandtable --condition 'count (__sandtable_offers) >/dev/null' --no-files --arguments '(__sandtable_offers)'
