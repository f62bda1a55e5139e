/* What a rule set tells house-rule cards of its pieces, and lets them do to one. Cards use it in every simulated game,
 * so nothing here makes words, scenes or memory. docs/programmers/adding-a-rule-set.md walks through it.
 *
 * Each change may come between any two steps, even while a side has something to decide. It keeps the rule set's own
 * books, such as a side's losses and whether the game is over, and leaves a position that `invariants` accepts. One
 * that cannot be made just now changes nothing. */
#pragma once

#include "board/square.h"
#include "kernel/event.h"
#include "kernel/order.h"

enum { MOST_LISTED_PIECES = 128, PIECE_NUMBERS = 256, MOST_HELD_PLACES = 32 };

typedef struct {
    int16_t number; /* as in the scene and in events; below PIECE_NUMBERS */
    int8_t side, type;
    int16_t strength, full_strength; /* any fall in the first is harm; both are at least 1 */
    Spot spot;                       /* 0 while it is off the board */
    bool leads;                      /* it is a side's commander, or has one with it */
    bool immune;                     /* the rules have no way to harm it */
    const Field *fields;             /* of its record in the position, which is where its scene's `path` leads */
    const void *record;
} PieceFacts;

typedef LIST(PieceFacts, MOST_LISTED_PIECES) PieceList;

typedef enum { INTENT_NONE, INTENT_OTHER, INTENT_MOVE, INTENT_SHOT, INTENT_CHARGE } IntentKind;

/* What a step is about to have one piece do. A charge is any attack hand to hand. */
typedef struct {
    IntentKind kind;
    int piece, target; /* 0 for none */
    bool forced;       /* the rules make it do so, as in a melee that goes on: it has not been activated */
    bool continues;    /* an earlier step activated it, and this is a free order or one more of its actions */
} Intent;

/* An objective. */
typedef struct {
    Spot spot;
    int holder; /* or NO_SIDE */
} HeldPlace;

typedef LIST(HeldPlace, MOST_HELD_PLACES) HeldPlaces;

/* What a scenario gives cards to work with, so that a player is offered nothing else. */
typedef struct {
    const char *piece;          /* "unit", "ship", "force" */
    const char *pace, *paces;   /* what distances are counted in: "square", "inches" */
    const char *types;          /* the name of the setting that lists the types, in order; null if there is none */
    const Field *const *fields; /* each table that a PieceFacts may have; ends with null */
    unsigned intents;           /* a bit for each IntentKind that `intent` can give */
    bool has_leaders, has_objectives; /* under these very settings */
    bool rests, retreats, arrivals;   /* whether those hooks can ever do anything */
    bool measured;                    /* a spot is a point on a table, and not a cell */
    const char *strength;             /* what that is counted in, if the rules have no guide to say: "divisions" */
} PieceTerms;

typedef struct PieceKit {
    PieceTerms (*terms)(const Settings *settings);
    /* Each gives null past the last. There is at least one type. */
    const Name *(*type)(const Settings *settings, int index);
    const Name *(*ground)(const Settings *settings, int index);

    /* Adds to an empty list the pieces of the scene that have a `path` and are not out of the game, in the scene's
     * order. Cards that wait for a hit or a loss take it after every step: a piece that is missing has been lost,
     * unless `is_spared` says otherwise. One that has been lost may come back, where the rules let it re-form. */
    void (*list)(const Settings *settings, const State *state, PieceList *pieces);
    /* Whether a piece that the last step took out of the list went unharmed, as one does that joins another or leaves
     * by an exit. `state` is the very one that the step has left. May be null. */
    bool (*is_spared)(const Settings *settings, const State *state, Order order, int piece);
    int (*units_lost)(const Settings *settings, const State *state, int side);
    /* The kind of ground at a spot, or -1. */
    int (*ground_at)(const Settings *settings, const State *state, Spot spot);
    /* In whole paces, or PIECES_FAR_APART if either is off the board. On a measured table, it is as the rules take a
     * range between the two, rounded up. Either may be just a spot, with no record. */
    int (*distance)(const Settings *settings, const State *state, const PieceFacts *a, const PieceFacts *b);
    /* Adds to an empty list. May be null. */
    void (*objectives)(const Settings *settings, const State *state, HeldPlaces *places);
    /* For the step that a legal order, or NO_ORDER, would make. Deploying is no intent, and nor is an answer to the
     * enemy's attack. */
    Intent (*intent)(const Settings *settings, const State *state, Order order);

    /* The changes. Each is given the number of a piece in the list. None is made to a piece that is off the board, or
     * while the armies deploy, or once the game is over. Any may end a side's turn, and so begin the next. */

    /* Takes away so much strength or, below 0, gives it back, and returns how much, which is never below 0. With none
     * left, it is lost. */
    int (*harm)(const Settings *settings, State *state, int piece, int amount);
    /* Has it lose whatever it could still do in this turn, with any order that it is about to be given. True if that
     * costs it a turn's orders: this turn's or, where they are past, the next's. False if it has yet to pay, as when it
     * has acted or is resting already; it then loses only what is left, such as a free order. */
    bool (*rest)(const Settings *settings, State *state, int piece);
    /* Moves it up to so many paces away from a spot or, given 0, towards its own edge. Returns how far it went. */
    int (*retreat)(const Settings *settings, State *state, int piece, Spot from, int paces);
    /* Brings on a new piece at full strength, as near as there is room to the middle of an edge, facing inwards.
     * Returns its number, which no other piece has had in this game, or 0. */
    int (*arrive)(const Settings *settings, State *state, int side, int type, Compass edge);
    /* The edge that a side has behind it. */
    Compass (*home)(const Settings *settings, const State *state, int side);
} PieceKit;

static inline void piece_list_add(PieceList *pieces, PieceFacts piece)
{
    if (pieces->count < MOST_LISTED_PIECES)
        pieces->at[pieces->count++] = piece;
}

enum {
    EVERY_INTENT = 1 << INTENT_OTHER | 1 << INTENT_MOVE | 1 << INTENT_SHOT | 1 << INTENT_CHARGE,
    PIECES_FAR_APART = 9999,
};
