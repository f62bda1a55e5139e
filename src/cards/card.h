/* Playing the next card that is due. */
#pragma once

#include "cards/play.h"
#include "kernel/narrator.h"

/* What came of a card, for somebody who wants to know. It starts with one of the first two set. */
typedef struct {
    /* To have it told in full: the dice that it is played on. A scenario with a changed setting is then always the
     * game's `own`. */
    const Tape *tape;
    /* To have it in outline: a scene with its pieces. */
    const Scene *pieces;
    Arena *arena;

    const char *name, *text; /* the card's; null if it only ended what had run out */
    Due due;
    Strings said;      /* a line for each throw and each step */
    Strings own_words; /* the player's, from the steps that applied */
    bool happened;     /* some step did */
    Cue cue;           /* what the throw was for, if the tape has stopped */
} CardStory;

/* Drops from the head of the queue each card that is spent, or whose condition fails. Returns whether one is left. */
bool card_is_ready(Play *play);
/* Plays that one. A number goes as far as the rules allow, and any other change that they refuse is left unmade.
 * `story` may be null. */
void card_play(Play *play, Dice *dice, CardStory *story);
/* A piece's part in a card that is due. */
Due card_due_for(const PieceFacts *piece, When when, int target);
