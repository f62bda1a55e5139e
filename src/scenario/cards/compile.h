/* Reading a card's phrases and steps, with the reader of rulebooks. For scenario/cards alone. */
#pragma once

#include "scenario/cards/script.h"
#include "scenario/rulebook/clause.h"

typedef struct {
    BookReader book; /* first, so that it stands for the whole */
    const Scenario *scenario;
    const State *position; /* may be null */
    bool strict;           /* whatever a card would change must be there to be changed */
    HouseCards *cards;
    HouseCard *card;
    const char *on; /* for the entries that are being read */
    int row;
    int entry; /* the one whose clauses are */
    int shared_picks;
} CardReader;

/* compile.c */

/* One that knows the names which the game and these cards have. */
BookReader cards_reader(Arena *arena, const Scenario *scenario, HouseCards *cards, Error *error);
/* For cards whose fields have been read. The error has its place and path unless it has a culprit. */
bool cards_compile(Arena *arena, const Scenario *scenario, const State *position, bool strict, HouseCards *cards,
                   Error *error);

/* entries.c */

extern const Dialect card_dialect;
/* Adds a step that only dices for the piece of a row, if it has one that is diced for. */
void entry_pick_ahead(CardReader *reader, const Node *row);
/* A step that adds 1 to the card's tally. */
void entry_count_one(CardReader *reader);
int entry_add(CardReader *reader, CardEntry entry);

/* clauses.c */

extern const StepWord card_words[];
