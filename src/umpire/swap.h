/* Swapping a part of a game's rulebook, such as its way of activation. */
#pragma once

#include "umpire/game.h"

/* The parts with their answers, which is the present one, and why any other cannot be had just now. Null on failure. */
json_t *game_parts(const Game *game, Error *error);
/* Each is named as typed. It is a step that undo takes back. */
bool game_swap(Game *game, const char *part, const char *answer, Error *error);
