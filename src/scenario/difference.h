/* How two structs with the same field table differ, for the log and as changes that would turn one into the other. */
#pragma once

#include "scenario/subject.h"

typedef struct {
    const char *path;    /* "weapons.musket.ranges". An item that was in a list keeps its old number */
    const char *subject; /* the same in words: "musket, ranges" */
    const char *owner;   /* "musket", or empty */
    const char *words;   /* what follows that: "ranges now 4, 8 (was 6, 12)", "removed" */
    const char *change;  /* as for --set; they hold only when made in order */
    bool added;          /* there was nothing at this path before */
    bool fixed;          /* it may not change once a game has begun */
} Difference;

typedef VECTOR(Difference) Differences;

/* Each is a whole struct, with its value. */
Differences differences_between(Subject before, Subject after);
/* Adds one, which no change can make, if two rulebooks differ in more than their headings. */
void differences_add_rulebook(Arena *arena, const RuleSet *before, const RuleSet *after, Differences *found);
bool differences_check_none_fixed(Differences found, Error *error);
/* "Musket, ranges now 4, 8 (was 6, 12)" */
const char *difference_text(Arena *arena, const Difference *difference);
/* All of them, or as many as a line of the log can bear, with each owner named once. */
const char *differences_text(Arena *arena, Differences found);
