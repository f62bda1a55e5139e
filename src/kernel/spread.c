#include "kernel/spread.h"

Spread spread_new(Arena *arena, int least, int size)
{
    return (Spread){least, size, arena_alloc(arena, (size_t)size * sizeof(double))};
}

/* The least that a face is worth, and how much more the dearest is. */
typedef struct {
    int low, step;
} Span;

static Span span_of(Ways ways)
{
    int low = ways.at[0].worth, high = low;
    for (int i = 1; i < ways.count; i++) {
        low = lesser(low, ways.at[i].worth);
        high = greater(high, ways.at[i].worth);
    }
    return (Span){low, high - low};
}

static double weight_from(Ways ways, int first)
{
    double weight = 0;
    for (int i = first; i < ways.count; i++)
        weight += ways.at[i].weight;
    return weight;
}

Spread spread_of_sum(Arena *arena, Ways ways, int count)
{
    Span span = span_of(ways);
    double whole = weight_from(ways, 0);
    Spread spread = spread_new(arena, count * span.low, count * span.step + 1);
    spread.of[0] = 1;
    /* In place, from the top down, so that each total is moved before anything lands on it. */
    for (int die = 0; die < count; die++) {
        for (int total = die * span.step; total >= 0; total--) {
            double share = spread.of[total] / whole;
            spread.of[total] = 0;
            for (int i = 0; share > 0 && i < ways.count; i++)
                spread.of[total + ways.at[i].worth - span.low] += share * ways.at[i].weight;
        }
    }
    return spread;
}

/* Row n holds the chance that 0, 1 ... n of n dice fall in one way, and not in any after it. The rows are count + 1
 * long. */
static void fill_binomials(double *rows, int count, Ways ways, int way)
{
    double others = weight_from(ways, way + 1), whole = others + ways.at[way].weight;
    double hit = ways.at[way].weight / whole, miss = others / whole;
    rows[0] = 1;
    for (int n = 1; n <= count; n++) {
        const double *above = rows + (n - 1) * (count + 1);
        for (int k = 0; k <= n; k++)
            rows[n * (count + 1) + k] = above[k] * miss + (k > 0 ? above[k - 1] * hit : 0);
    }
}

/* Goes through the faces from the best, asking how many of the dice not yet placed show each. totals[n] is the spread
 * of the n dice kept so far; once there are `keep` of them, the rest do not matter. */
Spread spread_of_best(Arena *arena, Ways ways, int count, int keep)
{
    Span span = span_of(ways);
    Arena scratch = {0};
    double *binomials = arena_alloc(&scratch, (size_t)((count + 1) * (count + 1)) * sizeof *binomials);
    Spread *totals = arena_alloc(&scratch, (size_t)(keep + 1) * sizeof *totals);
    for (int kept = 0; kept <= keep; kept++)
        totals[kept] = spread_new(kept == keep ? arena : &scratch, kept * span.low, kept * span.step + 1);
    totals[0].of[0] = 1;
    for (int face = 0; face < ways.count; face++) {
        fill_binomials(binomials, count, ways, face);
        for (int kept = keep - 1; kept >= 0; kept--) {
            const double *showing = binomials + (count - kept) * (count + 1);
            const Spread *from = &totals[kept];
            double enough = 0;
            for (int more = keep - kept; more <= count - kept; more++)
                enough += showing[more];
            for (int more = 1; more <= keep - kept; more++) {
                double chance = more == keep - kept ? enough : showing[more];
                double *to = totals[kept + more].of + more * (ways.at[face].worth - span.low);
                for (int i = 0; i < from->size; i++)
                    to[i] += from->of[i] * chance;
            }
            for (int i = 0; i < from->size; i++)
                from->of[i] *= showing[0];
        }
    }
    Spread spread = totals[keep];
    arena_free(&scratch);
    return spread;
}

double spread_mean(const Spread *spread)
{
    double mean = 0;
    for (int i = 0; i < spread->size; i++)
        mean += (spread->least + i) * spread->of[i];
    return mean;
}

Spread spread_trimmed(Spread spread)
{
    while (spread.size > 1 && spread.of[0] == 0)
        spread = (Spread){spread.least + 1, spread.size - 1, spread.of + 1};
    while (spread.size > 1 && spread.of[spread.size - 1] == 0)
        spread.size--;
    return spread;
}
