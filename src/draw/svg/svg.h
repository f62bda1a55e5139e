/* A scene as SVG: a whole picture to keep or print, or the board alone for a web page. docs/printing.md shows how to
 * read one, and layout.h says where things are in it. The same scene always gives the same bytes. */
#pragma once

#include "draw/svg/layout.h"

/* Two fragments, to go in this order inside one <svg>. They use presentation attributes only, and refer to nothing
 * outside themselves but the fonts of art.h, as "IM Fell English" and "Barlow SemiBold".
 * Several boards may share a page. */
typedef struct {
    const char *view_box; /* svg_view, as the attribute's value */
    const char *ground;   /* the same at every step of a game */
    /* Objectives, labels and pieces. Each piece on the board is one
     * <g data-piece="NUMBER" transform="translate(X Y)">, which holds its tag and markers too. Each battlefield is one
     * <g data-battle="NUMBER">. */
    const char *layer;
    Placings placed;
    double shape;      /* its height, as a share of its width */
    const char *lines; /* see pen_lines_id */
} SvgBoard;

/* For BOARD_NONE, both fragments are empty. */
SvgBoard svg_board(Arena *arena, const Scene *scene);

/* A ground that has been drawn, for the next board that has the same. Starts as {0}; its arena is to be freed. */
typedef struct {
    Arena arena;
    uint64_t hash;
    const char *svg, *key;         /* the key differs whenever the SVG does */
    const struct Picture *picture; /* as the ground left it */
} SvgGround;

/* The same as svg_board. It draws the ground only if that is not the one `kept`, and lasts while that is kept. */
SvgBoard svg_board_on(SvgGround *kept, Arena *arena, const Scene *scene);

typedef struct {
    const char *text; /* a complete file, with its fonts inside */
    Vec size;         /* in pixels */
    Placings placed;  /* on its board */
} SvgFile;

/* The board with its title, the panels, a key, and the pieces that are off the board. `credit` may be empty. */
SvgFile svg_file(Arena *arena, const Scene *scene, const char *title, const char *credit);

/* For a report: the board alone, with what has happened on it (arrows.h), and without what might happen next. */
typedef struct Arrows Arrows;

SvgBoard svg_board_marked(Arena *arena, const Scene *scene, const Arrows *arrows);
SvgFile svg_board_file(Arena *arena, const Scene *scene, const Arrows *arrows);

/* Boards of one size and style as one file, in rows, each over its caption. */
typedef struct {
    SvgBoard board;
    const char *caption;
} SvgPlate;

SvgFile svg_plates_file(Arena *arena, Style style, const char *title, const SvgPlate *plates, int count, int columns);

/* For print: a board's two fragments one at a time, in this order, on a picture of pen.h. `title` is for a cartouche,
 * and may be null. */
const char *svg_draw_ground(struct Picture *picture, const char *title);
const char *svg_draw_layer(struct Picture *picture);
