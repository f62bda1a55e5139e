#include "view/courses.h"

#include "board/square.h"

#include <string.h>

/* Through cells */

/* A side of a cell, clockwise from the north. */
typedef int Way;
enum { NO_WAY = -1 };

typedef struct {
    const Scene *scene;
    Look look;
    const char *name;
    SquareSet told;
} Network;

bool courses_cover(const Scene *scene, Cell cell)
{
    return scene->grid->at[cell] == LOOK_RIVER || scene->grid->at[cell] == LOOK_ROAD;
}

static bool is_crossing(const Network *network, Square square)
{
    Look look = network->scene->grid->at[square];
    return look == LOOK_STONE_BRIDGE || look == LOOK_WOODEN_BRIDGE || look == LOOK_FORD;
}

static bool is_proper(const Network *network, Square square)
{
    return network->scene->grid->at[square] == network->look &&
           strcmp(scene_ground_name(network->scene, square), network->name) == 0;
}

/* The next cell of it that way, or NO_CELL. A crossing belongs to both a river and a road. */
static Square onward(const Network *network, Square from, Way way)
{
    Square to = scene_cell_across(network->scene, from, way);
    return to != NO_CELL && (is_proper(network, to) || is_crossing(network, to)) ? to : NO_CELL;
}

static bool leads_to_more(const Network *network, Square from, Way way)
{
    Square to = onward(network, from, way);
    while (to != NO_CELL && square_set_has(&network->told, to))
        to = onward(network, to, way);
    return to != NO_CELL;
}

/* Straight on if it can, even over what has been told, so that two roads cross. On squares, a road never turns on a
 * bridge.
 * NO_WAY at its end. */
static Way next_way(const Network *network, Square at, Way came)
{
    if (came != NO_WAY && leads_to_more(network, at, came))
        return came;
    bool on_bridge = network->look == LOOK_ROAD && is_crossing(network, at) && came != NO_WAY;
    if (on_bridge && network->scene->board == BOARD_SQUARES)
        return NO_WAY;
    for (Way way = 0; way < scene_cell_sides(network->scene); way++) {
        Square to = onward(network, at, way);
        if (to != NO_CELL && !square_set_has(&network->told, to) && !(on_bridge && is_crossing(network, to)))
            return way;
    }
    return NO_WAY;
}

static int count_neighbours(const Network *network, Square square)
{
    int count = 0;
    for (Way way = 0; way < scene_cell_sides(network->scene); way++)
        count += onward(network, square, way) != NO_CELL;
    return count;
}

/* A river may begin at a ford. */
static bool may_start(const Network *network, Square square)
{
    for (Way way = 0;
         network->look == LOOK_RIVER && is_crossing(network, square) && way < scene_cell_sides(network->scene); way++)
        if (onward(network, square, way) != NO_CELL && is_proper(network, onward(network, square, way)))
            return true;
    return is_proper(network, square);
}

/* The edge of the table at which a square lies, `likely` for choice; or COMPASS_POINTS. */
static Compass edge_at(const Grid *grid, Square square, Compass likely)
{
    if (square_from_edge(grid, square, likely) == 0)
        return likely;
    Compass edge = 0;
    while (edge < COMPASS_POINTS && square_from_edge(grid, square, edge) > 0)
        edge++;
    return edge;
}

/* A loose end for choice, and one at an edge of the table. NO_CELL once all has been told. */
static Square find_start(const Network *network)
{
    const Grid *grid = network->scene->grid;
    Square start = NO_CELL;
    int best = INT32_MAX;
    for (Square square = 0; square != NO_CELL; square = grid_next(grid, square)) {
        if (!may_start(network, square) || square_set_has(&network->told, square))
            continue;
        int rank = 2 * (count_neighbours(network, square) > 1) + (edge_at(grid, square, NORTH) == COMPASS_POINTS);
        start = rank < best ? square : start;
        best = lesser(best, rank);
    }
    return start;
}

