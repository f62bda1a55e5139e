/* All that there is to know about a game between two steps. */
#pragma once

#include "kernel/tape.h"
#include "players/player.h"
#include "scenario/staging.h"

typedef enum { BATTLES_ASK, BATTLES_QUICK, BATTLES_SCREEN, BATTLES_TABLE } Battles;

/* Indexed by Battles, and by DiceChoice. Each ends with null. */
extern const char *const battles_names[], *const dice_names[];
/* Indexed by Battles, to follow "battles are". */
extern const char *const battles_titles[];
/* Indexed by DiceChoice: "your own dice". */
extern const char *const dice_titles[];

/* Who plays each side, and how. */
typedef struct {
    Player players[SIDES];
    DiceChoice own_dice[SIDES];
    Battles battles;
    bool real_table; /* a person's orders are rough, and their tape measure settles every doubtful range */
    int playouts;    /* for each decision of search, and for advice; 0 to go by the clock */
} Seating;

/* The way back. A revision of 0 means that there is none. */
typedef struct {
    int before_order;  /* the revision at which a person last gave an order, or changed the position or a setting */
    const char *what;  /* that order or change, in words */
    const char *order; /* an order, as it is typed; else null */
    bool thrown;       /* dice have been thrown since */
    int before_throw;  /* the revision at which a person last answered for a throw */
} Undo;

typedef struct {
    const char *troops; /* by name, so that it outlasts a change of settings */
    int units;
} Contingent;

typedef VECTOR(Contingent) Contingents;

/* A campaign's pending battle. All zero while there is none. */
typedef struct {
    int first;                     /* the revision at which it came about */
    Battles how;                   /* BATTLES_ASK until that is chosen */
    Contingents armies[SIDES];     /* where the player has changed them; else empty */
    const char *casualties[SIDES]; /* in the player's words; null if there are none */
    /* While it is on the screen, the moment's position and streams are the battle's, and these are the campaign's. */
    State *outer;
    Streams outer_streams;
    House house;              /* for the cards of the rules for battles, */
    Strings changes;          /* which change its settings for this battle alone */
    const Scenario *scenario; /* the battle's own, with those changes */
    const char *book;         /* under the player's own book, that scenario as JSON; else null */
    bool joined;              /* a person has given an order in it */
    int field;                /* once it has left the screen, the revision of its last position there, */
    const char *fought_by;    /* and the name of any book of the player's that it was under */
} Handover;

/* A house-rule card that has been played, and waits for "ok". */
typedef struct {
    const char *name, *text; /* null while there is none */
    Strings said;
} ShownCard;

typedef struct {
    int revision;      /* from 1 */
    int settings_from; /* the revision that brought in the settings in force; 0 for those of the header */
    const char *name;  /* the player's own for the game, or empty */
    State *state;
    Streams streams;
    Seating seating;
    Undo undo;
    /* An order may be waiting for dice or, if any card is due, the next card. Then `state` is the position before it.
     */
    bool unfinished;
    Order order;
    Tape tape;     /* its throws so far */
    bool measures; /* it began at a real table */
    int told;      /* how many of its events are already in the log */

    Handover battle;
    int last_battle; /* the revision of the step that settled it; 0 for none */
    House house;
    ShownCard shown;
} Moment;

/* `whole` is the game's own scenario. This is the one that is being played: that, or the one for its battles. */
const Scenario *moment_scenario(const Scenario *whole, const Moment *moment);
/* What the cards of that scenario remember. */
#define moment_house(moment) ((moment)->battle.outer ? &(moment)->battle.house : &(moment)->house)
/* The game that is being played, on the moment's own position. */
Play moment_play(const Scenario *whole, const Moment *moment);
/* Has the battle on the screen go on with these changes to the settings that the campaign gives it. */
bool moment_change_battle(const Scenario *whole, Moment *moment, Strings changes, Arena *arena, Error *error);
/* Has it be fought under the player's own book. `book` is a scenario as a save has it, with its defaults left out. */
bool moment_take_book(const Scenario *whole, Moment *moment, const json_t *book, Arena *arena, Error *error);
/* A bit for each side whose secrets may be shown: those that people play or, if they play neither, both. */
unsigned moment_onlookers(const Moment *moment);
/* The position under `whole`. */
const State *moment_whole_state(const Moment *moment);
/* The pending battle, with any changes to its armies. */
Battle moment_battle(const Scenario *whole, const Moment *moment, Arena *arena);
/* Its own scenario, under the campaign's rules for battles; null if there are none. */
const Scenario *moment_battle_scenario(const Scenario *whole, const Moment *moment, Arena *arena);
/* The position under `whole` as it is to be shown: with those changes too. */
const State *moment_shown_state(const Scenario *whole, const Moment *moment, Arena *arena);
static inline bool moment_armies_changed(const Moment *moment)
{
    return moment->battle.armies[0].count + moment->battle.armies[1].count > 0;
}

/* The place of a troop type among those of the rules for battles, given its folded name; or -1. */
int moment_troop_type(BattleRules by, const char *folded);
/* For a game whose player asks for nothing else: they take the first side that can be played. */
Seating moment_usual_seating(const Scenario *scenario);
