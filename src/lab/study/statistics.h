/* Telling a real difference from luck. `risk` is the chance that an interval misses the truth: 0.05 for one of 95%. */
#pragma once

#include "lab/sim.h"

#define USUAL_RISK 0.05

/* With fewer games than this, a mean is too far from normal to be given an interval. */
enum { FEWEST_FOR_A_MEAN = 30 };

/* How many standard errors lie between an estimate and either end of its interval. */
double statistics_reach(double risk);

/* Sums over pairs of games, of one figure's reading in the first game (0) and in the second (1). Starts as {0}. */
typedef struct {
    MeasureSums each[2];
    int64_t read[2];                                                        /* the games that had something to say */
    int64_t total_by_total, total_by_count, count_by_total, count_by_count; /* the first game's by the second's */
} PairedSums;

void statistics_add_pair(PairedSums *sums, Reading first, Reading second);
void statistics_add_sums(PairedSums *sums, const PairedSums *more);

/* Each is the second games' figure less the first's. They hold whether or not a pair shares its dice. */

/* For something that each game does or does not do. Tango's score interval, which excludes 0 just when McNemar's test
 * finds a difference. */
Estimate statistics_rate_change(const PairedSums *sums, double risk);
/* Student's interval, by the delta method. What cannot be told from so few readings is NAN. */
Estimate statistics_mean_change(const PairedSums *sums, double risk);

/* So many successes in so many games, at some place along a scale. */
typedef struct {
    double place;
    int64_t count, games;
} Proportion;

/* The standard errors by which the rate climbs along the scale (Cochran and Armitage). For two, it is the usual test of
 * two rates. Games that share their dice make it err towards 0. */
double statistics_trend(const Proportion *rates, int count);
