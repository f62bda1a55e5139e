/* Folding typed text, so that everything below this layer can compare it with libc alone. */
#pragma once

#include "base/name.h"
#include "base/text.h"

/* Lower case, without accents (ł, ø and æ too), with plain quotes, dashes and minus signs, one space between words and
 * none at either end. A byte that is not UTF-8, or a control character that is not a space, becomes '?'. */
char *fold(Arena *arena, const char *text);
/* A copy of the text, with its key. */
Name fold_name(Arena *arena, const char *text);
