/* A question about the rules: a comparison, a sweep or a balance. However it is asked, it is run and reported alike. */
#pragma once

#include "draw/page.h"
#include "lab/study/balance.h"
#include "lab/study/compare.h"

typedef struct {
    Arena *arena;
    SimPlan *plan;
    int side;               /* whose wins are the question */
    Comparison *comparison; /* null unless it is one, */
    Sweep *sweep;           /* and then this is null; a balance's holds the values that it tries */
    Balance *balance;       /* null unless it is one */
} Study;

/* `side` is an id or a name, or null for the side that a player would take. Null on failure. */
Study *study_new(Arena *arena, SimPlan *plan, const char *side, Error *error);
/* One of these three then puts the question. If the plan's `games` is 0, it becomes the usual number. */
void study_ask_comparison(Study *study, const Scenario *changed, bool independent);
bool study_ask_sweep(Study *study, const char *setting, const char *values, Error *error);
bool study_ask_balance(Study *study, const char *setting, const char *values, const char *target, Error *error);
void study_run(Study *study, Onlooker onlooker);
/* Of every game so far or, in a comparison, of those under the rules as they were. */
Totals study_totals(const Study *study);
/* Those that a sweep or a balance reports: what never happened is left out, but for the wins and a balance's draws. */
Figures study_figures_seen(Arena *arena, const Study *study);

/* For the rest, a game must have been played. */

/* json.c: both the figures and the verdict in words, as docs/programmers/json.md gives them. */
json_t *study_json(const Study *study);
/* tables.c. The verdict comes last, where the eye lands. */
void study_words(Page *page, const Study *study);
/* One table, for csv_of_sheet. */
Sheet study_figures(Arena *arena, const Study *study);
