#include "report/facts/places.h"

#include "draw/svg/layout.h"
#include "report/facts/naming.h"

#include <string.h>

/* In cells: how far away a diagonal neighbour is, with a little to spare. */
static const double next_door = 1.5;

/* Those that are left out are no landmark. */
static const struct {
    const char *noun, *at;
} looks[LOOKS] = {
    [LOOK_HILLS] = {"hill", "on"},
    [LOOK_WOODS] = {"wood", "in"},
    [LOOK_ROUGH] = {"rough ground", "in"},
    [LOOK_CRAGS] = {"crags", "among"},
    [LOOK_MARSH] = {"marsh", "in"},
    [LOOK_FIELDS] = {"fields", "in"},
    [LOOK_VILLAGE] = {"village", "in"},
    [LOOK_CHURCH] = {"church", "at"},
    [LOOK_RUINS] = {"ruins", "in"},
    [LOOK_CRATERS] = {"craters", "among"},
    [LOOK_BUNKER] = {"bunker", "at"},
    [LOOK_TRENCHES] = {"trenches", "in"},
    [LOOK_TOWN] = {"town", "in"},
    [LOOK_KEEP] = {"keep", "at"},
    [LOOK_STONE_BRIDGE] = {"stone bridge", "on"},
    [LOOK_WOODEN_BRIDGE] = {"wooden bridge", "on"},
    [LOOK_FORD] = {"ford", "at"},
    [LOOK_REEF] = {"reef", "on"},
    [LOOK_SHOAL] = {"shoal", "on"},
    [LOOK_ISLAND] = {"island", "on"},
};

bool spot_is_on_board(const Scene *scene, Spot spot)
{
    if (spot <= 0 || scene->board == BOARD_NONE || (scene->board != BOARD_TABLE && spot > GRID_CELLS))
        return false;
    return rect_within((Rect){svg_spot(scene, spot)}, rect_grown(svg_field(scene), 1));
}

static double pace_of(const Scene *scene)
{
    return scene->board == BOARD_HEXES     ? SVG_HEX_SIDE * 1.75
           : scene->board == BOARD_SQUARES ? SVG_SQUARE_SIDE
                                           : 5 * SVG_UNITS_PER_INCH;
}

double places_distance(const Scene *scene, Spot from, Spot to)
{
    return vec_distance(svg_spot(scene, from), svg_spot(scene, to)) / pace_of(scene);
}

/* To the nearest `step` degrees. */
static int bearing_of(Vec from, Vec to, int step)
{
    Vec way = vec_between(from, to);
    return bearing_wrap((int)lround(atan2(way.x, -way.y) * 180 / M_PI / step) * step);
}

const char *places_bearing(const Scene *scene, Spot from, Spot to)
{
    return bearing_name(bearing_of(svg_spot(scene, from), svg_spot(scene, to), 45));
}

static Vec middle_of(Line points)
{
    Vec middle = {0};
    EACH (const Vec, point, points)
        middle = vec_add(middle, vec_times(*point, 1.0 / points.count));
    return middle;
}

/* What tells one of several like things from the rest: "northern ". Empty if it is alone, and null if nothing does. */
static const char *distinction(Arena *arena, Line things, int which)
{
    if (things.count <= 1)
        return "";
    Vec middle = middle_of(things);
    for (int step = 90; step >= 45; step -= 45) {
        int bearing = bearing_of(middle, things.at[which], step), alike = 0;
        EACH (const Vec, thing, things)
            alike += bearing_of(middle, *thing, step) == bearing;
        if (alike == 1 && vec_distance(middle, things.at[which]) > SVG_HEX_SIDE)
            return arena_format(arena, "%sern ", bearing_name(bearing));
    }
    return NULL;
}

static Look look_at(const Scene *scene, Spot spot)
{
    return scene->grid->at[spot_position(spot)];
}

static bool is_landmark(const SceneSite *site)
{
    return site->kind != SITE_BATTLEFIELD && site->spot && *site->name;
}

static const char *name_at(Arena *arena, const Scene *scene, Spot spot)
{
    EACH (const SceneSite, site, scene->sites)
        if (is_landmark(site) && site->spot == spot)
            return naming_landmark(arena, site->name);
    return NULL;
}

static bool is_crossing(Look look)
{
    return look == LOOK_STONE_BRIDGE || look == LOOK_WOODEN_BRIDGE || look == LOOK_FORD;
}

