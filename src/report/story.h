/* The story of one board, turn by turn: the game's own, or that of one of a campaign's battles. */
#pragma once

#include "report/blocks.h"
#include "report/episode.h"

/* So many of one name. */
typedef struct {
    const char *name;
    int count;
} NamedCount;

/* Starts with its first five members. */
typedef struct {
    Blocks *blocks;
    Blocks *notes; /* notes and photos, which go after the paragraph that they fall in */
    bool inner;
    int level;  /* of its headings */
    int enough; /* the weight at which an episode ends, with its turn */

    bool opened; /* the armies have been set out */
    Episode episode;
    Voice voice;
    bool aftermath;       /* the episode follows a battle, under that battle's heading */
    int headed;           /* the last turn that the latest heading covers; 0 if it is no turn's */
    int mapped, unmapped; /* the revision of the last map, and the weight of what has been told since */
    int mapped_turn;      /* the first turn that the next map's arrows show */
    int harm[SIDES];
    VECTOR(NamedCount) lost[SIDES];
} Story;

/* Draws the position from which the story starts. */
void story_open(Story *story, const Snapshot *snapshot, int revision, const char *caption);
void story_take(Story *story, const PastStep *step);
/* Tells what has been taken in. `now` is the position after `revision`. With a `caption` there is a map, if anything
 * has happened since the last; otherwise only if much has. */
void story_tell(Story *story, const Snapshot *now, int revision, const char *caption);
/* A table of each side's losses, if there are any. */
void story_count_cost(const Story *story, const Snapshot *now, int revision);
/* "Day 4" */
const char *story_turn(Arena *arena, const Snapshot *snapshot, int turn);
/* "days 4 to 9" */
const char *story_turns(Arena *arena, const Snapshot *snapshot, int first, int last);
