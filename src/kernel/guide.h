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

typedef enum {
    DEED_NEWS,   /* its words are a clause: "{who} ran aground {where}" */
    DEED_FIGHT,  /* ...what its piece did to its target: "shot at" */
    DEED_UPSHOT, /* ...what then befell its target or, if it has none, its piece: "fell back" */
    DEED_END,    /* ...the same, where that took it off the field: "{was} routed" */
} DeedKind;

/* An event that belongs in the story of a game. docs/programmers/adding-a-rule-set.md lists the blanks that its words
 * may have. Moves, arrivals, harm and objectives need none: they are seen in the positions. A table of these ends with
 * {0}. */
typedef struct {
    int rule;
    const char *words; /* in the past tense */
    int weight;        /* 1 is worth telling only if it keeps happening, and 10 is as much as the loss of a unit */
    DeedKind kind;
    Occasion when;
} Deed;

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
    const Deed *deeds;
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
