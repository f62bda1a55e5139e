/* A player's picture, made fit to keep and to publish: a JPEG that is upright, no larger than it need be, and holds
 * nothing but its pixels. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

#include <stdio.h>

enum { IMAGE_MOST_MEGABYTES = 16, IMAGE_MOST_MEGAPIXELS = 64 };

typedef struct {
    const uint8_t *at;
    size_t size;
} Bytes;

typedef struct {
    Bytes jpeg;
    int width, height;
} Image;

/* All of a file, unless it is too large to be a picture. A null file is an empty one. */
bool image_read_file(Arena *arena, FILE *file, Bytes *bytes, Error *error);
/* From a JPEG or a PNG, with no side longer than `longest` pixels. Preparing the result again changes nothing. */
bool image_prepare(Arena *arena, Bytes file, int longest, Image *image, Error *error);
