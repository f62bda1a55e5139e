/* Advice on a game as it stands, as JSON and in words. Asking changes nothing. */
#pragma once

#include "draw/page.h"
#include "view/view.h"

/* As docs/programmers/json.md gives it. Where no order is wanted, it has no suggestions, and its summary says why.
 * `playouts` is 0 for the game's own effort. */
json_t *advice_json(const View *view, int playouts);
void advice_words(Page *page, const json_t *advice);