static Locality at_landmark(Arena *arena, const char *name, Look look, bool proper)
{
    const char *at = looks[look].at;
    if (!at || (proper && strcmp(at, "on") != 0 && look != LOOK_WOODS && look != LOOK_MARSH))
        at = "at";
    return (Locality){name, arena_format(arena, "%s %s", at, name), arena_format(arena, "to %s", name), true,
                      is_crossing(look)};
}

static Locality beside(Arena *arena, const char *name, const char *bearing)
{
    const char *where = arena_format(arena, "%s of %s", bearing, name);
    return (Locality){name, where, arena_format(arena, "to the ground %s", where)};
}

/* Rivers */

static const SceneRiver *river_along(const Scene *scene, Edge edge)
{
    EACH (const SceneRiver, river, scene->rivers)
        for (int i = 0; i < river->edge_count; i++)
            if (river->edges[i] == edge)
                return river;
    return NULL;
}

static Vec middle_of_edge(const Scene *scene, Edge edge)
{
    return vec_mix(svg_spot(scene, spot_of(edge_first(edge))), svg_spot(scene, spot_of(edge_second(edge))), 0.5);
}

/* It is called after its river or, if that has several, after a town at one end or its place among them. */
static const char *crossing_name(Arena *arena, const Scene *scene, const SceneCrossing *crossing)
{
    const SceneRiver *river = river_along(scene, crossing->edge);
    const char *noun = crossing->ford ? "ford" : "bridge";
    Line alike = {0};
    int which = 0;
    EACH (const SceneCrossing, other, scene->crossings) {
        which = other == crossing ? alike.count : which;
        if (other->ford == crossing->ford && river_along(scene, other->edge) == river)
            vector_add(arena, &alike, middle_of_edge(scene, other->edge));
    }
    const char *town = name_at(arena, scene, spot_of(edge_first(crossing->edge)));
    town = town ? town : name_at(arena, scene, spot_of(edge_second(crossing->edge)));
    if (town && alike.count > 1)
        return arena_format(arena, "the %s %s", naming_without_article(town), noun);
    const char *quarter = distinction(arena, alike, which);
    return river && quarter ? arena_format(arena, "the %s%s %s", quarter, naming_without_article(river->name), noun)
                            : NULL;
}

Passage places_between(Arena *arena, const Scene *scene, Spot from, Spot to)
{
    if (scene->rivers.count == 0 || !spot_is_on_board(scene, from) || !spot_is_on_board(scene, to))
        return (Passage){0};
    Edge edge = edge_between((Cell)spot_position(from), (Cell)spot_position(to));
    const SceneRiver *river = river_along(scene, edge);
    Passage passage = {river ? arena_format(arena, "the %s", naming_without_article(river->name)) : NULL};
    EACH (const SceneCrossing, crossing, scene->crossings)
        if (crossing->edge == edge)
            passage.way = crossing_name(arena, scene, crossing);
    return passage;
}

/* A campaign's map */

static bool is_free(const Gazetteer *gazetteer, Locality locality)
{
    EACH (const NamedSpot, named, gazetteer->named)
        if (named->locality && strcmp(named->locality->where, locality.where) == 0)
            return false;
    return true;
}

static Locality at_crossing(const Gazetteer *gazetteer, const Scene *scene, Spot spot)
{
    Arena *arena = gazetteer->arena;
    EACH (const SceneCrossing, crossing, scene->crossings) {
        Spot first = spot_of(edge_first(crossing->edge)), second = spot_of(edge_second(crossing->edge));
        const char *name = spot == first || spot == second ? crossing_name(arena, scene, crossing) : NULL;
        if (!name)
            continue;
        const char *end = arena_format(arena, "the %s %s of %s", places_bearing(scene, first + second - spot, spot),
                                       crossing->ford ? "side" : "end", name);
        Locality found = {name, arena_format(arena, "%s %s", crossing->ford ? "on" : "at", end),
                          arena_format(arena, "to %s", end), true, true};
        if (is_free(gazetteer, found))
            return found;
    }
    return (Locality){0};
}

typedef struct {
    Locality locality;
    double distance;
} Reckoning;

