#include "lab/sharing.h"

#include "platform/crew.h"
#include "platform/threads.h"
#include "scenario/sending.h"

/* The last two are how many of a crew's tasks make up the usual number of games. */
enum { LONGEST_BATCH = 32, LONG_TASKS = 16, SHORT_TASKS = 200, CACHE_LINES = 128 /* bytes */ };

typedef struct {
    const Counting *counting;
    SimPile pile;
    void *sum;
    void **counts; /* for each thread or, with a crew, one for the latest answer */
} Sharing;

static int64_t within(int64_t number, int64_t least, int64_t most)
{
    return number > most ? most : number < least ? least : number;
}

int sharing_batch(const SimPlan *plan)
{
    return clamp((int)sim_usual_games(plan) / 500, 1, LONGEST_BATCH);
}

static bool take(SimPile *pile, int64_t games, bool tells, int64_t *first, int64_t *end)
{
    const SimPlan *plan = pile->plan;
    if (plan->stop && *plan->stop)
        return false;
    int64_t taken = atomic_fetch_add(&pile->taken, games);
    if (taken >= plan->games)
        return false;
    if (tells && plan->progress)
        plan->progress(plan->context, taken, plan->games);
    *first = plan->first + taken;
    *end = plan->first + within(taken + games, 0, plan->games);
    return true;
}

bool sharing_take(SimPile *pile, int member, int64_t *first, int64_t *end)
{
    return take(pile, sharing_batch(pile->plan), member == 0, first, end);
}

static void play_on_thread(void *context, int member)
{
    Sharing *sharing = context;
    sharing->counting->play(&sharing->pile, member, sharing->counts[member]);
}

/* A member of a crew. */

typedef struct {
    Arena arena;
    const Counting *counting;
    SimPlan plan, twin;
} Desk;

static void send_plan(Parcel *parcel, const SimPlan *plan)
{
    SimPlan bare = {.players = plan->players, .seed = plan->seed, .threads = 1, .count_usage = plan->count_usage};
    parcel_put(parcel, &bare, sizeof bare);
    scenario_send(parcel, plan->scenario);
}

static void receive_plan(Parcel *parcel, SimPlan *plan)
{
    parcel_take(parcel, plan, sizeof *plan);
    plan->scenario = scenario_receive(parcel);
}

static void *open_desk(Parcel *brief)
{
    Arena arena = {0};
    Desk *desk = arena_alloc(&arena, sizeof *desk);
    desk->arena = arena;
    parcel_take(brief, &desk->counting, sizeof(const Counting *));
    receive_plan(brief, &desk->plan);
    if (parcel_has_more(brief))
        receive_plan(brief, &desk->twin);
    return desk;
}

static void play_task(void *context, Parcel *task, Parcel *answer)
{
    Desk *desk = context;
    parcel_take(task, &desk->plan.first, sizeof desk->plan.first);
    parcel_take(task, &desk->plan.games, sizeof desk->plan.games);
    Arena arena = {0};
    void *counts = arena_alloc(&arena, desk->counting->size);
    desk->counting->play(&(SimPile){&desk->plan, desk->twin.scenario ? &desk->twin : NULL}, 0, counts);
    parcel_put(answer, counts, desk->counting->size);
    arena_free(&arena);
}

static void close_desk(void *context)
{
    Desk *desk = context;
    scenario_give_back(desk->plan.scenario);
    if (desk->twin.scenario)
        scenario_give_back(desk->twin.scenario);
    Arena arena = desk->arena;
    arena_free(&arena);
}

/* The tasks shorten towards the end, so that the members finish together. */
static bool next_task(void *context, int member, Parcel *task)
{
    (void)member;
    SimPile *pile = &((Sharing *)context)->pile;
    const SimPlan *plan = pile->plan;
    int64_t usual = sim_usual_games(plan), even_share = (plan->games + plan->threads - 1) / plan->threads;
    int64_t least = within(usual / SHORT_TASKS, 1, even_share), first, end;
    int64_t games = within((plan->games - pile->taken) / plan->threads / 2, least, usual / LONG_TASKS + 1);
    if (!take(pile, games, true, &first, &end))
        return false;
    parcel_put(task, (int64_t[]){first, end - first}, 2 * sizeof(int64_t));
    return true;
}

static void add_answer(void *context, Parcel *answer)
{
    const Sharing *sharing = context;
    parcel_take(answer, sharing->counts[0], sharing->counting->size);
    sharing->counting->add(sharing->sum, sharing->counts[0]);
}

static void run_by_crew(Sharing *sharing, Arena *arena)
{
    static const Trade trade = {open_desk, play_task, close_desk};
    Parcel brief = parcel_new(arena);
    parcel_put(&brief, &sharing->counting, sizeof(const Counting *));
    send_plan(&brief, sharing->pile.plan);
    if (sharing->pile.twin)
        send_plan(&brief, sharing->pile.twin);
    Crew *crew = crew_hire(&trade, &brief, sharing->pile.plan->threads);
    crew_run(crew, (Foreman){next_task, add_answer, sharing});
    crew_dismiss(crew);
}

void sharing_run(const Counting *counting, const SimPlan *plan, const SimPlan *twin, void *sum)
{
    if (plan->games <= 0)
        return;
    Arena arena = {0};
    int counters = crew_is_needed() ? 1 : plan->threads;
    Sharing sharing = {counting, {plan, twin}, sum, arena_alloc(&arena, (size_t)counters * sizeof(void *))};
    /* With room between them, so that no two threads write to one line of the cache. */
    for (int i = 0; i < counters; i++)
        sharing.counts[i] = arena_alloc(&arena, counting->size + CACHE_LINES);
    if (crew_is_needed()) {
        run_by_crew(&sharing, &arena);
    } else {
        threads_run(plan->threads, play_on_thread, &sharing);
        for (int i = 0; i < counters; i++)
            counting->add(sum, sharing.counts[i]);
    }
    arena_free(&arena);
}
