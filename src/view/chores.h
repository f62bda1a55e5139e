/* What a player must do to their figures, to bring a real table from one position to another. It is worked out from
 * the two scenes alone, so no rule can move or remove a figure without its being told. */
#pragma once

#include "kernel/ruleset.h"

typedef enum {
    CHORE_PUT,
    CHORE_REMOVE,
    CHORE_MOVE,
    CHORE_STAY, /* a piece that its player has already moved did not get there */
    CHORE_TURN,
    CHORE_FORM,
    CHORE_STRENGTH,
    CHORE_ASIDE, /* losses that were waiting beside the table are gone for good */
    CHORE_MARKER,
    CHORE_MODEL, /* a commander or the baggage joins a piece, or leaves it */
    CHORE_WORK,
    CHORE_WIND,
} ChoreKind;

/* Indexed by ChoreKind. */
extern const char *const chore_names[];

typedef struct {
    ChoreKind kind;
    const char *text;        /* "Take Black Horse off" */
    const char *detail;      /* whole sentences; may be empty */
    const ScenePiece *piece; /* as it was or, if it was off the table, as it now is; may be null */
    Spot from, to;           /* either may be 0 */
    bool held;               /* it concerns a figure, and is not what its own player has just ordered */
} Chore;

typedef VECTOR(Chore) Chores;

/* What the log says of a piece's movements between the two positions. */
typedef struct {
    int piece;
    int moves;
    int charged; /* the piece that its last move brought it up against, or 0 */
    bool ordered;
    Spot aim;     /* where its player last ordered it to */
    bool by_hand; /* they will have moved it there before they gave the order... */
    bool stuck;   /* ...and it did not go */
} Journey;

typedef VECTOR(Journey) Journeys;

/* The chores are in the arena of `after`, with those of one piece together. */
Chores chores_between(const Guide *guide, const Scene *before, const Scene *after, const Journeys *journeys);
/* How many pieces have more than a marker to be seen to. Each chore that concerns none counts as one. */
int chores_count_pieces(const Chores *chores);
bool chores_are_held(const Chores *chores);
