/* Counters. Each is drawn in a square of COUNTER with all its badges, and scaled to suit its cell. */
#include "draw/svg/pieces.h"
#include "draw/svg/type.h"

/* A unit with ranks takes the room of FORMED, and its counter shrinks to FORMED_COUNTER. */
enum { COUNTER = 64, BODY = 54, FORMED = 96, FORMED_COUNTER = 60 };
/* In a hex it is scaled down to FORMED_IN_HEX. Its counter is larger beside the ranks, so that it can still be read. */
enum { FORMED_IN_HEX = 65, HEX_COUNTER = 72 };

static void add_body(Picture *picture, int side)
{
    const Livery *livery = &picture->theme->sides[side];
    pen(picture, "<path %s stroke-linejoin=\"round\" d=\"%s\"/>",
        pen_paint(picture, livery->fill, livery->edge, side ? 3 : 2), livery->shape);
}

void counter_draw_plain(Picture *picture, int side, const char *icon, Vec centre, double size)
{
    pen_open_at(picture, centre, size / BODY);
    add_body(picture, side);
    pen_icon(picture, icon, (Vec){0, -1}, 36, picture->theme->sides[side].emblem);
    pen_close(picture);
}

/* Its initial, on a colour of its own. */
static void draw_own_marker(Picture *picture, Marker marker, Vec centre, double size)
{
    static const char *const colours[] = {"#f7d154", "#8fd6a8", "#f5a9c4", "#9fd0f2",
                                          "#f6ad6b", "#c9b3f0", "#d5e37a", "#d9d2c5"};
    const char *name = scene_marker_name(picture->scene, marker), *ink = "#1d1a16";
    pen_oval(picture, (Rect){centre, size - 1, size - 1},
             pen_paint(picture, colours[(marker - MARKER_OWN) % COUNT_OF(colours)], ink, size / 17));
    type_set(picture, (Type){FACE_SANS, size * 0.7, ink}, centre, ANCHOR_MIDDLE,
             text_capitalised(picture->arena, text_initial(picture->arena, name)));
}

void counter_draw_marker(Picture *picture, Marker marker, Vec centre, double size)
{
    const Theme *theme = picture->theme;
    if (marker >= MARKER_OWN) {
        draw_own_marker(picture, marker, centre, size);
        return;
    }
    bool alarm = marker == MARKER_PINNED || marker == MARKER_SHAKEN || marker == MARKER_ABLAZE;
    const char *fill = alarm ? theme->ink : marker == MARKER_LEADER ? theme->gold : "#fff";
    pen_oval(picture, (Rect){centre, size - 1, size - 1},
             pen_paint(picture, fill, alarm ? "#fff" : theme->ink, size / 17));
    pen_icon(picture, marker_names[marker], centre, size * 0.7, alarm ? theme->gold : theme->ink);
}

void counter_draw_grade(Picture *picture, int grade, Vec centre, double scale, const char *colour)
{
    for (int i = 0; i < grade; i++)
        pen_icon(picture, "grade", (Vec){centre.x + (i - (grade - 1) / 2.0) * GRADE_STEP * scale, centre.y}, 9 * scale,
                 colour);
}

void counter_open_piece(Picture *picture, const ScenePiece *piece, Vec at)
{
    pen(picture, "<g data-piece=\"%d\" transform=\"translate(%g %g)\"%s><title>%s</title>", piece->number,
        round(at.x * 10) / 10, round(at.y * 10) / 10, piece->veil == VEIL_AMBUSH ? " opacity=\".65\"" : "",
        pen_escaped(picture, piece->name));
}

static void add_badges(Picture *picture, const ScenePiece *piece)
{
    const Theme *theme = picture->theme;
    const Livery *livery = &theme->sides[piece->side];
    if (piece->strength) {
        bool reduced = piece->strength < piece->full_strength;
        Vec at = {22, -22};
        pen_oval(picture, (Rect){at, 18.5, 18.5},
                 pen_paint(picture, reduced ? theme->gold : "#fff", livery->edge, 1.5));
        const char *figures = arena_format(picture->arena, "%d", piece->strength);
        type_set(picture, type_shrunk((Type){FACE_SANS, 15, theme->ink}, figures, 16), at, ANCHOR_MIDDLE, figures);
    }
    static const Vec places[] = {{-23, -22}, {-23, -3}, {23, 0}, {-23, 16}, {23, 19}};
    for (int marker = 0, shown = 0; marker < MARKERS && shown < COUNT_OF(places); marker++)
        if (piece->markers >> marker & 1)
            counter_draw_marker(picture, marker, places[shown++], 18);
    if (piece->grade) {
        pen_rect(picture, (Rect){{0, -26}, piece->grade * GRADE_STEP * 0.8 + 3, 10},
                 arena_format(picture->arena, "rx=\"3\" fill=\"%s\"", livery->edge));
        counter_draw_grade(picture, piece->grade, (Vec){0, -26}, 0.8, theme->gold);
    }
}

void counter_draw_query(Picture *picture, Vec centre, double size, const char *colour)
{
    type_set(picture, (Type){FACE_SANS, size, colour}, centre, ANCHOR_MIDDLE, "?");
}

