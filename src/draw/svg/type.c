#include "draw/svg/type.h"

#include "draw/markup.h"

#include <string.h>
#include <utf8proc.h>

static const struct {
    const char *family, *style, *fallback;
    double drop; /* from the middle of a line to its baseline, in ems */
} faces[FACES] = {
    [FACE_ROMAN] = {"IM Fell English", "normal", "serif", 0.28},
    [FACE_ITALIC] = {"IM Fell English", "italic", "serif", 0.28},
    [FACE_SANS] = {"Barlow SemiBold", "normal", "sans-serif", 0.35},
    [FACE_TEXT] = {"Barlow", "normal", "sans-serif", 0.35},
};

/* In its own font, and in the fallback. */
typedef struct {
    double own, fallback;
} Width;

/* Adds the character at `text`, and returns its bytes. One beyond the tables is taken to be broad. */
static int measure_character(Type type, const char *text, Width *width)
{
    utf8proc_int32_t code;
    int size = (int)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
    if (size < 1)
        code = '?';
    const Font *font = &art_fonts[type.face];
    bool known = code < ART_LETTERS;
    double guess = known ? 0 : (const double[]){0, 0.95, 1.25}[clamp(utf8proc_charwidth(code), 0, 2)] * ART_EM;
    width->own += (known ? font->advances[code] : guess) * type.size / ART_EM + type.spacing;
    width->fallback += (known ? font->fallback_advances[code] : guess) * type.size / ART_EM + type.spacing;
    return greater(size, 1);
}

double type_width(Type type, const char *text)
{
    Width width = {0};
    while (*text)
        text += measure_character(type, text, &width);
    return fmax(width.own, width.fallback);
}

Type type_shrunk(Type type, const char *text, double room)
{
    type.size *= fmin(1, room / fmax(type_width(type, text), 1));
    return type;
}

/* The bytes that fit, and at least one character. */
static size_t fitting(Type type, const char *text, double room)
{
    Width width = {0};
    size_t length = 0;
    while (text[length]) {
        int size = measure_character(type, text + length, &width);
        if (length && fmax(width.own, width.fallback) > room + 0.01)
            break;
        length += (size_t)size;
    }
    return length;
}

Strings type_wrap(Arena *arena, Type type, const char *text, double room)
{
    Strings lines = {0};
    while (*(text += strspn(text, " "))) {
        size_t length = fitting(type, text, room), space = length;
        while (space && text[space] && text[space] != ' ')
            space--;
        length = space ? space : length;
        vector_add(arena, &lines, arena_copy(arena, text, length));
        text += length;
    }
    return lines;
}

const char *type_fit(Arena *arena, Type type, const char *text, double room)
{
    if (!text[fitting(type, text, room)])
        return text;
    return arena_format(arena, "%.*s…", (int)fitting(type, text, room - type_width(type, "…")), text);
}

static void add_attributes(Picture *picture, Type type, Anchor anchor)
{
    picture->faces |= 1U << type.face;
    pen(picture, " font-family=\"'%s',%s\" font-size=\"%.3g\" fill=\"%s\"", faces[type.face].family,
        faces[type.face].fallback, type.size, type.colour);
    if (type.face == FACE_ITALIC)
        pen(picture, " font-style=\"italic\"");
    if (type.spacing != 0)
        pen(picture, " letter-spacing=\"%.2g\"", type.spacing);
    if (anchor != ANCHOR_START)
        pen(picture, " text-anchor=\"%s\"", anchor == ANCHOR_END ? "end" : "middle");
    if (type.halo)
        pen(picture,
            " stroke=\"%s\" stroke-width=\"%.2g\" stroke-opacity=\".85\" stroke-linejoin=\"round\""
            " paint-order=\"stroke\"",
            type.halo, type.size / 4.5);
}

void type_set(Picture *picture, Type type, Vec at, Anchor anchor, const char *text)
{
    if (!*text)
        return;
    pen(picture, "<text x=\"%.1f\" y=\"%.1f\"", at.x, at.y + faces[type.face].drop * type.size);
    add_attributes(picture, type, anchor);
    pen(picture, ">%s</text>\n", pen_escaped(picture, text));
}

void type_open(Picture *picture, Type type, Anchor anchor)
{
    pen(picture, "<g");
    add_attributes(picture, type, anchor);
    pen(picture, ">");
}

void type_number(Picture *picture, Type type, Vec at, int digits, int number)
{
    pen(picture, "<text x=\"%ld\" y=\"%ld\">%0*d</text>", lround(at.x),
        lround(at.y + faces[type.face].drop * type.size), digits, number);
}

void type_add_font_faces(Text *out, unsigned wanted)
{
    for (int face = 0; face < FACES; face++) {
        if (!(wanted >> face & 1))
            continue;
        text_format(out, "@font-face{font-family:'%s';font-style:%s;src:url(", faces[face].family, faces[face].style);
        markup_data(out, "font/woff2", art_fonts[face].woff2.data, art_fonts[face].woff2.size);
        text_add(out, ")}\n");
    }
}
