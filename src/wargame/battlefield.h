/* The table for a battle on squares, between armies that face each other from its north and south edges. A rule set's
 * settings and its state each begin with a Battlefield: one is how a scenario starts, and the other how it stands.
 * landscape.h dices its terrain, and deployment.h puts the armies on it. */
#pragma once

#include "kernel/battle.h"
#include "kernel/sheet.h"
#include "wargame/troops.h"

enum {
    BATTLEFIELD_LINES = 2, /* rows of each army's ground */
    BATTLEFIELD_LEAST_COLUMNS = 4,
    BATTLEFIELD_LEAST_ROWS = 2 * BATTLEFIELD_LINES + 2,
    MOST_CROSSINGS = 6,
    MOST_PATCHES = 20,
    MOST_PATCH_SIZE = 12,
    MOST_DEFENCES = 20, /* for one side to put out */
};

typedef enum { EDGE_NORTH, EDGE_SOUTH, EDGE_TO_CHOOSE } DefendedEdge;

typedef struct {
    int8_t kind, side;
    Square square;
} Defence;

typedef struct {
    Grid map; /* in the terrain's symbols */
    /* Still to be diced. */
    LIST(BattleFeature, MOST_BATTLE_FEATURES) features;
    int8_t crossings;

    int8_t defender, edge;
    LIST(int8_t, SIDES) defences; /* still to be put out */
    LIST(Defence, SIDES *MOST_DEFENCES) works;
} Battlefield;

/* A setting: what the dice have to work with. */
typedef struct {
    int8_t columns, rows;
    int16_t square;
    int8_t open, river;
    LIST(int8_t, MOST_CROSSINGS) crossings;
} TablePlan;

extern const char *const battlefield_edges[];

/* The entries of a field table. `grounds` and `sides` look up names, and `lasting` is true for the settings. */
/* clang-format off */
#define BATTLEFIELD_FIELDS(grounds, sides, lasting) \
    {FIELD(Battlefield, map), TERRAIN_MAP, .fixed = (lasting), \
     .help = "The squares, a row a line, in the terrain's symbols."}, \
    {LIST_OF(Battlefield, features, ITEM(BattleFeature), FEATURE_RECORD(grounds)), \
     .noun = "features", .fallback = "[]", .fixed = (lasting), .help = "Terrain that dice add to the map."}, \
    {FIELD(Battlefield, crossings), NUMBER(0, MOST_CROSSINGS), .fallback = "0", .fixed = (lasting), \
     .help = "Above 0, dice add a river between the armies, with this many bridges and fords."}, \
    {FIELD(Battlefield, defender), REFERENCE(sides, "an army"), .fixed = (lasting), \
     .help = "The army that defends. It deploys first, and moves second."}, \
    {FIELD(Battlefield, edge), CHOICE(battlefield_edges), .fallback = "choose", .fixed = (lasting), \
     .help = "The defender's edge of the table."}, \
    {LIST_OF(Battlefield, defences, ITEM(int8_t), NUMBER(0, MOST_DEFENCES)), .least = SIDES, .noun = "numbers", \
     .fallback = "[0, 0]", .fixed = (lasting), .help = "The defences, such as stakes, that each army has to put out."}, \
    {LIST_OF(Battlefield, works, ITEM(Defence), RECORD(((const Field[]){ \
         {FIELD(Defence, kind), CHOICE(work_names), .help = "What it is."}, \
         {FIELD(Defence, side), REFERENCE(sides, "an army"), .help = "Whose it is."}, \
         {FIELD(Defence, square), CELL(NULL), .help = "Where it is."}, \
         {0}}))), \
     .noun = "defences", .fallback = "[]", .fixed = (lasting), .help = "The defences that are in place."}

#define FEATURE_RECORD(grounds) RECORD(((const Field[]){ \
    {FIELD(BattleFeature, ground), REFERENCE(grounds, "a kind of ground"), .help = "What it is."}, \
    {FIELD(BattleFeature, count), NUMBER(1, MOST_PATCHES), .fallback = "1", .help = "How many patches."}, \
    {FIELD(BattleFeature, size), NUMBER(1, MOST_PATCH_SIZE), .fallback = "2", .help = "Squares in each."}, \
    {0}}))

#define TABLE_PLAN_RECORD(grounds) RECORD(((const Field[]){ \
    {FIELD(TablePlan, columns), NUMBER(BATTLEFIELD_LEAST_COLUMNS, GRID_MOST), .fallback = "10", \
     .help = "Squares from west to east, in a campaign's battles."}, \
    {FIELD(TablePlan, rows), NUMBER(BATTLEFIELD_LEAST_ROWS, GRID_MOST), .fallback = "8", \
     .help = "Squares from north to south, in a campaign's battles."}, \
    {FIELD(TablePlan, square), INCHES(1, 24), .fallback = "6", .help = "The side of a square on a real table."}, \
    {FIELD(TablePlan, open), REFERENCE(grounds, "a kind of ground"), .fallback = "open", \
     .help = "The ground that dice put terrain on."}, \
    {FIELD(TablePlan, river), REFERENCE(grounds, "a kind of ground"), .fallback = "river", \
     .help = "What a diced river is made of."}, \
    {LIST_OF(TablePlan, crossings, ITEM(int8_t), REFERENCE(grounds, "a kind of ground")), .least = 1, \
     .noun = "crossings", .fallback = "[stone bridge, wooden bridge, ford]", \
     .help = "Its first crossing, its second and so on. The last repeats."}, \
    {0}}))
/* clang-format on */

/* The kinds of defence that a rule set has: a run of Work. */
typedef struct {
    Work first;
    int count;
    const char *words; /* "stakes or pavises" */
} WorkKinds;

/* All that the shared code needs of a rule set's settings and state. It leaves `const` to the caller. */
typedef struct {
    const TablePlan *plan;
    const TerrainMap *terrain;
    const Roster *roster;
    const char *sides[SIDES];
    Battlefield *field;
    Troops troops;
    WorkKinds works;
} Staging;

/* The edge that a side has behind it, once the defender has chosen. */
static inline Compass battlefield_home(const Battlefield *field, int side)
{
    return (side == field->defender) == (field->edge == EDGE_SOUTH) ? SOUTH : NORTH;
}

/* Rows from that edge. */
static inline int battlefield_depth(const Battlefield *field, int side, Square square)
{
    return battlefield_home(field, side) == NORTH ? cell_row(square) : field->map.rows - 1 - cell_row(square);
}

/* Null if there is none. */
static inline const Defence *battlefield_work_at(const Battlefield *field, Square square)
{
    for (int i = 0; i < field->works.count; i++)
        if (field->works.at[i].square == square)
            return &field->works.at[i];
    return NULL;
}

/* For the settings: that whatever the dice do, the armies can meet. */
bool battlefield_check_plan(const Battlefield *field, const TablePlan *plan, const TerrainMap *terrain, Error *error);
/* For the settings or the state. */
bool battlefield_check(const Battlefield *field, const TerrainMap *terrain, Error *error);
/* A bare table, with a campaign's terrain to be diced and its armies waiting to deploy. `staging` is of zeroed state,
 * and the rule set goes on to fill in the rest of each unit. */
void battlefield_stage(const Staging *staging, const Battle *battle);
/* The board and its defences. */
void battlefield_show(const Staging *staging, Scene *scene);
/* For the map tool that puts out `works`. */
void battlefield_dress_work(const Settings *settings, const void *work, Scene *scene);
/* "60 by 48 inches, in 10 by 8 squares of 6". */
const char *battlefield_size_text(Arena *arena, const Grid *map, const TablePlan *plan);
