/* The orders at the root run a race in heats. In each heat all that are left are tried with the same seeds, and the
 * worse half drop out. The guide's order stays in to the end, as the one to beat. */
#include "players/search.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "players/shortlist.h"
#include "players/trials.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    MOST_RUNNERS = 96,
    BATCH = 2 * MOST_RUNNERS, /* trials between one change of the tree and the next */
    PLAYOUTS_A_RUNNER = 16,
    PROBE_EVERY = 3,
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
    TrialGame playout;
    bool made, probed;
    Probe probe;
    double probe_worth;
} Job;

typedef struct {
    Trials trials;
    Tree tree;
    Effort effort;
    int side;
    uint64_t seed;
    Runner runners[MOST_RUNNERS]; /* the guide's, the rest of those still in, and then those out, the latest first */
    int entered, left;
    int enough;             /* trials for a runner to be given up: the tree needs a while to find what it is good for */
    int rows;               /* a row is one trial of each runner, all with one seed */
    int trials_made, spent; /* and what they cost in playouts */
    double started, deadline;
    State **scratch; /* for each thread */
    Job *jobs;
    int job_count;
    atomic_int next_job;
} Race;

static double worth_to(int side, double worth)
{
    return side == 0 ? worth : 1 - worth;
}

/* One of the ripe nodes on a path, or -1. */
static int depth_to_probe(const Tree *tree, const TrialGame *playout, Random *random)
{
    int chosen = -1, ripe = 0;
    for (int depth = 0; depth < playout->path.count; depth++) {
        const TreeNode *node = tree_find(tree, playout->path.at[depth]);
        if (node && tree_is_ripe(node) && random_below(random, ++ripe) == 0)
            chosen = depth;
    }
    return chosen;
}

static void do_job(const Race *race, int number, State *scratch)
{
    Job *job = &race->jobs[number];
    int row = race->rows + number / race->left;
    job->made = row == 0 || !race->effort.milliseconds || clock_seconds() < race->deadline;
    if (!job->made)
        return;
    Order order = race->runners[number % race->left].order;
    Random random = random_stream(race->seed, (uint64_t)row);
    uint64_t seed = random_next(&random);
    job->playout = trials_run(&race->trials, order, seed, scratch, NULL);
    job->probe.depth = row % PROBE_EVERY == 0 ? depth_to_probe(&race->tree, &job->playout, &random) : -1;
    job->probed = job->probe.depth >= 0;
    if (job->probed) {
        TrialGame other = trials_run(&race->trials, order, seed, scratch, &job->probe);
        job->probe_worth = other.worth;
        job->playout.cost += other.cost;
    }
}

static void work(void *context, int member)
{
    Race *race = context;
    for (int number; (number = atomic_fetch_add(&race->next_job, 1)) < race->job_count;)
        do_job(race, number, race->scratch[member]);
}

static void add_to_tree(Tree *tree, const Job *job)
{
    for (int i = 0; i < job->playout.path.count; i++)
        tree_visit(tree, job->playout.path.at[i]);
    if (!job->probed)
        return;
    const Probe *probe = &job->probe;
    TreeNode *node = tree_find(tree, job->playout.path.at[probe->depth]);
    for (node->branches = 0; node->branches < probe->branches; node->branches++)
        node->orders[node->branches] = probe->orders[node->branches];
    if (probe->branch != probe->played)
        tree_learn(node, probe->branch, probe->played,
                   worth_to(probe->side, job->probe_worth) - worth_to(probe->side, job->playout.worth));
}

/* A row that the clock cut short is left out, since its trials could not be compared. */
static void add_row(Race *race, const Job *row)
{
    for (int i = 0; i < race->left; i++)
        if (!row[i].made)
            return;
    for (int i = 0; i < race->left; i++) {
        double worth = worth_to(race->side, row[i].playout.worth);
        race->runners[i].worth += worth;
        gain_add(&race->runners[i].gain, worth - worth_to(race->side, row[0].playout.worth));
        race->trials_made++;
        race->spent += row[i].playout.cost;
        add_to_tree(&race->tree, &row[i]);
    }
}

