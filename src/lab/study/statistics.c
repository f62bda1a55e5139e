#include "lab/study/statistics.h"

#include <math.h>

enum { HALVINGS = 60 };

double statistics_reach(double risk)
{
    double low = 0, high = 40;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        *(erfc(middle / sqrt(2)) > risk ? &low : &high) = middle;
    }
    return low;
}

void statistics_add_pair(PairedSums *sums, Reading first, Reading second)
{
    sums_add_reading(&sums->each[0], first);
    sums_add_reading(&sums->each[1], second);
    sums->read[0] += first.count != 0;
    sums->read[1] += second.count != 0;
    sums->total_by_total += (int64_t)first.total * second.total;
    sums->total_by_count += (int64_t)first.total * second.count;
    sums->count_by_total += (int64_t)first.count * second.total;
    sums->count_by_count += (int64_t)first.count * second.count;
}

void statistics_add_sums(PairedSums *sums, const PairedSums *more)
{
    for (int i = 0; i < 2; i++) {
        sums_add(&sums->each[i], more->each[i]);
        sums->read[i] += more->read[i];
    }
    sums->total_by_total += more->total_by_total;
    sums->total_by_count += more->total_by_count;
    sums->count_by_total += more->count_by_total;
    sums->count_by_count += more->count_by_count;
}

/* Whether the pairs are too far from what a true difference of `change` would give. */
static bool rules_out(double gained, double lost, double pairs, double change, double reach)
{
    double b = (2 * pairs - gained + lost) * change - gained - lost, c = -lost * change * (1 - change);
    double likeliest_lost = (sqrt(fmax(b * b - 8 * pairs * c, 0)) - b) / (4 * pairs);
    double variance = pairs * (2 * likeliest_lost + change * (1 - change));
    return fabs(gained - lost - pairs * change) > reach * sqrt(fmax(variance, 0));
}

Estimate statistics_rate_change(const PairedSums *sums, double risk)
{
    double pairs = (double)sums->each[0].count, reach = statistics_reach(risk);
    double gained = (double)(sums->each[1].total - sums->total_by_total);
    double lost = (double)(sums->each[0].total - sums->total_by_total);
    double change = (gained - lost) / pairs, ends[] = {-1, 1};
    for (int end = 0; end < 2; end++) {
        double inside = change;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (inside + ends[end]) / 2;
            *(rules_out(gained, lost, pairs, middle, reach) ? &ends[end] : &inside) = middle;
        }
    }
    return (Estimate){change, ends[0], ends[1]};
}

/* Fisher's expansion, which is good to three figures from 29 degrees of freedom. */
static double student_reach(double risk, double freedom)
{
    double z = statistics_reach(risk), square = z * z;
    return z * (1 + (square + 1) / (4 * freedom) + ((5 * square + 16) * square + 3) / (96 * freedom * freedom));
}

Estimate statistics_mean_change(const PairedSums *sums, double risk)
{
    const MeasureSums *first = &sums->each[0], *second = &sums->each[1];
    if (!first->count || !second->count)
        return (Estimate){NAN, NAN, NAN};
    double before = estimate_mean(first).value, after = estimate_mean(second).value, change = after - before;
    double games = fmin((double)sums->read[0], (double)sums->read[1]);
    if (games < FEWEST_FOR_A_MEAN)
        return (Estimate){change, NAN, NAN};
    double shared = (double)sums->total_by_total - after * (double)sums->total_by_count -
                    before * (double)sums->count_by_total + before * after * (double)sums->count_by_count;
    double variance = estimate_variance(first) + estimate_variance(second) -
                      2 * shared / ((double)first->count * (double)second->count);
    double reach = student_reach(risk, games - 1) * sqrt(fmax(variance, 0) * games / (games - 1));
    return (Estimate){change, change - reach, change + reach};
}

double statistics_trend(const Proportion *rates, int count)
{
    double games = 0, successes = 0, middle = 0, climb = 0, spread = 0;
    for (int i = 0; i < count; i++) {
        games += (double)rates[i].games;
        successes += (double)rates[i].count;
        middle += (double)rates[i].games * rates[i].place;
    }
    if (successes == 0 || successes == games)
        return 0;
    for (int i = 0; i < count; i++) {
        double offset = rates[i].place - middle / games;
        climb += (double)rates[i].count * offset;
        spread += (double)rates[i].games * offset * offset;
    }
    return spread > 0 ? climb / sqrt(successes / games * (1 - successes / games) * spread) : 0;
}
