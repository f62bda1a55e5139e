/* Units on a measured table, at their true size. */
#include "draw/svg/label.h"
#include "draw/svg/pieces.h"
#include "draw/svg/type.h"

enum { POINTER = 11, TAG_HEIGHT = 19, TAG_PADDING = 4, MARKER_SIZE = 20 };

/* A unit with no size, such as a lone figure, is shown on a base of an inch. */
Rect unit_footprint(const Scene *scene, const ScenePiece *piece)
{
    Vec size = svg_offset((Offset){piece->width ? piece->width : INCH, piece->depth ? piece->depth : INCH});
    return (Rect){svg_spot(scene, piece->spot), size.x, size.y, piece->facing};
}

/* With the pointer on its front, or a ship's bowsprit and yards. */
static Rect extent(const Picture *picture, const ScenePiece *piece)
{
    Rect rect = unit_footprint(picture->scene, piece);
    rect.width *= piece->ship ? 1.5 : 1;
    rect.centre = vec_add(rect.centre, vec_polar(piece->facing, POINTER * picture->zoom / 2));
    rect.height += POINTER * picture->zoom;
    return rect_grown(rect, 3 * picture->zoom);
}

static int stand_count(const ScenePiece *piece)
{
    return greater(piece->stands.count, 1);
}

static const char *stand_icon(const ScenePiece *piece, int stand)
{
    return piece->stands.count ? piece->stands.at[stand] : piece->icon;
}

/* From the unit's centre, as if it faced north. */
static Rect stand_base(const ScenePiece *piece, Rect unit, int stand)
{
    int files = clamp(piece->files, 1, stand_count(piece)), ranks = (stand_count(piece) + files - 1) / files;
    int file = stand % files, rank = stand / files;
    Vec size = {unit.width / files, unit.height / ranks};
    return (Rect){{(file + 0.5) * size.x - unit.width / 2, (rank + 0.5) * size.y - unit.height / 2}, size.x, size.y};
}

Vec unit_stand_size(const Scene *scene, const ScenePiece *piece)
{
    Rect base = stand_base(piece, unit_footprint(scene, piece), 0);
    return (Vec){base.width, base.height};
}

static void add_bases(Picture *picture, const ScenePiece *piece, Rect unit)
{
    const Theme *theme = picture->theme;
    const Livery *livery = &theme->sides[piece->side];
    Rect outline = {{0}, unit.width, unit.height};
    const char *present = pen_paint(picture, livery->fill, livery->edge, 1.2);
    const char *lost = arena_format(picture->arena, "%s fill-opacity=\".7\" stroke-dasharray=\"3 2.5\"",
                                    pen_paint(picture, theme->paper, livery->strong, 1));
    pen(picture, "<g transform=\"rotate(%d)\" stroke-linejoin=\"round\">", piece->facing);
    if (piece->active) {
        pen_rect(picture, outline, pen_stroke(picture, theme->ink, 10 * picture->zoom));
        pen_rect(picture, outline, pen_stroke(picture, theme->gold, 8.5 * picture->zoom));
    } else {
        pen_rect(picture, outline, pen_stroke(picture, theme->paper, 2.5 * picture->zoom));
    }
    /* Gaps beyond its losses only fill out a rank, and are bare base. */
    int losses = piece->full_strength ? piece->full_strength - piece->strength : stand_count(piece);
    for (int i = 0; i < stand_count(piece); i++) {
        bool gone = !veil_is_blind(piece->veil) && !stand_icon(piece, i) && losses-- > 0;
        pen_rect(picture, rect_grown(stand_base(piece, unit, i), gone ? -1.8 : -0.6), gone ? lost : present);
    }
    double point = POINTER * picture->zoom, half = fmin(point, unit.width / 2);
    pen(picture, "<path %s d=\"M%.1f %.1fH%.1fl%.1f %.1f %.1f %.1fH%.1fz\"/></g>",
        pen_paint(picture, livery->edge, livery->edge, 2.4), -unit.width / 2 + 1, -unit.height / 2 + 0.6, -half, half,
        2 - point, half, point - 2, unit.width / 2 - 1);
}

