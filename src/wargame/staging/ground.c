/* The terrain of a campaign's battle, and its mission's objectives. */
#include "wargame/landscape.h"
#include "wargame/staging/layout.h"

enum { USUAL_CROSSINGS = 2 };

void layout_bare(const Scenery *scenery, const Battle *battle, Battlefield *field)
{
    const TablePlan *plan = &scenery->plan;
    *field = (Battlefield){{plan->columns, plan->rows}, .defender = (int8_t)battle->defender, .edge = EDGE_TO_CHOOSE};
    memset(field->map.at, scenery->terrain.symbols[plan->open], sizeof field->map.at);
    EACH (const BattleFeature, one, battle->features)
        if (one->count > 0 && one->size > 0 && one->ground < scenery->terrain.count)
            field->features.at[field->features.count++] =
                (BattleFeature){one->ground, lesser(one->count, MOST_PATCHES), lesser(one->size, MOST_PATCH_SIZE)};
    field->crossings = (int8_t)(plan->river == NO_GROUND ? 0 : clamp(battle->crossings, 0, MOST_CROSSINGS));
    field->defences.count = SIDES;
    for (int side = 0; side < SIDES; side++)
        field->defences.at[side] = (int8_t)clamp(battle->forces[side].defences, 0, MOST_DEFENCES);
}

Cell layout_nearest(const Grid *map, Cell wanted, CellTest *test, const void *context)
{
    if (test(context, wanted))
        return wanted;
    Cell nearest = NO_CELL;
    int least = INT32_MAX;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(map, cell)) {
        int off = 2 * square_distance(cell, wanted) + (cell_row(cell) != cell_row(wanted));
        if (off < least && test(context, cell)) {
            nearest = cell;
            least = off;
        }
    }
    return nearest;
}

