/* One game of a simulation, played again at the table so that it can be stepped through. */
#pragma once

#include "lab/sim.h"
#include "umpire/game.h"

/* Plays the plan's game of this number, from 0, to its end and saves it in `store`, which is as a rule not the
 * player's own. On failure there is nothing to close. `thinking` may be null. */
bool replay_game(Game *game, Store *store, const SimPlan *plan, int64_t number, Thinking *thinking, Error *error);
