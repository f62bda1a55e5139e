/* Where blows are struck: in which cell or patch of table, and on what kind of ground. */
#pragma once

#include "kernel/scene.h"

enum { HEAT_MOST = TABLE_MOST / HEAT_PATCH, HEAT_PATCHES = HEAT_MOST * HEAT_MOST };
_Static_assert((int)HEAT_MOST >= (int)GRID_MOST, "a grid fits where a table does");

/* One game's board, patch by patch. */
typedef struct {
    BoardKind board;
    int columns, rows;
    uint8_t looks[HEAT_PATCHES]; /* column by column */
} HeatBoard;

typedef struct {
    int64_t total;
    int64_t blows[HEAT_MOST][HEAT_MOST]; /* by column and row */
    int64_t blows_on[LOOKS], patches_of[LOOKS];
    uint64_t digest; /* of one of the boards; 0 until there has been any */
    bool diced;      /* they are not all alike */
} Heat;

/* Reads the board of a game, and counts its ground. */
void heat_survey(Heat *heat, const Scene *scene, HeatBoard *board);
void heat_strike(Heat *heat, const HeatBoard *board, Spot spot);
void heat_add(Heat *sum, const Heat *more);

/* Lays the heat over a scene of the opening. If the board is diced anew for each game, it is first cleared. */
void heat_show(const Heat *heat, Scene *scene);
/* The middle of a patch. */
Spot heat_spot(BoardKind board, int column, int row);
/* The topmost piece of ground at a point of a table, or null. */
const SceneArea *heat_area_at(const Scene *scene, Spot spot);