/* `lead` and "the west edge", if it leaves the table there, as it is drawn to. */
static const char *way_off(const Network *network, Square end, Compass likely, const char *lead, Arena *arena)
{
    Compass edge = edge_at(network->scene->grid, end, likely);
    if (edge == COMPASS_POINTS || count_neighbours(network, end) > 1)
        return "";
    return arena_format(arena, "%s the %s edge", lead, compass_names[edge]);
}

/* The edge of the table that a way leads to. */
static Compass heading(const Network *network, Way way)
{
    static const Compass of_hexes[] = {NORTH, EAST, EAST, SOUTH, WEST, WEST};
    return network->scene->board == BOARD_HEXES ? of_hexes[way] : (Compass)way;
}

/* Through hexes it bends at almost every step, so each is named. */
static void add_course(Sheet *sheet, Network *network, Square start)
{
    Arena *arena = sheet->arena;
    Strings legs = {0};
    Square at = start;
    bool hexes = network->scene->board == BOARD_HEXES;
    Way way = next_way(network, at, NO_WAY), first = way, last = way;
    square_set_add(&network->told, at);
    while (way != NO_WAY) {
        last = way;
        square_set_add(&network->told, at = onward(network, at, way));
        way = next_way(network, at, last);
        if (hexes)
            vector_add(arena, &legs, arena_format(arena, "%s%04d", legs.count ? "" : "through ", cell_number(at)));
        else if (way != last)
            vector_add(arena, &legs, arena_format(arena, "%s to %04d", compass_names[last], cell_number(at)));
    }
    Text text = text_new(arena);
    text_format(&text, "%s: ", text_capitalised(arena, network->name));
    if (legs.count == 0)
        text_format(&text, "in %04d.", cell_number(start));
    else
        text_format(&text, "from %04d%s it runs %s%s.", cell_number(start),
                    way_off(network, start, compass_opposite(heading(network, first)), " on", arena),
                    text_listed(arena, legs, " and "),
                    way_off(network, at, heading(network, last), ", and off", arena));
    sheet_add(sheet, SHEET_PARAGRAPH, text.data);
}

static void add_networks(Sheet *sheet, const Scene *scene, Look look)
{
    SquareSet told = {0};
    for (Square square = 0; square != NO_CELL; square = grid_next(scene->grid, square)) {
        if (scene->grid->at[square] != look || square_set_has(&told, square))
            continue;
        Network network = {scene, look, scene_ground_name(scene, square)};
        for (Square start; (start = find_start(&network)) != NO_CELL;)
            add_course(sheet, &network, start);
        square_set_join(&told, &network.told, scene->grid);
    }
}

/* Between cells */

/* One side of a cell, between two corners. As it is followed, `left` and `right` are its banks. */
typedef struct {
    Offset from, to;
    Cell left, right;
    bool told;
} Stretch;

typedef VECTOR(Stretch) Stretches;

/* On a scale at which every corner is at a whole number. */
static Offset centre_of(const Scene *scene, Cell cell)
{
    int column = cell_column(cell), row = cell_row(cell);
    return scene->board == BOARD_HEXES ? (Offset){3 * column, 2 * row + column % 2} : (Offset){2 * column, 2 * row};
}

static Stretch stretch_of(const Scene *scene, Edge edge)
{
    Offset near = centre_of(scene, edge_first(edge));
    Offset over = offset_between(near, centre_of(scene, edge_second(edge)));
    /* The second cell is to the south or the east, and the corners go clockwise round the first. */
    Offset from = over.x == 0 ? (Offset){1, 1} : over.y <= 0 ? (Offset){1, -1} : (Offset){2, 0};
    Offset to = {over.x - from.x, over.y - from.y};
    return (Stretch){
        {near.x + from.x, near.y + from.y}, {near.x + to.x, near.y + to.y}, edge_second(edge), edge_first(edge)};
}

