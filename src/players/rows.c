#include "players/rows.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "scenario/sending.h"

enum { PROBE_EVERY = 3, FEWEST_TASKS = 4 /* for each member of a crew, in a batch */ };

Rows *rows_new(const Play *play, uint64_t seed, int threads)
{
    Arena arena = {0};
    Rows *rows = arena_alloc(&arena, sizeof *rows);
    *rows = (Rows){arena, .seed = seed, .threads = threads};
    rows->trials = trials_ahead(play, &rows->tree);
    rows->made = arena_alloc(&rows->arena, BATCH_TRIALS * sizeof(RowTrial));
    rows->scratch = arena_alloc(&rows->arena, (size_t)threads * sizeof(State *));
    /* With room between them, so that no two threads write to one line of the cache. */
    for (int i = 0; i < threads; i++)
        rows->scratch[i] = arena_alloc(&rows->arena, play->rules->state_size + 128);
    return rows;
}

void rows_free(Rows *rows)
{
    crew_dismiss(rows->crew);
    tree_free(&rows->tree);
    Arena arena = rows->arena;
    arena_free(&arena);
}

static int trials_in(const Batch *batch)
{
    return batch->rows * batch->orders.count;
}

/* One of the ripe nodes on a path, or -1. */
static int depth_to_probe(const Tree *tree, const TrialGame *game, Random *random)
{
    int chosen = -1, ripe = 0;
    for (int depth = 0; depth < game->path.count; depth++) {
        const TreeNode *node = tree_find(tree, game->path.at[depth]);
        if (node && tree_is_ripe(node) && random_below(random, ++ripe) == 0)
            chosen = depth;
    }
    return chosen;
}

static void play_trial(const Rows *rows, int number, State *scratch)
{
    const Batch *batch = &rows->batch;
    RowTrial *trial = &rows->made[number];
    int row = batch->first + number / batch->orders.count;
    trial->made = row == 0 || batch->deadline <= 0 || clock_seconds() < batch->deadline;
    if (!trial->made)
        return;
    Order order = batch->orders.at[number % batch->orders.count];
    Random random = random_stream(rows->seed, (uint64_t)row);
    uint64_t seed = random_next(&random);
    trial->game = trials_run(&rows->trials, order, seed, scratch, NULL);
    trial->probe.depth = row % PROBE_EVERY == 0 ? depth_to_probe(&rows->tree, &trial->game, &random) : -1;
    trial->probed = trial->probe.depth >= 0;
    if (trial->probed) {
        TrialGame other = trials_run(&rows->trials, order, seed, scratch, &trial->probe);
        trial->probe_worth = other.worth;
        trial->game.cost += other.cost;
    }
}

static void play_on_thread(void *context, int member)
{
    Rows *rows = context;
    for (int number; (number = atomic_fetch_add(&rows->taken, 1)) < trials_in(&rows->batch);)
        play_trial(rows, number, rows->scratch[member]);
}

static void add_to_tree(Tree *tree, const RowTrial *trial)
{
    for (int i = 0; i < trial->game.path.count; i++)
        tree_visit(tree, trial->game.path.at[i]);
    if (!trial->probed)
        return;
    const Probe *probe = &trial->probe;
    TreeNode *node = tree_find(tree, trial->game.path.at[probe->depth]);
    for (node->branches = 0; node->branches < probe->branches; node->branches++)
        node->orders[node->branches] = probe->orders[node->branches];
    if (probe->branch != probe->played)
        tree_learn(node, probe->branch, probe->played,
                   worth_to(probe->side, trial->probe_worth) - worth_to(probe->side, trial->game.worth));
}

/* A member of a crew. */

typedef struct {
    Arena arena;
    Play play;
    const Scenario *scenario;
    Rows *rows;
} Desk;

/* Trials from `first` to just before `end`. The batch's deadline is in seconds from now, for no two clocks agree. */
typedef struct {
    Batch batch;
    bool timed;
    int first, end;
} Task;

