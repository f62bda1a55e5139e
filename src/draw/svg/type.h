/* Measuring and setting text. */
#pragma once

#include "draw/svg/pen.h"

typedef struct {
    Face face;
    double size;
    const char *colour;
    double spacing;   /* added after each letter */
    const char *halo; /* a colour that clears the ground behind it; may be null */
} Type;

typedef enum { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } Anchor;

/* How wide it may be: a viewer that ignores the embedded font puts a broader one in its place. */
double type_width(Type type, const char *text);
/* Made smaller, if it must be to fit. */
Type type_shrunk(Type type, const char *text, double room);
/* Broken into lines that fit, between words where it can be. */
Strings type_wrap(Arena *arena, Type type, const char *text, double room);
/* Cut short with an ellipsis, if it does not fit. */
const char *type_fit(Arena *arena, Type type, const char *text, double room);

/* `at` is level with the middle of the line, not with its baseline. */
void type_set(Picture *picture, Type type, Vec at, Anchor anchor, const char *text);
/* Opens a group in which type_number sets many figures briefly. pen_close ends it. */
void type_open(Picture *picture, Type type, Anchor anchor);
void type_number(Picture *picture, Type type, Vec at, int digits, int number);
/* The rules of CSS that embed some fonts. `wanted` has a bit for each Face. */
void type_add_font_faces(Text *out, unsigned wanted);
