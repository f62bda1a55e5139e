/* The cartouche, compass rose and scale, and the marks of age. */
#include "draw/svg/ground.h"
#include "draw/svg/label.h"
#include "draw/svg/type.h"

static void add_stains(Picture *picture, Rect sheet)
{
    if (pen_defines(picture, "stain"))
        text_add(&picture->definitions,
                 "<radialGradient id=\"stain\"><stop stop-color=\"#a67c38\" stop-opacity=\".05\"/>"
                 "<stop offset=\"1\" stop-color=\"#a67c38\" stop-opacity=\"0\"/></radialGradient>"
                 "<radialGradient id=\"browning\" r=\".72\"><stop offset=\".55\" stop-color=\"#966a28\" "
                 "stop-opacity=\"0\"/><stop offset=\"1\" stop-color=\"#966a28\" stop-opacity=\".13\"/>"
                 "</radialGradient>\n");
    for (int i = 0; i < 9; i++) {
        Vec key = {i, 0};
        double share = 0.3 + 0.15 * plane_hash(key, 0), slack = (1 - share) / 2;
        Vec shift = {plane_hash(key, 1) * slack * sheet.width, plane_hash(key, 2) * slack * sheet.height};
        pen_oval(picture, (Rect){vec_add(sheet.centre, shift), sheet.width * share, sheet.height * share},
                 "fill=\"url(#stain)\"");
    }
    pen_rect(picture, sheet, "fill=\"url(#browning)\"");
}

static void add_veins(Picture *picture, Rect sheet)
{
    enum { VEINS = 14, BENDS = 24 };
    Vec corner = rect_top_left(sheet);
    for (int vein = 0; vein < VEINS; vein++) {
        Vec points[BENDS + 1], key = {vein, 0};
        double start = 1.6 * (vein + plane_hash(key, 0)) / VEINS, lean = 0.6 + 0.3 * plane_hash(key, 1);
        for (int i = 0; i <= BENDS; i++) {
            double down = (double)i / BENDS,
                   stray = 0.05 * plane_drift((Vec){i, 9 * vein}, 4).x + 0.008 * plane_hash((Vec){i, vein}, 2);
            points[i] = vec_add(corner, (Vec){(start - lean * down + stray) * sheet.width, down * sheet.height});
        }
        pen(picture, "<path %s stroke-opacity=\"%s\" d=\"",
            pen_stroke(picture, "#70645e", (vein % 3 ? 1.2 : 9) * picture->zoom), vein % 3 ? ".11" : ".045");
        pen_line(picture, line_rounded(picture->arena, (Line){BENDS + 1, points}, false), false);
        pen(picture, "\"/>");
    }
}

static void add_weave(Picture *picture, Rect sheet)
{
    if (pen_defines(picture, "weave"))
        text_add(&picture->definitions,
                 "<pattern id=\"weave\" width=\"12\" height=\"12\" patternUnits=\"userSpaceOnUse\">"
                 "<path stroke=\"#5a4420\" stroke-opacity=\".09\" d=\"M0 .5h12M0 4.5h9M3 8.5h9\"/>"
                 "<path stroke=\"#5a4420\" stroke-opacity=\".07\" d=\"M.5 0v12M4.5 2v10M8.5 0v10\"/></pattern>\n");
    pen_rect(picture, sheet, "fill=\"url(#weave)\"");
}

/* Each has a shadow and a highlight. They are broad and faint, so as not to be taken for lines of the grid. */
static void add_folds(Picture *picture, Rect sheet)
{
    Vec corner = rect_top_left(sheet);
    for (int lit = 0; lit < 2; lit++) {
        double breadth = 4 * picture->zoom, shift = lit * breadth;
        pen(picture, "<path %s stroke-opacity=\"%s\" d=\"",
            pen_stroke(picture, lit ? "#fff" : picture->theme->ink, breadth), lit ? ".16" : ".05");
        for (int fold = 1; fold < 4; fold++)
            pen(picture, "M%.0f %.0fv%.0f", corner.x + sheet.width * fold / 4 + shift, corner.y, sheet.height);
        pen(picture, "M%.0f %.0fh%.0f\"/>", corner.x, sheet.centre.y + shift, sheet.width);
    }
}

