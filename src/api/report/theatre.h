/* The story of one board, turn by turn: the game's own, or that of one of a campaign's battles. */
#pragma once

#include "api/report/passage.h"
#include "api/report/report.h"

/* So many of one name. */
typedef struct {
    const char *name;
    int count;
} Tallied;

/* Starts with its first five members. */
typedef struct {
    Report *report;
    Blocks *asides; /* notes and photos, which go after the paragraph that they fall in */
    bool inner;
    int level;  /* of its headings */
    int enough; /* the weight at which a passage ends, with its turn */

    bool opened; /* the armies have been set out */
    Passage passage;
    Voice voice;
    bool aftermath;       /* the passage follows a battle, under that battle's heading */
    int headed;           /* the last turn that the latest heading covers; 0 if it is no turn's */
    int mapped, unmapped; /* the revision of the last map, and the weight of what has been told since */
    int mapped_turn;      /* the first turn that the next map's arrows show */
    const char *commanders[SIDES];
    int harm[SIDES];
    VECTOR(Tallied) lost[SIDES];
} Theatre;

/* Draws the position from which the story starts. */
void theatre_open(Theatre *theatre, const View *view, int revision, const char *caption);
void theatre_take(Theatre *theatre, const Stride *stride);
/* Tells what has been taken in. `now` is the position after `revision`. With a `caption` there is a map, if anything
 * has happened since the last; otherwise only if much has. */
void theatre_tell(Theatre *theatre, const View *now, int revision, const char *caption);
/* A table of each side's losses, if there are any. */
void theatre_count_cost(const Theatre *theatre, const View *now, int revision);
/* "Day 4" */
const char *theatre_turn(Arena *arena, const View *view, int turn);
/* "days 4 to 9" */
const char *theatre_turns(Arena *arena, const View *view, int first, int last);
