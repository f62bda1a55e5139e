/* A picture in the making, and the plainest marks that can be made on it. */
#pragma once

#include "draw/svg/layout.h"
#include "draw/svg/theme.h"

/* An unbroken length of river, from its mouth. */
typedef struct {
    int river;    /* its place in the scene */
    Line corners; /* of the cells */
    Line bed;     /* as drawn */
} Course;

typedef struct Picture {
    Arena *arena;
    const Scene *scene;
    const Theme *theme;
    double zoom;
    const char *id; /* begins each id whose meaning depends on the board */
    Text out;
    Text definitions; /* not yet written out */
    Strings defined;
    unsigned faces; /* a bit for each Face used */
    Placings placed;
    VECTOR(Course) courses;
    const struct Arrows *arrows; /* only on a report's map */
    int ways;                    /* paths defined so far by ways.c */
    bool has_cartouche, has_compass, has_scale;
} Picture;

Picture picture_new(Arena *arena, const Scene *scene);
/* Of all in a scene that its ground shows. */
uint64_t picture_ground_hash(const Scene *scene);
/* All that has been drawn since it was last called, with the definitions that it needs. */
const char *picture_take(Picture *picture);
void picture_reserve(Picture *picture, PlacedKind kind, const char *text, Rect rect);

#define pen(picture, ...) text_format(&(picture)->out, __VA_ARGS__)

/* Whether an id is new to the picture. If so, the caller adds its element to `definitions`. */
bool pen_defines(Picture *picture, const char *id);
/* Of the group that shows where pieces can go, the grid or the ways, for a page to draw again over a backdrop. */
const char *pen_lines_id(const Picture *picture);
/* As text or the value of an attribute. */
const char *pen_escaped(const Picture *picture, const char *text);
/* Opens a group, which pen_close ends. */
void pen_open_at(Picture *picture, Vec origin, double scale);
void pen_close(Picture *picture);

/* Path data: straight through the points, or a curve that they steer. */
void pen_line(Picture *picture, Line line, bool closed);
void pen_segment(Picture *picture, Vec from, Vec to);
void pen_loop(Picture *picture, Line line);

/* `attributes` is markup. */
void pen_rect(Picture *picture, Rect upright, const char *attributes);
void pen_oval(Picture *picture, Rect upright, const char *attributes);
/* Strokes a path that has been defined. Any attributes begin with a space. */
void pen_retrace(Picture *picture, const char *id, const char *colour, double width, const char *attributes);
/* Attributes for a shape: its inside, its outline, or both. */
const char *pen_fill(const Picture *picture, const char *colour);
const char *pen_stroke(const Picture *picture, const char *colour, double width);
const char *pen_paint(const Picture *picture, const char *fill, const char *stroke, double width);
/* One of art_icons. An unknown name draws nothing. */
void pen_icon(Picture *picture, const char *name, Vec centre, double size, const char *colour);
