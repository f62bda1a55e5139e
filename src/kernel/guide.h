/* What a rule set tells a playtest or an after-action report, beyond its events and measures. Any part may be null, and
 * so may the whole: the report then leaves something out, or falls back on the names in the rule set's tables. */
#pragma once

#include "base/text.h"
#include "kernel/forces.h"

enum { MOST_HEADS = 256, MOST_KINDS = 64 };

/* One unit in a count of heads. */
typedef struct {
    int piece; /* as numbered in events; below MOST_HEADS */
    int side;
    int kind;         /* such as its troop type; below MOST_KINDS */
    const char *name; /* of the kind */
    int strength;     /* any fall in it is harm */
} Head;

typedef LIST(Head, MOST_HEADS) Census;

/* A table of these ends with {0}. */
typedef struct {
    const char *reason; /* as given to `modifier` */
    const char *title;  /* as a player would know it, away from its sum */
} ModifierTitle;

/* Which of a rule's events are meant. Any but the first is for events that have a `need`. */
typedef enum { EVERY_TIME, ON_SUCCESS, ON_FAILURE } Occasion;

/* What a deed's words are. */
typedef enum {
    DEED_NEWS,    /* a clause: "{who} ran aground" */
    DEED_DELAY,   /* a clause for all the turns that it went on: "the hills held {side} up for {turns}" */
    DEED_SEQUEL,  /* a clause for what came of a campaign's battle: "{side} fell back {to}" */
    DEED_SHOT,    /* what its piece did to its target, from afar: "fired on" */
    DEED_CHARGE,  /* ...or hand to hand, so that either may suffer: "charged" */
    DEED_UPSHOT,  /* what befell its target or, if it has none, its piece: "fell back" */
    DEED_END,     /* ...where that took it off the field: "{was} routed" */
    DEED_ARRIVAL, /* what its piece did in coming on: "re-formed" */
} DeedKind;

/* An event that belongs in the story of a game. docs/programmers/adding-a-rule-set.md lists the blanks that its words
 * may have. Moves, arrivals, harm and objectives need none: they are seen in the positions. The first that fits an
 * event is taken. A table of these ends with {0}. */
typedef struct {
    int rule;
    const char *words; /* in the past tense; any others that may be used in turn follow after '|' */
    int weight;        /* 2 is for the account of every turn; 10 is as much as the loss of a unit */
    DeedKind kind;
    /* May be null. A blow as a thing, "a volley from"; what befell a piece as the enemy's doing, "put {who} to flight";
     * or a word for a piece that has come back, "re-formed". */
    const char *turned;
    Occasion when;
    const char *modifier; /* if it is only for events that have this one */
} Deed;

/* A side's points, and what it has them for: "breaking the enemy". Starts as {arena}; with none, no words are wanted.
 */
typedef struct {
    Arena *arena;
    int points;
    Strings grounds;
} Points;

static inline void points_add(Points *points, int more, const char *ground)
{
    points->points += more;
    if (more > 0 && points->arena && ground)
        vector_add(points->arena, &points->grounds, ground);
}

/* An event that the dice may give or withhold, and that its side is glad of. Those with one title are counted together.
 * A table of these ends with {0}. */
typedef struct {
    int rule;
    const char *title; /* "Orders obeyed" */
    Occasion when;
    bool by_amount; /* or else each counts as one */
} Fortune;

typedef struct {
    /* Adds to an empty census the units that have come on, and are not yet out of the game. It is taken after every
     * step: a unit that is new has been fielded, and one that is missing has been lost. */
    void (*census)(const Settings *settings, const State *state, Census *census);
    const char *harm; /* what strength is counted in: "figures" */
    /* What RuleSet.turn counts, in the singular, if not turns. */
    const char *(*turn_name)(const Settings *settings);
    /* The rule set's `reasons` in words. Ends with null, before any that only a person brings about. */
    const char *const *endings;
    /* Those to be looked for. One that takes its name from the scenario is noticed only if it comes into play. */
    const ModifierTitle *modifiers;
    bool harm_is_taken; /* a unit "took 2 hits", where another "lost 2 figures" */
    bool harm_is_rough; /* a piece may be lost short of its strength, so no total is told */
    const Deed *deeds;
    /* For each of the rule set's `reasons`, how it gave a side the game, in the past tense; null for a draw. */
    const char *const *verdicts;
    /* Where a game is won on points. */
    void (*points)(const Settings *settings, const State *state, int side, Points *points);
    const Fortune *fortunes;
    /* For house-rule cards: the labels and names of pieces that may come into a game, and are not in its opening scene.
     */
    void (*later_pieces)(const Settings *settings, Arena *arena, Strings *names);

    /* For a player's collection, and their tally of games. */
    const char *title; /* of the rule set */
    void (*forces)(const Settings *settings, Forces *forces);
    /* Where armies are diced or chosen: changes a copy of the settings so that none has more than each need's `most`.
     */
    void (*keep_within)(Settings *settings, Forces *forces);
} Guide;

static inline void census_add(Census *census, Head head)
{
    if (census->count < MOST_HEADS && head.piece < MOST_HEADS)
        census->at[census->count++] = head;
}
