/* Asking a person for their own dice, a card or a measurement, whether it goes out as JSON or as text. The game must be
 * waiting for one. */
#pragma once

#include "view/view.h"

/* "French to throw. 2 divisions at Corbie: d6 for action." */
const char *throws_prompt(const View *view);
/* The position's `waiting`. */
json_t *throws_json(const View *view);
/* The throws of the same action that are sure to be asked for next, whatever the dice show. They can all be thrown at
 * once. */
json_t *throws_to_follow(const View *view);