static Name name_from(Arena *arena, const char *text)
{
    char *key = arena_copy(arena, text, strlen(text));
    for (char *letter = key; *letter; letter++)
        *letter = (char)(*letter == ' ' ? '-' : *letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    return (Name){text, key};
}

static bool is_taken(Items others, Name name)
{
    for (int i = 0; i < *others.count; i++)
        if (name_matches(((const Name *)items_at(others, i))->key, name.key))
            return true;
    return false;
}

Name layout_name(Arena *arena, const Grid *map, Cell cell, const char *noun, Items others)
{
    static const char *const quarters[3][3] = {
        {"North-west", "North", "North-east"}, {"West", "Middle", "East"}, {"South-west", "South", "South-east"}};
    const char *text =
        arena_format(arena, "%s %s", quarters[3 * cell_row(cell) / map->rows][3 * cell_column(cell) / map->columns],
                     text_capitalised(arena, noun));
    Name name = name_from(arena, text);
    for (int number = 2; is_taken(others, name); number++)
        name = name_from(arena, arena_format(arena, "%s %d", text, number));
    return name;
}

/* Objectives */

typedef struct {
    const Scenery *scenery;
    const Layout *layout;
    LIST(Cell, MOST_MISSION_GOALS) taken;
    int upper_bank; /* the first row of the river, or -1 */
} Surveyor;

static const TerrainKind *kind_at(const Surveyor *surveyor, Cell cell)
{
    return terrain_at(&surveyor->scenery->terrain, &surveyor->layout->field.map, cell);
}

static bool is_free(const Surveyor *surveyor, Cell cell)
{
    EACH (const Cell, taken, surveyor->taken)
        if (*taken == cell)
            return false;
    return !terrain_bars_some(kind_at(surveyor, cell));
}

/* A gap in a river has water on both sides of it, or the edge of the table. */
static bool is_crossing(const void *context, Cell cell)
{
    const Surveyor *surveyor = context;
    int row = cell_row(cell) - surveyor->upper_bank;
    if (surveyor->upper_bank < 0 || row < 0 || row > 1 || kind_at(surveyor, cell)->look == LOOK_RIVER)
        return false;
    Look look = kind_at(surveyor, cell)->look;
    bool between = true;
    for (Compass way = EAST; way <= WEST; way += WEST - EAST) {
        Cell beside = square_across(&surveyor->layout->field.map, cell, way);
        between &= beside == NO_CELL || kind_at(surveyor, beside)->look == LOOK_RIVER;
    }
    return is_free(surveyor, cell) && (between || (look >= LOOK_STONE_BRIDGE && look <= LOOK_FORD));
}

static bool is_dry(const void *context, Cell cell)
{
    Look look = kind_at(context, cell)->look;
    return is_free(context, cell) && (look < LOOK_RIVER || look > LOOK_FORD) && !is_crossing(context, cell);
}

static int ground_for(const Scenery *scenery, GoalGround on)
{
    static const unsigned looks[][2] = {
        [ON_VILLAGE] = {1U << LOOK_VILLAGE | 1U << LOOK_TOWN, 1U << LOOK_RUINS | 1U << LOOK_BUNKER | 1U << LOOK_KEEP},
        [ON_HILL] = {1U << LOOK_HILLS},
        [ON_WOODS] = {1U << LOOK_WOODS},
        [ON_FIELDS] = {1U << LOOK_FIELDS},
        [ON_ROAD] = {0},
        [ON_CROSSING] = {0},
    };
    int best = scenery_ground(scenery, looks[on][0]);
    return best == NO_GROUND ? scenery_ground(scenery, looks[on][1]) : best;
}

static void add_goal(Surveyor *surveyor, const MissionGoal *goal, Arena *arena, Layout *layout)
{
    const Scenery *scenery = surveyor->scenery;
    Grid *map = &layout->field.map;
    Cell wanted = layout_cell(layout, goal->across, goal->down);
    Cell crossing = goal->on == ON_CROSSING ? layout_nearest(map, wanted, is_crossing, surveyor) : NO_CELL;
    Cell cell = crossing == NO_CELL ? layout_nearest(map, wanted, is_dry, surveyor) : crossing;
    if (cell == NO_CELL)
        return;
    surveyor->taken.at[surveyor->taken.count++] = cell;
    int ground = ground_for(scenery, goal->on);
    if (ground != NO_GROUND)
        map->at[cell] = scenery->terrain.symbols[ground];
    if (!goal->counts)
        return;
    const TerrainKind *kind = kind_at(surveyor, cell);
    const char *noun = crossing != NO_CELL       ? "crossing"
                       : goal->on == ON_ROAD     ? "road"
                       : kind->look == LOOK_OPEN ? "field"
                                                 : kind->name.text;
    bool called = strcmp(goal->called.key, "usual") != 0 && !is_taken(ITEMS(layout->objectives), goal->called);
    Name name = called ? goal->called : layout_name(arena, map, cell, noun, ITEMS(layout->objectives));
    layout->objectives.at[layout->objectives.count++] = (Place){name, cell};
}

void layout_ground(const Scenery *scenery, const Battle *battle, int north, Arena *arena, Layout *layout)
{
    const MissionPlan *mission = mission_of(battle);
    Battlefield *field = &layout->field;
    Dice dice = dice_seeded((Random){battle->seed});
    layout_bare(scenery, battle, field);
    layout->objectives.count = 0;
    layout->defender = battle->waylaid ? other_side(battle->defender) : battle->defender;
    layout->mirrored = random_below(&dice.random, 2);
    field->defender = (int8_t)layout->defender;
    field->edge = north == NO_SIDE || north == layout->defender ? EDGE_NORTH : EDGE_SOUTH;
    if (mission->river == RIVER_NONE)
        field->crossings = 0;
    else if (mission->river == RIVER_ACROSS && field->crossings == 0 && scenery->plan.river != NO_GROUND)
        field->crossings = USUAL_CROSSINGS;

    int middle = field->map.rows / 2 - 1, leeway = field->map.rows / 4 - 1;
    int shift = clamp((mission->river_down - 50) * field->map.rows / 100, -leeway, leeway);
    Staging staging = {.plan = &scenery->plan,
                       .terrain = &scenery->terrain,
                       .field = field,
                       .troops = {&(int){0}},
                       .river_shift = field->edge == EDGE_SOUTH ? -shift : shift};
    Surveyor surveyor = {scenery, layout, .upper_bank = field->crossings ? middle + staging.river_shift : -1};
    while (!landscape_is_finished(field))
        landscape_dice(&staging, 0, &dice, NULL);
    EACH (const MissionGoal, goal, mission->objectives)
        add_goal(&surveyor, goal, arena, layout);
}
