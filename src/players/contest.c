#include "players/contest.h"

#include "platform/clock.h"
#include "platform/crew.h"
#include "platform/threads.h"
#include "players/trials.h"
#include "scenario/sending.h"

#include <stdatomic.h>

typedef struct {
    const Play *play;
    Contest contest;
    atomic_int next;
    Pairs *pairs; /* one for each thread */
} Playing;

static bool is_wanted(const Contest *contest, int number)
{
    double limit = number < ENOUGH_TRIAL_GAMES ? contest->given_up_at : contest->enough_by;
    return number < contest->games && (!contest->timed || clock_seconds() <= limit);
}

/* One game for each order, on the same dice. False if time ran out first. */
static bool play_set(const Contest *contest, const Trials *trials, int number, State *scratch, Ending *endings)
{
    uint64_t seed = random_stream(contest->seed, 1 + (uint64_t)number).state;
    for (int i = 0; i < contest->orders.count; i++) {
        TrialGame trial = trials_run(trials, contest->orders.at[i], seed, scratch, NULL);
        if (trial.given_up)
            return false;
        endings[i] = !trial.ended || trial.winner == NO_SIDE ? DRAWN : trial.winner == contest->side ? WON : LOST;
    }
    return true;
}

static void play_sets(void *context, int member)
{
    Playing *playing = context;
    const Contest *contest = &playing->contest;
    Trials trials = trials_to_the_end(playing->play);
    trials.deadline = contest->timed ? contest->given_up_at : 0;
    Arena arena = {0};
    State *state = arena_alloc(&arena, playing->play->rules->state_size);
    Pairs pairs = {0};
    Ending endings[MOST_SUGGESTIONS] = {0};
    for (int number; is_wanted(contest, number = atomic_fetch_add(&playing->next, 1)) &&
                     play_set(contest, &trials, number, state, endings);)
        for (int i = 0; i < contest->orders.count; i++)
            for (int j = 0; j < contest->orders.count; j++)
                pairs.games[i][j][endings[i]][endings[j]]++;
    playing->pairs[member] = pairs;
    arena_free(&arena);
}

static void add_pairs(Pairs *sum, const Pairs *more)
{
    for (int i = 0; i < MOST_SUGGESTIONS; i++)
        for (int j = 0; j < MOST_SUGGESTIONS; j++)
            for (int its = LOST; its < ENDINGS; its++)
                for (int others = LOST; others < ENDINGS; others++)
                    sum->games[i][j][its][others] += more->games[i][j][its][others];
}

/* A member of a crew. */

typedef struct {
    Arena arena;
    Play play;
    const Scenario *scenario;
} Desk;

/* Its contest's games from `first` on. The times are from now, for no two clocks agree. */
typedef struct {
    Contest contest;
    int first;
} Task;

static void shift_times(Contest *contest, double seconds)
{
    contest->enough_by += seconds;
    contest->given_up_at += seconds;
}

static void *open_desk(Parcel *brief)
{
    Arena arena = {0};
    Desk *desk = arena_alloc(&arena, sizeof *desk);
    desk->arena = arena;
    desk->scenario = play_receive(brief, &desk->arena, &desk->play);
    return desk;
}

static void play_task(void *context, Parcel *parcel, Parcel *answer)
{
    const Desk *desk = context;
    Task task;
    parcel_take(parcel, &task, sizeof task);
    shift_times(&task.contest, clock_seconds());
    Pairs pairs;
    play_sets(&(Playing){&desk->play, task.contest, task.first, &pairs}, 0);
    parcel_put(answer, &pairs, sizeof pairs);
}

static void close_desk(void *context)
{
    Desk *desk = context;
    scenario_give_back(desk->scenario);
    Arena arena = desk->arena;
    arena_free(&arena);
}

/* The tasks lengthen as the games prove to be quick. */
static bool next_task(void *context, int member, Parcel *parcel)
{
    (void)member;
    Playing *playing = context;
    Task task = {playing->contest, playing->next};
    if (!is_wanted(&task.contest, task.first))
        return false;
    playing->next = task.contest.games = lesser(task.first + 1 + task.first / 16, task.contest.games);
    shift_times(&task.contest, -clock_seconds());
    parcel_put(parcel, &task, sizeof task);
    return true;
}

static void add_answer(void *context, Parcel *answer)
{
    Pairs more;
    parcel_take(answer, &more, sizeof more);
    add_pairs(((Playing *)context)->pairs, &more);
}

Pairs contest_play(const Play *play, const Contest *contest)
{
    static const Trade trade = {open_desk, play_task, close_desk};
    Arena arena = {0};
    int threads = threads_cores();
    Playing playing = {play, *contest, .pairs = arena_alloc(&arena, (size_t)threads * sizeof(Pairs))};
    if (crew_is_needed()) {
        Parcel brief = parcel_new(&arena);
        play_send(&brief, play);
        Crew *crew = crew_hire(&trade, &brief, threads);
        crew_run(crew, (Foreman){next_task, add_answer, &playing});
        crew_dismiss(crew);
    } else {
        threads_run(threads, play_sets, &playing);
    }
    Pairs sum = {0};
    for (int i = 0; i < threads; i++)
        add_pairs(&sum, &playing.pairs[i]);
    arena_free(&arena);
    return sum;
}
