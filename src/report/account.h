/* A report in the making. For report/ alone. */
#pragma once

#include "report/luck.h"
#include "report/story.h"

typedef struct {
    Report *report;
    Arena *arena;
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
    Luck luck;
} Account;

/* armies.c: the section that sets out both sides. */
void account_armies(Account *account, const Snapshot *snapshot);

/* battles.c. Each of the first two is for a frame with a battle pending or on the screen. */
void account_begin_battle(Account *account, Frame *frame, bool resumed);
void account_open_field(Account *account, Frame *frame, bool resumed);
/* For the step that settles it. */
void account_end_battle(Account *account, const Stride *stride);

/* notes.c: what the player has written, photographed, changed and taken back. */
void account_first_rules(Account *account, const Scenario *scenario);
void account_take_notes(Account *account, const Stride *stride);
void account_tell_changes(Account *account);
