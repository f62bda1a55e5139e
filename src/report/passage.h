/* A stretch of play that is told in one paragraph: what happened in it, gathered and weighed. */
#pragma once

#include "report/naming.h"

enum { MOST_UPSHOTS = 4, MOST_NAMED = 3 };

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
    int first, last; /* revisions; `first` is 0 until something has been taken in */
    int first_turn, last_turn;
    int weight;
    VECTOR(Fact) facts;
    VECTOR(March) marches;
    int harm[SIDES], lost[SIDES];
    int fight;                     /* the place in `facts` of the latest, from 1 */
    const char *commanders[SIDES]; /* where they have names; they must outlast the passage */
} Passage;

void passage_take(Passage *passage, const Stride *stride, const Snapshot *before, const Snapshot *after);
/* Empties it. */
void passage_clear(Passage *passage);

/* What one paragraph remembers of those before, so as not to repeat them. Starts as {0}. */
typedef struct {
    int manner[SIDES]; /* of each side's last move as a whole */
    int leader;        /* the side last said to be ahead, from 1 */
    bool blooded;
} Voice;

/* prose.c: the paragraph, which is empty if there is nothing to tell. `now` is the position at its end. It lasts as
 * long as the passage. */
const char *passage_prose(Passage *passage, Voice *voice, const Snapshot *now);
/* marches.c: clauses on how the sides have moved. */
Strings passage_marches(Passage *passage, Voice *voice, const Snapshot *now);
