/* The first stage of a report: all that happened on one board, as facts in their true order. Each is tied to the step
 * and the event that it came from. Nothing is chosen or worded here, and all of it outlasts the positions. */
#pragma once

#include "report/blocks.h"
#include "report/facts/naming.h"
#include "report/facts/places.h"

typedef enum {
    FACT_MOVE,
    FACT_ARRIVAL,
    FACT_SHOT,
    FACT_CHARGE,
    FACT_HARM,
    FACT_UPSHOT,
    FACT_END,
    FACT_CAPTURE,
    FACT_NEWS,
    FACT_DELAY,
    FACT_CARD,
    FACT_BATTLE,
    FACT_SEQUEL,
    /* These are sums of other facts, or of a position, and are in no chronicle. */
    FACT_EXCHANGE,  /* the harm that each side had from shooting, up to step `until` */
    FACT_LOSSES,    /* the units that each lost, up to that step */
    FACT_STANDING,  /* the units that each has on the field */
    FACT_POINTS,    /* the points that each has */
    FACT_VICTORIES, /* the battles that each has won */
    FACT_KILLS,     /* the units that one has put out */
    FACT_CAPTURES,  /* the times that an objective was taken */
    FACT_RESULT,
    FACT_KINDS
} FactKind;

enum { NO_EVENT = -1, NO_WING = -1, WINGS = 3 };

typedef struct {
    int units[SIDES]; /* on the field */
    int points[SIDES];
} Standing;

typedef struct Fact Fact;
typedef struct Engagement Engagement;

struct Fact {
    FactKind kind;
    int order;       /* its place in the chronicle */
    int step, event; /* the event counts from 0, and is NO_EVENT for what was only seen in the position */
    int turn;
    int side;                /* that of `who`, if there is one; may be NO_SIDE */
    const Actor *who, *whom; /* either may be null. What befalls a piece has it as `who`. */
    const Deed *deed;        /* null for a move, harm, a capture, a card or a battle */
    const Fact *cause;       /* the blow, mishap, card or battle that brought it about; may be null */
    int amount;              /* a blow's is the harm that it did */
    Standing standing;       /* after its step */

    Spot spot; /* a blow's is its target's */
    const Locality *place;
    int wing;
    const char *bearing; /* of a move */
    double gain;         /* how much nearer a move came to the enemy */
    Passage passage;     /* that was crossed, or tried */

    bool again;              /* an arrival had been on the field before; a move, at its landmark; a capture, held */
    bool revealed;           /* an arrival was there all along, and hidden */
    bool wrested;            /* a capture was from the enemy */
    const char *card, *text; /* a card's name, and what came of it */
    Engagement *battle;
    int counts[SIDES], until; /* of a sum */
};

typedef VECTOR(const Fact *) Facts;
typedef VECTOR(const Actor *) Actors;

/* An objective. */
typedef struct {
    const char *name;
    Spot spot;
    int holder;       /* may be NO_SIDE */
    unsigned held_by; /* a bit for each side that ever has */
} Prize;

typedef VECTOR(Prize) Prizes;

/* How things stood at the start. */
typedef struct {
    Standing standing;
    Actors present[SIDES];
    int awaited[SIDES];
    bool foggy;           /* some of those present are hidden */
    Strings posts[SIDES]; /* on a campaign's map, the landmarks that a side's forces are at, if all are at one */
    Prizes prizes;
    Strings rivers, crossings;
    const char *wind; /* where it is from; null on land */
    const char *status;
} Outset;

/* How they stood at the end. */
typedef struct {
    bool over;
    Outcome outcome;
    const char *verdict; /* the guide's; may be null */
    Standing standing;
    Strings grounds[SIDES]; /* for their points */
} Close;

/* So many of one name. */
typedef struct {
    const char *name;
    int count;
} NamedCount;

typedef struct {
    Arena *arena;
    bool inner;      /* it is of a campaign's battle on the screen */
    bool resumed;    /* it begins after the start */
    int first, last; /* the revisions of its first and last positions */
    int first_turn, last_turn;
    VECTOR(Fact *) facts;
    Actors cast;

    const Guide *guide;
    const char *turn_name;
    bool has_board, at_sea;
    SideName sides[SIDES];
    const char *side_ids[SIDES], *side_titles[SIDES];
    const char *commanders[SIDES]; /* null where they have no names */
    Gazetteer gazetteer;
    int front;     /* see places_front */
    Prizes prizes; /* as they stand */
    Outset outset;
    Close close;
    int harm[SIDES];
    VECTOR(NamedCount) lost[SIDES];
    Blocks generals; /* what they meant to do, once that may be told */
} Chronicle;

/* One of a campaign's battles, however it was fought. */
struct Engagement {
    int number, turn;
    int first, last; /* revisions; `last` is 0 until it is settled */
    bool resumed;
    Spot spot;
    const Locality *place;
    int attacker;
    Actors forces[SIDES];
    const char *commanders[SIDES]; /* may be null */
    int men[SIDES], units[SIDES];
    const char *terrain;
    int winner;
    const char *result; /* "a minor victory for the English" */
    bool on_table;
    Chronicle *field; /* null unless it was on the screen */
    Blocks armies, toll;
    bool sectioned; /* it is told under a heading of its own */
};

Chronicle *chronicle_open(Arena *arena, const Snapshot *snapshot, int revision, bool inner, bool resumed);
/* steps.c: adds the facts of a step that stands. */
void chronicle_take(Chronicle *chronicle, const PastStep *step);
/* The battle comes before the facts of the step that settles it. */
void chronicle_take_battle(Chronicle *chronicle, Engagement *battle, int revision);
void chronicle_close(Chronicle *chronicle, const Snapshot *snapshot, int revision);

/* For steps.c and battles.c. */
Fact *chronicle_add(Chronicle *chronicle, Fact fact);
const Actor *chronicle_actor(Chronicle *chronicle, const Snapshot *snapshot, const ScenePiece *piece);
const Actor *chronicle_returned(Chronicle *chronicle, const Actor *actor, const char *epithet);
Standing chronicle_standing(const Snapshot *snapshot);
/* The objectives of a position, in an order that does not change. */
Prizes chronicle_prizes(Arena *arena, const Scene *scene);

static inline bool fact_is_blow(const Fact *fact)
{
    return fact->kind == FACT_SHOT || fact->kind == FACT_CHARGE;
}

static inline bool chronicle_is_campaign(const Chronicle *chronicle)
{
    return chronicle->gazetteer.country;
}

static inline bool actors_match(const Actor *a, const Actor *b)
{
    return a && b && a->piece == b->piece;
}
