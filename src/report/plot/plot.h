/* The second stage of a report: which of a chronicle's facts are told, and in what phases. Nothing is worded here.
 * Facts are gathered into a beat only if they come together, so that beats keep the true order. */
#pragma once

#include "report/facts/chronicle.h"

/* The room that brings a hard-fought battle to about 400 words. */
enum { BATTLE_ROOM = 17 };
/* A lighter beat is not told, even in the account of every turn. */
enum { LEAST_WEIGHT = 2 };

typedef enum {
    BEAT_CLASH,   /* a blow, and what came of it */
    BEAT_FATE,    /* what befell a piece, apart from any blow */
    BEAT_MARCH,   /* moves made together */
    BEAT_ARRIVAL, /* pieces that came on together */
    BEAT_CAPTURE,
    BEAT_NEWS,
    BEAT_DELAY, /* one hindrance, on each turn that it lasted */
    BEAT_CARD,
    BEAT_BATTLE,
    BEAT_SEQUEL, /* what came of a battle, for one side */
    /* These sum up what is not told one thing at a time. */
    BEAT_TREND,    /* who had the worse of a phase */
    BEAT_ADVANCE,  /* the first move of the unit that went farthest */
    BEAT_EXCHANGE, /* the first shot of a stretch of shooting, and its sum */
    BEAT_TOLL,     /* units lost in a phase */
    BEAT_STANDING, /* a sum at the end of a phase */
    BEAT_KINDS
} BeatKind;

/* What a beat was to the whole game. The turning point is decisive if it came in the last turn. */
typedef enum { MOMENT_NONE, MOMENT_FIRST_LOSS, MOMENT_TURNING, MOMENT_DECISIVE, MOMENT_END } Milestone;

/* What one sentence tells. */
typedef struct {
    BeatKind kind;
    Facts facts;         /* in order; there is at least one */
    const Fact *earlier; /* the blow that had most weakened a unit that is lost; a card's last outcome like this one */
    int weight, dulled;  /* the second is how much less it is worth, beside those that are told */
    bool told;
    Milestone moment;
    bool first;     /* it is the first loss, or the first shooting */
    bool fruitless; /* nothing at all came of a blow */
    bool general;   /* an advance was by most of the army */
} Beat;

typedef VECTOR(Beat) Beats;

typedef enum { PART_OPENING, PART_MIDDLE, PART_TURNING, PART_LAST } PhasePart;

typedef struct {
    int begin, end;  /* it has the facts from one up to the other */
    int first, last; /* revisions */
    int first_turn, last_turn;
    Beats beats;        /* those that are told */
    Engagement *battle; /* if it is the section of a campaign's battle, whose beat comes first */
    PhasePart part;
    const char *landmark; /* that most of it is about; may be null */
    bool contested;       /* ...and was fought for, not just near */
    int wing;             /* the same, or NO_WING */
} Phase;

typedef struct {
    VECTOR(Phase) phases;
    /* For the ending. Each may be null, or empty. */
    const Fact *clincher; /* the taking of the one objective that won the game */
    const Fact *kills, *captures, *victories;
    Facts delays;
} Plot;

/* `room` is how many beats a story has, besides those that sum up. */
Plot plot_make(Arena *arena, const Chronicle *chronicle, Account account, int room);

/* beats.c: every beat that could be told, weighed. */
Beats beats_find(Arena *arena, const Chronicle *chronicle);
/* choice.c: marks those that are. */
void beats_choose(Beats beats, const Chronicle *chronicle, Account account, int room);
/* sums.c */
void plot_sum_up(Arena *arena, const Chronicle *chronicle, Account account, Plot *plot);
/* A sum, as it stood at the last fact before `end`; or at the start, if that is 0. */
Fact *plot_sum(Arena *arena, const Chronicle *chronicle, FactKind kind, int end, const int counts[SIDES]);

static inline const Fact *beat_first(const Beat *beat)
{
    return beat->facts.at[0];
}

static inline const Fact *beat_last(const Beat *beat)
{
    return beat->facts.at[beat->facts.count - 1];
}

/* Its first fact of a kind that is about a piece or, given null, about any. Null if there is none. */
const Fact *beat_find(const Beat *beat, FactKind kind, const Actor *who);
