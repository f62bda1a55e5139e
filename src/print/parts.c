#include "print/parts.h"

#include <string.h>

void print_heading(Picture *picture, const char *tag, const char *text)
{
    static const char digits[] = "0123456789";
    pen(picture, "<%s>", tag);
    while (*text) {
        size_t words = strcspn(text, digits), figures = strspn(text + words, digits);
        markup_escape(&picture->out, arena_copy(picture->arena, text, words));
        if (figures)
            pen(picture, "<span class=\"figures\">%.*s</span>", (int)figures, text + words);
        text += words + figures;
    }
    pen(picture, "</%s>\n", tag);
}

void print_open_part(Picture *picture, const char *kind, const char *title, const char *what, const char *advice)
{
    pen(picture, "<section class=\"%s\">\n<header>", kind);
    print_heading(picture, "h1", title);
    html_element(&picture->out, "span", what);
    pen(picture, "</header>\n");
    if (*advice)
        html_element(&picture->out, "p class=\"advice\"", advice);
}

void print_open_svg(Picture *picture, const char *kind, Vec size, Rect view)
{
    Vec corner = rect_top_left(view);
    pen(picture, "<svg class=\"%s\" width=\"%.2fmm\" height=\"%.2fmm\" viewBox=\"%.2f %.2f %.2f %.2f\">", kind, size.x,
        size.y, corner.x, corner.y, view.width, view.height);
}

void print_open_square(Picture *picture, const char *kind, double millimetres, double units)
{
    print_open_svg(picture, kind, (Vec){millimetres, millimetres}, (Rect){{0}, units, units});
}
