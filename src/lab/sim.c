#include "lab/sim.h"

#include "players/crew.h"

#include <math.h>
#include <string.h>

enum { BATCH = 32, ROUNDS = 40, USUAL_GAMES = 2000, SEARCH_GAMES = 100 };

static const double z95 = 1.959963984540054;

typedef struct {
    SimPile pile;
    Tally *tallies; /* one for each thread */
} Shared;

void sim_add_sums(MeasureSums *sums, MeasureSums more)
{
    sums->total += more.total;
    sums->count += more.count;
    sums->total_squared += more.total_squared;
    sums->total_by_count += more.total_by_count;
    sums->count_squared += more.count_squared;
}

void sim_add_reading(MeasureSums *sums, Reading reading)
{
    int64_t total = reading.total, count = reading.count;
    sim_add_sums(sums, (MeasureSums){total, count, total * total, total * count, count * count});
}

static void count_ending(const Scenario *scenario, const HouseGame *game, Tally *tally)
{
    ++*(game->outcome.winner == NO_SIDE ? &tally->draws : &tally->wins[game->outcome.winner]);
    tally->reasons[game->outcome.reason]++;
    for (int i = 0; scenario->rules->measures[i].name; i++)
        sim_add_reading(&tally->measures[i], game->readings[i]);
    for (int i = 0; i < cards_count(scenario); i++) {
        sim_add_reading(&tally->card_plays[i], (Reading){game->plays[i], 1});
        sim_add_reading(&tally->card_tallies[i], (Reading){game->tallies[i], 1});
    }
}

/* The reason that is kept is the earliest game's, however the games are shared out. */
static void add_hitches(Tally *tally, int card, const Hitches *more, int64_t game)
{
    Hitches *sum = &tally->card_hitches[card];
    if (more->refused > 0 && (sum->refused == 0 || game < tally->first_refused[card])) {
        memcpy(sum->why, more->why, sizeof sum->why);
        tally->first_refused[card] = game;
    }
    sum->limited += more->limited;
    sum->refused += more->refused;
}

static void play_plainly(SimTable *table, Streams streams, Log *log)
{
    const Scenario *scenario = table->plan->scenario;
    HouseGame *game = &table->game;
    memcpy(table->state, table->opening, scenario->rules->state_size);
    memset(game->readings, 0, sizeof game->readings);
    game->ended = play_out(scenario->rules, scenario->settings, table->state, &table->plan->players, streams, log);
    if (game->ended)
        game->outcome = scenario->rules->outcome(scenario->settings, table->state, game->readings);
}

SimTable sim_table(const SimPlan *plan, Arena *arena)
{
    const Scenario *scenario = plan->scenario;
    return (SimTable){plan, rule_set_opening(scenario->rules, scenario->settings, arena),
                      arena_alloc(arena, scenario->rules->state_size)};
}

void sim_play(SimTable *table, int64_t number, Tally *tally)
{
    const SimPlan *plan = table->plan;
    UsageLog counter = usage_log(&tally->usage);
    Log *log = plan->count_usage && !table->log ? &counter.log : table->log;
    Streams streams = streams_of(sim_game_seed(plan->seed, number));
    if (cards_count(plan->scenario))
        table->game = house_play_out(plan->scenario, &plan->players, streams, log);
    else
        play_plainly(table, streams, log);
    for (int i = 0; i < cards_count(plan->scenario); i++)
        add_hitches(tally, i, &table->game.hitches[i], number);
    tally->games++;
    if (table->game.ended)
        count_ending(plan->scenario, &table->game, tally);
    else
        tally->unfinished++;
}

static bool searches(const Players *players)
{
    return players->at[0] == PLAYER_SEARCH || players->at[1] == PLAYER_SEARCH;
}

/* A few milliseconds' work, so that a stop is prompt. */
static int batch_of(const SimPlan *plan)
{
    return clamp((int)sim_usual_games(plan->scenario, &plan->players) / 500, 1, BATCH);
}

bool sim_take(SimPile *pile, int member, int64_t *first, int64_t *end)
{
    const SimPlan *plan = pile->plan;
    int batch = batch_of(plan);
    if (plan->stop && *plan->stop)
        return false;
    int64_t taken = atomic_fetch_add(&pile->taken, batch);
    if (taken >= plan->games)
        return false;
    if (member == 0 && plan->progress)
        plan->progress(plan->context, taken, plan->games);
    *first = plan->first + taken;
    *end = plan->first + (taken + batch < plan->games ? taken + batch : plan->games);
    return true;
}

