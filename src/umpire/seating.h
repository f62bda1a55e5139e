/* Changes of seating as they are typed, after a flag or in mid-game. On failure the seating is of no further use. */
#pragma once

#include "umpire/save/format.h"

/* The same seating, but that a person on a side which the scenario's own tables run swaps with the other side. */
Seating seating_for(const Scenario *scenario, Seating seating);
/* Each of `typed` is "[SIDE=]WHO". A person who asks for one side swaps with its player, unless they ask for the other
 * too. */
bool seating_read_players(const Scenario *scenario, const char *const *typed, int count, Arena *arena, Seating *seating,
                          Error *error);
/* "easy", "sensible" or "strong", or the name of one of those players. It takes every side that no person has, even one
 * that is run by tables until its battles come to the screen. */
bool seating_read_opponent(const Scenario *scenario, const char *typed, Arena *arena, Seating *seating, Error *error);
/* Each is "[SIDE=]own" or "[SIDE=]auto". */
bool seating_read_dice(const Scenario *scenario, const char *const *typed, int count, Arena *arena, Seating *seating,
                       Error *error);
/* "ask", "quick", "screen" or "table". */
bool seating_read_battles(const char *typed, Arena *arena, Seating *seating, Error *error);
/* "real" or "screen". */
bool seating_read_table(const char *typed, Arena *arena, Seating *seating, Error *error);
