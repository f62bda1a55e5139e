/* What happened, as rules report it: structured, with no words in it. Events go to a Log, which may narrate them or
 * count them. A null Log takes nothing, and costs one test. */
#pragma once

#include "kernel/tape.h"

enum { MOST_MODIFIERS = 12 };

typedef struct {
    const char *reason;
    int amount;
} Modifier;

typedef LIST(Modifier, MOST_MODIFIERS) Modifiers;

/* Notes a modifier unless it is 0, and returns its amount. `modifiers` may be null. */
static inline int modifier(Modifiers *modifiers, const char *reason, int amount)
{
    if (modifiers && amount != 0 && modifiers->count < MOST_MODIFIERS)
        modifiers->at[modifiers->count++] = (Modifier){reason, amount};
    return amount;
}

/* A Cell on a grid, or a point on a measured table. It counts from 1, so that an event with none needs no mention. */
typedef int32_t Spot;

static inline Spot spot_of(int position)
{
    return position + 1;
}

static inline int spot_position(Spot spot)
{
    return spot - 1;
}

/* Pointers in an event need last only for the call that reports it. Throws are not listed: an event owns those made
 * since the event before, and so a step must report one after its last throw. */
typedef struct {
    int rule;          /* its place in the rule set's table */
    int side;          /* whose doing it is, or NO_SIDE */
    int piece, target; /* as numbered in the scene, from 1; 0 for none */
    Spot from, place;
    int amount; /* what it came to: losses, a score, a total */
    int need;   /* what a throw had to reach */
    bool success;
    const Modifiers *modifiers;
    const void *detail; /* anything else that the rule's narrator needs */
    bool secret;        /* only its side is told of it, as it is where it owns a secret throw */
} Event;

/* What an event adds to the story of one who is on a campaign's roll. */
typedef struct {
    const char *who, *text;
} StoryLine;

typedef VECTOR(StoryLine) StoryLines;

/* What a narrator has to work with. */
typedef struct {
    const Settings *settings;
    const State *state; /* at the moment of the event */
    const Event *event;
    const Thrown *throws; /* the event's own */
    int throw_count;
    Arena *arena;
    Text *text;        /* write the sentence here */
    Text *row;         /* and the row of the table that was used, if any, here */
    const char *words; /* the rule's own */
    StoryLines *story; /* to be added to */
} Telling;

/* A table of these ends with {0}. */
typedef struct {
    const char *name;
    void (*narrate)(const Telling *telling);
    const char *title; /* what a player would call it, if its name does not say */
    bool blow;         /* it is fighting: `piece` strikes at `place` */
    bool heading;      /* it opens a new part of the log, such as a day */
    bool incidental;   /* it is no rule of play, such as a cue, so a playtest does not look for it */
    const char *words; /* for a narrator that several rules share; may be null */
    bool optional;     /* few scenarios call for it, so a playtest says nothing if it never comes */
    bool foggy;        /* it is only for games in which RuleSet.has_fog */
} Rule;

typedef struct Log Log;

struct Log {
    void (*event)(Log *log, const Event *event);
    void (*cue)(Log *log, const Event *event); /* may be null */
    void (*order)(Log *log, int verb);         /* told of each order as a game is played out; may be null */
    /* Shown each position of a game that is played out, from the first to the last, at least once. May be null. */
    void (*position)(Log *log, const Settings *settings, const State *state, int decider);
    Log *battles; /* for those that a campaign fights unseen as it is played out; may be null */
};

#define log_event(log, ...) ((log) ? (log)->event(log, &(const Event){__VA_ARGS__}) : (void)0)

static inline void log_position(Log *log, const Settings *settings, const State *state, int decider)
{
    if (log && log->position)
        log->position(log, settings, state, decider);
}

/* Says what the throws that follow are for. It is no part of the record: its words are used only to ask a player for
 * their own dice. It holds until the next cue or the end of the step. */
#define log_cue(log, ...) ((log) && (log)->cue ? (log)->cue(log, &(const Event){__VA_ARGS__}) : (void)0)

/* For narrators: the modifiers as " + 2 divisions - 1 hunger". */
const char *modifiers_text(Arena *arena, const Modifiers *modifiers);
/* For narrators: a throw with its total where that is not obvious: "4", or "3 + 5 = 8". */
const char *thrown_sum_text(Arena *arena, const Thrown *thrown);
