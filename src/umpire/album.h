/* A game's photos, and where they belong. store/photos.h reads and removes them. */
#pragma once

#include "store/photos.h"
#include "umpire/game.h"

/* Where a photo belongs. With both 0, that is the step at which the game stands, and any battle in hand. */
typedef struct {
    int revision;
    int battle; /* by its number, whether past or in hand; then `revision` is not looked at */
} PhotoPlace;

/* Gives a photo its `revision` and `battle`. */
bool album_find_place(const Game *game, PhotoPlace place, Photo *photo, Error *error);
/* `file` is a JPEG or a PNG as the player has it. Neither of these makes a step. */
bool album_add(const Game *game, Bytes file, const char *caption, PhotoPlace place, PhotoId *id, Error *error);
bool album_caption(Store *store, GameId game, PhotoId id, const char *caption, Error *error);
/* Gives each of game_past_battles its `photos`. */
bool album_illustrate(const Game *game, json_t *battles, Error *error);
