/* The frame round a board, which also gives its coordinates. */
#include "draw/svg/ground.h"
#include "draw/svg/type.h"

/* `along` the north, south, west or east edge of the field, and `out` from it. */
static Vec beside(Rect field, int edge, double along, double out)
{
    if (edge < 2)
        return (Vec){along, edge == 0 ? -out : field.height + out};
    return (Vec){edge == 2 ? -out : field.width + out, along};
}

/* Dark and light by turns, as on a chart: an inch each, or a column or row. */
static void add_bars(Picture *picture, Rect field, Vec first, Vec step)
{
    double breadth = 5 * picture->zoom;
    pen(picture, "<path %s d=\"", pen_stroke(picture, picture->theme->faint, breadth));
    for (int edge = 0; edge < 4; edge++) {
        double length = edge < 2 ? field.width : field.height, start = edge < 2 ? first.x : first.y;
        double bar = edge < 2 ? step.x : step.y;
        for (int i = 0; start + i * bar < length; i += 2)
            pen_segment(picture, beside(field, edge, start + i * bar, breadth / 2),
                        beside(field, edge, fmin(start + (i + 1) * bar, length), breadth / 2));
    }
    pen(picture, "\"/>");
    pen_rect(picture, rect_grown(field, breadth), pen_stroke(picture, picture->theme->ink, 0.8 * picture->zoom));
}

static void add_rulers(Picture *picture, Rect field, Type type)
{
    int every = picture->zoom > 1.6 ? 6 : 3;
    pen(picture, "<path %s d=\"", pen_stroke(picture, picture->theme->ink, 0.9 * picture->zoom));
    for (int edge = 0; edge < 4; edge++)
        for (int inch = 0; inch * SVG_UNITS_PER_INCH <= (edge < 2 ? field.width : field.height); inch++)
            pen_segment(picture, beside(field, edge, inch * SVG_UNITS_PER_INCH, 0),
                        beside(field, edge, inch * SVG_UNITS_PER_INCH, (inch % every ? 5 : 9) * picture->zoom));
    pen(picture, "\"/>");
    type_open(picture, type, ANCHOR_MIDDLE);
    for (int edge = 0; edge < 4; edge++)
        for (int inch = 0; inch * SVG_UNITS_PER_INCH <= (edge < 2 ? field.width : field.height); inch += every)
            type_number(picture, type, beside(field, edge, inch * SVG_UNITS_PER_INCH, 18.5 * picture->zoom), 1, inch);
    pen_close(picture);
}

static void add_coordinates(Picture *picture, Rect field, Type type)
{
    const Scene *scene = picture->scene;
    int last = scene->grid->columns - 1;
    type_open(picture, type, ANCHOR_MIDDLE);
    for (int edge = 0; edge < 4; edge++) {
        for (int i = 0; i < (edge < 2 ? scene->grid->columns : scene->grid->rows); i++) {
            double along =
                edge < 2 ? tile_centre(scene, (Tile){i}).x : tile_centre(scene, (Tile){edge == 2 ? 0 : last, i}).y;
            type_number(picture, type, beside(field, edge, along, 17), 2, i + 1);
        }
    }
    pen_close(picture);
}

enum { BAND = 9, REPEAT = 2 * BAND };

/* One repeat of a band, REPEAT long and BAND high. */
static const char *motif_of(Picture *picture)
{
    const Theme *theme = picture->theme;
    const char *ground = theme->accent, *paint, *path;
    if (theme->trim == TRIM_MEANDER) {
        paint = pen_stroke(picture, theme->paper, 1.1);
        path = "M0 7.5h2v-6h12v4h-4v-2h-4v4h12";
    } else if (theme->trim == TRIM_CHEQUERS) {
        paint = pen_fill(picture, theme->gold);
        path = "M0 0h9v9h-9z";
    } else {
        ground = theme->gold;
        paint = pen_stroke(picture, theme->water_ink, 2.2);
        path = "M0 8l9-7 9 7";
    }
    return arena_format(picture->arena, "<path fill=\"%s\" d=\"M0 0h%dv%dH0z\"/><path %s d=\"%s\"/>", ground, REPEAT,
                        BAND, paint, path);
}

