#include "cli/batch.h"

#include "platform/clock.h"
#include "platform/threads.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_GAMES = 1000000000, BAR_WIDTH = 30 };

typedef struct {
    double started, drawn;
} Progress;

static Progress shown;
static atomic_bool interrupted;

static void draw_progress(void *context, int64_t done, int64_t games)
{
    Progress *progress = context;
    double now = clock_seconds();
    if (now - progress->drawn < 0.1 || done == 0)
        return;
    progress->drawn = now;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / games ? '#' : '.';
    fprintf(stderr, "\r[%s] %3d%%, about %.0f s to go\033[K", bar, (int)(done * 100 / games),
            (now - progress->started) * (double)(games - done) / (double)done + 0.5);
}

bool batch_read_plan(const Call *call, const Scenario *scenario, int64_t usual_games, SimPlan *plan, Error *error)
{
    uint64_t games = (uint64_t)usual_games, seed = 1, threads = (uint64_t)threads_cores(), playouts = USUAL_PLAYOUTS;
    Seating seating = {.players = {PLAYER_DRILL, PLAYER_DRILL}};
    if (!flags_number(call, FLAG_GAMES, 1, MOST_GAMES, &games, error) ||
        !flags_number(call, FLAG_SEED, 0, UINT64_MAX, &seed, error) ||
        !flags_number(call, FLAG_THREADS, 1, MOST_THREADS, &threads, error) ||
        !flags_number(call, FLAG_PLAYOUTS, 1, MOST_PLAYOUTS, &playouts, error) ||
        !flags_seating(call, scenario, &seating, error))
        return false;
    if (seating.players[0] == PLAYER_YOU || seating.players[1] == PLAYER_YOU)
        return fail(error, "A simulation plays by itself, so no player can be you. To take a side, use \"play\".");
    Players players = {{seating.players[0], seating.players[1]}, {(int)playouts}};
    *plan = (SimPlan){scenario, players, (int64_t)games, seed, (int)threads, flags_value(call, FLAG_USAGE) != NULL};
    return true;
}

static void interrupt(int number)
{
    (void)number;
    interrupted = true;
}

void batch_begin(SimPlan *plan)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESETHAND | SA_RESTART}, NULL);
    plan->stop = &interrupted;
    shown = (Progress){clock_seconds(), clock_seconds()};
    if (isatty(STDERR_FILENO)) {
        plan->progress = draw_progress;
        plan->context = &shown;
    }
}

bool batch_end(int64_t games, Error *error)
{
    signal(SIGINT, SIG_DFL);
    Arena arena = {0};
    const char *played = arena_format(&arena, "%s game%s", text_counted(&arena, games), plural(games));
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r\033[KPlayed %s in %.1f s.\n", played, clock_seconds() - shown.started);
    if (interrupted && games)
        fprintf(stderr, "Stopped early: these figures are from the first %s.\n", played);
    arena_free(&arena);
    return games || !interrupted || fail_system(error, "Stopped before any game had ended.");
}