/* Takes a landmark, at the point `from` in the cell `cell`, if it is the nearest yet that gives a phrase of its own. */
static void reckon(const Gazetteer *gazetteer, const Scene *scene, Spot spot, const char *name, Vec from, Spot cell,
                   Reckoning *best)
{
    static const char *const grounds[LOOKS] = {
        [LOOK_HILLS] = "hills", [LOOK_WOODS] = "woods", [LOOK_MARSH] = "marshes", [LOOK_TRENCHES] = "trenches"};
    Arena *arena = gazetteer->arena;
    double distance = vec_distance(from, svg_spot(scene, spot)) / pace_of(scene);
    if (!name || distance >= best->distance)
        return;
    const char *ground = grounds[look_at(scene, spot)];
    const char *way = arena_format(arena, "%s of %s", bearing_name(bearing_of(from, svg_spot(scene, spot), 45)), name);
    if (distance > next_door)
        way = arena_format(arena, "%s marches %s", naming_number(arena, scene_paces_between(scene, cell, spot)), way);
    Locality found = {name, ground ? arena_format(arena, "in the %s %s", ground, way) : way,
                      arena_format(arena, "to the %s %s", ground ? ground : "country", way)};
    if (is_free(gazetteer, found))
        *best = (Reckoning){found, distance};
}

static Locality in_country(const Gazetteer *gazetteer, const Scene *scene, Spot spot)
{
    Arena *arena = gazetteer->arena;
    const char *name = name_at(arena, scene, spot);
    Locality found = name ? at_landmark(arena, name, LOOK_OPEN, true) : at_crossing(gazetteer, scene, spot);
    if (found.name)
        return found;
    Reckoning best = {.distance = INFINITY};
    EACH (const SceneSite, site, scene->sites)
        if (is_landmark(site))
            reckon(gazetteer, scene, spot, naming_landmark(arena, site->name), svg_spot(scene, site->spot), site->spot,
                   &best);
    EACH (const SceneCrossing, crossing, scene->crossings) {
        Vec middle = middle_of_edge(scene, crossing->edge);
        if (best.distance > next_door && vec_distance(middle, svg_spot(scene, spot)) <= next_door * pace_of(scene))
            reckon(gazetteer, scene, spot, crossing_name(arena, scene, crossing), middle, spot, &best);
    }
    if (best.locality.name)
        return best.locality;
    name = arena_format(arena, "%s %04d", scene->board == BOARD_HEXES ? "hex" : "square",
                        cell_number((Cell)spot_position(spot)));
    return (Locality){name, arena_format(arena, "in %s", name), arena_format(arena, "to %s", name)};
}

/* A battlefield of cells */

/* Marks the cells of one look that join up with `start`, and returns their middle. */
static Vec flood(Arena *arena, const Scene *scene, Cell start, bool *seen)
{
    const Grid *grid = scene->grid;
    VECTOR(Cell) cells = {0};
    Line points = {0};
    vector_add(arena, &cells, start);
    seen[start] = true;
    for (int i = 0; i < cells.count; i++) {
        vector_add(arena, &points, svg_spot(scene, spot_of(cells.at[i])));
        for (int side = 0; side < tile_sides(scene); side++) {
            Tile tile = tile_across(scene, tile_of(cells.at[i]), side);
            Cell next = cell_at(tile.column, tile.row);
            if (grid_contains(grid, tile.column, tile.row) && !seen[next] && grid->at[next] == grid->at[start]) {
                seen[next] = true;
                vector_add(arena, &cells, next);
            }
        }
    }
    return middle_of(points);
}

/* "the stone bridge", "the northern wood"; or null. */
static const char *feature_at(Arena *arena, const Scene *scene, Spot spot)
{
    Look look = look_at(scene, spot);
    if (!looks[look].noun)
        return NULL;
    Arena scratch = {0};
    bool seen[GRID_CELLS] = {false};
    Line patches = {0};
    vector_add(&scratch, &patches, flood(&scratch, scene, (Cell)spot_position(spot), seen));
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(scene->grid, cell))
        if (!seen[cell] && scene->grid->at[cell] == look)
            vector_add(&scratch, &patches, flood(&scratch, scene, cell, seen));
    const char *quarter = distinction(&scratch, patches, 0);
    const char *name = quarter ? arena_format(arena, "the %s%s", quarter, looks[look].noun) : NULL;
    arena_free(&scratch);
    return name;
}

