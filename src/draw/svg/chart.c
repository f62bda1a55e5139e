/* A sea table, drawn as an old chart. */
#include "draw/svg/ground.h"
#include "draw/svg/type.h"

enum { ROSE_ROOM = 118, RHUMBS = 32 };

static const char *water(const Picture *picture)
{
    const Theme *theme = picture->theme;
    return theme->saves_ink ? theme->paper : theme_blend(picture->arena, theme->sea, theme->shore, 0.3);
}

static double rose_radius(const Picture *picture)
{
    Rect field = svg_field(picture->scene);
    return fmin(ROSE_ROOM * picture->zoom, fmin(field.width, field.height) / 7);
}

/* In the first corner that is clear, since ships keep away from corners. */
static Rect rose_place(const Picture *picture)
{
    static const Vec corners[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    Rect field = svg_field(picture->scene), room = {{0}};
    double radius = rose_radius(picture), inset = radius * 1.12;
    for (int i = 0; i <= COUNT_OF(corners); i++) {
        Vec corner = corners[i % COUNT_OF(corners)];
        room = (Rect){{field.centre.x + corner.x * (field.width / 2 - inset),
                       field.centre.y + corner.y * (field.height / 2 - inset)},
                      2 * radius,
                      2 * radius};
        if (table_is_open(picture, room))
            break;
    }
    return room;
}

/* Black for the eight winds, green for the half winds and red for the quarters, as on a portolan. */
static void add_rhumbs(Picture *picture, Vec from, int every, double opacity)
{
    const char *colours[] = {picture->theme->ink, picture->theme->accent, "#3f7350", picture->theme->accent};
    Rect field = svg_field(picture->scene);
    for (int kind = 0; kind < COUNT_OF(colours); kind += every) {
        pen(picture, "<path %s stroke-opacity=\"%.2f\" d=\"", pen_stroke(picture, colours[kind], 0.6 * picture->zoom),
            opacity);
        for (int i = kind; i < RHUMBS; i += COUNT_OF(colours))
            pen_segment(picture, from, vec_add(from, vec_polar(360.0 * i / RHUMBS, field.width + field.height)));
        pen(picture, "\"/>");
    }
}

static void add_waves(Picture *picture, Rect rose)
{
    Rect field = svg_field(picture->scene);
    double zoom = picture->zoom, step = 86 * zoom;
    pen(picture, "<path %s stroke-opacity=\".3\" stroke-linecap=\"round\" d=\"",
        pen_stroke(picture, picture->theme->water_ink, 0.8 * zoom));
    const char *crest = arena_format(picture->arena, "q%.1f %.1f %.1f 0", 4 * zoom, 4 * zoom, 8 * zoom);
    for (int row = 0; row * step < field.height; row++) {
        for (int column = 0; column * step < field.width; column++) {
            Vec cell = {column, row};
            Vec at = {step * (column + 0.4 + 0.4 * plane_hash(cell, 3)),
                      step * (row + 0.5 + 0.4 * plane_hash(cell, 4))};
            Rect room = {at, 50 * zoom, 20 * zoom};
            if (plane_hash(cell, 5) > -0.1 && table_is_open(picture, room) && !rect_overlaps(room, rose))
                pen(picture, "M%.0f %.0f%s%s%sm%.1f %.1f%s%s", at.x, at.y, crest, crest, crest, -20 * zoom, 5 * zoom,
                    crest, crest);
        }
    }
    pen(picture, "\"/>\n");
}

void chart_draw_sea(Picture *picture)
{
    Rect field = svg_field(picture->scene), rose = rose_place(picture);
    pen_rect(picture, field, pen_fill(picture, water(picture)));
    add_rhumbs(picture, rose.centre, 1, 0.2);
    add_rhumbs(picture, vec_between(rose.centre, vec_times(field.centre, 2)), 2, 0.13);
    add_waves(picture, rose);
    pen_oval(picture, rect_grown(rose, -rose.width * 0.06),
             arena_format(picture->arena, "%s fill-opacity=\".55\" stroke-opacity=\".5\"",
                          pen_paint(picture, picture->theme->paper, picture->theme->ink, 0.7 * picture->zoom)));
    double radius = rose.width * 0.36;
    ornament_compass(picture, (Vec){rose.centre.x, rose.centre.y - radius * 0.14}, radius);
    picture_reserve(picture, PLACED_FIXTURE, "compass", rose);
    picture->has_compass = true;
}

static void add_breeze(Picture *picture, Rect rose)
{
    Rect field = svg_field(picture->scene);
    double step = 205 * picture->zoom;
    pen(picture, "<g %s stroke-opacity=\".34\" stroke-linecap=\"round\" stroke-linejoin=\"round\">",
        pen_stroke(picture, picture->theme->water_ink, 1.7));
    for (int row = 0; (row + 0.6) * step < field.height; row++) {
        for (int column = 0; (column + 0.5 + row % 2 * 0.5) * step < field.width; column++) {
            Rect room = {{step * (column + 0.3 + row % 2 * 0.5), step * (row + 0.4)}, step / 4, step / 4};
            if (table_is_open(picture, room) && !rect_overlaps(room, rose))
                pen(picture,
                    "<path transform=\"translate(%.0f %.0f) rotate(%d) scale(%.3g)\" "
                    "d=\"M0-22V22M-6 12L0 22 6 12M-5-24l5 6 5-6M-5-18l5 6 5-6\"/>",
                    room.centre.x, room.centre.y, picture->scene->wind, picture->zoom);
        }
    }
    pen_close(picture);
}

void chart_draw_wind(Picture *picture)
{
    const Theme *theme = picture->theme;
    Rect rose = rose_place(picture);
    int wind = picture->scene->wind;
    add_breeze(picture, rose);
    pen(picture,
        "<g data-wind=\"%d\" transform=\"translate(%.1f %.1f) scale(%.3g) rotate(%d)\" stroke-linejoin=\"round\">",
        wind, rose.centre.x, rose.centre.y, rose.width / 2 / ROSE_ROOM, wind);
    const char *arrow = "M0-100l17-16v34L5-68V66l17-9L0 116-22 57l17 9V-68l-12-14v-34z";
    pen(picture, "<path %s d=\"%s\"/><path %s d=\"%s\"/>", pen_stroke(picture, theme->paper, 6), arrow,
        pen_paint(picture, theme->water_ink, theme->ink, 1.2), arrow);
    pen(picture,
        "<path %s d=\"M0-92V100M0-91l12-12M0-91l-12-12M0-82l12-12M0-82l-12-12M0-73l11-11M0-73l-11-11\"/>"
        "<circle r=\"23\" %s/><g transform=\"rotate(%d)\">",
        pen_stroke(picture, theme->paper, 1), pen_paint(picture, theme->paper, theme->water_ink, 3), -wind);
    type_set(picture, (Type){theme->aside, 16, theme->ink}, (Vec){0}, ANCHOR_MIDDLE, "wind");
    pen_close(picture);
    pen_close(picture);
}
