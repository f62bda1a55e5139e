#include "players/estimate.h"

#include <math.h>

static const double z95 = 1.959963984540054;

void sums_add(MeasureSums *sums, MeasureSums more)
{
    sums->total += more.total;
    sums->count += more.count;
    sums->total_squared += more.total_squared;
    sums->total_by_count += more.total_by_count;
    sums->count_squared += more.count_squared;
}

void sums_add_reading(MeasureSums *sums, Reading reading)
{
    int64_t total = reading.total, count = reading.count;
    sums_add(sums, (MeasureSums){total, count, total * total, total * count, count * count});
}

Estimate estimate_rate(int64_t count, int64_t games)
{
    double n = (double)games, rate = (double)count / n, pull = z95 * z95 / n;
    double middle = (rate + pull / 2) / (1 + pull);
    double reach = z95 * sqrt((rate * (1 - rate) + pull / 4) / n) / (1 + pull);
    return (Estimate){rate, count == 0 ? 0 : middle - reach, count == games ? 1 : middle + reach};
}

/* The mean is a ratio of two sums, so its variance is that of total - mean x count over the games. */
double estimate_variance(const MeasureSums *sums)
{
    double count = (double)sums->count, mean = (double)sums->total / count;
    double spread = (double)sums->total_squared - 2 * mean * (double)sums->total_by_count +
                    mean * mean * (double)sums->count_squared;
    return fmax(spread, 0) / (count * count);
}

Estimate estimate_mean(const MeasureSums *sums)
{
    double mean = (double)sums->total / (double)sums->count, reach = z95 * sqrt(estimate_variance(sums));
    return (Estimate){mean, mean - reach, mean + reach};
}
