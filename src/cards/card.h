/* Playing the next card that is due: throwing for it, and making the change of each entry that fits. */
#pragma once

#include "cards/play.h"

/* What the dice made of a card. */
typedef struct {
    Arena *arena;
    int card, total;
    int pieces[MOST_CARD_ENTRIES]; /* the number of each entry's one piece; 0 for none */
    Scene scene; /* the position's pieces; with no arena until they are needed, or once they are stale */
} CardThrow;

/* Makes the throws, and changes nothing. If `dice` is a tape that stops, `cue` is left saying what the throw is for.
 * `cue` is null for any other dice. */
CardThrow card_throw(const Play *play, Dice *dice, Text *cue, Arena *arena);
/* A number goes as far as the rules allow, and any other change that they refuse is left unmade. `said` may be null. If
 * it is not, it is told what came of each entry, and a scenario with a changed setting is always the game's `own`. */
void card_apply(Play *play, CardThrow *thrown, Strings *said);
