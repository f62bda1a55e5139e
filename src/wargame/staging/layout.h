/* A mission's table, sketched on cells: its terrain, its objectives, and where each unit starts or comes on. The same
 * Battle and Scenery always give the same one, under whatever rules. */
#pragma once

#include "wargame/armies.h"
#include "wargame/battlefield.h"
#include "wargame/objectives.h"
#include "wargame/staging/missions.h"

enum { NO_GROUND = -1 };

/* What a table can be made of. Its kinds of ground are numbered as the rules' own, and may have open ground after. */
typedef struct {
    TerrainMap terrain;
    TablePlan plan; /* its `river` may be NO_GROUND */
} Scenery;

typedef struct {
    Battlefield field;
    Objectives objectives;
    int defender;  /* the side that has the mission's defending part */
    bool mirrored; /* left for right */
} Layout;

static inline const MissionPlan *mission_of(const Battle *battle)
{
    return battle->mission ? battle->mission : &mission_plain;
}

static inline const MissionRole *mission_role(const Battle *battle, int side)
{
    return (side == battle->defender) != battle->waylaid ? &mission_of(battle)->defender
                                                         : &mission_of(battle)->attacker;
}

/* The cell that a mission means by so far across, and so far down from the defender's edge. */
static inline Cell layout_cell(const Layout *layout, int across, int down)
{
    const Grid *map = &layout->field.map;
    across = layout->mirrored ? 100 - across : across;
    down = layout->field.edge == EDGE_SOUTH ? 100 - down : down;
    return cell_at(clamp(across * map->columns / 100, 0, map->columns - 1),
                   clamp(down * map->rows / 100, 0, map->rows - 1));
}

/* scenery.c. For prepared settings of any land battle. */
const Scenery *scenery_of(const Settings *settings, Arena *arena);
/* The first kind that has one of some looks, a bit for each, and bars nobody; or NO_GROUND. */
int scenery_ground(const Scenery *scenery, unsigned looks);

/* ground.c. A bare table, with the battle's terrain still to be diced and its edge to be chosen. */
void layout_bare(const Scenery *scenery, const Battle *battle, Battlefield *field);
/* `north` is the side that must have that edge, or NO_SIDE. */
void layout_ground(const Scenery *scenery, const Battle *battle, int north, Arena *arena, Layout *layout);
/* "North-west Wood": a name by where a cell is, which none of so many others has. */
Name layout_name(Arena *arena, const Grid *map, Cell cell, const char *noun, Items others);

typedef bool CellTest(const void *context, Cell cell);

/* The nearest cell that passes a test, or NO_CELL. Of two, that in the same row. */
Cell layout_nearest(const Grid *map, Cell wanted, CellTest *test, const void *context);

/* posts.c. Gives each unit of the settings' armies a square, and any arrival, in a game of so many turns. */
void layout_post_armies(const Scenery *scenery, const Layout *layout, const Battle *battle, int turns,
                        Settings *settings);
