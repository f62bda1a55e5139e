/* Ships from above, with their broadsides, courses and grapples. Each is drawn bow up in a hull of HULL_WIDTH by
 * HULL_LENGTH, and scaled to its footprint. */
#include "draw/svg/pieces.h"

#include <stdlib.h>

enum { HULL_WIDTH = 42, HULL_LENGTH = 108, MOST_HOLES = 6 };

#define TIMBER "#5a3a1e"
#define CANVAS "#fffaea"

/* Side 0's ships are lean, with striped sails. Side 1's are bluff and square-sterned, with a cross on each sail. */
static const struct {
    const char *hull, *deck, *castles;
} builds[SIDES] = {
    {"M0-54C9-44 19-26 19 0C19 20 15 40 9 54H-9C-15 40-19 20-19 0C-19-26-9-44 0-54z",
     "M0-46C7-38 14-24 14 0C14 20 11 37 6 49H-6C-11 37-14 20-14 0C-14-24-7-38 0-46z",
     "M0-46C4-42 8-35 10-29H-10C-8-35-4-42 0-46zM12.5 22Q10 38 6 49H-6Q-10 38-12.5 22z"},
    {"M0-54L5-47C17-44 21-28 21-4C21 16 19 34 17 44H20V54H-20V44H-17C-19 34-21 16-21-4C-21-28-17-44-5-47z",
     "M0-42C12-41 16-27 16-4C16 16 14 34 12 49H-12C-14 34-16 16-16-4C-16-27-12-41 0-42z",
     "M0-42C9-41 13-35 14.5-25H-14.5C-13-35-9-41 0-42zM15 17L12 49H-12L-15 17z"},
};

static void add_hull(Picture *picture, const ScenePiece *piece)
{
    const Theme *theme = picture->theme;
    const Livery *livery = &theme->sides[piece->side];
    const char *hull = builds[piece->side].hull;
    if (piece->active)
        pen(picture, "<path %s d=\"%s\"/><path %s d=\"%s\"/>", pen_stroke(picture, theme->ink, 13), hull,
            pen_stroke(picture, theme->gold, 11), hull);
    pen(picture, "<path %s stroke-linecap=\"butt\" d=\"M-24-16h48M-24.5-7h49M-24.5 2h49M-24 11h48\"/>",
        pen_stroke(picture, "#22201e", 3));
    pen(picture, "<path %s d=\"%s\"/>", pen_paint(picture, livery->strong, livery->edge, 1.5), hull);
    pen(picture, "<path %s d=\"%s\"/>", pen_paint(picture, "#dfba7c", theme->gold, 1.2), builds[piece->side].deck);
    pen(picture, "<path %s stroke-opacity=\".4\" d=\"M0-44V48M-4.5-38V48M4.5-38V48M-9-28V34M9-28V34\"/>",
        pen_stroke(picture, TIMBER, 0.5));
    pen(picture, "<path %s fill-opacity=\".6\" d=\"%s\"/>", pen_paint(picture, "#a8763c", TIMBER, 0.9),
        builds[piece->side].castles);
    pen(picture, "<path %s d=\"M-5 6h10v9h-10zM-5 9h10M-5 12h10M-1.7 6v9M1.7 6v9M-9 38H9\"/>",
        pen_paint(picture, "#b98c4e", TIMBER, 0.7));
    pen(picture, "<path %s d=\"M0-42V-68\"/><circle cy=\"54\" r=\"2.6\" %s/>", pen_stroke(picture, TIMBER, 2.2),
        pen_paint(picture, theme->gold, theme->ink, 0.8));
}

static void add_holes(Picture *picture, const ScenePiece *piece)
{
    static const Vec holes[MOST_HOLES] = {{-13, 14}, {10, 42}, {14, 9}, {-9, 44}, {-14, -16}, {13, -18}};
    const char *splinters = "M0-7l2 4 4.5-2-1.5 4.5 3 3-5 .5-1 5-3-4-5 2 2-4.5-4-3 5-1z";
    for (int i = 0; i < lesser(piece->full_strength - piece->strength, MOST_HOLES); i++)
        pen(picture, "<path transform=\"translate(%g %g) rotate(%d)\" %s d=\"%s\"/>", holes[i].x, holes[i].y, 70 * i,
            pen_paint(picture, "#1d140c", CANVAS, 0.8), splinters);
}

