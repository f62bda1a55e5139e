/* The one way in which a game is moved on. For umpire/ alone. */
#pragma once

#include "umpire/game.h"
#include "umpire/run.h"

/* Adds steps to a run that starts where the game stands. Adding none is no failure. */
typedef bool Move(const Game *game, Run *run, const void *how, Error *error);

/* Makes the move, plays on, and saves. */
bool move_make(Game *game, Move *move, const void *how, Error *error);
/* Plays on, saves and makes the run the game's own, if it has gone well so far; and frees it. `header` is given only
 * for a game that is not in the store yet. */
bool move_finish(Game *game, Run *run, bool going_well, const json_t *header, Error *error);
/* Makes the run the game's own, as it stands. The run is left with what the game had, to free. */
void move_adopt(Game *game, Run *run);
/* Puts a run at a saved step, under that step's own settings. A null step is a failure that has been explained. */
bool move_read(const Game *game, json_t *step, Run *run, Error *error);
/* Has the next "undo" come back to here. */
void move_mark_for_undo(Run *run, const char *what);
/* Fails while a throw is awaited. */
bool move_between_orders(const Run *run, Error *error);
