/* The table for a battle on a grid, between armies that face each other from its north and south edges. The settings
 * have one for how a scenario starts, and the state one for how it stands. landscape.h dices its terrain, and
 * deployment.h puts the armies on it. */
#pragma once

#include "kernel/battle.h"
#include "wargame/fields.h"
#include "wargame/terrain.h"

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

/* The entries of a field table. `Owner` has the Battlefield as its `field`, `grounds` looks up names, and `lasting` is
 * true for the settings. */
/* clang-format off */
#define BATTLEFIELD_FIELDS(Owner, grounds, lasting) \
    {PART(Owner, field, map), TERRAIN_MAP, .fixed = (lasting), \
     .help = "The squares, a row a line, in the terrain's symbols."}, \
    {PART_LIST(Owner, field, features, ITEM(BattleFeature), FEATURE_RECORD(grounds)), \
     .noun = "features", .fallback = "[]", .fixed = (lasting), .label = "terrain to dice for", \
     .help = "Terrain that dice add to the map."}, \
    {PART(Owner, field, crossings), NUMBER(0, MOST_CROSSINGS), .fallback = "0", .fixed = (lasting), \
     .label = "river crossings", \
     .help = "Above 0, dice add a river between the armies, with this many bridges and fords."}, \
    {PART(Owner, field, defender), ARMY_REFERENCE, .fixed = (lasting), \
     .help = "The army that defends. It deploys first, and moves second."}, \
    {PART(Owner, field, edge), CHOICE(battlefield_edges), .fallback = "choose", .fixed = (lasting), \
     .label = "defender's edge", .help = "The defender's edge of the table."}, \
    {PART_LIST(Owner, field, defences, ITEM(int8_t), NUMBER(0, MOST_DEFENCES)), .least = SIDES, \
     .noun = "numbers", .fallback = "[0, 0]", .fixed = (lasting), \
     .label = "defences to put out", .help = "The defences, such as stakes, that each army has to put out."}, \
    {PART_LIST(Owner, field, works, ITEM(Defence), RECORD(((const Field[]){ \
         {FIELD(Defence, kind), CHOICE(work_names), .help = "What it is."}, \
         {FIELD(Defence, side), ARMY_REFERENCE, .help = "Whose it is."}, \
         {FIELD(Defence, square), CELL(NULL), .help = "Where it is."}, \
         {0}}))), \
     .noun = "defences", .fallback = "[]", .fixed = (lasting), .label = "defences in place", \
     .help = "The defences that are in place."}

#define FEATURE_RECORD(grounds) RECORD(((const Field[]){ \
    {FIELD(BattleFeature, ground), REFERENCE(grounds, "a kind of ground"), .help = "What it is."}, \
    {FIELD(BattleFeature, count), NUMBER(1, MOST_PATCHES), .fallback = "1", .label = "patches", \
     .help = "How many patches."}, \
    {FIELD(BattleFeature, size), NUMBER(1, MOST_PATCH_SIZE), .fallback = "2", .label = "squares in a patch", \
     .help = "Squares in each."}, \
    {0}}))

#define TABLE_PLAN_RECORD(grounds) RECORD(((const Field[]){ \
    {FIELD(TablePlan, columns), NUMBER(BATTLEFIELD_LEAST_COLUMNS, GRID_MOST), .fallback = "10", \
     .help = "Squares from west to east, in a campaign's battles."}, \
    {FIELD(TablePlan, rows), NUMBER(BATTLEFIELD_LEAST_ROWS, GRID_MOST), .fallback = "8", \
     .help = "Squares from north to south, in a campaign's battles."}, \
    {FIELD(TablePlan, square), INCHES(1, 24), .fallback = "6", .label = "size of a square", \
     .help = "The side of a square on a real table."}, \
    {FIELD(TablePlan, open), REFERENCE(grounds, "a kind of ground"), .fallback = "open", \
     .label = "open ground", .help = "The ground that dice put terrain on."}, \
    {FIELD(TablePlan, river), REFERENCE(grounds, "a kind of ground"), .fallback = "river", \
     .help = "What a diced river is made of."}, \
    {LIST_OF(TablePlan, crossings, ITEM(int8_t), REFERENCE(grounds, "a kind of ground")), .least = 1, \
     .noun = "crossings", .fallback = "[stone bridge, wooden bridge, ford]", \
     .help = "Its first crossing, its second and so on. The last repeats."}, \
    {0}}))
/* clang-format on */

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
/* "60 by 48 inches, in 10 by 8 squares of 6". */
const char *battlefield_size_text(Arena *arena, const Grid *map, const TablePlan *plan, Tiling tiling);
/* For a rules sheet: "woods (2 patches of 2 squares), rough (1 patch of 3 squares)". */
const char *battlefield_features_text(Arena *arena, const BattleFeature *features, int count, const Settings *settings,
                                      const Name *(*ground)(const Settings *, int));