static void work(void *context, int member)
{
    Shared *shared = context;
    Arena arena = {0};
    SimTable table = sim_table(shared->pile.plan, &arena);
    Tally tally = {0};
    for (int64_t number, end; sim_take(&shared->pile, member, &number, &end);)
        while (number < end)
            sim_play(&table, number++, &tally);
    shared->tallies[member] = tally;
    arena_free(&arena);
}

void sim_add(Tally *tally, const Tally *more)
{
    tally->games += more->games;
    tally->draws += more->draws;
    tally->unfinished += more->unfinished;
    for (int i = 0; i < SIDES; i++)
        tally->wins[i] += more->wins[i];
    for (int i = 0; i < MOST_REASONS; i++)
        tally->reasons[i] += more->reasons[i];
    for (int i = 0; i < MOST_MEASURES; i++)
        sim_add_sums(&tally->measures[i], more->measures[i]);
    for (int i = 0; i < MOST_HOUSE_CARDS; i++) {
        sim_add_sums(&tally->card_plays[i], more->card_plays[i]);
        sim_add_sums(&tally->card_tallies[i], more->card_tallies[i]);
        add_hitches(tally, i, &more->card_hitches[i], more->first_refused[i]);
    }
    usage_add(&tally->usage, &more->usage);
}

static const char *how_often(Arena *arena, int64_t times, int64_t games)
{
    return arena_format(arena, "%s time%s in %s game%s", text_counted(arena, times), plural(times),
                        text_counted(arena, games), plural(games));
}

Strings sim_caveats(Arena *arena, const Scenario *scenario, const Tally *tally)
{
    Strings caveats = cards_words_alone(arena, scenario);
    for (int i = 0; i < caveats.count; i++)
        caveats.at[i] = arena_format(arena, "Ignored, since it is words alone. %s", caveats.at[i]);
    for (int i = 0; i < cards_count(scenario); i++) {
        const Hitches *hitches = &tally->card_hitches[i];
        const char *name = cards_at(scenario, i)->name.text;
        if (hitches->refused > 0)
            vector_add(arena, &caveats,
                       arena_format(arena, "A change on the card \"%s\" was refused %s. The first time: %s", name,
                                    how_often(arena, hitches->refused, tally->games), hitches->why));
        if (hitches->limited > 0)
            vector_add(arena, &caveats,
                       arena_format(arena, "A change on the card \"%s\" stopped short at a limit %s.", name,
                                    how_often(arena, hitches->limited, tally->games)));
    }
    return caveats;
}

Tally sim_run(const SimPlan *plan)
{
    Arena arena = {0};
    Shared shared = {{plan}, arena_alloc(&arena, (size_t)plan->threads * sizeof(Tally))};
    crew_run(plan->threads, work, &shared);
    Tally tally = shared.tallies[0];
    for (int i = 1; i < plan->threads; i++)
        sim_add(&tally, &shared.tallies[i]);
    arena_free(&arena);
    return tally;
}

int64_t sim_usual_games(const Scenario *scenario, const Players *players)
{
    int games = scenario->rules->lab_games ? scenario->rules->lab_games : USUAL_GAMES;
    return searches(players) ? SEARCH_GAMES : games;
}

bool sim_next_round(const SimPlan *plan, int64_t done, SimPlan *round)
{
    int64_t size = plan->games / ROUNDS, least = (int64_t)plan->threads * batch_of(plan);
    size = size > least ? size : least;
    *round = *plan;
    round->first += done;
    round->games = size < plan->games - done ? size : plan->games - done;
    return round->games > 0 && !(plan->stop && *plan->stop);
}

Estimate sim_rate(int64_t count, int64_t games)
{
    double n = (double)games, rate = (double)count / n, pull = z95 * z95 / n;
    double middle = (rate + pull / 2) / (1 + pull);
    double reach = z95 * sqrt((rate * (1 - rate) + pull / 4) / n) / (1 + pull);
    return (Estimate){rate, count == 0 ? 0 : middle - reach, count == games ? 1 : middle + reach};
}

/* The mean is a ratio of two sums, so its variance is that of total - mean x count over the games. */
double sim_variance(const MeasureSums *sums)
{
    double count = (double)sums->count, mean = (double)sums->total / count;
    double spread = (double)sums->total_squared - 2 * mean * (double)sums->total_by_count +
                    mean * mean * (double)sums->count_squared;
    return fmax(spread, 0) / (count * count);
}

Estimate sim_mean(const MeasureSums *sums)
{
    double mean = (double)sums->total / (double)sums->count, reach = z95 * sqrt(sim_variance(sums));
    return (Estimate){mean, mean - reach, mean + reach};
}
