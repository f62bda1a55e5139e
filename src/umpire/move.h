/* The one way in which a game is moved on. For umpire/ alone. */
#pragma once

#include "umpire/game.h"
#include "umpire/run.h"

/* Starts a run where the game stands, for the caller to add steps to. Adding none is no failure. Even if this fails,
 * move_finish must follow. */
bool move_begin(const Game *game, Run *run, Error *error);
/* Plays on, saves and makes the run the game's own, if it has gone well so far; and frees it. */
bool move_finish(Game *game, Run *run, bool going_well, Error *error);
/* Makes the run the game's own, as it stands. The run is left with what the game had, to free. */
void move_adopt(Game *game, Run *run);
/* Puts a run at a saved step, under that step's own settings, and takes the reference to it. A null step is a failure
 * that has been explained. */
bool move_read(const Game *game, json_t *step, Run *run, Error *error);
