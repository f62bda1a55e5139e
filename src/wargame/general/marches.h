/* A wing on its way to its post, or waiting there. For general/ alone. */
#pragma once

#include "wargame/general/situation.h"

enum { ENGAGED = 2 * LENGTH /* an enemy so near is a unit's own affair */ };

typedef struct {
    const WingPlan *plan;
    Wing *wing;
    Bodies members;
    Path paths[MOST_UNITS]; /* of each, to its place in the line */
    int beyond;             /* how far its post is past where those lead */
    int time;               /* that it needs to get there */
    bool arrived, engaged;
} March;

/* marches.c */
void march_plot(const Situation *now, int wing, March *march);
int march_time_for(const March *march, int member);

/* cues.c */
/* Brings up to date how long the fighting has gone on. */
void cues_listen(const Situation *now);
/* Whether things have come to such a pass that nobody can be kept back. */
bool cues_all_are_needed(const Situation *now);
/* `others_ready` is for a wing that waits for the others. */
bool cues_has_come(const Situation *now, const March *march, bool others_ready);
