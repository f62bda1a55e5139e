/* The general who stands above a side's rule of thumb, where an automatic player has that side. All that he has in mind
 * is among the position's secrets. */
#pragma once

#include "kernel/event.h"
#include "kernel/order.h"

/* A part of an army, and what it was meant to do. */
typedef struct {
    const char *name; /* "the hook" */
    const char *task; /* to follow "was to": "move a little forward, and attack at his signal" */
    VECTOR(int) pieces;
    /* From where it stood, through any place on the way, to its post. There is just one where it was to stay, and none
     * while the army has yet to deploy. */
    VECTOR(Spot) way;
    Spot aim;     /* what it was to strike at from there; 0 if it was only to hold */
    bool reserve; /* it waits in the rear */
    int loosed;   /* the turn in which it had its cue; 0 if it has not */
} WingTold;

typedef struct {
    const char *name, *about;
    bool attack;
    int turn;        /* in which he took it up; at least 1 */
    const char *why; /* he gave up the one before: "its main blow had failed". Null for the first. */
    VECTOR(WingTold) wings;
} PlanTold;

typedef struct {
    const char *character, *about;
    bool diced;             /* or else the scenario or the player chose it */
    VECTOR(PlanTold) plans; /* in the order that he had them; at least one */
    int broke_off;          /* the turn in which he began to withdraw; 0 if he has not */
} GeneralTold;

typedef struct {
    /* Comes before each of an automatic player's decisions. It changes nothing but that side's secrets, reads none of
     * the other's, and is quick when nothing is new. Without it, `drill` has no plan and goes by rule of thumb alone.
     */
    void (*think)(const Settings *settings, State *state, int side, Random *random);
    bool (*is_present)(const Settings *settings, const State *state, int side);
    /* Whether a legal order is in keeping with the plan of the side that decides. */
    bool (*allows)(const Settings *settings, const State *state, Order order);
    /* False if the side has no general, or he has no plan yet. */
    bool (*tell)(const Settings *settings, const State *state, int side, Arena *arena, GeneralTold *told);
} GeneralPart;
