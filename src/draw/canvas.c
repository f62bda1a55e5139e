#include "draw/canvas.h"

#include <string.h>

Canvas canvas_new(Arena *arena, int width, int height)
{
    Canvas canvas = {width, height, arena_alloc(arena, (size_t)width * (size_t)height * sizeof(Glyph))};
    for (int i = 0; i < width * height; i++)
        canvas.glyphs[i].bytes[0] = ' ';
    return canvas;
}

static void set(Canvas *canvas, int x, int y, Ink ink, const char *bytes, int size)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return;
    Glyph *glyph = &canvas->glyphs[y * canvas->width + x];
    *glyph = (Glyph){.ink = ink};
    memcpy(glyph->bytes, bytes, (size_t)size);
}

void canvas_put(Canvas *canvas, int x, int y, int room, Ink ink, const char *text)
{
    int end = x + room;
    x += greater(room - page_width_of(text), 0) / 2;
    for (int size, columns; *text; text += size, x += columns) {
        size = page_character(text, &columns);
        if (x + columns > end)
            return;
        for (int i = 0; i < columns; i++)
            set(canvas, x + i, y, ink, text, i == 0 ? size : 0);
    }
}

void canvas_fill(Canvas *canvas, int x, int y, int room, Ink ink, const char *character)
{
    for (int i = 0; i < room; i++)
        canvas_put(canvas, x + i, y, 1, ink, character);
}

void canvas_print(const Canvas *canvas, Page *page)
{
    Text run = text_new(page->text.arena);
    for (int y = 0; y < canvas->height; y++) {
        const Glyph *row = &canvas->glyphs[y * canvas->width];
        int length = canvas->width;
        while (length > 0 && row[length - 1].bytes[0] == ' ')
            length--;
        for (int x = 0; x < length; x++) {
            text_add(&run, row[x].bytes);
            if (x + 1 == length || row[x + 1].ink != row[x].ink) {
                page_ink(page, row[x].ink, run.data);
                text_cut(&run, 0);
            }
        }
        text_add(&page->text, "\n");
    }
}
