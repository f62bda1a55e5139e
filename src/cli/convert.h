/* From SVG to PNG or PDF, by running rsvg-convert. */
#pragma once

#include "base/error.h"
#include "draw/svg/svg.h"

#include <stdio.h>

/* `format` is "png" or "pdf". */
bool convert_picture(Arena *arena, const SvgFile *picture, const char *format, FILE *output, Error *error);
/* Whether rsvg-convert is installed. */
bool convert_is_possible(Arena *arena);