/* A blind is a question mark. Its owner sees what is under it, with the question mark as a badge. */
static void add_blind(Picture *picture, const ScenePiece *piece)
{
    const Livery *livery = &picture->theme->sides[piece->side];
    if (piece->veil == VEIL_BLIND && !piece->icon) {
        counter_draw_query(picture, (Vec){0, -5}, 36, livery->emblem);
        return;
    }
    if (piece->veil == VEIL_DUMMY)
        type_set(picture, (Type){FACE_SANS, 12, livery->emblem}, (Vec){0, -3}, ANCHOR_MIDDLE, "dummy");
    pen_oval(picture, (Rect){{22, -22}, 18.5, 18.5}, pen_paint(picture, "#fff", livery->edge, 1.5));
    counter_draw_query(picture, (Vec){22, -22}, 15, picture->theme->ink);
}

static void add_counter(Picture *picture, const ScenePiece *piece, Rect room)
{
    const Theme *theme = picture->theme;
    const Livery *livery = &theme->sides[piece->side];
    counter_open_piece(picture, piece, room.centre);
    if (piece->formation == RANKS_NONE) {
        pen(picture, "<g transform=\"scale(%.3g)\">", room.width / COUNTER);
    } else {
        double scale = room.width / FORMED;
        bool hexes = picture->scene->board == BOARD_HEXES, all_round = piece->formation == RANKS_SQUARE;
        double counter = scale * (hexes && !all_round ? HEX_COUNTER : FORMED_COUNTER);
        formation_draw(picture, piece->formation, piece->side, hexes && all_round ? 0 : piece->facing, (Vec){0}, scale);
        pen_open_at(picture,
                    vec_times(formation_counter_offset(piece->formation, piece->facing), counter / FORMED_COUNTER),
                    counter / COUNTER);
    }
    if (piece->active)
        pen(picture, "<g stroke-linejoin=\"round\"><path %s d=\"%s\"/><path %s d=\"%s\"/></g>",
            pen_stroke(picture, theme->ink, 11.5), livery->shape, pen_stroke(picture, theme->gold, 10), livery->shape);
    else if (!theme->saves_ink)
        pen(picture, "<path transform=\"translate(2 2.5)\" fill=\"%s\" fill-opacity=\".3\" d=\"%s\"/>", theme->ink,
            livery->shape);
    add_body(picture, piece->side);
    pen_icon(picture, piece->icon, (Vec){0, -4}, piece->grade ? 30 : 33, livery->emblem);
    Type label = type_shrunk((Type){FACE_SANS, 13, livery->emblem}, piece->label, 28);
    type_set(picture, label, (Vec){0, 18}, ANCHOR_MIDDLE, piece->label);
    if (veil_is_blind(piece->veil))
        add_blind(picture, piece);
    add_badges(picture, piece);
    pen(picture, "</g>");
    pen_close(picture);
}

void counter_draw(Picture *picture, const ScenePiece *piece, Vec centre)
{
    double size = piece->formation == RANKS_NONE ? COUNTER : FORMED;
    add_counter(picture, piece, (Rect){centre, size, size});
}

/* The counters that share a cell lie side by side in rows, small enough that none hides another. */
typedef struct {
    Vec centre;
    int count, columns, rows;
    double size;
} Stack;

static Stack stack_at(const Scene *scene, Spot spot)
{
    bool hexes = !svg_is_ruled(scene);
    Stack stack = {vec_add(svg_spot(scene, spot), (Vec){0, hexes ? -2 : -4}), .columns = 1};
    bool formed = false;
    EACH (const ScenePiece, piece, scene->pieces) {
        stack.count += piece->spot == spot;
        formed |= piece->spot == spot && piece->formation != RANKS_NONE;
    }
    if (formed && stack.count == 1)
        return (Stack){svg_spot(scene, spot), 1, 1, 1, hexes ? FORMED_IN_HEX : FORMED};
    Vec room = scene->network ? (Vec){130, 92} : hexes ? (Vec){84, 55} : (Vec){108, 74};
    for (int rows = 1; rows <= stack.count; rows++) {
        int columns = (stack.count + rows - 1) / rows;
        double size = fmin(fmin(room.x / columns, room.y / rows), scene->network ? COUNTER : INFINITY);
        if (size > stack.size)
            stack = (Stack){stack.centre, stack.count, columns, rows, size};
    }
    return stack;
}

Rect counter_stack_bounds(const Picture *picture, Spot spot)
{
    Stack stack = stack_at(picture->scene, spot);
    return (Rect){stack.centre, stack.columns * stack.size, stack.rows * stack.size};
}

static Rect room_of(const Scene *scene, const ScenePiece *piece)
{
    Stack stack = stack_at(scene, piece->spot);
    int place = 0;
    EACH (const ScenePiece, other, scene->pieces)
        place += other < piece && other->spot == piece->spot;
    int row = place / stack.columns, abreast = lesser(stack.columns, stack.count - row * stack.columns);
    Vec shift = {place % stack.columns - (abreast - 1) / 2.0, row - (stack.rows - 1) / 2.0};
    return (Rect){vec_add(stack.centre, vec_times(shift, stack.size)), stack.size, stack.size};
}

void counter_draw_all(Picture *picture)
{
    const Scene *scene = picture->scene;
    /* A town would show in scraps between counters that share its cell. */
    EACH (const SceneSite, site, scene->sites)
        if (site->spot && !scene->network && stack_at(scene, site->spot).count > 1)
            pen_oval(picture, (Rect){vec_add(svg_spot(scene, site->spot), (Vec){0, -3}), 60, 52},
                     pen_fill(picture, picture->theme->land));
    EACH (const ScenePiece, piece, scene->pieces) {
        if (!piece->spot)
            continue;
        Rect room = room_of(scene, piece);
        picture_reserve(picture, PLACED_PIECE, piece->label, room);
        add_counter(picture, piece, room);
    }
}
