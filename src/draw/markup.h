/* What HTML and SVG have in common. */
#pragma once

#include "base/text.h"

/* As text or the value of an attribute. Whatever XML forbids becomes '?'. */
void markup_escape(Text *out, const char *text);
/* A "data:" address that holds a whole file. `type` is its media type. */
void markup_data(Text *out, const char *type, const void *bytes, size_t size);
