/* Using every core where threads cannot. In a browser they take turns on one, and the other cores are reached through
 * workers: copies of this program that share no memory with it. A crew is some of those, hired for one piece of work.
 *
 * Since they are copies, the address of a function or a constant may be put in a parcel. No other pointer may. */
#pragma once

#include "base/parcel.h"

/* If not, use threads_run, and none of the rest. */
bool crew_is_needed(void);

/* What each member does, in its own memory. Its `desk` is whatever it keeps from one task to the next. */
typedef struct {
    void *(*begin)(Parcel *brief);
    void (*work)(void *desk, Parcel *task, Parcel *answer);
    void (*end)(void *desk);
} Trade;

/* What the thread that hired them does. */
typedef struct {
    bool (*next)(void *context, int member, Parcel *task); /* false if there is no more to do */
    void (*done)(void *context, Parcel *answer);
    void *context;
} Foreman;

typedef struct Crew Crew;

/* The trade is a constant. The brief is copied. */
Crew *crew_hire(const Trade *trade, const Parcel *brief, int members);
/* Keeps every member at work until the tasks run out, and waits for the last answer. Other threads run meanwhile. */
void crew_run(Crew *crew, Foreman foreman);
/* Takes null. */
void crew_dismiss(Crew *crew);
