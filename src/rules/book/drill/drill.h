/* The rule of thumb for any rulebook. It knows none: it finds what an order is worth by trying out the order's own
 * steps. Worth is on a scale where the whole of a unit is about UNIT_WORTH. */
#pragma once

#include "rules/book/words/words.h"

enum { UNIT_WORTH = 2200, POINT_WORTH = 300, TRIAL_RUNS = 36, MOST_STAND_INS = MOST_VALUES_IN_HAND - MOST_OWN_VALUES };

/* drill.c, doctrine.c and evaluate.c: the hooks */
Order book_drill(const Settings *rules, const State *state, Random *random, Text *reason);
void drill_deploy(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
Order drill_deployment(const Settings *rules, const State *state, Text *reason);
int book_evaluate(const Settings *rules, const State *state);

/* study.c: what is known before play */

enum { MEMORY_BITS = 16, OBEYING = MOST_BOOK_ORDERS };

/* A script is tried on two units alone. All else that it looks at is worked out first, and stands in for the position.
 * So those numbers and what the units keep say all that there is to know about a trial. */
typedef struct {
    const Step *first;
    bool loops; /* it reaches other units, and so must be tried on the table */
    LIST(PhraseId, MOST_STAND_INS) stand_ins;
    const Step *retreats[2];         /* for each unit, one whose lack of room would matter; may be null */
    uint64_t kept[2][MOST_KEPT / 8]; /* a mask of what it looks at or changes, for each unit */
} Rehearsal;

typedef struct Drill {
    const Phrase *phrases;             /* with stand-ins */
    Rehearsal rehearsals[OBEYING + 1]; /* for each order, and then the throw to obey */
    LIST(const BookOrder *, MOST_BOOK_ORDERS) attacks;
    uint32_t far_reaching; /* a bit for each type that strikes from afar, as guns do */
    uint32_t vital;        /* ...and for each whose loss would end the battle */
    uint32_t after_a_move; /* a bit for each order that may follow one */
    bool is_a_firefight;   /* most troops must stand a turn before they can strike, so the first to come up is struck
                              first */
    const BookOrder *move, *hold; /* the first of each; `move` may be null */
    /* Answers that have been worked out, which any thread may add to. They change no result, only its cost. */
    uint64_t *memory;
} Drill;

const Drill *drill_prepare(const Settings *rules, Arena *arena);
/* A fresh one of a type, as an army list would have it if it said no more. */
Unit drill_plain_unit(const Settings *rules, int side, int type, Cell cell);

/* memory.c: what has been tried before */

/* These are for the units in hand. */
int drill_worth(Context *context, const BookOrder *order);
bool drill_can_harm(Context *context, const BookOrder *order);
bool drill_may_well_destroy(Context *context, const BookOrder *order);
/* In hundredths; 100 where there is no such throw. */
int drill_obedience(Context *context, const BookOrder *order);

/* What a unit is like against the usual run of enemies, on open ground. */
typedef struct {
    int potency;  /* the worth of its best attack */
    int span;     /* of that */
    int fitness;  /* its potency and pace, less its upkeep and the worth of their attacks on it */
    int exposure; /* that last */
} Mettle;

Mettle drill_mettle(const Settings *rules, const Unit *unit);

/* rehearsal.c: trying a script */

typedef struct {
    int worth;
    int least, most, harm; /* to the target; the last is the mean, in hundredths */
    bool is_plain;         /* one die was thrown, so those are all that there can be */
    int kills, successes;  /* out of TRIAL_RUNS */
} Forecast;

/* All that a trial depends on. */
typedef struct {
    int script;
    Unit units[2];
    int stand_ins[MOST_STAND_INS];
    bool trapped[2];
    bool shallow; /* it leaves out what the units' mettle gains or loses, being wanted for that */
} Trial;

Forecast drill_rehearse(const Settings *rules, const Trial *trial);
Forecast drill_forecast(Context *context, const BookOrder *order);
/* For the strength that it has left. */
int drill_unit_worth(const Settings *rules, const Unit *unit);

/* Dice on which TRIAL_RUNS runs show each face of each die equally often, and each pair on the first two. */
typedef struct {
    Dice dice;
    int run, thrown;
} EvenDice;

EvenDice drill_even_dice(int run);

/* tabletop.c: trying a script on the whole position */

/* For the units in hand. */
int drill_worth_on_the_table(Context *context, const BookOrder *order, bool shallow);
/* What one of the side to move stands to lose as its turns open and close. */
int drill_upkeep(const Settings *rules, const State *state, int id);
/* Gives each choice that comes up its first answer. */
void drill_answer_first(Action *action);

/* tactics.c and blows.c: one unit's choices */

typedef struct {
    const BookOrder *order;
    int span;
    bool moves_first; /* so that arcs and sight are no bar */
} Weapon;

typedef LIST(Weapon, MOST_BOOK_ORDERS) Weapons;

typedef struct {
    const Unit *unit;
    int distance;
    bool armed; /* its `weapons` have been found */
    Weapons weapons;
    int busy; /* the worth of its best attack on any unit but the one in hand; -1 until that is wanted */
} Foe;

typedef struct {
    Survey survey;
    const Settings *rules;
    const State *state;
    const Unit *unit;
    Task task;
    LIST(Foe, MOST_UNITS) foes;
    const Unit *nearest; /* enemy; may be null */
    int gap;             /* to it, or FAR_OFF */
    int winning;         /* if the battle ended now; -1 until it is wanted */
    bool marching;       /* it is not in its best formation for fighting */
    bool in_group;       /* its neighbours move with it */
    bool supposing;      /* that the way of activation would let it act */
} Appraisal;

typedef struct {
    const BookOrder *order; /* null if there is no attack */
    const Unit *target;
    Cell from;
    int worth;
} Blow;

/* Somewhere to stand, and what it has to offer. */
typedef struct {
    Cell cell;
    int facing;
    Blow next; /* the attack that it promises */
    int danger, way, worth;
} Post;

void drill_survey(const Settings *rules, const State *state, Appraisal *view);
void drill_take(Appraisal *view, const Unit *unit);
/* Takes the unit in hand again, after a look at any other. */
Context *drill_back_in_hand(Appraisal *view);
/* Puts a copy of the unit in hand where it would be for an order at the target in hand. */
void drill_stand_at(Context *context, const BookOrder *order, Unit *there, Cell cell);
bool drill_may_give(Appraisal *view, const BookOrder *order);
bool drill_is_winning(Appraisal *view);
/* The best that the unit can do at once. */
Blow drill_best_blow(Appraisal *view);
/* What it could do from where a copy of it stands, after `move`, which may be null. */
int drill_promise(Appraisal *view, const BookOrder *move, Unit *there, Blow *next);
/* What the enemy could do to a copy of it. */
int drill_danger(Appraisal *view, const Unit *there);
/* The objective that it is the unit's job to take, or NO_OBJECTIVE. */
int drill_errand(Appraisal *view);
/* The price of the way from each cell to its station or its errand, or else to the enemy. */
void drill_find_ways(Appraisal *view, int errand, int16_t *ways);
/* `move` is the order that takes it there, or null if it stays. `facing` may be UNSAID. */
Post drill_post_at(Appraisal *view, const BookOrder *move, Cell cell, int facing, int way);
/* The same, but its danger is left out if it would be worth no more than `floor` even so. */
Post drill_post_above(Appraisal *view, const BookOrder *move, Cell cell, int facing, int way, int floor);

/* command.c: the best order for one unit */

typedef struct {
    Order order; /* NO_ORDER if it has nothing worth doing */
    int gain;
} Intention;

/* Whether it has an objective to guard, or can let the enemy come to it. */
bool drill_stands_fast(const Appraisal *view);
Intention drill_command(Appraisal *view, Text *reason);

/* answer.c */
Order drill_answer(const Settings *rules, const State *state, Text *reason);
