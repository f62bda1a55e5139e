/* One line that a player types during a game: an order, a throw, or a word such as "undo" or "help". */
#pragma once

#include "terminal/commands.h"

/* What a program would want as data, and not only as words, is added to the object `extras`, which may be null. */
LineResult line_take(Game *game, const char *typed, Page *page, json_t *extras, Error *error);
