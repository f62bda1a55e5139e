/* Counters and markers to cut out, at a size that suits the map. */
#include "draw/svg/pieces.h"
#include "draw/svg/places.h"
#include "draw/svg/type.h"
#include "print/parts.h"

/* In millimetres. Whatever the map's scale, a counter must be fit to pick up, and not a waste of ink. */
enum { LEAST_COUNTER = 13, MOST_COUNTER = 36, LEAST_MARKER = 10, MOST_MARKER = 16, LONGEST_RULER = 184 };
/* In the units of the picture, with some room for the scissors. */
enum { COUNTER_ROOM = 70, MARKER_ROOM = 24 };

/* `share` is how much of its cell it takes up. */
static double counter_size(const Printing *printing, double share)
{
    return clamp_real(printing->tiling.size * share, LEAST_COUNTER, MOST_COUNTER);
}

static double marker_size(const Printing *printing)
{
    return clamp_real(printing->tiling.size * 0.45, LEAST_MARKER, MOST_MARKER);
}

static void open_group(Picture *picture, const char *name)
{
    pen(picture, "<div class=\"group\">");
    html_element(&picture->out, "h3", name);
}

/* At full strength and facing north, with nothing that a marker would show. A leader's sign stays if none does. */
static void add_counter(const Printing *printing, Picture *picture, ScenePiece piece)
{
    bool formed = piece.formation != RANKS_NONE;
    piece.markers &= (unsigned)!printing->kit.markers[MARKER_LEADER] << MARKER_LEADER;
    piece.strength = printing->kit.counters.count ? piece.strength : piece.full_strength;
    piece.facing = 0;
    if (piece.formation == RANKS_COLUMN || piece.formation == RANKS_SQUARE)
        piece.formation = RANKS_LINE;
    bool fills = formed && printing->scene.board == BOARD_SQUARES;
    print_open_square(picture, "cut", counter_size(printing, fills ? 0.92 : 0.72),
                      formed ? SVG_SQUARE_SIDE : COUNTER_ROOM);
    counter_draw(picture, &piece, formed ? (Vec){0, 3} : (Vec){0});
    pen(picture, "</svg>");
}

/* Each stand is cut out alone, since they are lost one by one. The heavy edge is its front. */
static void add_stand(const Printing *printing, Picture *picture, const ScenePiece *piece, Rect base, const char *icon)
{
    const Livery *livery = &picture->theme->sides[piece->side];
    double side = fmin(base.width, base.height);
    print_open_svg(picture, "cut", vec_times((Vec){base.width, base.height}, printing->tiling.scale), base);
    pen_rect(picture, base, pen_fill(picture, piece->side ? livery->fill : picture->theme->paper));
    pen_rect(picture, (Rect){{0, side * 0.06 - base.height / 2}, base.width, side * 0.12},
             pen_fill(picture, livery->strong));
    pen_icon(picture, icon, (Vec){0, -side * 0.08}, side * 0.54, livery->strong);
    if (veil_is_blind(piece->veil))
        counter_draw_query(picture, (Vec){0, -side * 0.08}, side * 0.54, livery->strong);
    type_set(picture, (Type){FACE_SANS, side * 0.28, livery->strong}, (Vec){0, side * 0.33}, ANCHOR_MIDDLE,
             piece->label);
    pen(picture, "</svg>");
}

static void add_stands(const Printing *printing, Picture *picture, const ScenePiece *piece)
{
    Vec size = unit_stand_size(picture->scene, piece);
    Rect base = {{0}, size.x, size.y};
    int lost = piece->stands.count ? piece->full_strength - piece->strength : 1;
    pen(picture, "<span class=\"unit\">");
    for (int i = 0; i < piece->stands.count; i++)
        if (piece->stands.at[i])
            add_stand(printing, picture, piece, base, piece->stands.at[i]);
    for (int i = 0; i < lost; i++)
        add_stand(printing, picture, piece, base, piece->icon);
    pen(picture, "</span>");
}

/* With room for its yards and bowsprit, and its tag astern. */
static void add_ship(const Printing *printing, Picture *picture, ScenePiece piece)
{
    SceneShip rig = {.masts = piece.ship->masts, .sails_set = true};
    piece.ship = &rig;
    piece.facing = 0;
    piece.markers = 0;
    piece.strength = piece.full_strength;
    Rect hull = unit_footprint(picture->scene, &piece);
    Rect base = {{0, hull.height * 0.02}, hull.width * 1.6, hull.height * 1.36};
    print_open_svg(picture, "cut", vec_times((Vec){base.width, base.height}, printing->tiling.scale), base);
    ship_draw(picture, &piece, hull);
    type_set(picture, (Type){FACE_SANS, hull.height * 0.15, picture->theme->sides[piece.side].strong},
             (Vec){0, hull.height * 0.6}, ANCHOR_MIDDLE, piece.label);
    pen(picture, "</svg>");
}

static void add_side(const Printing *printing, Picture *picture, int side)
{
    const Kit *kit = &printing->kit;
    const Scene *scene = &printing->scene;
    const ScenePiece *pieces = kit->counters.count ? kit->counters.at : scene->pieces.at;
    print_heading(picture, "h2", scene->side_names[side]);
    pen(picture, "<div class=\"cuts\">");
    for (int i = 0; i < (kit->counters.count ? kit->counters.count : scene->pieces.count); i++) {
        if (pieces[i].side != side)
            continue;
        ScenePiece piece = pieces[i];
        /* A blind is cut out with nothing on it but its number. */
        piece.icon = veil_is_blind(piece.veil) ? NULL : piece.icon;
        piece.veil = veil_is_blind(piece.veil) ? VEIL_BLIND : VEIL_NONE;
        if (scene->board != BOARD_TABLE)
            add_counter(printing, picture, piece);
        else if (piece.ship)
            add_ship(printing, picture, piece);
        else
            add_stands(printing, picture, &piece);
    }
    pen(picture, "</div>\n");
}

