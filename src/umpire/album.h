/* What a player brings back from the table: photos, and a battle's casualties. store/photos.h reads and removes photos.
 */
#pragma once

#include "store/photos.h"
#include "umpire/game.h"

/* Where a photo belongs. With both 0, that is the step at which the game stands, and any battle in hand. */
typedef struct {
    int revision;
    int battle; /* by its number, whether past or in hand; then `revision` is not looked at */
} PhotoPlace;

/* `file` is a JPEG or a PNG as the player has it. Neither of these makes a step. */
bool album_add(const Game *game, Bytes file, const char *caption, PhotoPlace place, PhotoId *id, Error *error);
bool album_caption(Store *store, GameId game, PhotoId id, const char *caption, Error *error);
/* Gives each of game_past_battles its `photos`. */
bool album_illustrate(const Game *game, json_t *battles, Error *error);

/* Notes the casualties of the battle in hand, as words by side. Sides that are left out stay as they are. */
bool album_set_casualties(Game *game, const json_t *casualties, Error *error);