void ornament_age(Picture *picture, Rect sheet)
{
    Surface surface = picture->theme->surface;
    if (surface == SURFACE_AGED)
        add_stains(picture, sheet);
    else if (surface == SURFACE_MARBLE)
        add_veins(picture, sheet);
    else if (surface == SURFACE_LINEN)
        add_weave(picture, sheet);
    else if (surface == SURFACE_FOLDED)
        add_folds(picture, sheet);
}

static void add_point(Picture *picture, double bearing, double length, double breadth, const char *dark)
{
    for (int half = -1; half <= 1; half += 2) {
        pen(picture, "<path fill=\"%s\" d=\"", half < 0 ? picture->theme->paper : dark);
        pen_line(picture, (Line){3, (Vec[]){{0}, vec_polar(bearing, length), vec_polar(bearing + 45 * half, breadth)}},
                 true);
        pen(picture, "\"/>");
    }
}

static void add_rose(Picture *picture)
{
    const Theme *theme = picture->theme;
    pen(picture,
        "<g stroke=\"%s\" stroke-width=\".8\" stroke-linejoin=\"round\" fill=\"none\">"
        "<circle r=\"58\" fill=\"%s\" fill-opacity=\".75\"/><circle r=\"52\"/><circle r=\"33\" stroke-width=\".5\"/>"
        "<circle r=\"55\" stroke-width=\"6\" stroke-opacity=\".65\" stroke-dasharray=\"5.4\"/>",
        theme->ink, theme->paper);
    for (int i = 0; i < 8; i++)
        add_point(picture, 22.5 + 45 * i, 43, 9, theme->gold);
    for (int i = 0; i < 4; i++)
        add_point(picture, 45 + 90 * i, 57, 12, theme->accent);
    for (int i = 0; i < 4; i++)
        add_point(picture, 90 * i, 74, 15, theme->ink);
    pen(picture, "<circle r=\"4\" fill=\"%s\"/></g>", theme->gold);
    pen_icon(picture, "north", (Vec){0, -87}, 27, theme->accent);
}

static void add_needle(Picture *picture)
{
    const Theme *theme = picture->theme;
    pen(picture,
        "<g fill=\"none\" stroke=\"%s\" stroke-width=\"2\" stroke-linejoin=\"round\"><circle r=\"56\"/>"
        "<path d=\"M-56 0h12M56 0H44M0 56V44\"/><path d=\"M0-50L22 32 0 18-22 32z\"/>"
        "<path fill=\"%s\" d=\"M0-50L22 32 0 18z\"/></g>",
        theme->ink, theme->ink);
    type_set(picture, (Type){FACE_SANS, 32, theme->accent}, (Vec){0, -80}, ANCHOR_MIDDLE, "N");
}

void ornament_compass(Picture *picture, Vec centre, double radius)
{
    pen_open_at(picture, (Vec){centre.x, centre.y + radius * 0.14}, radius / 88);
    (picture->theme->engraved ? add_rose : add_needle)(picture);
    pen_close(picture);
}

