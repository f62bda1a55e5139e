/* Dice that are thrown again, or explode.
 *
 * A throw's faces are kept in the order in which they fall: each of its dice from left to right, and then one more for
 * each of those that calls for it, and so on. So a person can be asked for them a handful at a time. */
#pragma once

#include "kernel/expression.h"

typedef enum { FALL_FIRST, FALL_REROLL, FALL_EXPLOSION } FallKind;

typedef struct {
    const Term *term;
    int die; /* the place of the first throw that it follows from */
    FallKind kind;
    int explosions; /* of that die, so far */
} Fall;

/* Those that are known to be needed. No more are added once it is full. */
typedef LIST(Fall, MOST_DICE) Falls;

/* The first throw of each die. */
void again_start(Falls *falls, const Term *root);
/* Adds any throw that follows from one that has shown this face. Returns false if that takes its place. */
bool again_follow(Falls *falls, int index, int face);
/* Throws them all, and returns how many faces there are. */
int again_throw(const Term *root, Random *random, int *faces);
/* Gives each die the face that it ends on or, if it can explode, what all of its faces are worth. */
void again_settle(const Term *root, const int *faces, int *settled);
/* Whether any of the dice in it may be thrown again. */
bool again_is_possible(const Term *term);

/* For a term of dice: how often one may explode before the next time is too rare to matter. 0 if they do so too easily.
 */
int again_most_explosions(const Term *term);
/* The least and the most that one of its dice can be worth. */
void again_range(const Term *term, int *low, int *high);
/* How likely a die is to end on that face, from 0, where one that is thrown only once has 1. */
double again_weight(const Term *term, int index);
/* What one die that can explode is worth. */
Spread again_exploded(Arena *arena, const Term *term);
/* "misses", "1s", "5s and 6s". */
const char *again_text(Arena *arena, Again again);
