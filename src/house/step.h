/* Steps: what a rule that a player has written does, in order. They are a tree, for putting into words, and each also
 * leads to the next, so that a run can stop at any one and be taken up again from it. A procedure is written out in
 * full wherever it is done, and the only loop goes once through the pieces, so every run ends. */
#pragma once

#include "house/phrase.h"
#include "kernel/event.h"

enum { MOST_ADJUSTMENTS = 24, MOST_HANDFUL = 60, NO_ROLE = -1, NO_TALLY = -1 };

/* Throws */

typedef enum {
    ADJUST_ADD,
    ADJUST_SUBTRACT,
    ADJUST_TIMES,
    ADJUST_DIVIDE_UP,
    ADJUST_DIVIDE_DOWN,
    ADJUST_AT_LEAST,
    ADJUST_AT_MOST,
} Adjusting;

/* In a handful, the score is each die's and the result is the hits. Otherwise there is only the score. */
typedef enum { OF_SCORE, OF_NEED, OF_DICE, OF_RESULT, ADJUSTED_PARTS } Adjusted;

/* A modifier, as it is written. */
typedef struct {
    PhraseId when, amount;
    bool otherwise; /* it is passed over if one before it in its chain has applied */
    Adjusting how;
    Adjusted part;
    const char *reason; /* or else null, and the name that `named` comes to */
    PhraseId named;
    int tally;
} Adjustment;

typedef enum { THROW_TOTAL, THROW_REACH, THROW_HITS, THROW_HIGHEST, THROW_SYMBOLS } ThrowKind;

/* The faces of a die with symbols that fit a condition. Each goes to the first that it fits. */
typedef struct {
    const char *name;
    PhraseId when;
    int value;
} SymbolCount;

typedef struct Throwing {
    ThrowKind kind;
    const char *label;
    PhraseId dice, how_many, need;
    bool low;          /* the need is a most, and not a least */
    bool saves;        /* its result is the dice that fail */
    bool in_procedure; /* its label is that of a procedure, and so a verb */
    bool opposes;      /* it is thrown against the one before it */
    bool alike;        /* it is the throw before it, as the other party makes it */
    VECTOR(Adjustment) modifiers;
    /* For symbols. */
    const Name *symbols;
    const int *face_choices; /* which of the different symbols each face has... */
    int face_value;          /* ...as this value in hand, for the counts to look at */
    LIST(SymbolCount, MOST_PILES - 1) counts;
} Throwing;

/* How a throw went. */
typedef struct {
    int dice, need, result;
    int before[ADJUSTED_PARTS]; /* each part, with no modifiers */
    Modifiers modifiers[ADJUSTED_PARTS];
} Toss;

/* Steps */

typedef enum {
    STEP_CASES, /* follows the first branch that fits */
    STEP_THROW, /* throws, and then does the same */
    STEP_LET,
    STEP_DO,    /* a procedure, which is its one branch */
    STEP_EACH,  /* its one branch, for each piece that fits */
    STEP_AGAIN, /* goes on to the next piece of its `loop` */
    STEP_LEAVE, /* ends the procedure that is its `loop` */
    STEP_STOP,
    /* The rest are for the host. */
    STEP_CHOOSE,
    STEP_TELL,
    STEP_COUNT,
    STEP_CHANGE,
    STEP_HARM,
    STEP_REMOVE,
    STEP_RETREAT, /* its one branch is for when there is no room */
    STEP_FOLLOW_UP,
    STEP_TURN_TO,
    STEP_END_TURN,
    /* Only cards have these. */
    STEP_MARK,
    STEP_REST,
    STEP_ARRIVE,
    STEP_CALL,
    STEP_DRAW, /* a branch for each kind of card in a deck */
    STEP_SHUFFLE,
} StepKind;

typedef struct Step Step;

typedef struct {
    const char *name; /* of an option, a procedure or a throw's outcome; may be null */
    PhraseId when;
    int option; /* the host's number for an option */
    Step *first;
} Branch;

typedef enum { CHANGE_SET, CHANGE_ADD, CHANGE_SUBTRACT } Changing;

struct Step {
    StepKind kind;
    Step *sibling;    /* the next in its list */
    const Step *next; /* what follows it, in its list or beyond */
    VECTOR(Branch) branches;
    const Step *loop;

    PhraseId piece, other; /* whom it is done to or by, and the other party; either may be left out */
    PhraseId amount;
    int value;                   /* the value in hand that it sets, */
    const char *name;            /* and what that is called */
    int first_value, last_value; /* those that a procedure or a loop has to itself, and leaves at 0 */
    const Throwing *throwing;
    Wording text;

    /* The host's own. */
    int rule, question, subject, manner;
    unsigned roles; /* a bit for each piece that is in hand when it waits */
    PhraseId harmed, condition;
    bool opens; /* it is the first throw of an attack */
};

/* What a host's `act` may answer, besides the number of a branch. */
enum { ACT_DONE = -1, ACT_WAIT = -2 };

typedef struct StepRun StepRun;

typedef struct {
    int (*act)(StepRun *run, const Step *step);
    /* Takes up a loop's first piece or, `again`, its next. False if there is none. */
    bool (*next_piece)(StepRun *run, const Step *loop, bool again);
    /* Whether the piece that a step is about has been lost, so that it throws nothing and does no procedure. */
    bool (*is_lost)(StepRun *run, const Step *step);
    const Throw *(*dice)(StepRun *run, int dice);
    /* Says what a throw is for, and returns whose it is. */
    int (*cue)(StepRun *run, const Step *step);
    void (*thrown)(StepRun *run, const Step *step, const Toss *toss);
    /* Counts a modifier that has applied, and returns its reason. Null if no words are wanted. */
    const char *(*applied)(StepRun *run, const Adjustment *modifier);
    /* After a step in which a number was divided by nought, or before the first if one already has been. */
    void (*undefined)(StepRun *run);
} StepHost;

/* A host's own struct begins with one. */
struct StepRun {
    Scope *scope;
    const StepHost *host;
    Dice *dice;
};

/* Makes each of a list of steps, and those within them, lead to the next. The last leads to `after`. */
void steps_link(Arena *arena, Step *first, const Step *after);

/* Where a branch begins. */
static inline const Step *step_branch(const Step *step, int branch)
{
    return branch >= 0 && step->branches.at[branch].first ? step->branches.at[branch].first : step->next;
}

/* Runs from a step, which may be null, to the end; or to one that waits, which it returns. */
const Step *steps_run(StepRun *run, const Step *step);
/* throwing.c. Puts the result in hand. */
void step_throw(StepRun *run, const Step *step);
