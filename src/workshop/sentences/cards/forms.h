/* The sentences of house-rule cards. Their tree is a map with only "cards" in it. */
#pragma once

#include "scenario/cards/script.h"
#include "workshop/sentences/walk.h"

/* The judge's context. */
typedef struct {
    const Scenario *scenario; /* whose own cards play no part */
    const HouseCards *cards;  /* as far as they can be read, and not compiled */
    bool strict;
    const BoxPick *settings; /* null until they are wanted */
} CardContext;

static inline CardContext *card_context(const Walk *walk)
{
    return walk->of->judge.context;
}

/* Ends a list, which is then fit for a slot. */
static inline const BoxPick *picks_ended(Arena *arena, BoxPicks picks)
{
    vector_add(arena, &picks, (BoxPick){0});
    return picks.at;
}

/* headings.c */
extern const Grammar cards_grammar;

/* actions.c */
extern const Form card_step_form, card_row_form, card_kind_form;
extern const Form *const card_actions[];
const Ready *card_steps_offered(Walk *walk);

/* whom.c */
extern const Form whom_form;
bool whom_adapt_piece(Walk *walk, const Node *map, Slot *slot);
/* The two sides, by name. */
BoxPicks whom_sides(const Walk *walk);

/* changes.c */
extern const Form setting_action, field_action, tally_action, set_action, add_action, subtract_action;
bool changes_adapt_time(Walk *walk, const Node *map, Slot *slot);
#define TIME_SLOT \
    { \
        "for", SLOT_AMOUNT, ", for % turns", "Only for a time", .ready = "2", .adapt = changes_adapt_time \
    }
/* The first of each that a step could change, as that step; or null. */
const char *changes_first_setting(Walk *walk);
const char *changes_first_field(Walk *walk, const char *piece);
