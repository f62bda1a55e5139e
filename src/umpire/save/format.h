/* The records of a saved game, as docs/programmers/json.md gives them. Each step holds the whole Moment that follows
 * it, by field name, so a game opens without being replayed. Whatever is read here is checked: it may have been
 * imported. */
#pragma once

#include "kernel/narrator.h"
#include "scenario/json.h"
#include "store/format.h"
#include "umpire/moment.h"

json_t *format_header(const Scenario *scenario, uint64_t seed);
bool format_read_header(const json_t *header, Scenario *scenario, Error *error);

/* A step of some kind ("order", "undo"), which came to `moment`. Takes the reference to `events`. For this and the
 * next, the scenario is the game's own, even while one of its battles is on the screen. */
json_t *format_step(const Scenario *scenario, const char *kind, const char *order, json_t *events,
                    const Moment *moment);
bool format_read_step(const Scenario *scenario, json_t *step, Arena *arena, Moment *moment, Error *error);

/* An event that the rules reported, with its throws. */
json_t *format_event(const Scenario *scenario, const Told *told, const Tape *tape);
/* Whether a saved event is kept from somebody who plays these sides, a bit for each. */
bool format_is_secret(const json_t *event, unsigned sides);
/* An event of the umpire's own, such as a take-back. */
json_t *format_note(const char *rule, const char *text);
/* {winner, reason}, or null while the game goes on. */
json_t *format_result(const Scenario *scenario, const State *state);
/* A side's id, or null for NO_SIDE. */
json_t *format_side(const Scenario *scenario, int side);
/* Words by side, or null if there are none. */
json_t *format_casualties(const Scenario *whole, const Handover *battle);
json_t *format_shown_card(const ShownCard *shown);
json_t *format_integers(const int *numbers, int count);
/* What is written on each face of unusual dice. Null for plain ones. */
json_t *format_marks(const Throw *dice);
