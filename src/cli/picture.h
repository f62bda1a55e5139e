/* Writing a picture where -o says, in the format that the file's name asks for. */
#pragma once

#include "cli/output.h"
#include "draw/svg/svg.h"

/* Starts as {call}. */
typedef struct {
    const Call *call;
    const char *format; /* for rsvg-convert; null for SVG */
    SvgFile svg;
} PictureFile;

bool picture_choose_format(PictureFile *picture, Error *error);
bool picture_write(PictureFile *picture, Error *error);
