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
