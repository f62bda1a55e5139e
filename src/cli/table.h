/* The terminal table: shows a game and takes lines for it until it ends or the player stops. */
#pragma once

#include "umpire/game.h"

/* `recent` is what to remind the player of on resuming, or null for a new game. */
bool table_play(Game *game, json_t *recent, bool json, Error *error);
