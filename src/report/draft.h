/* All that a report is made from, gathered in one walk through the game. For report/ alone. */
#pragma once

#include "report/facts/chronicle.h"
#include "report/luck.h"
#include "report/range.h"

typedef struct Draft {
    Arena *arena;
    int first;          /* the revision at which its range begins */
    int revision;       /* of the position as it last stood */
    Chronicle *whole;   /* null until the armies have been set out */
    Engagement *battle; /* a campaign's, that is being fought; or null */
    Blocks armies, notes, regiments;
    json_t *stories; /* see view/stories.h */
    json_t *photos;
    size_t photos_placed;
    json_t *amendments;                  /* of casualties */
    Text house_rules, take_backs, peeks; /* a line each */
    const char *title, *players, *credit;
    Style style;
    Luck *luck; /* null if it is not wanted */
    Blocks luck_blocks;
} Draft;

/* draft.c */
bool draft_gather(Draft *draft, const Past *past, Range range, Error *error);

/* armies.c: the section that sets out both sides. */
void draft_armies(Draft *draft, const Snapshot *snapshot);

/* regiments.c */
void draft_regiments(Draft *draft, const Snapshot *snapshot);

/* battles.c. Each of the first two is for a frame with a battle pending or on the screen. */
void draft_begin_battle(Draft *draft, Frame *frame, bool resumed);
void draft_open_field(Draft *draft, Frame *frame, bool resumed);
/* For the step that settles it. */
void draft_end_battle(Draft *draft, const PastStep *step);

/* notes.c: what the player has written, photographed, changed, taken back and peeked at. */
void draft_first_rules(Draft *draft, const Scenario *scenario);
void draft_take_notes(Draft *draft, const PastStep *step);
void draft_tell_changes(const Draft *draft, Blocks *blocks);
