#include "lab/study/balance.h"

#include "base/number.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRIDES = 4, /* from the present value to each end of a range */
    MOST_HALVINGS = 10,
    MOST_PROBES = 7, /* when no value crosses the target: round the best, and by turns where the results change most */
    FINALISTS = 3,
    MOST_FINALISTS = 10, /* where the first trials have misled */
    MOST_CHECKS = 3,
    TRIAL_PART = 5, /* a value's first trial is this part of the check's games */
};

/* A rate as near as this has met its target. */
static const double tolerance = 0.02;
static const double widest_met = 0.05;

static bool read_target(Balance *balance, const char *typed, Error *error)
{
    balance->even = !typed;
    balance->target = 0.5;
    if (!typed)
        return true;
    const char *rest = typed;
    int hundredths;
    if (!number_scan_fixed(&rest, 2, &hundredths) || hundredths < 0 || hundredths > 10000 ||
        (*rest && strcmp(rest + strspn(rest, " "), "%") != 0))
        return fail(error, "The target is a share of the games from 0 to 100%%, such as 50%%, and \"%.60s\" is not.",
                    typed);
    if (!*rest && hundredths > 0 && hundredths < 100)
        return fail(error, "Does a target of %.60s mean %d%% or %.60s%%? Write the one that you want.", typed,
                    hundredths, typed);
    balance->target = hundredths / 10000.0;
    return true;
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
        sweep_add_number(&balance->tried, start + (end < start ? -stride : stride) * grain);
    }
    sweep_add_number(&balance->tried, end);
}

bool balance_prepare(Balance *balance, const char *setting, const char *values, const char *target, Error *error)
{
    Sweep *tried = &balance->tried;
    DialValues *allowed = &balance->allowed;
    if (!read_target(balance, target, error) || !sweep_read(tried, setting, values, allowed, error))
        return false;
    if (allowed->ranged) {
        int start = clamp(tried->dial.number, allowed->from, allowed->to);
        start -= allowed->step ? (start - allowed->from) % allowed->step : 0;
        sweep_add_number(tried, start);
        add_strides(balance, start, allowed->from);
        add_strides(balance, start, allowed->to);
    }
    return sweep_check_playable(tried, error);
}

Estimate balance_share(const Balance *balance, const Totals *totals)
{
    int64_t counted = balance->even ? totals->wins[0] + totals->wins[1] : totals->games;
    return counted ? estimate_rate(totals->wins[balance->tried.side], counted) : (Estimate){NAN, 0, 1};
}

/* A value at which every game is drawn is as far off as any can be. */
static double miss(const Balance *balance, const Trial *trial)
{
    double share = balance_share(balance, &trial->totals).value;
    return isnan(share) ? 1 : share - balance->target;
}

/* How far the target is beyond the nearer end of the interval. */
static double outside(const Balance *balance, const Totals *totals)
{
    Estimate share = balance_share(balance, totals);
    return fmax(share.low - balance->target, balance->target - share.high);
}

static bool was_decided(const Balance *balance, const Trial *trial)
{
    return !isnan(balance_share(balance, &trial->totals).value);
}

bool balance_may_do(const Balance *balance, const Trial *trial)
{
    return was_decided(balance, trial) && outside(balance, &trial->totals) <= tolerance;
}

bool balance_has_gap(const Balance *balance, const Trial *below, const Trial *above)
{
    return above->value.number - below->value.number >
           dial_grain(&balance->tried.dial, balance->allowed.from, balance->allowed.to);
}

/* How far a value is from the present one. */
static int departure(const Balance *balance, const Trial *trial)
{
    return trial->present ? -1 : abs(trial->value.number - balance->tried.dial.number);
}

/* Among those with so many games. Of two that do as well, the smaller change is the better. */
static Trial *nearest(const Balance *balance, int64_t fewest, int64_t most)
{
    Trial *best = NULL;
    for (int i = 0; i < balance->tried.trials.count; i++) {
        Trial *trial = balance->tried.trials.at[i];
        if (trial->totals.games < fewest || trial->totals.games > most)
            continue;
        best = best ? best : trial;
        double gain = fabs(miss(balance, best)) - fabs(miss(balance, trial));
        if (gain > 0 || (gain == 0 && departure(balance, trial) < departure(balance, best)))
            best = trial;
    }
    return best;
}