/* A square sail on a yard of twice `half`, full of wind. */
static void add_canvas(Picture *picture, const ScenePiece *piece, double half)
{
    const Livery *livery = &picture->theme->sides[piece->side];
    const char *outline = "M-30 0C-31-13-18-21 0-21S31-13 30 0Q0-6-30 0z";
    pen(picture,
        "<g transform=\"scale(%.3g)\"><path transform=\"translate(2 3)\" fill=\"%s\" fill-opacity=\".25\" d=\"%s\"/>",
        half / 30, picture->theme->ink, outline);
    pen(picture, "<path fill=\"%s\" d=\"%s\"/><path fill=\"%s\" d=\"%s\"/>", CANVAS, outline, livery->strong,
        piece->side ? "M-2.5-19h5v5H9v4.5H2.5v5h-5v-5H-9V-14h6.5z"
                    : "M-3.5-21h7L3-3H-3zM-20-16.8l7.5-3L-11-2.6l-7 .8zM20-16.8l-7.5-3L11-2.6l7 .8z");
    pen(picture, "<path fill=\"%s\" fill-opacity=\".13\" d=\"M-30 0Q0-14 30 0Q0-6-30 0z\"/>", picture->theme->ink);
    if (piece->markers >> MARKER_RIGGING & 1)
        pen(picture, "<path fill=\"%s\" d=\"M-25-5l4-8 2 5 4-3-1 7zM9-6l2-11 3 5 5-2-2 7 5 3z\"/>", TIMBER);
    pen(picture, "<path %s d=\"%s\"/></g>", pen_stroke(picture, picture->theme->ink, 0.9), outline);
}

/* The yards are braced round toward the wind, and the pennant streams away from it. */
static void add_masts(Picture *picture, const ScenePiece *piece)
{
    const Livery *livery = &picture->theme->sides[piece->side];
    int masts = piece->ship->masts, downwind = bearing_turn(piece->facing, picture->scene->wind + 180);
    for (int i = 0; i < masts; i++) {
        bool tallest = i == (masts - 1) / 2;
        double y = masts == 1 ? 0 : -24 + 58.0 * i / (masts - 1), half = tallest ? 31 : 2 * i < masts ? 26 : 20;
        pen(picture, "<g transform=\"translate(0 %.1f) rotate(%d)\">", y,
            piece->ship->sails_set ? clamp(downwind / 4, -30, 30) : 0);
        if (piece->ship->sails_set)
            add_canvas(picture, piece, half);
        else
            pen(picture, "<path %s d=\"M%.0f-1Q0-7 %.0f-1Q0 3 %.0f-1z\"/>",
                pen_paint(picture, CANVAS, picture->theme->ink, 0.8), -half, half, -half);
        pen(picture, "<path %s d=\"M%.0f 0Q0-2 %.0f 0\"/><circle r=\"3.6\" %s/></g>", pen_stroke(picture, TIMBER, 2),
            -half - 2, half + 2, pen_paint(picture, "#c99a55", TIMBER, 1.4));
    }
    pen(picture, "<path transform=\"translate(0 %.1f) rotate(%d)\" %s d=\"M-3 0C-7-9 3-15-1-29C8-16-1-9 3 0z\"/>",
        masts == 1 ? 0 : 34.0, downwind, pen_paint(picture, picture->theme->gold, livery->edge, 0.7));
}

static void add_blaze(Picture *picture, const ScenePiece *piece, double scale)
{
    pen_open_at(picture, (Vec){0}, scale);
    for (int i = 4; i > 0; i--)
        pen_oval(picture,
                 (Rect){vec_polar(picture->scene->wind + 180 + i % 2 * 14 - 7, 13.0 * i), 16 + 5.0 * i, 16 + 5.0 * i},
                 arena_format(picture->arena, "fill=\"#3a3632\" fill-opacity=\"%.2f\"", 0.5 - 0.09 * i));
    Vec seat = vec_polar(piece->facing + 180, 10);
    const char *flame = "M0 11C-14 11-15-2-9-10Q-8-4-5-4C-7-13-2-19 3-24C2-15 7-14 7-7Q10-9 10-13C17-3 14 11 0 11z";
    const char *heart = "M0 10C-8 10-7 2-4-1Q-3 2-1 1Q-2-5 2-9C2-3 10 9 0 10z";
    pen(picture, "<g transform=\"translate(%.1f %.1f)\"><path %s d=\"%s\"/><path fill=\"#ffd94a\" d=\"%s\"/></g>",
        seat.x, seat.y, pen_paint(picture, "#e8641b", "#7c2604", 1), flame, heart);
    pen_close(picture);
}

void ship_draw(Picture *picture, const ScenePiece *piece, Rect hull)
{
    pen(picture, "<g transform=\"rotate(%d) scale(%.3g %.3g)\" stroke-linejoin=\"round\" stroke-linecap=\"round\">",
        piece->facing, hull.width / HULL_WIDTH, hull.height / HULL_LENGTH);
    if (piece->ship->sails_set)
        pen(picture,
            "<path %s stroke-opacity=\".85\" d=\"M-5-52Q-24-38-29-12M5-52Q24-38 29-12M-12 56q-2 10-8 20M12 56q2 10 8 20"
            "M-4 60l-1 22M4 60l1 16\"/>",
            pen_stroke(picture, "#fffdf2", 2));
    add_hull(picture, piece);
    add_masts(picture, piece);
    add_holes(picture, piece);
    pen_close(picture);
    if (piece->markers >> MARKER_ABLAZE & 1)
        add_blaze(picture, piece, hull.height / HULL_LENGTH);
}

