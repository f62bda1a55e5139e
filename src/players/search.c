/* The orders at the root run a race in heats. In each heat all that are left are tried with the same seeds, and the
 * worse half drop out. The guide's order stays in to the end, as the one to beat. */
#include "players/search.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "players/muster.h"
#include "players/rows.h"
#include "players/shortlist.h"

#include <math.h>
#include <stdlib.h>

enum {
    PLAYOUTS_A_RUNNER = 16,
    ENOUGH_TO_JUDGE = 8, /* pairs of trials */
};
/* In standard errors: how sure it must be that an order is better than the guide's, and that one is no better. */
static const double doubt = 1.2, beaten = 2.5;

typedef struct {
    Order order;
    int place; /* on the shortlist; 0 for the guide's */
    double worth;
    Gain gain; /* over the guide's */
} Runner;

typedef struct {
    Rows *rows;
    Effort effort;
    int side;
    Runner runners[MOST_RUNNERS]; /* the guide's, the rest of those still in, and then those out, the latest first */
    int entered, left;
    int enough; /* trials for a runner to be given up: the tree needs a while to find what it is good for */
    int rows_played;
    int trials_made, spent; /* and what they cost in playouts */
    double started, deadline;
} Race;

static void add_row(Race *race, const RowTrial *row)
{
    for (int i = 0; i < race->left; i++) {
        double worth = worth_to(race->side, row[i].game.worth);
        race->runners[i].worth += worth;
        gain_add(&race->runners[i].gain, worth - worth_to(race->side, row[0].game.worth));
        race->trials_made++;
        race->spent += row[i].game.cost;
    }
}

static void run_rows(Race *race, int rows)
{
    Batch batch = {race->rows_played, rows, {race->left}, race->effort.milliseconds ? race->deadline : 0};
    for (int i = 0; i < race->left; i++)
        batch.orders.at[i] = race->runners[i].order;
    const RowTrial *row = rows_play(race->rows, &batch);
    for (int i = 0; i < rows; i++, row += race->left)
        if (row_is_whole(row, race->left))
            add_row(race, row);
    race->rows_played += rows;
}

static bool is_hurried(Effort effort)
{
    return effort.hurry && *effort.hurry;
}

static int by_gain(const void *a, const void *b)
{
    const Runner *first = a, *second = b;
    double lead = gain_mean(&first->gain) - gain_mean(&second->gain);
    return lead != 0 ? (lead < 0) - (lead > 0) : first->place - second->place;
}

/* Keeps at most `most` besides the guide's, and none that is plainly no better than that. */
static void thin_out(Race *race, int most)
{
    qsort(race->runners + 1, (size_t)race->left - 1, sizeof(Runner), by_gain);
    race->left = lesser(race->left, most + 1);
    for (int i = race->left - 1; i > 0; i--) {
        Runner runner = race->runners[i];
        if (runner.gain.pairs < race->enough || gain_bound(&runner.gain, beaten) > 0)
            continue;
        for (int j = i; j + 1 < race->left; j++)
            race->runners[j] = race->runners[j + 1];
        race->runners[--race->left] = runner;
    }
}

/* Runs until `share` of the whole effort has been spent. */
static void run_heat(Race *race, double share)
{
    Effort effort = race->effort;
    int playouts = (int)(effort.playouts * share);
    double until = race->started + share * effort.milliseconds / 1000;
    race->deadline = race->started + share * LONGEST_THOUGHT / 1000;
    while (race->left > 1 && !is_hurried(race->effort)) {
        double now = effort.milliseconds ? clock_seconds() : race->started;
        int cost = race->rows_played ? greater(race->spent / race->trials_made, 1) * race->left : race->left;
        int rows = (playouts - race->spent) / cost;
        if (race->rows_played > 0 && (now >= race->deadline || (rows < 1 && now >= until)))
            return;
        rows = clamp(now < until ? BATCH_TRIALS : rows, 1, BATCH_TRIALS / race->left);
        /* Short batches at first, while the cost of a trial is unknown and many may soon drop out. */
        run_rows(race, lesser(rows, greater(race->rows_played, 1)));
        thin_out(race, MOST_RUNNERS);
    }
}

