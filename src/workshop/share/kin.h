/* The player's other files that a text is made from: those that it extends, its rulebooks, and those that fight its
 * battles. */
#pragma once

#include "scenario/source.h"

/* The source and all such files, however far back, each with its text in UTF-8. `source` has its bytes. */
Sources kin_of(Arena *arena, Source source, const char *folder);
/* One's text, naming in place of each such file what that is itself made from: a built-in scenario, or bare rules.
 * What those files said is lost, and has yet to be written in, as has any rulebook that it names. Null if it cannot be
 * done. */
const char *kin_cut_off(Arena *arena, const Source *source, const char *folder);
/* The text, followed by each line of theirs that has a comment which it lacks, as far as a file has room. */
const char *kin_with_comments(Arena *arena, const char *text, Sources kin);
