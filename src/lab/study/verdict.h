/* What a study found, in sentences. A game must have been played. */
#pragma once

#include "lab/study/study.h"

/* The verdict itself, then notes on it, and last the caveats. */
Strings verdict_of(Arena *arena, const Study *study);
/* As sim_caveats. */
Strings verdict_caveats(Arena *arena, const Study *study);
/* How the changed rules differ. */
Strings verdict_rules_changed(Arena *arena, const Comparison *comparison);

/* The three kinds of verdict, each in a file of its own. */
Strings verdict_of_comparison(Arena *arena, const Comparison *comparison);
Strings verdict_of_sweep(Arena *arena, const Sweep *sweep);
Strings verdict_of_balance(Arena *arena, const Balance *balance);

/* A figure as a player reads it: "8.5%" or "2.11", and nothing for NAN. */
const char *verdict_value(Arena *arena, double value, bool share);
/* The same for a change, which for a share is in points: "+11.7". */
const char *verdict_change(Arena *arena, double change, bool share);
const char *verdict_side_name(const SimPlan *plan, int side);

#define verdict_say(arena, said, ...) vector_add(arena, said, arena_format(arena, __VA_ARGS__))
