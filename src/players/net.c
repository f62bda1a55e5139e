#include "players/net.h"

#include "base/random.h"

static void scatter(NetRow *row, Random *random, float most)
{
    for (int unit = 0; unit < NET_UNITS; unit++)
        row->of[unit] = most * (float)(random_below(random, 2001) - 1000) / 1000;
}

Net net_new(Arena *arena, int features, uint64_t seed)
{
    Net net = {features, arena_alloc(arena, (size_t)features * sizeof(NetRow))};
    if (seed == 0)
        return net;
    Random random = {seed};
    for (int i = 0; i < features; i++)
        scatter(&net.rows[i], &random, 0.05F);
    scatter(&net.bias, &random, 0.2F);
    scatter(&net.output, &random, 0.5F);
    return net;
}

/* Four floats that are worked on at once. */
typedef float Lane __attribute__((vector_size(16), may_alias));

enum { LANES = sizeof(NetRow) / sizeof(Lane) };

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a variable is declared */
#define EACH_LANE(lane) _Pragma("GCC unroll 16") for (int lane = 0; (lane) < LANES; (lane)++)

static inline float share(FeatureAmount feature)
{
    return (float)feature.amount / FEATURE_WHOLE;
}

static inline void activate(const Net *net, const FeatureList *features, NetRow *units)
{
    Lane sums[LANES];
    EACH_LANE (lane)
        sums[lane] = ((const Lane *)net->bias.of)[lane];
    for (int i = 0; i < features->count; i++) {
        const Lane *row = (const Lane *)net->rows[features->at[i].number].of;
        float amount = share(features->at[i]);
        EACH_LANE (lane)
            sums[lane] += row[lane] * amount;
    }
    EACH_LANE (lane)
        ((Lane *)units->of)[lane] = sums[lane];
    for (int unit = 0; unit < NET_UNITS; unit++)
        units->of[unit] = units->of[unit] > 0 ? units->of[unit] : 0;
}

/* The logistic curve, with (1 - x/64)^64 for exp(-x), whose last bit differs between libraries. */
static inline float squash(float x)
{
    float power = 1 - (x > 30 || x < -30 ? 30 : x < 0 ? -x : x) / 64;
    for (int i = 0; i < 6; i++)
        power *= power;
    return (x < 0 ? power : 1) / (1 + power);
}

static inline float conclude(const Net *net, const NetRow *units)
{
    Lane sum = {0};
    EACH_LANE (lane)
        sum += ((const Lane *)units->of)[lane] * ((const Lane *)net->output.of)[lane];
    return squash((sum[0] + sum[1]) + (sum[2] + sum[3]));
}

float net_chance(const Net *net, const FeatureList *features)
{
    NetRow units;
    activate(net, features, &units);
    return conclude(net, &units);
}

static inline void add_row(NetRow *row, const NetRow *change, float times)
{
    EACH_LANE (lane)
        ((Lane *)row->of)[lane] += ((const Lane *)change->of)[lane] * times;
}

float net_train(Net *net, const FeatureList *features, float target, float rate)
{
    NetRow units, slope;
    activate(net, features, &units);
    float chance = conclude(net, &units), step = rate * (target - chance);
    for (int unit = 0; unit < NET_UNITS; unit++) {
        float weight = net->output.of[unit];
        slope.of[unit] = units.of[unit] > 0 ? weight : 0;
    }
    add_row(&net->output, &units, step);
    add_row(&net->bias, &slope, step);
    for (int i = 0; i < features->count; i++)
        add_row(&net->rows[features->at[i].number], &slope, step * share(features->at[i]));
    return chance;
}