/* A question mark at each end, and between them whatever its owner knows. */
static void add_blind(Picture *picture, const ScenePiece *piece, Rect unit)
{
    const char *colour = picture->theme->sides[piece->side].emblem;
    double size = fmin(unit.width, unit.height);
    for (int end = -1; end <= 1; end++) {
        Vec at = vec_turned(unit.width > unit.height ? (Vec){end * unit.width / 3, 0} : (Vec){0, end * unit.height / 3},
                            piece->facing);
        if (end != 0 || (piece->veil == VEIL_BLIND && !piece->icon))
            counter_draw_query(picture, at, size, colour);
    }
    pen_icon(picture, piece->icon, (Vec){0}, size * 0.8, colour);
}

/* Icons stay upright whichever way the unit faces. */
static void add_icons(Picture *picture, const ScenePiece *piece, Rect unit)
{
    double slant = fabs(sin(piece->facing * M_PI / 90));
    for (int i = 0; i < stand_count(piece); i++) {
        Rect base = stand_base(piece, unit, i);
        pen_icon(picture, stand_icon(piece, i), vec_turned(base.centre, piece->facing),
                 fmin(base.width, base.height) * (0.84 - 0.08 * slant), picture->theme->sides[piece->side].emblem);
    }
}

/* A ring for each damage that a ship can bear, filled for each that it has. */
static void add_damage(Picture *picture, const ScenePiece *piece, int rings, Vec centre)
{
    const char *colour = picture->theme->sides[piece->side].emblem;
    for (int i = 0; i < rings; i++)
        pen_oval(picture, (Rect){{centre.x + (i - (rings - 1) / 2.0) * GRADE_STEP, centre.y}, 6.5, 6.5},
                 pen_paint(picture, i < piece->full_strength - piece->strength ? colour : "none", colour, 1));
}

/* Its label and grade on a plate, and then its markers. The plate is square for side 0 and round for side 1. */
static void add_tag(Picture *picture, const ScenePiece *piece, Vec origin)
{
    const Livery *livery = &picture->theme->sides[piece->side];
    Type type = {FACE_SANS, 14, livery->emblem};
    int rings = piece->ship ? greater(piece->full_strength - 1, 0) : 0;
    double zoom = picture->zoom, words = type_width(type, piece->label), stars = (piece->grade + rings) * GRADE_STEP;
    double plate = words + stars + 2 * TAG_PADDING + (stars > 0 ? 2 : 0);
    double width = plate + MARKER_SIZE * __builtin_popcount(piece->markers);
    Rect field = svg_field(picture->scene);
    LabelWish wish = {piece->label, vec_times((Vec){width + 3, MARKER_SIZE + 2}, zoom), extent(picture, piece),
                      piece->facing + 180, field.width + field.height};
    pen_open_at(picture, vec_times(origin, -1), 1);
    Vec at;
    if (label_place(picture, wish, &at)) {
        pen_open_at(picture, (Vec){at.x - width * zoom / 2, at.y}, zoom);
        pen_rect(picture, (Rect){{plate / 2, 0}, plate, TAG_HEIGHT},
                 arena_format(picture->arena, "rx=\"%d\" %s", piece->side ? 9 : 1,
                              pen_paint(picture, livery->fill, livery->edge, 1.1)));
        type_set(picture, type, (Vec){TAG_PADDING + words / 2, 0}, ANCHOR_MIDDLE, piece->label);
        Vec signs = {plate - TAG_PADDING - stars / 2 - 1, 0};
        counter_draw_grade(picture, piece->grade, signs, 1, livery->emblem);
        add_damage(picture, piece, rings, signs);
        for (int marker = 0, shown = 0; marker < MARKERS; marker++)
            if (piece->markers >> marker & 1)
                counter_draw_marker(picture, marker, (Vec){plate + 1 + MARKER_SIZE * (0.5 + shown++), 0}, MARKER_SIZE);
        pen_close(picture);
    }
    pen_close(picture);
}

void unit_draw_all(Picture *picture)
{
    const Scene *scene = picture->scene;
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot)
            picture_reserve(picture, PLACED_PIECE, piece->label, extent(picture, piece));
    EACH (const ScenePiece, piece, scene->pieces) {
        if (!piece->spot)
            continue;
        Rect unit = unit_footprint(scene, piece);
        counter_open_piece(picture, piece, unit.centre);
        if (piece->ship) {
            ship_draw(picture, piece, unit);
        } else {
            add_bases(picture, piece, unit);
            (veil_is_blind(piece->veil) ? add_blind : add_icons)(picture, piece, unit);
        }
        add_tag(picture, piece, unit.centre);
        pen_close(picture);
    }
}
