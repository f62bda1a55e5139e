/* Ten thousand games of every scenario, or a thousand where each has battles to fight, with settings drawn from across
 * their ranges: all must end. Too long for ./test, so scripts/soak runs it. */
#include "lab/sim.h"
#include "support/walk.h"

#include <inttypes.h>
#include <stdio.h>

enum { MIXES = 1000, GAMES_A_MIX = 10 };

static int64_t played;

static void play_to_the_end(const Setup *setup)
{
    const Scenario *scenario = setup->scenario;
    if (setup->shipped)
        print_message("%s (%" PRId64 " games so far)\n", setup->name, played);
    SimPlan plan = {scenario, .seed = setup->seed, .threads = 1};
    plan.games = strcmp(scenario->rules->name, "campaign") == 0 ? 1 : GAMES_A_MIX;
    for (int side = 0; side < SIDES; side++)
        plan.players.at[side] = (setup->seed >> (2 * side)) % 4 ? PLAYER_DRILL : PLAYER_RANDOM;
    Totals totals = sim_run(&plan);
    check(totals.games == plan.games && totals.unfinished == 0, "%s, seed %" PRIu64 ", %s against %s: it does not end.",
          setup->name, setup->seed, player_names[plan.players.at[0]], player_names[plan.players.at[1]]);
    played += totals.games;
}

TEST(every_game_ends)
{
    walk_setups((Breadth){true, MIXES}, play_to_the_end);
    print_message("%" PRId64 " games in all\n", played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_game_ends)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
