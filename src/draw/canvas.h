/* A rectangle of characters, for drawing a board in a terminal. Whatever falls outside it is left out. */
#pragma once

#include "draw/page.h"

typedef struct {
    char bytes[5]; /* empty in the second column of a wide character */
    Ink ink;
} Glyph;

typedef struct {
    int width, height;
    Glyph *glyphs;
} Canvas;

Canvas canvas_new(Arena *arena, int width, int height);
/* Writes as much of the text as fits in `room` columns, in the middle of them. */
void canvas_put(Canvas *canvas, int x, int y, int room, Ink ink, const char *text);
void canvas_fill(Canvas *canvas, int x, int y, int room, Ink ink, const char *character);
void canvas_print(const Canvas *canvas, Page *page);
