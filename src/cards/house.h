/* House-rule cards in play: when they fall due, and what they do. A game at the table and a simulated one share it. */
#pragma once

#include "kernel/tape.h"
#include "players/player.h"
#include "scenario/cards.h"

typedef struct {
    Name name;
    int value;
} CardTally;

/* What the cards have to remember about a game. Starts as HOUSE_AT_START. */
typedef struct {
    int battles, victories[SIDES];        /* so far */
    int victor;                           /* of the last battle */
    LIST(int, SIDES *MOST_UNITS) engaged; /* the pieces in the latest battle, if any card could want them */
    uint32_t due;                         /* a bit for each card that waits to be played */
    VECTOR(CardTally) tallies;            /* those that have been changed */
} House;

#define HOUSE_AT_START ((House){.victor = NO_SIDE})

/* Each marks the cards that fall due. `before` is null at the start of the game. */
void house_after_step(House *house, const Scenario *scenario, const State *before, const State *after);
void house_before_battle(House *house, const Scenario *scenario, const State *state);
void house_after_battle(House *house, const Scenario *scenario, int victor);
/* The card to play next, while any is due. */
int house_next_card(const House *house, const Scenario *scenario);

/* `owner` is the first card that names the tally. */
int house_tally(const House *house, const HouseCard *owner);
void house_set_tally(House *house, const HouseCard *owner, int value, Arena *arena);

/* What the dice made of a card. */
typedef struct {
    int card, total;
    int pieces[MOST_CARD_ENTRIES]; /* the number of each entry's one piece; 0 for none */
} CardThrow;

/* Makes the next card's throws, and changes nothing. If `dice` is a tape that stops, `cue` is left saying what the
 * throw is for. `cue` is null for any other dice. */
CardThrow house_throw(const House *house, const Scenario *scenario, const State *state, Dice *dice, Text *cue,
                      Arena *arena);

/* The changes of one card that did not go as written. */
typedef struct {
    int64_t limited; /* they stopped at a limit */
    int64_t refused; /* they could not be made at all */
    char why[160];   /* of the first that was refused */
} Hitches;

/* A game as a card finds it and leaves it. */
typedef struct {
    House *house;
    const Scenario *scenario; /* in force: it becomes `revised` if the card changes a setting */
    Scenario revised;         /* for the caller to free */
    State *state;             /* replaced, and never written to */
    Arena *arena;             /* for the new state and tallies, and the words */
    Strings said;             /* what came of each entry */
    Hitches *hitches;         /* added to; may be null */
} CardPlay;

/* A number goes as far as the rules allow. Any other change that they refuse is left unmade, and said to be. */
void house_apply(CardPlay *play, const CardThrow *thrown);

typedef struct {
    int plays[MOST_HOUSE_CARDS], tallies[MOST_HOUSE_CARDS]; /* by card */
    Hitches hitches[MOST_HOUSE_CARDS];
    bool ended;
    Outcome outcome;
    Reading readings[MOST_MEASURES];
} HouseGame;

/* Like play_out, from the opening, with the scenario's cards. */
HouseGame house_play_out(const Scenario *scenario, const Players *players, Streams streams, Log *log);
