/* What house-rule cards have to remember about a game, and when they fall due. */
#pragma once

#include "scenario/cards/cards.h"

enum { MOST_DUE = 96, MOST_TIMERS = 128, TIMERS_WORDS = 1024, MOST_CHAINED = 100, UPKEEP = -1 };

/* A card that waits to be played, and what for. */
typedef struct {
    int8_t card; /* or UPKEEP, to end whatever has run out */
    int8_t when, side;
    bool ready; /* its condition has been found to hold */
    int16_t piece, target, losses;
    /* All that is known of the piece once it is lost. */
    int8_t type;
    bool leads;
    int16_t full_strength;
    Spot spot;
} Due;

typedef enum { TIMER_MARKER, TIMER_REST, TIMER_TALLY, TIMER_SETTING, TIMER_FIELD, TIMER_KINDS } TimerKind;

/* Something that a card has done for a time. It goes by names, so that it outlasts its card. */
typedef struct {
    int8_t kind;
    int16_t piece;
    int16_t until;           /* the turn as which it ends; 0 for the end of an order */
    int16_t card, what, was; /* places in `words`: a name or a path, and any value to go back to */
    int32_t amount;          /* the tenths that were added; or the turns that are still to be missed */
} Timer;

/* Flat, like a position. */
typedef struct {
    int battles, victories[SIDES];        /* so far */
    int victor;                           /* of the last battle */
    LIST(int, SIDES *MOST_UNITS) engaged; /* the pieces in the latest battle */
    int tallies[MOST_HOUSE_CARDS];        /* each under the first card that names it */

    LIST(Due, MOST_DUE) due; /* in the order of play */
    int chained;             /* those that other cards have brought on, since the last step */
    bool holding;            /* an order waits for them, */
    Order held;              /* and this is it */
    bool disturbed;          /* the position may have changed since it was given */
    int16_t actor, target;   /* of the latest order in this turn */
    int16_t activated; /* a piece whose cards for that have been played, though it has yet to carry out an order */

    int16_t times[MOST_HOUSE_CARDS]; /* how often its unit's moment has come since each was played */
    /* A bit for each card that is played only once, and has been: in all or for a side, and for a piece. */
    uint32_t spent[SIDES + 1], spent_on[PIECE_NUMBERS];
    uint8_t markers[PIECE_NUMBERS]; /* a bit for each of the cards' own */
    uint8_t drawn[MOST_HOUSE_CARDS][MOST_DECK_KINDS];
    LIST(Timer, MOST_TIMERS) timers;
    LIST(char, TIMERS_WORDS) words; /* strings, one after another; the first is empty */
} House;

/* For a game's opening position or, given null, with nothing due. */
House house_new(const Scenario *scenario, const State *opening);

/* Whether the game must wait for the cards, or for the order that they have held up. */
static inline bool house_is_busy(const House *house)
{
    return house->due.count > 0 || house->holding;
}

/* For a card whose moment has come, with no unit. A victory or a defeat is for whoever had it. */
Due house_due(const House *house, const Scenario *scenario, int card);
/* Puts it in its place, after any others for the same moment. */
void house_add_due(House *house, Due due);
/* Puts it before all others. */
void house_put_first(House *house, Due due);
Due house_take_due(House *house);

/* Each adds the cards that fall due. */
void house_open_turn(House *house, const Scenario *scenario, int turn_before, int turn);
void house_before_battle(House *house, const Scenario *scenario, const State *state);
void house_after_battle(House *house, const Scenario *scenario, int victor);
/* `due` lacks only its card. */
void house_for_unit(House *house, const HouseCards *cards, Due due);

/* The place of a string among its `words`, or -1 if there is no room for it. */
int house_word(House *house, const char *word);
/* The cards of one kind that are left in a deck. */
int house_left_in_deck(const House *house, const HouseCards *cards, int card, int kind);

/* house_json.c */

/* All but the count of battles. */
json_t *house_to_json(const House *house, const Scenario *scenario);
/* Into a house_new. `json` may be null. */
bool house_from_json(const json_t *json, const Scenario *scenario, House *house, Error *error);
json_t *house_tallies_json(const House *house, const Scenario *scenario);
/* When the cards themselves change: whatever keeps its name keeps what is remembered of it. */
void house_carry(House *house, const Scenario *before, const Scenario *after);
