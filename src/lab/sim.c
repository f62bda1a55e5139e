#include "lab/sim.h"

#include "players/crew.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

enum { BATCH = 32 };

static const double z95 = 1.959963984540054;

typedef struct {
    const SimPlan *plan;
    _Atomic int64_t next; /* the first game that nobody has taken */
    Tally *tallies;       /* one for each thread */
} Shared;

static void add_sums(MeasureSums *sums, MeasureSums more)
{
    sums->total += more.total;
    sums->count += more.count;
    sums->total_squared += more.total_squared;
    sums->total_by_count += more.total_by_count;
    sums->count_squared += more.count_squared;
}

static void add_reading(MeasureSums *sums, Reading reading)
{
    int64_t total = reading.total, count = reading.count;
    add_sums(sums, (MeasureSums){total, count, total * total, total * count, count * count});
}

static void count_ending(const RuleSet *rules, Outcome outcome, const Reading *readings, Tally *tally)
{
    ++*(outcome.winner == NO_SIDE ? &tally->draws : &tally->wins[outcome.winner]);
    tally->reasons[outcome.reason]++;
    for (int i = 0; rules->measures[i].name; i++)
        add_reading(&tally->measures[i], readings[i]);
}

static bool play_with_cards(const SimPlan *plan, Streams streams, Log *log, Tally *tally)
{
    HouseGame game = house_play_out(plan->scenario, &plan->players, streams, log);
    if (!game.ended)
        return false;
    count_ending(plan->scenario->rules, game.outcome, game.readings, tally);
    for (int i = 0; i < cards_count(plan->scenario); i++) {
        add_reading(&tally->card_plays[i], (Reading){game.plays[i], 1});
        add_reading(&tally->card_tallies[i], (Reading){game.tallies[i], 1});
    }
    return true;
}

static bool play_plainly(const SimPlan *plan, State *state, Streams streams, Log *log, Tally *tally)
{
    const RuleSet *rules = plan->scenario->rules;
    if (!play_out(rules, plan->scenario->settings, state, &plan->players, streams, log))
        return false;
    Reading readings[MOST_MEASURES] = {{0}};
    count_ending(rules, rules->outcome(plan->scenario->settings, state, readings), readings, tally);
    return true;
}

static void play_one(const SimPlan *plan, int64_t number, State *state, Tally *tally)
{
    UsageLog counter = usage_log(&tally->usage);
    Log *log = plan->count_usage ? &counter.log : NULL;
    Streams streams = streams_of(random_stream(plan->seed, (uint64_t)number).state);
    tally->games++;
    tally->unfinished += !(cards_count(plan->scenario) ? play_with_cards(plan, streams, log, tally)
                                                       : play_plainly(plan, state, streams, log, tally));
}

static void work(void *context, int member)
{
    Shared *shared = context;
    const SimPlan *plan = shared->plan;
    bool slow = plan->players.at[0] == PLAYER_SEARCH || plan->players.at[1] == PLAYER_SEARCH;
    int batch = slow ? 1 : BATCH;
    Arena arena = {0};
    const State *opening = rule_set_opening(plan->scenario->rules, plan->scenario->settings, &arena);
    State *state = arena_alloc(&arena, plan->scenario->rules->state_size);
    Tally tally = {0};
    for (int64_t first; (first = atomic_fetch_add(&shared->next, batch)) < plan->games;) {
        if (member == 0 && plan->progress)
            plan->progress(plan->context, first, plan->games);
        for (int64_t number = first; number < first + batch && number < plan->games; number++) {
            memcpy(state, opening, plan->scenario->rules->state_size);
            play_one(plan, number, state, &tally);
        }
    }
    shared->tallies[member] = tally;
    arena_free(&arena);
}

static void add_tally(Tally *tally, const Tally *more)
{
    tally->games += more->games;
    tally->draws += more->draws;
    tally->unfinished += more->unfinished;
    for (int i = 0; i < SIDES; i++)
        tally->wins[i] += more->wins[i];
    for (int i = 0; i < MOST_REASONS; i++)
        tally->reasons[i] += more->reasons[i];
    for (int i = 0; i < MOST_MEASURES; i++)
        add_sums(&tally->measures[i], more->measures[i]);
    for (int i = 0; i < MOST_HOUSE_CARDS; i++) {
        add_sums(&tally->card_plays[i], more->card_plays[i]);
        add_sums(&tally->card_tallies[i], more->card_tallies[i]);
    }
    usage_add(&tally->usage, &more->usage);
}

Tally sim_run(const SimPlan *plan)
{
    Arena arena = {0};
    Shared shared = {plan, 0, arena_alloc(&arena, (size_t)plan->threads * sizeof(Tally))};
    crew_run(plan->threads, work, &shared);
    Tally tally = shared.tallies[0];
    for (int i = 1; i < plan->threads; i++)
        add_tally(&tally, &shared.tallies[i]);
    arena_free(&arena);
    return tally;
}

Estimate sim_rate(int64_t count, int64_t games)
{
    double n = (double)games, rate = (double)count / n, pull = z95 * z95 / n;
    double middle = (rate + pull / 2) / (1 + pull);
    double reach = z95 * sqrt((rate * (1 - rate) + pull / 4) / n) / (1 + pull);
    return (Estimate){rate, count == 0 ? 0 : middle - reach, count == games ? 1 : middle + reach};
}

/* The mean is a ratio of two sums, so its variance is that of total - mean x count over the games. */
Estimate sim_mean(const MeasureSums *sums)
{
    double mean = (double)sums->total / (double)sums->count;
    double spread = (double)sums->total_squared - 2 * mean * (double)sums->total_by_count +
                    mean * mean * (double)sums->count_squared;
    double reach = z95 * sqrt(fmax(spread, 0)) / (double)sums->count;
    return (Estimate){mean, mean - reach, mean + reach};
}
