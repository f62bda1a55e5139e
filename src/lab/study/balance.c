#include "lab/study/balance.h"

#include "base/number.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRIDES = 4, /* from the present value to each end of a range */
    MOST_HALVINGS = 10,
    MOST_PROBES = 4, /* round the best value, when none crosses the target */
    FINALISTS = 3,
    TRIAL_PART = 5, /* a value's first trial is this part of the check's games */
};

static const double widest_met = 0.05;

bool balance_read_target(const char *typed, double *target, Error *error)
{
    const char *rest = typed;
    int hundredths;
    if (!number_scan_fixed(&rest, 2, &hundredths) || hundredths < 0 || hundredths > 10000 ||
        (*rest && strcmp(rest + strspn(rest, " "), "%") != 0))
        return fail(error, "The target is a share of the games from 0 to 100%%, such as 50%%, and \"%.60s\" is not.",
                    typed);
    if (!*rest && hundredths > 0 && hundredths < 100)
        return fail(error, "Does a target of %.60s mean %d%% or %.60s%%? Write the one that you want.", typed,
                    hundredths, typed);
    *target = hundredths / 10000.0;
    return true;
}

static Notch *add_number(Balance *balance, int number)
{
    Sweep *tried = &balance->tried;
    return sweep_add(tried, dial_value(&tried->arena, &tried->dial, number));
}

static int grain_of(const Balance *balance)
{
    const DialValues *range = &balance->allowed;
    return range->step ? range->step : dial_grain(&balance->tried.dial, range->from, range->to);
}

/* Strides that lengthen as they go, since the answer is likelier to be near the present value than far from it. */
static void add_strides(Balance *balance, int start, int end)
{
    int grain = grain_of(balance), grains = abs(end - start) / grain;
    for (int i = 1, stride = 0; i < STRIDES && stride < grains; i++) {
        stride = greater(stride + 1, (int)lround(pow(grains, (double)i / STRIDES)));
        add_number(balance, start + (end < start ? -stride : stride) * grain);
    }
    add_number(balance, end);
}

bool balance_prepare(Balance *balance, const char *setting, const char *values, Error *error)
{
    Sweep *tried = &balance->tried;
    DialValues *allowed = &balance->allowed;
    if (!dial_find(&tried->arena, tried->plan->scenario, setting, &tried->dial, error) ||
        !dial_read_values(&tried->arena, &tried->dial, values, allowed, error))
        return false;
    for (int i = 0; i < allowed->listed.count; i++)
        sweep_add(tried, allowed->listed.at[i]);
    if (allowed->ranged) {
        int start = clamp(tried->dial.number, allowed->from, allowed->to);
        start -= allowed->step ? (start - allowed->from) % allowed->step : 0;
        add_number(balance, start);
        add_strides(balance, start, allowed->from);
        add_strides(balance, start, allowed->to);
    }
    return sweep_check_playable(tried, error);
}

static double miss(const Balance *balance, const Notch *notch)
{
    return sweep_rate(&balance->tried, notch) - balance->target;
}

static int upheaval(const Balance *balance, const Notch *notch)
{
    return notch->present ? -1 : abs(notch->value.number - balance->tried.dial.number);
}

/* Among those with so many games. Of two that do as well, the smaller change is the better. */
static Notch *nearest(const Balance *balance, int64_t fewest, int64_t most)
{
    Notch *best = NULL;
    for (int i = 0; i < balance->tried.notches.count; i++) {
        Notch *notch = balance->tried.notches.at[i];
        if (notch->tally.games < fewest || notch->tally.games > most)
            continue;
        best = best ? best : notch;
        double gain = fabs(miss(balance, best)) - fabs(miss(balance, notch));
        if (gain > 0 || (gain == 0 && upheaval(balance, notch) < upheaval(balance, best)))
            best = notch;
    }
    return best;
}

bool balance_bracket(const Balance *balance, const Notch **below, const Notch **above)
{
    const Notch *previous = NULL;
    int least = INT32_MAX;
    for (int i = 0; i < balance->tried.notches.count; i++) {
        const Notch *notch = balance->tried.notches.at[i];
        if (!notch->tally.games)
            continue;
        int distance = previous ? lesser(upheaval(balance, previous), upheaval(balance, notch)) : 0;
        if (previous && miss(balance, previous) * miss(balance, notch) <= 0 && distance < least) {
            least = distance;
            *below = previous;
            *above = notch;
        }
        previous = notch;
    }
    return least < INT32_MAX;
}