/* Each side is laid clockwise from a corner, and has a block over that corner. */
static void add_band(Picture *picture, Rect view)
{
    const char *id = arena_format(picture->arena, "band%d", picture->scene->style);
    if (pen_defines(picture, id))
        text_format(&picture->definitions,
                    "<pattern id=\"%s\" width=\"%d\" height=\"%d\" patternUnits=\"userSpaceOnUse\">%s</pattern>\n", id,
                    REPEAT, BAND, motif_of(picture));
    for (int side = 0; side < 4; side++) {
        Vec corner =
            vec_add(rect_top_left(view), (Vec){side == 1 || side == 2 ? view.width : 0, side >= 2 ? view.height : 0});
        double length = (side % 2 ? view.height : view.width) / picture->zoom - BAND;
        pen(picture, "<g transform=\"translate(%g %g) rotate(%d) scale(%g)\">", corner.x, corner.y, 90 * side,
            picture->zoom);
        pen(picture, "<rect width=\"%.1f\" height=\"%d\" fill=\"url(#%s)\"/>", length, BAND, id);
        pen(picture, "<rect width=\"%d\" height=\"%d\" fill=\"%s\"/></g>", BAND, BAND, picture->theme->ink);
    }
}

static void add_surround(Picture *picture, Rect view)
{
    const Theme *theme = picture->theme;
    double zoom = picture->zoom;
    Rect outer = rect_grown(view, -1.5 * zoom);
    if (theme->trim == TRIM_MEANDER || theme->trim == TRIM_CHEQUERS || theme->trim == TRIM_STITCHES) {
        add_band(picture, view);
        return;
    }
    if (theme->trim == TRIM_RULE) {
        pen_rect(picture, rect_grown(view, -3 * zoom), pen_stroke(picture, theme->sides[0].fill, 6 * zoom));
        return;
    }
    if (theme->trim == TRIM_BARS) {
        pen_rect(picture, outer, pen_stroke(picture, theme->ink, 2.4 * zoom));
        pen_rect(picture, rect_grown(view, -5 * zoom), pen_stroke(picture, theme->ink, 0.6 * zoom));
        return;
    }
    pen(picture, "<path %s d=\"", pen_stroke(picture, theme->accent, 3 * zoom));
    for (int i = 0; i < 4; i++) {
        Vec sign = {i % 2 ? 1 : -1, i / 2 ? 1 : -1};
        Vec corner = vec_add(outer.centre, (Vec){sign.x * outer.width / 2, sign.y * outer.height / 2});
        Vec arms[] = {{corner.x - sign.x * 44 * zoom, corner.y}, corner, {corner.x, corner.y - sign.y * 44 * zoom}};
        pen_line(picture, (Line){3, arms}, false);
    }
    pen(picture, "\"/>");
}

void border_draw(Picture *picture)
{
    const Scene *scene = picture->scene;
    const Theme *theme = picture->theme;
    Rect field = svg_field(scene);
    Type type = {FACE_SANS, (scene->board == BOARD_SQUARES ? 15 : 12.5) * picture->zoom, theme->faint};
    if (scene->board == BOARD_TABLE) {
        if (theme->trim == TRIM_BARS)
            add_bars(picture, field, (Vec){0}, (Vec){SVG_UNITS_PER_INCH, SVG_UNITS_PER_INCH});
        add_rulers(picture, field, type);
    } else {
        Vec first = tile_centre(scene, (Tile){0});
        Vec step = vec_times(vec_between(first, tile_centre(scene, (Tile){2, 2})), 0.5);
        if (theme->trim == TRIM_BARS)
            add_bars(picture, field, vec_between(vec_times(step, 0.5), first), step);
        if (!scene->network)
            add_coordinates(picture, field, type);
    }
    pen_rect(picture, field, pen_stroke(picture, theme->ink, 1.2 * picture->zoom));
    add_surround(picture, svg_view(scene));
    pen(picture, "\n");
}