/* To pass while a unit has something to do looks like a mistake, so that takes twice the proof. */
static bool is_better(const Race *race, const Runner *runner, const Runner *guides)
{
    bool idle = order_subject(race->rows->trials.root->rules, guides->order) &&
                !order_subject(race->rows->trials.root->rules, runner->order);
    return gain_bound(&runner->gain, idle ? -2 * doubt : -doubt) > 0;
}

/* The guide's order takes its place behind those that are better. */
static void place_finishers(Race *race)
{
    for (int i = 1, ahead = 0; i < race->left; i++) {
        Runner runner = race->runners[i];
        if (!is_better(race, &runner, &race->runners[ahead]))
            continue;
        for (int j = i; j > ahead; j--)
            race->runners[j] = race->runners[j - 1];
        race->runners[ahead++] = runner;
    }
}

static void run_race(Race *race)
{
    int heats = 1;
    while (race->left - 1 > 1 << heats)
        heats++;
    for (int heat = 1; heat <= heats; heat++) {
        run_heat(race, (double)heat / heats);
        thin_out(race, heat < heats ? race->left / 2 : MOST_RUNNERS);
    }
    place_finishers(race);
}

/* With a clock, a few trials show how many there will be time for. */
static int playouts_expected(const Race *race, Order order)
{
    enum { TIMED_TRIALS = 3 };
    int cost = 0;
    for (int i = 0; i < TIMED_TRIALS; i++)
        cost += trials_run(&race->rows->trials, order, (uint64_t)i, race->rows->scratch[0], NULL).cost;
    double in_time = 0;
    if (race->effort.milliseconds)
        in_time = race->effort.milliseconds / 1000.0 * race->effort.threads * TIMED_TRIALS /
                  fmax(clock_seconds() - race->started, 1e-6);
    return (int)fmin(fmax(in_time, (double)race->effort.playouts * TIMED_TRIALS / cost), MOST_PLAYOUTS);
}

static void enter_runners(Race *race, Random *random)
{
    const Play *root = race->rows->trials.root;
    Order orders[MOST_RUNNERS];
    race->entered = shortlist(root->rules, root->settings, root->state, trials_guide(&race->rows->trials, root, random),
                              random, orders, MOST_RUNNERS);
    if (is_hurried(race->effort))
        race->entered = 1;
    int expected = race->entered > 1 ? playouts_expected(race, orders[0]) : 0;
    race->entered = lesser(greater(expected / PLAYOUTS_A_RUNNER, 2), race->entered);
    race->enough = greater(expected / race->entered / 4, ENOUGH_TO_JUDGE);
    for (race->left = 0; race->left < race->entered; race->left++)
        race->runners[race->left] = (Runner){orders[race->left], race->left};
}

int search_rank(const Play *play, Effort effort, Random *random, Candidate *best, int most)
{
    Random own = {random_next(random)};
    effort.playouts = effort.playouts ? effort.playouts : USUAL_PLAYOUTS;
    effort.threads = clamp(effort.threads, 1, MOST_THREADS);
    if (effort.milliseconds && !is_hurried(effort))
        muster_crew(effort.threads);
    Arena arena = {0};
    Play known = play_known_to_decider(play, &arena);
    Race race = {rows_new(&known, random_next(&own), effort.threads), effort,
                 play->rules->pending(play->settings, play->state), .started = clock_seconds()};
    enter_runners(&race, &own);
    run_race(&race);
    int count = lesser(most, race.entered);
    for (int i = 0; i < count; i++) {
        const Runner *runner = &race.runners[i];
        best[i] = (Candidate){runner->order, runner->worth / greater(runner->gain.pairs, 1), runner->gain.pairs};
    }
    rows_free(race.rows);
    arena_free(&arena);
    return count;
}
