/* The records of a saved game, as docs/saved-games.md gives them. Each step holds the whole Moment that follows it, by
 * field name, so a game opens without being replayed. Whatever is read here is checked: it may have been imported. */
#pragma once

#include "kernel/narrator.h"
#include "players/player.h"
#include "scenario/scenario.h"

enum { SAVE_FORMAT = 1 };

typedef enum { BATTLES_ASK, BATTLES_QUICK, BATTLES_TABLE } Battles;

/* Indexed by Battles, and by whether a side has its own dice. Each ends with null. */
extern const char *const battles_names[], *const dice_names[];

/* Who plays each side, and how. */
typedef struct {
    Player players[SIDES];
    bool own_dice[SIDES];
    Battles battles;
    bool real_table; /* a person's orders are rough, and their tape measure settles every doubtful range */
} Seating;

/* The way back. A revision of 0 means that there is none. */
typedef struct {
    int before_order; /* the revision at which a person last gave an order, or changed the position or a setting */
    const char *what; /* that order or change */
    bool thrown;      /* dice have been thrown since */
    int before_throw; /* the revision at which a person last answered for a throw */
} Undo;

/* All that there is to know about a game between two steps. */
typedef struct {
    int revision;      /* from 1 */
    int settings_from; /* the revision that brought in the settings in force; 0 for those of the header */
    const char *name;  /* the player's own for the game, or empty */
    State *state;
    Streams streams;
    Seating seating;
    Undo undo;
    /* An order may be waiting for dice. Then `state` is the position before it. */
    bool unfinished;
    Order order;
    Tape tape;     /* its throws so far */
    bool measures; /* it began at a real table */
    int told;      /* how many of its events are already in the log */
} Moment;

json_t *format_header(const Scenario *scenario, uint64_t seed);
bool format_read_header(const json_t *header, Scenario *scenario, Error *error);

/* A step of some kind ("order", "undo"), which came to `moment`. Takes the reference to `events`. */
json_t *format_step(const Scenario *scenario, const char *kind, const char *order, json_t *events,
                    const Moment *moment);
bool format_read_step(const Scenario *scenario, json_t *step, Arena *arena, Moment *moment, Error *error);

/* An event that the rules reported, with its throws. */
json_t *format_event(const Scenario *scenario, const Told *told, const Tape *tape);
/* An event of the umpire's own, such as a take-back. */
json_t *format_note(const char *rule, const char *text);
/* {winner, reason}, or null while the game goes on. */
json_t *format_result(const Scenario *scenario, const State *state);
/* A side's id, or null for NO_SIDE. */
json_t *format_side(const Scenario *scenario, int side);
json_t *format_integers(const int *numbers, int count);
/* What is written on each face of unusual dice. Null for plain ones. */
json_t *format_marks(const Throw *dice);
