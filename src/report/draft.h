/* A report in the making. For report/ alone. */
#pragma once

#include "report/luck.h"
#include "report/story.h"

typedef struct {
    Arena *arena;
    Blocks *blocks;
    int first; /* the revision at which its range begins */
    Story whole, field;
    int field_enough;
    bool in_battle; /* a campaign's battle has its heading, and not yet its result */
    Sheet battles;  /* a row for each that has been settled */
    Blocks notes;
    json_t *photos;
    size_t photos_placed;
    json_t *amendments;           /* of casualties */
    Text house_rules, take_backs; /* a line each */
    int revision;                 /* of the position as it last stood */
    int first_turn, last_turn;
    bool partial; /* the range is less than the whole game */
    Style style;
    Luck luck;
} Draft;

/* armies.c: the section that sets out both sides. */
void draft_armies(Draft *draft, const Snapshot *snapshot);

/* battles.c. Each of the first two is for a frame with a battle pending or on the screen. */
void draft_begin_battle(Draft *draft, Frame *frame, bool resumed);
void draft_open_field(Draft *draft, Frame *frame, bool resumed);
/* For the step that settles it. */
void draft_end_battle(Draft *draft, const PastStep *step);

/* notes.c: what the player has written, photographed, changed and taken back. */
void draft_first_rules(Draft *draft, const Scenario *scenario);
void draft_take_notes(Draft *draft, const PastStep *step);
void draft_tell_changes(Draft *draft);