void ornament_scale(Picture *picture, Vec centre, double width, double scale)
{
    const Scene *scene = picture->scene;
    const Theme *theme = picture->theme;
    static const char *const captions[] = {
        [BOARD_HEXES] = "Scale of hexes", [BOARD_SQUARES] = "Scale of squares", [BOARD_TABLE] = "Scale of inches"};
    double unit = scale * svg_unit(scene);
    int each = (int)ceil(26 / unit), bars = clamp((int)(width / (each * unit)), 1, 6);
    double bar = each * unit, west = centre.x - bars * bar / 2;
    for (int i = 0; i < bars; i++)
        pen_rect(picture, (Rect){{west + (i + 0.5) * bar, centre.y}, bar, 5},
                 pen_paint(picture, i % 2 ? theme->paper : theme->ink, theme->ink, 0.9));
    Type figures = {FACE_SANS, 10.5, theme->ink};
    type_open(picture, figures, ANCHOR_MIDDLE);
    for (int i = 0; i <= bars; i++)
        type_number(picture, figures, (Vec){west + i * bar, centre.y + 13}, 1, i * each);
    pen_close(picture);
    type_set(picture, (Type){theme->aside, theme_has_old_type(theme) ? 17 : 13, theme->ink},
             (Vec){centre.x, centre.y - 16}, ANCHOR_MIDDLE, captions[scene->board]);
}

/* A panel with hollowed corners. */
static void add_panel(Picture *picture, Rect panel, double hollow, const char *paint)
{
    Vec corner = rect_top_left(panel);
    double across = panel.width - 2 * hollow, down = panel.height - 2 * hollow;
    const char *arc = arena_format(picture->arena, "a%g %g 0 0 0", hollow, hollow);
    pen(picture, "<path %s d=\"M%g %gh%g%s %g %gv%g%s %g %gh%g%s %g %gv%g%s %g %gz\"/>", paint, corner.x + hollow,
        corner.y, across, arc, hollow, hollow, down, arc, -hollow, hollow, -across, arc, -hollow, -hollow, -down, arc,
        hollow, -hollow);
}

/* A pair of scrolls and a lozenge, on the side of `at` that `sign` points to. */
static void add_scrollwork(Picture *picture, Vec at, int sign)
{
    const Theme *theme = picture->theme;
    const char *scroll = "M0 0C8 22 36 26 42 13C46 4 34 0 31 7C30 11 35 12 36 9C39 16 20 20 12 0z"
                         "M44 0C52 15 74 16 84 7C92 1 104 2 116 5C104-2 92-2 82 3C70 10 58 8 52 0z";
    for (int side = -1; side <= 1; side += 2)
        pen(picture, "<path transform=\"translate(%g %g) scale(%d %d)\" %s d=\"%s\"/>", at.x, at.y, side, sign,
            pen_paint(picture, theme->gold, theme->ink, 0.9), scroll);
    pen(picture, "<path transform=\"translate(%g %g) scale(1 %d)\" %s d=\"M0 3l6 12-6 12-6-12z\"/>", at.x, at.y, sign,
        pen_paint(picture, theme->accent, theme->ink, 0.9));
}

static void add_cartouche(Picture *picture, Rect panel, Type type, Strings lines)
{
    const Theme *theme = picture->theme;
    add_scrollwork(picture, (Vec){panel.centre.x, panel.centre.y - panel.height / 2}, -1);
    add_scrollwork(picture, (Vec){panel.centre.x, panel.centre.y + panel.height / 2}, 1);
    add_panel(picture, (Rect){vec_add(panel.centre, (Vec){4, 4}), panel.width, panel.height}, 18,
              "fill=\"#3b2c1c\" fill-opacity=\".2\"");
    add_panel(picture, panel, 18, pen_paint(picture, "#e3c98a", theme->ink, 1.8));
    add_panel(picture, rect_grown(panel, -7), 18, pen_paint(picture, "#faf2db", theme->ink, 0.8));
    add_panel(picture, rect_grown(panel, -12), 18, pen_stroke(picture, theme->accent, 0.7));
    for (int i = 0; i < lines.count; i++)
        type_set(picture, type,
                 (Vec){panel.centre.x, panel.centre.y + (i - (lines.count - 1) / 2.0) * type.size * 1.08},
                 ANCHOR_MIDDLE, lines.at[i]);
}