static void run_rows(Race *race, int rows)
{
    race->job_count = rows * race->left;
    race->next_job = 0;
    threads_run(lesser(race->effort.threads, race->job_count), work, race);
    for (int first = 0; first < race->job_count; first += race->left)
        add_row(race, &race->jobs[first]);
    race->rows += rows;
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
    while (race->left > 1) {
        double now = effort.milliseconds ? clock_seconds() : race->started;
        int cost = race->rows ? greater(race->spent / race->trials_made, 1) * race->left : race->left;
        int rows = (playouts - race->spent) / cost;
        if (race->rows > 0 && (now >= race->deadline || (rows < 1 && now >= until)))
            return;
        rows = clamp(now < until ? BATCH : rows, 1, BATCH / race->left);
        /* Short batches at first, while the cost of a trial is unknown and many may soon drop out. */
        run_rows(race, lesser(rows, greater(race->rows, 1)));
        thin_out(race, MOST_RUNNERS);
    }
}

/* To pass while a unit has something to do looks like a mistake, so that takes twice the proof. */
static bool is_better(const Race *race, const Runner *runner, const Runner *guides)
{
    bool idle = order_subject(race->trials.root->rules, guides->order) &&
                !order_subject(race->trials.root->rules, runner->order);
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
        cost += trials_run(&race->trials, order, (uint64_t)i, race->scratch[0], NULL).cost;
    double in_time = 0;
    if (race->effort.milliseconds)
        in_time = race->effort.milliseconds / 1000.0 * race->effort.threads * TIMED_TRIALS /
                  fmax(clock_seconds() - race->started, 1e-6);
    return (int)fmin(fmax(in_time, (double)race->effort.playouts * TIMED_TRIALS / cost), MOST_PLAYOUTS);
}

static void enter_runners(Race *race, Random *random)
{
    const Play *root = race->trials.root;
    Order orders[MOST_RUNNERS];
    race->entered = shortlist(root->rules, root->settings, root->state, trials_guide(&race->trials, root, random),
                              random, orders, MOST_RUNNERS);
    int expected = race->entered > 1 ? playouts_expected(race, orders[0]) : 0;
    race->entered = lesser(greater(expected / PLAYOUTS_A_RUNNER, 2), race->entered);
    race->enough = greater(expected / race->entered / 4, ENOUGH_TO_JUDGE);
    for (race->left = 0; race->left < race->entered; race->left++)
        race->runners[race->left] = (Runner){orders[race->left], race->left};
}

int search_rank(const Play *play, Effort effort, Random *random, Candidate *best, int most)
{
    Arena arena = {0};
    Random own = {random_next(random)};
    effort.playouts = effort.playouts ? effort.playouts : USUAL_PLAYOUTS;
    effort.threads = clamp(effort.threads, 1, MOST_THREADS);
    Race race = {.effort = effort,
                 .side = play->rules->pending(play->settings, play->state),
                 .seed = random_next(&own),
                 .started = clock_seconds(),
                 .scratch = arena_alloc(&arena, (size_t)effort.threads * sizeof(State *)),
                 .jobs = arena_alloc(&arena, BATCH * sizeof(Job))};
    race.trials = trials_ahead(play, &race.tree);
    /* With room between them, so that no two threads write to one line of the cache. */
    for (int i = 0; i < effort.threads; i++)
        race.scratch[i] = arena_alloc(&arena, play->rules->state_size + 128);
    enter_runners(&race, &own);
    run_race(&race);
    int count = lesser(most, race.entered);
    for (int i = 0; i < count; i++) {
        const Runner *runner = &race.runners[i];
        best[i] = (Candidate){runner->order, runner->worth / greater(runner->gain.pairs, 1), runner->gain.pairs};
    }
    tree_free(&race.tree);
    arena_free(&arena);
    return count;
}
