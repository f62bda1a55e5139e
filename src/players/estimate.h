/* What many games say of a figure, and how sure that is. */
#pragma once

#include "kernel/ruleset.h"

/* Sums over the games' Readings. */
typedef struct {
    int64_t total, count, total_squared, total_by_count, count_squared;
} MeasureSums;

void sums_add_reading(MeasureSums *sums, Reading reading);
void sums_add(MeasureSums *sums, MeasureSums more);

/* A figure, and its 95% interval. */
typedef struct {
    double value, low, high;
} Estimate;

/* Wilson's interval, which stays honest near 0 and 1. */
Estimate estimate_rate(int64_t count, int64_t games);
/* Only where sums->count is not 0. */
Estimate estimate_mean(const MeasureSums *sums);
/* ...and the square of its standard error. */
double estimate_variance(const MeasureSums *sums);
