/* House-rule cards in words. */
#pragma once

#include "scenario/cards/cards.h"

/* Its name, and whether it is for a campaign's battles. */
const char *card_label(Arena *arena, const Scenario *scenario, int index);
/* "After every 2nd defeat of the English". */
const char *card_trigger_text(Arena *arena, const Scenario *scenario, const HouseCard *card);
/* What one card says, without its name: on one line, or as a sheet. */
const char *card_text(Arena *arena, const Scenario *scenario, const HouseCard *card);
void card_sheet(const Scenario *scenario, const HouseCard *card, Sheet *sheet);
/* What a row of its table says, or one kind of card in its deck. */
const char *card_row_text(Arena *arena, const Scenario *scenario, const HouseCard *card, const CardRow *row);
/* Adds the cards to a rules sheet. */
void cards_sheet(const Scenario *scenario, Sheet *sheet);
/* What the game leaves to the player, and a simulation therefore ignores: "Desertion, on 1-2: A unit deserts." */
Strings cards_words_alone(Arena *arena, const Scenario *scenario);
/* The rules, and then the cards. */
void scenario_sheet(const Scenario *scenario, Sheet *sheet);

/* The other unit that a moment is about. */
static inline const char *card_target_called(When when)
{
    return when <= WHEN_LOST ? "its opponent" : "the target";
}