bool balance_bracket(const Balance *balance, int64_t games, const Trial **below, const Trial **above)
{
    const Trial *previous = NULL;
    int least = INT32_MAX;
    for (int i = 0; i < balance->tried.trials.count; i++) {
        const Trial *trial = balance->tried.trials.at[i];
        if (!was_decided(balance, trial) || (trial->totals.games < games && outside(balance, &trial->totals) <= 0))
            continue;
        int distance = previous ? lesser(departure(balance, previous), departure(balance, trial)) : 0;
        if (previous && miss(balance, previous) * miss(balance, trial) <= 0 && distance < least) {
            least = distance;
            *below = previous;
            *above = trial;
        }
        previous = trial;
    }
    return least < INT32_MAX;
}

/* It is `below` itself if there is nothing between them. */
static Trial *halfway(Balance *balance, const Trial *below, const Trial *above)
{
    int grain = grain_of(balance), half = (above->value.number - below->value.number) / grain / 2;
    return sweep_add_number(&balance->tried, below->value.number + half * grain);
}

/* Null if there is no new value between them. */
static Trial *add_between(Balance *balance, const Trial *below, const Trial *above)
{
    int had = balance->tried.trials.count;
    Trial *trial = halfway(balance, below, above);
    return balance->tried.trials.count > had ? trial : NULL;
}

/* On the side that has the more untried values, in case a peak lies there. */
static Trial *add_beside_best(Balance *balance)
{
    Trial **at = balance->tried.trials.at;
    int place = 0;
    assert(balance->best);
    while (at[place] != balance->best)
        place++;
    const Trial *below = at[greater(place - 1, 0)], *above = at[lesser(place + 1, balance->tried.trials.count - 1)];
    int number = at[place]->value.number;
    return number - below->value.number > above->value.number - number ? add_between(balance, below, at[place])
                                                                       : add_between(balance, at[place], above);
}

static double change_between(const Trial *a, const Trial *b)
{
    double change = 0;
    for (int side = 0; side < SIDES && a->totals.games && b->totals.games; side++)
        change += fabs((double)a->totals.wins[side] / (double)a->totals.games -
                       (double)b->totals.wins[side] / (double)b->totals.games);
    return change;
}

static Trial *add_where_steepest(Balance *balance)
{
    Trial **at = balance->tried.trials.at;
    int steepest = 0;
    for (int i = 1; i < balance->tried.trials.count; i++)
        if (at[i]->value.number - at[i - 1]->value.number >= 2 * grain_of(balance) &&
            (!steepest || change_between(at[i - 1], at[i]) > change_between(at[steepest - 1], at[steepest])))
            steepest = i;
    return steepest ? add_between(balance, at[steepest - 1], at[steepest]) : NULL;
}

static Trial *add_probe(Balance *balance, int number)
{
    Trial *beside = number % 2 == 0 ? add_beside_best(balance) : NULL;
    return beside ? beside : add_where_steepest(balance);
}

static void try(Balance *balance, Series *series, Trial *trial, int64_t games)
{
    if (!trial->refusal)
        series_play(series, &trial->scenario, series->plan->seed, games, games, &trial->totals);
    balance->best = nearest(balance, 1, INT64_MAX);
    series_show(series);
}

static void close_in(Balance *balance, Series *series, int64_t games)
{
    for (int i = 0; i < MOST_HALVINGS && !series_stopped(series); i++) {
        const Trial *below, *above;
        Trial *next = balance_bracket(balance, 1, &below, &above) ? add_between(balance, below, above)
                      : i < MOST_PROBES                           ? add_probe(balance, i)
                                                                  : NULL;
        if (!next)
            return;
        try(balance, series, next, games);
    }
}

/* Of those on the other side of the target from the leader, the furthest; or null. */
static Trial *furthest_across(const Balance *balance, const Trial *leader)
{
    Trial *found = NULL;
    for (int i = 0; i < balance->tried.trials.count; i++) {
        Trial *trial = balance->tried.trials.at[i];
        if (was_decided(balance, trial) && miss(balance, trial) * miss(balance, leader) < 0 &&
            (!found || fabs(miss(balance, trial)) > fabs(miss(balance, found))))
            found = trial;
    }
    return found;
}

/* The first trials are small, and may have put the target between the wrong values. So, until a value that has had all
 * the games is near it, the halving is done again between values that can be trusted. Then come any others that might
 * be nearer. Null once there is nothing more to learn. */