static Locality on_cells(Arena *arena, const Scene *scene, Spot spot)
{
    const char *proper = name_at(arena, scene, spot), *name = proper ? proper : feature_at(arena, scene, spot);
    if (name)
        return at_landmark(arena, name, look_at(scene, spot), proper);
    for (int side = 0; side < tile_sides(scene); side++) {
        Tile tile = tile_across(scene, tile_of((Cell)spot_position(spot)), side);
        if (!grid_contains(scene->grid, tile.column, tile.row))
            continue;
        Spot next = spot_of(cell_at(tile.column, tile.row));
        name = name_at(arena, scene, next);
        if (!name && is_crossing(look_at(scene, next)))
            name = feature_at(arena, scene, next);
        if (name)
            return beside(arena, name, places_bearing(scene, next, spot));
    }
    return (Locality){0};
}

/* A measured table */

static Locality on_table(Arena *arena, const Scene *scene, Spot spot)
{
    const SceneArea *nearest = NULL;
    double least = scene->at_sea ? next_door : 1;
    for (int i = scene->areas.count - 1; i >= 0; i--) {
        const SceneArea *area = &scene->areas.at[i];
        if (!*area->name)
            continue;
        if (area_contains(&area->area, point_offset(spot_position(spot))))
            return at_landmark(arena, naming_landmark(arena, area->name), area->look, true);
        Rect bounds = area_bounds(&area->area);
        Vec way = vec_between(bounds.centre, svg_spot(scene, spot));
        double gap =
            hypot(fmax(fabs(way.x) - bounds.width / 2, 0), fmax(fabs(way.y) - bounds.height / 2, 0)) / pace_of(scene);
        if (gap < least) {
            least = gap;
            nearest = area;
        }
    }
    return nearest ? beside(arena, naming_landmark(arena, nearest->name),
                            places_bearing(scene, spot_of(nearest->area.at), spot))
                   : (Locality){0};
}

const Locality *places_at(Gazetteer *gazetteer, const Scene *scene, Spot spot)
{
    if (!spot_is_on_board(scene, spot))
        return NULL;
    EACH (const NamedSpot, named, gazetteer->named)
        if (named->spot == spot)
            return named->locality;
    Arena *arena = gazetteer->arena;
    Locality found = scene->board == BOARD_TABLE ? on_table(arena, scene, spot)
                     : gazetteer->country        ? in_country(gazetteer, scene, spot)
                                                 : on_cells(arena, scene, spot);
    const Locality *kept = found.name ? arena_copy(arena, &found, sizeof found) : NULL;
    /* A table has too many points to remember. */
    if (scene->board != BOARD_TABLE)
        vector_add(arena, &gazetteer->named, (NamedSpot){spot, kept});
    return kept;
}

Strings places_crossings(Gazetteer *gazetteer, const Scene *scene)
{
    Strings names = {0};
    for (Cell cell = 0; scene->grid && cell != NO_CELL; cell = grid_next(scene->grid, cell)) {
        const Locality *place = is_crossing(scene->grid->at[cell]) ? places_at(gazetteer, scene, spot_of(cell)) : NULL;
        if (place && place->crossing && (!names.count || strcmp(names.at[names.count - 1], place->name) != 0))
            vector_add(gazetteer->arena, &names, place->name);
    }
    return names;
}

/* Wings */

int places_front(const Scene *scene)
{
    Vec sums[SIDES] = {{0}};
    int counts[SIDES] = {0};
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot) {
            sums[piece->side] = vec_add(sums[piece->side], svg_spot(scene, piece->spot));
            counts[piece->side]++;
        }
    if (!counts[0] || !counts[1])
        return -1;
    Vec first = vec_times(sums[0], 1.0 / counts[0]), second = vec_times(sums[1], 1.0 / counts[1]);
    int front = bearing_of(first, second, 90);
    Vec ahead = vec_polar(front, 1);
    double line = vec_dot(vec_mix(first, second, 0.5), ahead);
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot && (vec_dot(svg_spot(scene, piece->spot), ahead) > line) != piece->side)
            return -1;
    return front;
}

int places_wing(const Scene *scene, int front, Spot spot)
{
    Rect field = svg_field(scene);
    Vec right = vec_polar(front + 90, 1);
    double across = vec_dot(vec_between(field.centre, svg_spot(scene, spot)), right) / rect_reach(field, right);
    return across < -1.0 / 3 ? 0 : across > 1.0 / 3 ? 2 : 1;
}