static void *open_desk(Parcel *brief)
{
    Arena arena = {0};
    Desk *desk = arena_alloc(&arena, sizeof *desk);
    desk->arena = arena;
    uint64_t seed;
    parcel_take(brief, &seed, sizeof seed);
    desk->scenario = play_receive(brief, &desk->arena, &desk->play);
    desk->rows = rows_new(&desk->play, seed, 1);
    return desk;
}

static void play_task(void *context, Parcel *parcel, Parcel *answer)
{
    Rows *rows = ((Desk *)context)->rows;
    Task task;
    parcel_take(parcel, &task, sizeof task);
    for (RowTrial trial; parcel_has_more(parcel);) {
        parcel_take(parcel, &trial, sizeof trial);
        add_to_tree(&rows->tree, &trial);
    }
    rows->batch = task.batch;
    rows->batch.deadline = task.timed ? clock_seconds() + task.batch.deadline : 0;
    for (int number = task.first; number < task.end; number++)
        play_trial(rows, number, rows->scratch[0]);
    parcel_put(answer, &task.first, sizeof task.first);
    parcel_put(answer, &rows->made[task.first], (size_t)(task.end - task.first) * sizeof(RowTrial));
}

static void close_desk(void *context)
{
    Desk *desk = context;
    rows_free(desk->rows);
    scenario_give_back(desk->scenario);
    Arena arena = desk->arena;
    arena_free(&arena);
}

static bool next_task(void *context, int member, Parcel *parcel)
{
    Rows *rows = context;
    int all = trials_in(&rows->batch), first = rows->taken;
    if (first >= all)
        return false;
    int count = greater((all - first) / rows->threads / 2, all / rows->threads / FEWEST_TASKS);
    Task task = {rows->batch, rows->batch.deadline > 0, first, lesser(first + greater(count, 1), all)};
    task.batch.deadline -= clock_seconds();
    rows->taken = task.end;
    parcel_put(parcel, &task, sizeof task);
    parcel_put(parcel, rows->news.bytes.data + rows->heard[member], rows->news.bytes.length - rows->heard[member]);
    rows->heard[member] = rows->news.bytes.length;
    return true;
}

static void take_answer(void *context, Parcel *answer)
{
    const Rows *rows = context;
    int number;
    parcel_take(answer, &number, sizeof number);
    while (parcel_has_more(answer))
        parcel_take(answer, &rows->made[number++], sizeof(RowTrial));
}

static void hire_crew(Rows *rows)
{
    static const Trade trade = {open_desk, play_task, close_desk};
    Parcel brief = parcel_new(&rows->arena);
    parcel_put(&brief, &rows->seed, sizeof rows->seed);
    play_send(&brief, rows->trials.root);
    rows->crew = crew_hire(&trade, &brief, rows->threads);
    rows->news = parcel_new(&rows->arena);
    rows->heard = arena_alloc(&rows->arena, (size_t)rows->threads * sizeof(size_t));
}

static void drop_old_news(Rows *rows)
{
    for (int member = 0; member < rows->threads; member++)
        if (rows->heard[member] < rows->news.bytes.length)
            return;
    text_cut(&rows->news.bytes, 0);
    for (int member = 0; member < rows->threads; member++)
        rows->heard[member] = 0;
}

bool row_is_whole(const RowTrial *row, int orders)
{
    for (int i = 0; i < orders; i++)
        if (!row[i].made)
            return false;
    return true;
}

const RowTrial *rows_play(Rows *rows, const Batch *batch)
{
    int orders = batch->orders.count;
    rows->batch = *batch;
    rows->taken = 0;
    if (crew_is_needed()) {
        if (!rows->crew)
            hire_crew(rows);
        crew_run(rows->crew, (Foreman){next_task, take_answer, rows});
        drop_old_news(rows);
    } else {
        threads_run(lesser(rows->threads, trials_in(batch)), play_on_thread, rows);
    }
    for (const RowTrial *row = rows->made; row < rows->made + trials_in(batch); row += orders) {
        if (!row_is_whole(row, orders))
            continue;
        for (int i = 0; i < orders; i++)
            add_to_tree(&rows->tree, &row[i]);
        if (rows->crew)
            parcel_put(&rows->news, row, (size_t)orders * sizeof *row);
    }
    return rows->made;
}
