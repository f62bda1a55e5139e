/* What a story calls sides, pieces and places. It never uses the number of a cell. */
#pragma once

#include "view/past.h"

/* "the English", but "Parliament". */
const char *naming_side(Arena *arena, const Snapshot *snapshot, int side);
/* "the English" and "Parliament's", to go before a noun. */
const char *naming_owner(Arena *arena, const Snapshot *snapshot, int side);
/* "was" or "were", after a name. */
const char *naming_was(const char *name);

typedef struct {
    int piece, side;
    const char *full;  /* "the Royalists' Western Horse" */
    const char *brief; /* where its side is plain: "the Western Horse" */
    const char *was;
    bool nameless; /* only its size tells it from its comrades */
} Who;

Who naming_piece(Arena *arena, const Snapshot *snapshot, const ScenePiece *piece);

typedef struct {
    const char *where; /* "at Eu", "south of Eu", "in the woods", "in the north-east" */
    const char *to;    /* "to Eu", "into the woods"; empty where there is no landmark */
    const char *name;  /* "Eu", only if it is just there; else null */
} Whereabouts;

/* All empty for a spot that is not on the board. */
Whereabouts naming_place(Arena *arena, const Scene *scene, Spot spot);
/* From one spot to another: "north-east". */
const char *naming_bearing(const Scene *scene, Spot from, Spot to);
/* The same as a distance, in cells or in what stands for one on a measured table. */
double naming_distance(const Scene *scene, Spot from, Spot to);
bool spot_is_on_board(const Scene *scene, Spot spot);

/* "a day", "three days", "14 days". `noun` is in the singular. */
const char *naming_count(Arena *arena, int count, const char *noun);
/* "1 point of damage", given "points of damage". */
const char *naming_harm(Arena *arena, int amount, const char *harm);
