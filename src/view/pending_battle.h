/* The ways in which a pending battle can be settled, for JSON and for the terminal. */
#pragma once

#include "draw/page.h"
#include "view/prompt.h"

/* "quick", with its chance of a win for the first side: the campaign's own, or else from a sample of unseen battles. */
Offer pending_battle_quick(const View *view);
/* The `battle` of what a game is waiting for. */
json_t *pending_battle_json(const View *view);
/* The battle in brief and the ways to settle it or, once it has gone to the table, how to give its result. */
void pending_battle_words(Page *page, const View *view);