typedef enum { SIGN_MARKER, SIGN_WORK, SIGN_FORMATION, SIGN_OBJECTIVE, SIGN_WIND } Sign;

static void add_sign(const Printing *printing, Picture *picture, Sign sign, int which)
{
    double size = marker_size(printing),
           cell = counter_size(printing, printing->scene.board == BOARD_HEXES ? 0.56 : 0.92);
    if (sign == SIGN_WORK) {
        print_open_svg(picture, "cut", (Vec){cell, cell * 0.3}, (Rect){{0}, 100, 30});
        works_draw_row(picture, which, (Vec){0}, 6, 1);
    } else if (sign == SIGN_FORMATION) {
        print_open_square(picture, "cut", size, SVG_SQUARE_SIDE);
        formation_draw(picture, which, 1, 0, vec_times(formation_counter_offset(which, 0), 1.8), 1);
    } else if (sign == SIGN_WIND) {
        print_open_square(picture, "cut", 2 * size, MARKER_ROOM);
        pen(picture, "<path %s d=\"M0-10l6 8h-4v12l-2-2-2 2v-12h-4z\"/>",
            pen_paint(picture, picture->theme->shore, picture->theme->water_ink, 0.4));
    } else {
        print_open_square(picture, "cut", size, MARKER_ROOM);
        if (sign == SIGN_MARKER)
            counter_draw_marker(picture, which, (Vec){0}, MARKER_ROOM - 2);
        else
            places_draw_flag(picture, (Vec){0}, MARKER_ROOM - 5, which);
    }
    pen(picture, "</svg>");
}

static void add_signs(const Printing *printing, Picture *picture, const char *name, Sign sign, int which, int count)
{
    if (count == 0)
        return;
    open_group(picture, name);
    for (int i = 0; i < count; i++)
        add_sign(printing, picture, sign, which);
    pen(picture, "</div>\n");
}

/* Who holds a lone one is easy to remember. */
static int count_objectives(const Scene *scene)
{
    int count = 0;
    EACH (const SceneSite, site, scene->sites)
        count += site->objective;
    EACH (const SceneArea, area, scene->areas)
        count += area->objective;
    return count > 1 ? count : 0;
}

static void add_markers(const Printing *printing, Picture *picture)
{
    const Kit *kit = &printing->kit;
    const Scene *scene = &printing->scene;
    for (int marker = 0; marker < MARKERS; marker++)
        add_signs(printing, picture, scene_marker_name(scene, marker), SIGN_MARKER, marker, kit->markers[marker]);
    for (int ranks = 0; ranks < RANKS_KINDS; ranks++)
        add_signs(printing, picture, ranks_names[ranks], SIGN_FORMATION, ranks, kit->formations[ranks]);
    for (int work = 0; work < WORKS; work++) {
        int placed = 0;
        EACH (const SceneWork, laid, scene->works)
            placed += (int)laid->kind == work;
        add_signs(printing, picture, work_names[work], SIGN_WORK, work, greater(kit->works[work], placed));
    }
    for (int side = 0; side < SIDES; side++)
        add_signs(printing, picture, arena_format(picture->arena, "held by %s", scene->side_names[side]),
                  SIGN_OBJECTIVE, side, count_objectives(scene));
    add_signs(printing, picture, "wind", SIGN_WIND, 0, scene->at_sea);
}

/* For measuring in the table's inches on a map that is smaller than life. */
static void add_ruler(const Printing *printing, Picture *picture)
{
    enum { BREADTH = 12, END = 3 };
    double inch = printing->tiling.size;
    int inches = (int)((LONGEST_RULER - END) / inch), every = (int)ceil(6 / inch);
    Vec size = {inches * inch + END, BREADTH};
    open_group(picture, "inches, to scale");
    print_open_svg(picture, "cut", size, (Rect){vec_times(size, 0.5), size.x, size.y});
    pen(picture, "<path %s d=\"", pen_stroke(picture, picture->theme->ink, 0.2));
    for (int half = 1; half <= 2 * inches; half++)
        pen(picture, "M%.3f 0v%d", half * inch / 2, half % 2 ? 2 : half % (2 * every) ? 3 : 5);
    pen(picture, "\"/>");
    for (int i = every; i <= inches; i += every)
        type_set(picture, (Type){FACE_SANS, 3.4, picture->theme->ink}, (Vec){i * inch, 8}, ANCHOR_MIDDLE,
                 arena_format(picture->arena, "%d", i));
    pen(picture, "</svg></div>\n");
}

void print_counters(const Printing *printing, Picture *picture)
{
    print_open_part(picture, "counters", printing->title, "Counters and markers",
                    arena_format(picture->arena,
                                 "For the map with %s. Print at 100%%, paste onto card, and cut along the lines.",
                                 tiling_text(picture->arena, picture->scene, printing->tiling)));
    for (int side = 0; side < SIDES; side++)
        add_side(printing, picture, side);
    pen(picture, "<div class=\"markers\">");
    add_markers(printing, picture);
    if (picture->scene->board == BOARD_TABLE && printing->tiling.size < MILLIMETRES_PER_INCH)
        add_ruler(printing, picture);
    pen(picture, "</div></section>\n");
}
