#include "draw/svg/ways.h"

#include "draw/svg/symbols.h"

enum {
    CROSSINGS = 1 << LOOK_STONE_BRIDGE | 1 << LOOK_WOODEN_BRIDGE | 1 << LOOK_FORD,
    WATERS = 1 << LOOK_RIVER | CROSSINGS,
    RIVER_ENDS = WATERS | 1 << LOOK_SEA,
    ROAD_ENDS = 1 << LOOK_ROAD | 1 << LOOK_TOWN | 1 << LOOK_VILLAGE | 1 << LOOK_KEEP | CROSSINGS,
    RIVER_WIDTH = 44,
    ROAD_WIDTH = 15,
    CURVE_STEPS = 6,
};

/* The middles of the sides by which a river or a road leaves a cell. */
typedef LIST(Vec, SVG_MOST_CORNERS) Exits;

static Vec side_middle(const Scene *scene, Tile tile, int side)
{
    return vec_mix(tile_corner(scene, tile, side), tile_corner(scene, tile, side + 1), 0.5);
}

static bool is_among(const Scene *scene, Tile tile, unsigned looks)
{
    return grid_contains(scene->grid, tile.column, tile.row) && looks >> tile_look(scene, tile) & 1;
}

/* How much the link across a side of a hex matters: most if it runs straight on at both ends. It is the same from
 * either end, and differs between the three sides of a triangle. */
static int link_worth(const Scene *scene, Tile tile, int side, unsigned looks)
{
    int straight = is_among(scene, tile_across(scene, tile, side + 3), looks) +
                   is_among(scene, tile_across(scene, tile_across(scene, tile, side), side), looks);
    return 3 * straight + side % 3;
}

/* Three hexes of a river or a road that all touch make a fork and not a ring, so their least link is left out. */
static bool closes_ring(const Scene *scene, Tile tile, int side, unsigned looks)
{
    Tile next = tile_across(scene, tile, side);
    if (scene->board != BOARD_HEXES || !is_among(scene, tile, looks) || !is_among(scene, next, looks))
        return false;
    int worth = link_worth(scene, tile, side, looks);
    for (int turn = 1; turn <= 5; turn += 4)
        if (is_among(scene, tile_across(scene, tile, side + turn), looks) &&
            worth < link_worth(scene, tile, side + turn, looks) &&
            worth < link_worth(scene, next, side + 2 * turn, looks))
            return true;
    return false;
}

/* One that would end at the edge of the map runs on out of it, straight ahead if it can. */
static Exits exits_of(const Scene *scene, Tile tile, unsigned joins)
{
    int sides = tile_sides(scene), last = 1, out = -1;
    unsigned own = joins >> LOOK_RIVER & 1 ? WATERS : 1 << LOOK_ROAD | CROSSINGS;
    Exits exits = {0};
    for (int side = 0; side < sides; side++) {
        if (is_among(scene, tile_across(scene, tile, side), joins) && !closes_ring(scene, tile, side, own)) {
            exits.at[exits.count++] = side_middle(scene, tile, side);
            last = side;
        }
    }
    for (int side = last + 1; exits.count < 2 && side < last + sides; side++) {
        Tile next = tile_across(scene, tile, side % sides);
        if (!grid_contains(scene->grid, next.column, next.row) && (out < 0 || side == last + sides / 2))
            out = side % sides;
    }
    /* A map of hexes has a ragged edge, with up to half a hex between it and the frame. */
    double beyond = scene->board == BOARD_HEXES ? 2.3 : 1.25;
    if (out >= 0)
        exits.at[exits.count++] = vec_mix(tile_centre(scene, tile), side_middle(scene, tile, out), beyond);
    return exits;
}

/* It depends only on the place, so neighbours meet. */
static Vec strayed(Vec at)
{
    return vec_add(at, vec_times(plane_drift(at, 95), 9));
}

static Vec curve_point(Vec from, Vec by, Vec to, double share)
{
    return strayed(vec_mix(vec_mix(from, by, share), vec_mix(by, to, share), share));
}

static void add_curve(Picture *picture, Vec from, Vec by, Vec to)
{
    Vec points[CURVE_STEPS + 1];
    for (int i = 0; i <= CURVE_STEPS; i++)
        points[i] = curve_point(from, by, to, (double)i / CURVE_STEPS);
    pen_line(picture, line_rounded(picture->arena, (Line){CURVE_STEPS + 1, points}, false), false);
}

static void add_branches(Picture *picture, Exits exits, Vec centre)
{
    for (int i = 0; i < (exits.count == 2 ? 1 : greater(exits.count, 1)); i++)
        add_curve(picture, exits.count ? exits.at[i] : vec_add(centre, (Vec){8, 0}), centre,
                  exits.count == 2 ? exits.at[1] : centre);
}

/* Lined like a coast: each line is what is left of a broad stroke when a narrower one is laid on it. */
static void paint_river(Picture *picture, const char *path, double scale)
{
    const Theme *theme = picture->theme;
    pen_retrace(picture, path, theme->looks[LOOK_WOODS].tint, (RIVER_WIDTH + 16) * scale, " stroke-opacity=\".55\"");
    for (int i = 0; i < (theme->engraved ? 3 : 1); i++) {
        double width = (RIVER_WIDTH - i * (6 + 3 * i)) * scale;
        pen_retrace(picture, path, theme_blend(picture->arena, theme->water_ink, theme->shore, i ? 0.4 + 0.15 * i : 0),
                    width + (i ? 1.3 : 2.6) * scale, "");
        pen_retrace(picture, path, theme_blend(picture->arena, theme->shore, theme->sea, 0.2 * i), width, "");
    }
}

