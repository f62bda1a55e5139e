/* One game at a time, played on scripted dice, for tests of rules. */
#pragma once

#include "scenario/scenario.h"
#include "support/test.h"

typedef struct {
    Scenario scenario;
    Arena arena;
    const RuleSet *rules;
    const Settings *settings;
    State *state;
} Table;

extern Table table;

/* Sets up a built-in scenario, changed as --set would: table_open("pig", "goal=20"). Ends the game before. */
#define table_open(...) table_open_with((const char *const[]){__VA_ARGS__, NULL})
void table_open_with(const char *const *name_and_changes);

/* The same for the text of a scenario or a rulebook. `changes` ends with null. */
void table_open_text(const char *text, const char *const *changes);

/* Makes it a campaign's battle under the rules that were opened. */
void table_stage(const Battle *battle);

/* Changes the position, as the edit command would: table_edit("day=8", "english.hex=Eu"). */
#define table_edit(...) table_edit_with((const char *const[]){__VA_ARGS__, NULL})
void table_edit_with(const char *const *changes);

/* For an edit of a list of troops: each of `units`, up to null, is "TAG, type, square" and then any more fields. What
 * comes back ends with a comma. */
const char *table_units(const char *const *units);

/* Makes one step, and returns its log, a line an event. `order` is "" for a step that nobody decides. `script` is
 * exactly the throws that must be made, in order: "english: 3 5; french: 2", or "card: Rally". */
const char *table_step(const char *order, const char *script);
/* Why an order is refused. It must be. */
const char *table_refusal(const char *order);
int table_pending(void);

/* Part of the position, by the names that its saved form has. An item of a list goes by its tag, or its place from 1:
 * "units.N1.hits", "sides.2.lost". Text comes without its quotes, and anything else as JSON. Null if it is not there.
 */
const char *table_value(const char *path);
#define assert_value(path, expected) table_assert_value(__FILE__, __LINE__, path, expected)
void table_assert_value(const char *file, int line, const char *path, const char *expected);
/* Puts the position through its saved form. */
void table_reload(void);
/* The way in which the game has ended, as its result names it. */
const char *table_ending(int *winner);
