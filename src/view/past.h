/* A game's past, read from its saved steps: which of them still stand, and the position on each side of each. Nothing
 * is played again. */
#pragma once

#include "view/view.h"

typedef struct {
    Store *store;
    GameId id;
    int last;                 /* its latest revision */
    int turns;                /* that have begun */
    bool *stands;             /* by revision: it leads to the position now, and has not been undone */
    VECTOR(int) line;         /* those that stand, in order */
    Arena *arena;             /* holds the rules of every step that is read, so that their own words outlast it */
    int battles_settled;      /* a campaign's battles up to this revision have been */
    int generals_open[SIDES]; /* see generals.h */
    Viewer viewer;            /* no position or step has anything that is a secret from them */
} Past;

bool past_open(Past *past, const View *view, Error *error);

/* One position, of the game itself or of its battle on the screen. */
typedef struct {
    const Scenario *scenario;
    const RuleSet *rules;
    const Settings *settings;
    const Guide *guide; /* never null */
    const State *state;
    Scene scene;   /* it offers no orders, has no blinds, and gives no hidden unit a spot */
    Scene picture; /* the same, as it is drawn */
    Census census;
    int turn, decider;
} Snapshot;

/* The game after one step. */
typedef struct {
    Arena arena;
    const Scenario *whole;
    Moment moment;      /* its state is as the viewer may know it */
    const State *truth; /* the same with every secret, for generals.c alone */
    Snapshot *snapshots[2];
} Frame;

/* With `inner`, that of the battle on the screen, which there must be. */
const Snapshot *frame_snapshot(Frame *frame, bool inner);

/* The campaign's battle that is pending or on the screen. */
Battle frame_battle(Frame *frame);

static inline bool frame_in_battle(const Frame *frame)
{
    return frame->moment.battle.outer != NULL;
}

/* A saved step. All of it lasts only for the call that is shown it. */
typedef struct {
    int revision;
    json_t *record;
    bool stands;
    Frame *before; /* the position as it last stood; at the first call, the one from which the steps start */
    /* The rest are null unless the step stands, and has moved the game to a position that waits for no dice. */
    Frame *after;
    json_t *events; /* with those that were told while it waited for them */
} PastStep;

/* Whether it is wholly within a battle on the screen. */
static inline bool step_in_battle(const PastStep *step)
{
    return step->after && frame_in_battle(step->before) && frame_in_battle(step->after);
}

/* The house-rule card that a step played. */
typedef struct {
    const HouseCard *card; /* null if it played none */
    const char *outcome;   /* the player's own words for what it brought; null if it brought nothing */
    int event;             /* its place among the step's */
} PlayedCard;

PlayedCard step_card(const PastStep *step);

typedef struct {
    void *context;
    /* Any may be null. */
    void (*begin)(void *context, Frame *first);
    void (*step)(void *context, const PastStep *step);
    void (*end)(void *context, Frame *last);
} Walker;

/* Goes from revision `first` to `last`, with only two positions in memory at a time. */
bool past_walk(const Past *past, int first, int last, Walker walker, Error *error);

/* The side whose id is under a key, or NO_SIDE. */
int snapshot_side(const Snapshot *snapshot, const json_t *record, const char *key);
/* The place of an event's rule in the rule set's table, or -1 for one of the umpire's. */
int snapshot_rule(const Snapshot *snapshot, const json_t *event);
bool event_is_on(const json_t *event, Occasion when);

/* Null if the piece is not in the census. */
const Head *snapshot_head(const Snapshot *snapshot, int piece);
/* The strength that a unit lost in a step. */
int census_harm(const Head *before, const Census *after);
