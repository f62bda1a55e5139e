/* From whatever an editor saved to the text that its author saw. */
#pragma once

#include "scenario/yaml/node.h"

/* The bytes in UTF-8, with nothing else changed and any stray byte left in. Null if they are not a text file. */
const char *encoding_convert(Arena *arena, const char *source, const char *bytes, size_t size, Error *error);
/* UTF-8 with plain line ends and spaces, and every line where it was. Null if the bytes are not a text file. */
const char *encoding_decode(Arena *arena, const char *source, const char *bytes, size_t size, Warnings *warnings,
                            Error *error);
/* With the checks and warning of encoding_decode, but with nothing changed save that a byte-order mark is dropped. */
const char *encoding_to_utf8(Arena *arena, const char *source, const char *bytes, size_t size, Warnings *warnings,
                             Error *error);
/* As encoding_decode, for text that is UTF-8 already. Every line of the result has its line end. */
const char *encoding_tidy(Arena *arena, const char *raw);
/* The place in a raw text that is `to` in its tidied form, given that `raw` is `from`. */
const char *encoding_follow(const char *raw, const char *from, const char *to);