static Stretch reversed(Stretch stretch)
{
    return (Stretch){stretch.to, stretch.from, stretch.right, stretch.left};
}

/* One that is still to be told and has an end at a corner, other than `but`; it is turned to start there. */
static Stretch *stretch_from(Stretches *stretches, Offset corner, const Stretch *but)
{
    EACH (Stretch, one, *stretches) {
        if (one->told || one == but)
            continue;
        if (one->to.x == corner.x && one->to.y == corner.y)
            *one = reversed(*one);
        if (one->from.x == corner.x && one->from.y == corner.y)
            return one;
    }
    return NULL;
}

/* A loose end, unless all that is left is a ring. Null once all has been told. */
static Stretch *first_stretch(Stretches *stretches)
{
    Stretch *any = NULL;
    EACH (Stretch, one, *stretches) {
        for (int end = 0; end < 2 && !one->told; end++) {
            if (!stretch_from(stretches, one->from, one))
                return one;
            *one = reversed(*one);
            any = one;
        }
    }
    return any;
}

static void add_to_bank(Strings *bank, Cell cell, Arena *arena)
{
    const char *number = arena_format(arena, "%04d", cell_number(cell));
    if (bank->count == 0 || strcmp(bank->at[bank->count - 1], number) != 0)
        vector_add(arena, bank, number);
}

static void write_banks(Text *text, const Scene *scene, Stretches *stretches, Stretch *first)
{
    Arena *arena = text->arena;
    Strings left = {0}, right = {0};
    Offset course = {0};
    for (Stretch *one = first; one; one = stretch_from(stretches, one->to, NULL)) {
        one->told = true;
        add_to_bank(&left, one->left, arena);
        add_to_bank(&right, one->right, arena);
        course = offset_between(first->from, one->to);
    }
    /* A step down a column of hexes is longer than its number. */
    bool across = 4 * abs(course.x) >= (scene->board == BOARD_HEXES ? 7 : 4) * abs(course.y);
    Compass way = across ? (course.x > 0 ? EAST : WEST) : (course.y > 0 ? SOUTH : NORTH);
    text_format(text, "from the %s, it has %s on its %s bank, and %s on its %s.", compass_names[compass_opposite(way)],
                text_listed(arena, left, " and "), compass_names[(way + 3) % COMPASS_POINTS],
                text_listed(arena, right, " and "), compass_names[(way + 1) % COMPASS_POINTS]);
}

static void write_crossings(Text *text, const Scene *scene, const SceneRiver *river)
{
    EACH (const SceneCrossing, crossing, scene->crossings)
        for (int i = 0; i < river->edge_count; i++)
            if (river->edges[i] == crossing->edge)
                text_format(text, " A %s joins %04d to %04d.", crossing->ford ? "ford" : "bridge",
                            cell_number(edge_first(crossing->edge)), cell_number(edge_second(crossing->edge)));
}

static void add_river(Sheet *sheet, const Scene *scene, const SceneRiver *river)
{
    Stretches stretches = {0};
    for (int i = 0; i < river->edge_count; i++)
        vector_add(sheet->arena, &stretches, stretch_of(scene, river->edges[i]));
    Text text = text_new(sheet->arena);
    for (Stretch *first; (first = first_stretch(&stretches));) {
        if (text.length == 0)
            text_format(&text, "%s, a river between the %s: ", river->name,
                        scene->board == BOARD_HEXES ? "hexes" : "squares");
        else
            text_add(&text, " Another stretch: ");
        write_banks(&text, scene, &stretches, first);
    }
    write_crossings(&text, scene, river);
    if (text.length > 0)
        sheet_add(sheet, SHEET_PARAGRAPH, text.data);
}

void courses_write(Sheet *sheet, const Scene *scene)
{
    add_networks(sheet, scene, LOOK_RIVER);
    add_networks(sheet, scene, LOOK_ROAD);
    EACH (const SceneRiver, river, scene->rivers)
        add_river(sheet, scene, river);
}
