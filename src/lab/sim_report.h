/* What a simulation found: for a player, a spreadsheet or a program. A game must have been played. */
#pragma once

#include "lab/sim.h"

/* "10,000 games, seed 1; English: drill; week_penalty=0" */
const char *sim_setup(Arena *arena, const SimPlan *plan, int64_t games);
/* What the figures leave out, in sentences: cards that are words alone, and changes that did not go as written. */
Strings sim_caveats(Arena *arena, const Scenario *scenario, const Totals *totals);
Sheet sim_tables(Arena *arena, const SimPlan *plan, const Totals *totals);
/* Every figure, as one table for csv_of_sheet. */
Sheet sim_figures(Arena *arena, const SimPlan *plan, const Totals *totals);
/* As docs/programmers/json.md gives it. */
json_t *sim_json(const SimPlan *plan, const Totals *totals);