static Trial *next_finalist(Balance *balance, int64_t games, int finalists)
{
    const Trial *leader = nearest(balance, games, INT64_MAX), *below, *above;
    if (leader && balance->allowed.ranged && fabs(miss(balance, leader)) > tolerance / 2) {
        Trial *next = balance_bracket(balance, games, &below, &above) ? halfway(balance, below, above)
                                                                      : furthest_across(balance, leader);
        if (next && !next->refusal && next->totals.games < games)
            return next;
    }
    Trial *next = nearest(balance, 1, games - 1);
    if (!leader || !next)
        return next;
    bool rivals = outside(balance, &next->totals) <= fabs(miss(balance, leader));
    bool hopeful = balance_may_do(balance, next) && !balance_may_do(balance, leader);
    return hopeful || (rivals && finalists < FINALISTS) ? next : NULL;
}

/* Returns how many values have now had all the games. */
static int play_off(Balance *balance, Series *series, int finalists)
{
    int64_t games = series->plan->games;
    Trial *next;
    for (; finalists < MOST_FINALISTS && !series_stopped(series) && (next = next_finalist(balance, games, finalists));
         finalists++)
        try(balance, series, next, games);
    const Trial *leader = nearest(balance, games, INT64_MAX);
    balance->best = leader ? leader : balance->best;
    return finalists;
}

static void check_best(Balance *balance, Series *series, int64_t round)
{
    while (balance->check.games < series->plan->games && !series_stopped(series)) {
        series_play(series, &balance->best->scenario, balance->check_seed, series->plan->games, round, &balance->check);
        series_show(series);
    }
}

/* A value that fails its check was lucky before. The check joins its other games, and the search goes on. */
static void settle_on_one(Balance *balance, Series *series, int64_t round)
{
    int finalists = play_off(balance, series, 0);
    for (int checks = 1;; checks++) {
        balance->check_seed = series_fresh_seed(series->plan) + (uint64_t)checks - 1;
        check_best(balance, series, round);
        if (checks == MOST_CHECKS || series_stopped(series) || outside(balance, &balance->check) <= tolerance)
            return;
        Trial *failed = sweep_add(&balance->tried, balance->best->value);
        Totals before = failed->totals, check = balance->check;
        sim_add(&failed->totals, &check);
        balance->check = (Totals){0};
        finalists = play_off(balance, series, finalists);
        if (balance->best == failed || !balance_may_do(balance, balance->best)) {
            balance->best = failed;
            failed->totals = before;
            balance->check = check;
            return;
        }
    }
}

void balance_run(Balance *balance, Onlooker onlooker)
{
    Sweep *tried = &balance->tried;
    const SimPlan *plan = tried->plan;
    int64_t games = plan->games, first_games = (games + TRIAL_PART - 1) / TRIAL_PART;
    /* The total is the most that may yet be needed, and so it falls from stage to stage. */
    int most_values = tried->trials.count + (balance->allowed.ranged ? MOST_HALVINGS : 0);
    int64_t final_games = (MOST_FINALISTS + MOST_CHECKS) * games;
    Series series = {plan, onlooker, most_values * first_games + final_games};
    for (int i = 0; i < tried->trials.count && !series_stopped(&series); i++)
        try(balance, &series, tried->trials.at[i], first_games);
    if (balance->allowed.ranged)
        close_in(balance, &series, first_games);
    series.total = series.done + final_games;
    settle_on_one(balance, &series, first_games);
    series.total = series_stopped(&series) ? series.total : series.done;
    series_show(&series);
}

BalanceOutcome balance_outcome(const Balance *balance)
{
    if (!balance->check.games)
        return BALANCE_UNCHECKED;
    Estimate share = balance_share(balance, &balance->check);
    double beyond = outside(balance, &balance->check);
    if (beyond <= tolerance) {
        bool near = fabs(share.value - balance->target) <= tolerance || beyond <= 0;
        return near && share.high - share.low <= 2 * widest_met ? BALANCE_MET : BALANCE_UNSURE;
    }
    for (int i = 0; i < balance->tried.trials.count; i++)
        if (balance->tried.trials.at[i] != balance->best && balance_may_do(balance, balance->tried.trials.at[i]))
            return BALANCE_UNSURE;
    return BALANCE_MISSED;
}