/* Null if there is no new value between them. */
static Notch *add_between(Balance *balance, const Notch *below, const Notch *above)
{
    int grain = grain_of(balance), half = (above->value.number - below->value.number) / grain / 2;
    int had = balance->tried.notches.count;
    Notch *notch = add_number(balance, below->value.number + half * grain);
    return balance->tried.notches.count > had ? notch : NULL;
}

/* On the side that has the more untried values, in case a peak lies there. */
static Notch *add_beside_best(Balance *balance)
{
    Notch **at = balance->tried.notches.at;
    int place = 0;
    assert(balance->best);
    while (at[place] != balance->best)
        place++;
    const Notch *below = at[greater(place - 1, 0)], *above = at[lesser(place + 1, balance->tried.notches.count - 1)];
    int number = at[place]->value.number;
    return number - below->value.number > above->value.number - number ? add_between(balance, below, at[place])
                                                                       : add_between(balance, at[place], above);
}

static void try(Balance *balance, Series *series, Notch *notch, int64_t games)
{
    if (!notch->refusal)
        series_play(series, &notch->scenario, series->plan->seed, games, games, &notch->tally);
    balance->best = nearest(balance, 1, INT64_MAX);
    series_show(series);
}

static void close_in(Balance *balance, Series *series, int64_t games)
{
    for (int i = 0; i < MOST_HALVINGS && !series_stopped(series); i++) {
        const Notch *below, *above;
        Notch *next = balance_bracket(balance, &below, &above) ? add_between(balance, below, above)
                      : i < MOST_PROBES                        ? add_beside_best(balance)
                                                               : NULL;
        if (!next)
            return;
        try(balance, series, next, games);
    }
}

/* The nearest values get all the games, unless one is plainly behind. */
static void play_off(Balance *balance, Series *series)
{
    int64_t games = series->plan->games;
    const Notch *leader = nearest(balance, games, games);
    for (int i = 0; i < FINALISTS && !series_stopped(series); i++) {
        Notch *next = nearest(balance, 1, games - 1);
        if (!next)
            break;
        Estimate rate = sim_rate(next->tally.wins[balance->tried.side], next->tally.games);
        if (leader && fmax(rate.low - balance->target, balance->target - rate.high) > fabs(miss(balance, leader)))
            break;
        try(balance, series, next, games);
        leader = nearest(balance, games, games);
    }
    if (leader)
        balance->best = leader;
}

void balance_run(Balance *balance, Onlooker onlooker)
{
    Sweep *tried = &balance->tried;
    const SimPlan *plan = tried->plan;
    int64_t games = plan->games, trial = (games + TRIAL_PART - 1) / TRIAL_PART;
    /* The total is the most that may yet be needed, and so it falls from stage to stage. */
    int trials = tried->notches.count + (balance->allowed.ranged ? MOST_HALVINGS : 0);
    Series series = {plan, onlooker, trials * trial + (FINALISTS + 1) * games};
    for (int i = 0; i < tried->notches.count && !series_stopped(&series); i++)
        try(balance, &series, tried->notches.at[i], trial);
    if (balance->allowed.ranged)
        close_in(balance, &series, trial);
    series.total = series.done + (FINALISTS + 1) * games;
    play_off(balance, &series);
    series.total = series.done + games;
    while (series.done < series.total && !series_stopped(&series)) {
        series_play(&series, &balance->best->scenario, series_fresh_seed(plan), games, trial, &balance->check);
        series_show(&series);
    }
}

BalanceOutcome balance_outcome(const Balance *balance)
{
    if (!balance->check.games)
        return BALANCE_UNCHECKED;
    Estimate rate = sim_rate(balance->check.wins[balance->tried.side], balance->check.games);
    double outside = fmax(rate.low - balance->target, balance->target - rate.high);
    if (outside > BALANCE_TOLERANCE)
        return BALANCE_MISSED;
    bool near = fabs(rate.value - balance->target) <= BALANCE_TOLERANCE || outside <= 0;
    return near && rate.high - rate.low <= 2 * widest_met ? BALANCE_MET : BALANCE_UNSURE;
}
