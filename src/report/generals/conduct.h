/* How a general conducted one battle: each plan that he had, and what came of it. Nothing is worded here. */
#pragma once

#include "report/facts/naming.h"

typedef struct {
    const char *name, *label;
    int falls; /* the times that it was put off the field, for some come back */
    bool lost; /* it had not by the end of the plan */
} Member;

/* Turns are 0 for what never happened while the plan was in force. */
typedef struct {
    const char *name, *task;
    bool reserve;
    VECTOR(Member) members;
    int cue;       /* the turn in which he gave it the word */
    bool too_late; /* ...when none of it was left on the field */
    int fought;    /* the turn in which it first struck a blow, or took one */
} WingConduct;

typedef struct {
    const char *name, *about, *why;
    bool attack, withdrew;
    int turn, last_turn;
    int from, to; /* revisions: of the position that he drew it on, or 0 if he has not; and the last under it */
    VECTOR(WingConduct) wings;
} PlanConduct;

typedef struct {
    int began, ended; /* turns; it may not have ended */
} Withdrawal;

typedef struct Conduct {
    int side;
    const char *side_id;
    SideName army;
    const char *turn_name;
    const char *character, *about;
    bool diced;
    VECTOR(PlanConduct) plans;
    VECTOR(Withdrawal) withdrawals;
    int relieved; /* the turn from which somebody else gave his army its orders; or 0 */
} Conduct;

typedef struct {
    bool inner;   /* it is a campaign's battle */
    int number;   /* ...and which */
    bool over;    /* it was fought to its end on the screen */
    bool settled; /* it is over, or its campaign has gone on */
    Style style;
    VECTOR(Conduct) generals; /* those whose minds may be known */
} Conducts;

/* Of the battle whose position is that at `revision`, from its beginning until then. */
bool conducts_gather(const Past *past, int revision, Conducts *conducts, Error *error);
json_t *conduct_json(const Conduct *conduct);
