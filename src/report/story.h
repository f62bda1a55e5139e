/* Setting out the story of one board as blocks: the game's own, or that of one of a campaign's battles. */
#pragma once

#include "report/words/voice.h"

/* Starts with its first five members. */
typedef struct {
    Blocks *blocks;
    Blocks *notes; /* notes and photos in order, which are taken from the front as the story comes to them */
    Account account;
    const Chronicle *chronicle;
    int room; /* see plot_make */

    Plot plot;
    Voice voice;
    int mapped, mapped_turn; /* the revision of the last map, and the first turn that the next one's arrows show */
    const char *captioned;   /* the turns that the last map of moves was said to show, or null */
} Story;

void story_plan(Story *story);
/* Adds the paragraph that the voice has in hand, if there is one. */
void story_paragraph(Story *story, const char *name, int revision);
/* With a map of the position from which it starts, and a passage for each phase. */
void story_tell(Story *story, const char *caption);
/* Adds the notes up to a revision. */
void story_notes(Story *story, int revision);
/* A table of each side's losses, if there are any. */
void story_count_cost(const Story *story, int revision);

/* sections.c: a campaign's battle under a heading of its own. */
void story_tell_battle(Story *story, const Phase *phase);
/* The table of them all, if there are several. */
void story_list_battles(const Story *story, int revision);
