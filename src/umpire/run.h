/* A run of steps from one pause to the next, made on a copy of the game and not yet saved. For umpire/ alone. */
#pragma once

#include "umpire/save/format.h"

/* A battle's terrain is diced within this many steps. */
enum { MOST_STAGING_STEPS = 200 };

typedef struct {
    const Scenario *whole;    /* in force: the game's, or else `revised` */
    const Scenario *scenario; /* being played: the same, or that for its battles */
    Scenario revised;         /* the run's own, once it has come under other settings */
    Arena *arena;
    Moment now;
    Cue cue;
    json_t *header;     /* to be saved first; null if the game is in the store already */
    json_t *step;       /* the latest, read or recorded */
    json_t *steps;      /* to be saved */
    json_t *events;     /* for the next step to be recorded */
    json_t *settled;    /* likewise: the battle that it settled, or null */
    const char *upshot; /* likewise: what it came to, or null */
    bool hands_off;     /* nobody is asked for a throw */
    Thinking *thinking; /* may be null */
    double seconds_of_thought;
} Run;

/* An empty run, whose moment is for the caller to fill in. `settings_from` says which scenario this is. */
Run run_new(const Scenario *scenario, int settings_from);
void run_free(Run *run);
/* Takes over a scenario, and puts it in force. */
void run_revise(Run *run, Scenario *scenario);
/* After a battle has gone onto the screen, or left it. */
void run_focus(Run *run);

/* Adds an event of the umpire's own to the next step. */
PRINTF_LIKE(3) void run_note(Run *run, const char *rule, const char *format, ...);
void run_heading(Run *run, const char *rule, const char *text);
/* Has the next "undo" come back to here. */
void run_mark_for_undo(Run *run, const char *what);
/* Records the present moment as a step. `order` may be null. */
void run_record(Run *run, const char *kind, const char *order);
/* Plays a legal order as far as the dice allow. */
void run_order(Run *run, Order order);
/* The same for the order that was waiting, once a throw has been added to its tape. */
void run_continue(Run *run);

/* cards.c */

/* Plays the card that is due, and keeps what it does unless the tape stops. */
void run_attempt_card(Run *run);
/* Drops those that are due but do not apply. */
void run_sift_cards(Run *run);
/* Whether cards must be played before an order, which then waits for them. */
bool run_hold_order(Run *run, Order order);
/* Once they have been: whether it can still be carried out. If not, that is noted. */
bool run_release_order(Run *run);

/* An automatic player's order for `side`. It is noted, with its reason, for the next step. In opponent.c. */
Order opponent_order(Run *run, int side);
/* Finds what an order that was read from a save is waiting for, and throws nothing. */
void run_recall_question(Run *run);
/* Plays on until the game ends or a person is needed. */
bool run_on(Run *run, Error *error);
