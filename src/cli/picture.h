/* Writing a picture in the format that its file's name asks for: SVG, or by running rsvg-convert, PNG or PDF. */
#pragma once

#include "cli/output.h"
#include "draw/svg/svg.h"

/* To be asked before the work of drawing. */
bool picture_check_format(const char *path, Error *error);
bool picture_write(Arena *arena, const char *path, const SvgFile *picture, Error *error);
/* Whether rsvg-convert is installed. */
bool picture_can_convert(Arena *arena);
