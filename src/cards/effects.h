/* Making the change that an entry of a card calls for, to a setting or the position. For lab/ alone. */
#pragma once

#include "cards/house.h"

/* A number that the rules will not have goes as far towards it as they allow. Adds what came of it to `told`, whose
 * arena is for scratch. `piece` may be null. A change of setting replaces the scenario that holds the entry. */
bool card_affect(CardPlay *play, const CardEntry *entry, const ScenePiece *piece, Text *told, Error *error);
