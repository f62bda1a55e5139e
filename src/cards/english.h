/* The steps that only cards have, in words. Their phrases and their other steps are worded as a rulebook's are. */
#pragma once

#include "scenario/cards/script.h"

/* For wording a card's phrases and steps. */
Author *card_author(const Scenario *scenario, const HouseCard *card, Sheet *sheet);
/* "archers, range -1". `what` is the path of a setting, or of a field of a piece or of the position. If `set` is
 * empty, `amount` has its sign. */
const char *card_change_text(Arena *arena, const Scenario *scenario, Effect effect, bool of_piece, const char *what,
                             const char *set, const char *amount);
