/* Playing many games on several threads. Each game's dice depend only on the seed and the game's number, and the tally
 * is kept in whole numbers, so the result is the same however the games are shared out. */
#pragma once

#include "lab/house.h"
#include "lab/usage.h"

typedef struct {
    const Scenario *scenario;
    Players players;
    int64_t games;
    uint64_t seed;
    int threads;
    bool count_usage;
    void (*progress)(void *context, int64_t done, int64_t games); /* on the caller's thread; may be null */
    void *context;
} SimPlan;

/* Sums over the games' Readings. */
typedef struct {
    int64_t total, count, total_squared, total_by_count, count_squared;
} MeasureSums;

typedef struct {
    int64_t games, wins[SIDES], draws;
    int64_t unfinished; /* stopped at MOST_STEPS */
    int64_t reasons[MOST_REASONS];
    MeasureSums measures[MOST_MEASURES];
    MeasureSums card_plays[MOST_HOUSE_CARDS], card_tallies[MOST_HOUSE_CARDS]; /* by card */
    Usage usage;                                                              /* if the plan asks for it */
} Tally;

Tally sim_run(const SimPlan *plan);

/* A figure, and its 95% interval. */
typedef struct {
    double value, low, high;
} Estimate;

/* Wilson's interval, which stays honest near 0 and 1. */
Estimate sim_rate(int64_t count, int64_t games);
/* Only where sums->count is not 0. */
Estimate sim_mean(const MeasureSums *sums);
