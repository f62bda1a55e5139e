/* Making the change that an entry of a card calls for, to a setting or the position. For cards/ alone. */
#pragma once

#include "cards/card.h"

typedef struct {
    Play *play;
    CardThrow *thrown;
    CardCount *count;
    Text *told; /* what comes of it; null if nobody is listening */
} Effecting;

/* A number that the rules will not have goes as far towards it as they allow. `piece` may be null. A change of setting
 * may free the scenario that holds the entry. */
bool card_affect(const Effecting *effect, const CardEntry *entry, const ScenePiece *piece, Error *error);