static void paint_road(Picture *picture, const char *path, double scale)
{
    const Theme *theme = picture->theme;
    pen_retrace(picture, path, theme->looks[LOOK_ROAD].edge, (ROAD_WIDTH + 1.8) * scale, " stroke-dasharray=\"9 3\"");
    pen_retrace(picture, path, theme_blend(picture->arena, theme->land, theme->looks[LOOK_ROAD].edge, 0.22),
                ROAD_WIDTH * scale, "");
}

/* Starts a path that a painter will use several times. */
static const char *open_path(Picture *picture)
{
    const char *id = arena_format(picture->arena, "%s-way%d", picture->id, picture->ways++);
    pen(picture, "<g fill=\"none\" stroke-linejoin=\"round\"><defs><path id=\"%s\" d=\"", id);
    return id;
}

static void close_path(Picture *picture, const char *path, bool river, double scale)
{
    pen(picture, "\"/></defs>%s", river ? "<g stroke-linecap=\"round\">" : "<g>");
    (river ? paint_river : paint_road)(picture, path, scale);
    pen(picture, "</g></g>\n");
}

/* `flow` is the way that the river runs. */
static void add_crossing(Picture *picture, Look look, Vec at, Vec flow, double scale)
{
    pen(picture, "<g transform=\"translate(%.0f %.0f) rotate(%.0f)\">", at.x, at.y, atan2(flow.y, flow.x) * 180 / M_PI);
    Symbol bridge = look == LOOK_STONE_BRIDGE ? SYMBOL_STONE_BRIDGE : SYMBOL_WOODEN_BRIDGE;
    symbol_draw(picture, look == LOOK_FORD ? SYMBOL_FORD : bridge, (Vec){0}, scale);
    pen_close(picture);
}

/* Where a cell's bridge or ford lies, and the way that the river runs there. */
static Vec crossing_place(const Scene *scene, Tile tile, Vec *flow)
{
    Exits exits = exits_of(scene, tile, RIVER_ENDS);
    Vec centre = tile_centre(scene, tile), from = exits.count ? exits.at[0] : vec_add(centre, (Vec){1, 0});
    Vec to = exits.count == 2 ? exits.at[1] : centre;
    *flow = vec_between(from, to);
    return exits.count == 2 ? curve_point(from, centre, to, 0.5) : centre;
}

static void add_crossing_at(Picture *picture, Tile tile, double scale)
{
    Vec flow, at = crossing_place(picture->scene, tile, &flow);
    add_crossing(picture, tile_look(picture->scene, tile), at, flow, scale);
}

/* No side of a hex is square to a river, so each road bends to meet the nearer end of the crossing. */
static void add_approaches(Picture *picture, Tile tile, Exits exits)
{
    enum { REACH = 32 };
    Vec flow, at = crossing_place(picture->scene, tile, &flow), across = vec_normal((Vec){0}, flow);
    EACH (const Vec, exit, exits) {
        Vec end = vec_add(at, vec_times(across, vec_dot(across, vec_between(at, *exit)) < 0 ? -REACH : REACH));
        Vec inside = vec_mix(*exit, tile_centre(picture->scene, tile), 0.1);
        Line line = {4, (Vec[]){strayed(*exit), strayed(inside), end, at}};
        pen_line(picture, line_rounded(picture->arena, line, false), false);
    }
}

static void add_network(Picture *picture, bool river, double scale)
{
    const Scene *scene = picture->scene;
    const char *path = NULL;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(scene->grid, cell)) {
        Tile tile = tile_of(cell);
        Look look = scene->grid->at[cell];
        if (!((river ? WATERS : 1 << LOOK_ROAD | CROSSINGS) >> look & 1))
            continue;
        Exits exits = exits_of(scene, tile, river ? RIVER_ENDS : look == LOOK_ROAD ? ROAD_ENDS : 1 << LOOK_ROAD);
        if (!river && look != LOOK_ROAD && exits.count == 0)
            continue;
        path = path ? path : open_path(picture);
        if (!river && look != LOOK_ROAD && scene->board == BOARD_HEXES)
            add_approaches(picture, tile, exits);
        else
            add_branches(picture, exits, tile_centre(scene, tile));
    }
    if (path)
        close_path(picture, path, river, scale);
}

void ways_draw(Picture *picture)
{
    const Scene *scene = picture->scene;
    double scale = scene->board == BOARD_HEXES ? 0.65 : 1;
    add_network(picture, false, scale);
    add_network(picture, true, scale);
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(scene->grid, cell))
        if (CROSSINGS >> scene->grid->at[cell] & 1)
            add_crossing_at(picture, tile_of(cell), scale);
}

void ways_furnish(Picture *picture, Look look, Rect bounds)
{
    bool river = look != LOOK_ROAD;
    double scale = fmin(bounds.width, bounds.height) / (river ? 100 : 60);
    double half = bounds.width / 2 - (river ? (RIVER_WIDTH + 16) * scale / 2 : 0);
    const char *path = open_path(picture);
    pen(picture, "M%.1f %.1fh%.1f", bounds.centre.x - half, bounds.centre.y, 2 * half);
    close_path(picture, path, river, scale);
    if (CROSSINGS >> look & 1)
        add_crossing(picture, look, bounds.centre, (Vec){1, 0}, scale);
}
