/* The terminal table: shows a game and takes lines for it until it ends or the player stops. */
#pragma once

#include "umpire/game.h"

/* A player who has `resumed` is reminded of what happened last. */
bool table_play(Game *game, bool resumed, bool json, Error *error);
