/* A stretch of play that is told in one paragraph: what happened in it, gathered and weighed. */
#pragma once

#include "report/naming.h"

enum { MOST_UPSHOTS = 4 };

typedef VECTOR(Who) Whos;

/* What came of a fight for one piece, in order. Each is the words of a Deed. */
typedef struct {
    int harm;
    LIST(const char *, MOST_UPSHOTS) upshots;
    const char *end; /* if it left the field */
} Suffering;

/* All the attacks on one piece, or all the times that one side did the same thing in the same place. */
typedef struct {
    const char *words;
    bool fight;
    int side, weight;
    int heaviest; /* the weight of the attack whose `words` stand for them all */
    int count, amount;
    Whos who;
    Who whom; /* its piece is 0 for none */
    Whereabouts place;
    Suffering given, taken; /* by `whom`; and by the attacker, while there is only one */
} Fact;

/* Where a piece has been. */
typedef struct {
    Who who;
    Spot from, to;
    Strings through; /* the named places that it has stopped at */
} March;

typedef struct {
    Arena arena;
    int first; /* revision; 0 until something has been taken in */
    int first_turn, last_turn;
    int weight;
    VECTOR(Fact) facts;
    VECTOR(March) marches;
    int harm[SIDES];
    int fight; /* the place in `facts` of the latest, from 1 */
} Episode;

void episode_take(Episode *episode, const PastStep *step, const Snapshot *before, const Snapshot *after);
/* Empties it. */
void episode_clear(Episode *episode);

/* What one paragraph remembers of those before, so as not to repeat them. Starts as {0}. */
typedef struct {
    int manner[SIDES]; /* of each side's last move as a whole */
    int leader;        /* the side last said to be ahead, from 1 */
    bool blooded;
    const char *commanders[SIDES]; /* where they have names */
} Voice;

/* prose.c: the paragraph, which is empty if there is nothing to tell. `now` is the position at its end. It lasts as
 * long as the episode. */
const char *episode_prose(Episode *episode, Voice *voice, const Snapshot *now);
/* marches.c: clauses on how the sides have moved. */
Strings episode_marches(Episode *episode, Voice *voice, const Snapshot *now);