static bool is_open_sea(const Picture *picture, Rect rect)
{
    enum { STEP = 28, OFFING = 22 };
    Rect wide = rect_grown(rect, OFFING);
    Vec corner = rect_top_left(wide);
    int columns = (int)(wide.width / STEP) + 1, rows = (int)(wide.height / STEP) + 1;
    for (int i = 0; i <= columns; i++) {
        for (int j = 0; j <= rows; j++) {
            Vec at = {corner.x + wide.width * i / columns, corner.y + wide.height * j / rows};
            if (tile_look(picture->scene, tile_near(picture->scene, at)) != LOOK_SEA)
                return false;
        }
    }
    return label_fits(picture, rect);
}

/* Moves a rectangle to the open sea nearest to where it is, and reserves it. */
static bool place_at_sea(Picture *picture, const char *name, Rect *rect)
{
    Rect field = rect_grown(svg_field(picture->scene), -16), trial = *rect;
    Vec wanted = rect->centre;
    double step = fmax(14, fmax(field.width, field.height) / 80), best = INFINITY;
    for (int row = 0; row * step < field.height; row++) {
        for (int column = 0; column * step < field.width; column++) {
            trial.centre = (Vec){round(column * step), round(row * step)};
            double distance = vec_distance(wanted, trial.centre);
            if (distance < best && rect_within(trial, field) && is_open_sea(picture, trial)) {
                best = distance;
                *rect = trial;
            }
        }
    }
    if (best < INFINITY)
        picture_reserve(picture, PLACED_FIXTURE, name, *rect);
    return best < INFINITY;
}

static bool place_cartouche(Picture *picture, const char *title, Rect *room)
{
    Type type = {FACE_ROMAN, 46, picture->theme->ink};
    Strings lines = type_wrap(picture->arena, type, title, 370);
    if (lines.count > 2) {
        type.size = 32;
        lines = type_wrap(picture->arena, type, title, 370);
    }
    double height = round(lines.count * type.size * 1.08 + 66);
    *room = (Rect){{290, 70 + height / 2}, 424, height + 60};
    if (lines.count == 0 || lines.count > 4 || !place_at_sea(picture, "cartouche", room))
        return false;
    add_cartouche(picture, (Rect){room->centre, 412, height}, type, lines);
    return true;
}

void ornament_decorate_sea(Picture *picture, const char *title)
{
    const Grid *grid = picture->scene->grid;
    int sea = 0;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(grid, cell))
        sea += grid->at[cell] == LOOK_SEA;
    /* Where there is little else, the game is played on the sea. */
    if (sea == 0 || 3 * sea > 2 * grid->columns * grid->rows || !picture->theme->engraved)
        return;
    Rect above = {{290, 120}};
    picture->has_cartouche = title && place_cartouche(picture, title, &above);
    Rect compass = {{above.centre.x - 90, above.centre.y + 265}, 190, 220};
    if ((picture->has_compass = place_at_sea(picture, "compass", &compass)))
        ornament_compass(picture, compass.centre, 104);
    Rect scale = {{compass.centre.x, compass.centre.y + 160}, 270, 56};
    if ((picture->has_scale = !picture->scene->network && place_at_sea(picture, "scale", &scale)))
        ornament_scale(picture, scale.centre, 256, 1);
    Rect ship = {{compass.centre.x + 240, compass.centre.y - 20}, 90, 80};
    if (picture->has_compass && place_at_sea(picture, "ship", &ship)) {
        pen_icon(picture, "ship", (Vec){ship.centre.x, ship.centre.y - 5}, 66, "#75806f");
        pen(picture,
            "<path fill=\"none\" stroke=\"#75806f\" d=\"M%g %gq6 4 12 0q6 4 12 0q6 4 12 0q6 4 12 0q6 4 12 0q6 4 12 0"
            "q6 4 12 0m-66 6q6 4 12 0q6 4 12 0q6 4 12 0q6 4 12 0\"/>",
            ship.centre.x - 42, ship.centre.y + 28);
    }
}
