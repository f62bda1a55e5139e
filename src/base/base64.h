/* Bytes as text, in the standard alphabet with padding. */
#pragma once

#include "base/text.h"

void base64_add(Text *text, const void *bytes, size_t size);
/* Null if the text is not base64. */
void *base64_read(Arena *arena, const char *text, size_t *size);