/* Every ship shows its nearest band. One that is acting alone shows them all. */
static void add_broadsides(Picture *picture, const ScenePiece *piece, bool whole)
{
    const SceneShip *ship = piece->ship;
    const char *colour = picture->theme->sides[piece->side].strong;
    Vec at = svg_spot(picture->scene, piece->spot);
    for (int band = 0; band < ship->range_count; band++) {
        double radius = svg_offset((Offset){ship->ranges[band]}).x;
        bool filled = band == 0 || whole;
        if (!filled && band < ship->range_count - 1)
            continue;
        pen(picture, "<path %s fill-opacity=\"%s\" stroke-opacity=\"%s\"%s d=\"",
            pen_paint(picture, filled ? colour : "none", colour, (whole ? 1.3 : 0.9) * picture->zoom),
            whole ? ".06" : ".07", whole ? ".6" : ".33", filled ? "" : " stroke-dasharray=\"2 6\"");
        for (int beam = -90; beam <= 90; beam += 180) {
            Vec from = vec_add(at, vec_polar(piece->facing + beam - ship->arc, radius));
            Vec to = vec_add(at, vec_polar(piece->facing + beam + ship->arc, radius));
            if (filled)
                pen(picture, "M%.1f %.1f", at.x, at.y);
            pen(picture, "%c%.1f %.1fA%.1f %.1f 0 0 1 %.1f %.1f%s", filled ? 'L' : 'M', from.x, from.y, radius, radius,
                to.x, to.y, filled ? "z" : "");
        }
        pen(picture, "\"/>");
    }
}

/* A line to the outline of its hull where it will be, with a warning if it would come to harm. */
static void add_drift(Picture *picture, const ScenePiece *piece)
{
    const Theme *theme = picture->theme;
    Rect hull = unit_footprint(picture->scene, piece);
    Vec to = svg_offset(piece->ship->drift);
    if (vec_distance(hull.centre, to) < 1)
        return;
    const char *colour = theme->sides[piece->side].strong;
    pen(picture, "<g data-drift=\"%d\" opacity=\".7\"><path %s stroke-dasharray=\"7 5\" d=\"", piece->number,
        pen_stroke(picture, colour, 1.6 * picture->zoom));
    pen_segment(picture, hull.centre, to);
    pen(picture,
        "\"/><g transform=\"translate(%.1f %.1f) rotate(%d) scale(%.3g %.3g)\"><path %s fill-opacity=\".35\" "
        "stroke-dasharray=\"4 3\" d=\"%s\"/><path fill=\"%s\" d=\"M0-9l6 13-6-3-6 3z\"/></g></g>",
        to.x, to.y, piece->facing, hull.width / HULL_WIDTH, hull.height / HULL_LENGTH,
        pen_paint(picture, theme->paper, colour, 1.3), builds[piece->side].hull, colour);
    if (!piece->ship->in_peril)
        return;
    Rect field = rect_grown(svg_field(picture->scene), -18 * picture->zoom);
    Vec corner = rect_top_left(field);
    Vec at = {clamp_real(to.x, corner.x, corner.x + field.width), clamp_real(to.y, corner.y, corner.y + field.height)};
    pen_open_at(picture, at, picture->zoom);
    pen(picture, "<path %s stroke-linejoin=\"round\" d=\"M0-14L14 10H-14z\"/>",
        pen_paint(picture, theme->gold, theme->ink, 1.5));
    pen(picture, "<path %s stroke-linecap=\"round\" d=\"M0-6v7M0 6v.1\"/>", pen_stroke(picture, theme->ink, 2.6));
    pen_close(picture);
}

/* From along the keel of one to the nearer end of the other's, so that the lines do not cross. */
static void add_grapples(Picture *picture, const ScenePiece *piece, const ScenePiece *other)
{
    Rect own = unit_footprint(picture->scene, piece), theirs = unit_footprint(picture->scene, other);
    double way = abs(bearing_turn(piece->facing, other->facing)) > 90 ? -1 : 1;
    for (int pass = 0; pass < 2; pass++) {
        pen(picture, "<path %s%s d=\"", pen_stroke(picture, pass ? "#e9cf94" : picture->theme->ink, pass ? 1.8 : 3.8),
            pass ? " stroke-dasharray=\"3 1.5\"" : "");
        for (int line = -1; line <= 1; line++)
            pen_segment(picture, vec_add(own.centre, vec_polar(piece->facing, line * own.height * 0.3)),
                        vec_add(theirs.centre, vec_polar(other->facing, way * line * theirs.height * 0.22)));
        pen(picture, "\"/>");
    }
}

void ship_draw_courses(Picture *picture)
{
    const Scene *scene = picture->scene;
    int acting = 0;
    EACH (const ScenePiece, piece, scene->pieces)
        acting += piece->active;
    pen(picture, "<g clip-path=\"url(#%s-field)\">", picture->id);
    EACH (const ScenePiece, piece, scene->pieces) {
        if (!piece->ship || !piece->spot)
            continue;
        if (!picture->arrows) {
            add_broadsides(picture, piece, piece->active && acting == 1);
            add_drift(picture, piece);
        }
        const ScenePiece *other = scene_piece_numbered(scene, piece->ship->grappled);
        if (other && other->spot)
            add_grapples(picture, piece, other);
    }
    pen_close(picture);
}
