/* What the lab's studies found, as JSON that holds both the figures and the verdict in words. docs/programmers/json.md
 * gives each key. A game must have been played. */
#pragma once

#include "lab/study/balance.h"
#include "lab/study/compare.h"

json_t *study_comparison(const Comparison *comparison);
json_t *study_sweep(const Sweep *sweep);
json_t *study_balance(const Balance *balance);

/* A side by its id or name. Null is the side that a player would take. */
bool study_read_side(const Scenario *scenario, const char *typed, int *side, Error *error);

/* A figure as a player reads it: "8.5%" or "2.11", and nothing for NAN. */
const char *study_value(Arena *arena, double value, bool share);
/* The same for a change, which for a share is in points: "+11.7". */
const char *study_change(Arena *arena, double change, bool share);

/* What the three have in common. */

/* A path in words: "types / archers / range". */
const char *study_setting(Arena *arena, const char *path);
/* Null for NAN. */
json_t *study_number(double number);
json_t *study_figure(const Figure *figure);
/* `scenario`, `title`, `games`, `seed`, `side`, and the first of `said` as the `verdict`, with the rest as `notes`. The
 * `caveats` are among those too. */
json_t *study_heading(const SimPlan *plan, int side, int64_t games, Strings said, Strings caveats);
/* Adds `setting`, `figures` and `values`. Draws are left out if there were none, unless they are asked for. */
void study_add_values(json_t *json, const Sweep *sweep, bool with_draws);
const char *study_side_name(const SimPlan *plan, int side);

#define study_say(arena, said, ...) vector_add(arena, said, arena_format(arena, __VA_ARGS__))
