/* All that the lab counts in a game, in one numbering: who won, how it ended, and the rule set's own measures. */
#pragma once

#include "lab/sim.h"

/* A side's wins have the side's own number. */
enum {
    FIGURE_DRAWS = SIDES,
    FIGURE_UNFINISHED,
    FIGURE_REASONS,
    FIGURE_MEASURES = FIGURE_REASONS + MOST_REASONS,
    MOST_FIGURES = FIGURE_MEASURES + MOST_MEASURES
};

typedef struct {
    int number;
    const char *kind, *name; /* for programs: "wins" and "english" */
    const char *label;       /* for players: "Wins for English" */
    const char *help;        /* may be empty */
    bool share;              /* it runs from 0 to 1, and is shown as a percentage */
} Figure;

typedef VECTOR(Figure) Figures;

/* Those that a scenario has, in order of number. */
Figures figures_of(Arena *arena, const Scenario *scenario);
/* What a player is shown for the name of a measure. */
const char *figure_measure_label(Arena *arena, const Scenario *scenario, const char *name);
/* The number of the figure that has the same name under other rules, or -1. */
int figure_counterpart(int number, const RuleSet *rules, const RuleSet *other);
Reading figure_reading(int number, const SimGame *game);
/* All NAN if no game gave a reading. */
Estimate figure_estimate(int number, const Totals *totals);
