/* What each side lost in a campaign's battle, in the player's words. They may be noted in the log before the result.
 * They may also be amended at any time, which makes no step, and which undo passes over. */
#pragma once

#include "umpire/game.h"

/* Both take words by side. Sides that are left out stay as they are. */

/* For the battle in hand. */
bool casualties_note(Game *game, const json_t *words, Error *error);
/* For the battle, past or in hand, that came about at revision `first`. */
bool casualties_amend(const Game *game, int first, const json_t *words, Error *error);

/* What has been amended, for casualties_as_amended. */
json_t *casualties_amendments(Store *store, GameId game, Error *error);
/* A battle's casualties as a new object, or null if it has none. `noted` are those of its step, and may be null. */
json_t *casualties_as_amended(const json_t *noted, int first, const json_t *amendments);
/* The same, for the battle in hand. */
json_t *casualties_in_hand(const Game *game);
/* Gives each of game_past_battles its casualties as amended. */
bool casualties_update(const Game *game, json_t *battles, Error *error);
