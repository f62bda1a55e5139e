/* Pictures of maps, to be played on. They are files in the scenarios folder, so a backup has them. */
#pragma once

#include "image/image.h"

/* Returns its name, which comes of its pixels, so that a game keeps the picture that it began with. Null on failure. */
const char *map_picture_add(Arena *arena, const char *folder, Bytes file, Error *error);
/* Any JPEG or PNG in the folder itself. Whatever the file holds, only pixels come back. */
bool map_picture_read(Arena *arena, const char *folder, const char *name, Image *image, Error *error);
