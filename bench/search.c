/* Usage: bench-search SCENARIO SECONDS
 *
 * Searches at the decisions of games that drill plays, on one thread, and writes as JSON how much it got through. Every
 * STRIDE-th decision is taken, so that a short run sees all stages of a game. */
#include "players/search.h"

#include "players/player.h"
#include "scenario/scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STRIDE = 7 };

typedef struct {
    long long decisions, searches, playouts;
    double seconds; /* of the processor, in searches alone */
} Count;

static void time_search(const Scenario *scenario, const State *state, Random *random, Count *count)
{
    Candidate ranked[MOST_ORDERS];
    clock_t started = clock();
    int orders = search_rank(&(Play){scenario->rules, scenario->settings, (State *)state}, (Effort){0}, random, ranked,
                             MOST_ORDERS);
    count->seconds += (double)(clock() - started) / CLOCKS_PER_SEC;
    count->searches += orders > 1;
    for (int i = 0; i < orders; i++)
        count->playouts += ranked[i].playouts;
}

static void play(const Scenario *scenario, uint64_t seed, double seconds, Count *count)
{
    const RuleSet *rules = scenario->rules;
    const Settings *settings = scenario->settings;
    Arena arena = {0};
    State *state = rule_set_opening(rules, settings, &arena);
    Streams streams = streams_of(seed);
    Dice dice = dice_seeded(streams.dice);
    Random luck = {seed};
    for (int decider = rules->pending(settings, state); decider != DECIDER_OVER && count->seconds < seconds;) {
        if (decider >= 0 && count->decisions++ % STRIDE == 0)
            time_search(scenario, state, &luck, count);
        Order order = player_next_order(&(Play){rules, settings, (State *)state}, decider, BOTH_PLAYERS(PLAYER_DRILL),
                                        &streams, NULL);
        decider = rules->apply(settings, state, order, &dice, NULL);
    }
    arena_free(&arena);
}

int main(int argc, char **argv)
{
    Scenario scenario;
    Error error;
    if (argc != 3 || !scenario_load(&(ScenarioRequest){.name = argv[1]}, &scenario, &error)) {
        fprintf(stderr, "%s\n", argc != 3 ? "Usage: bench-search SCENARIO SECONDS" : error.message);
        return 2;
    }
    Count count = {0};
    double seconds = strtod(argv[2], NULL);
    for (uint64_t seed = 1; count.seconds < seconds; seed++)
        play(&scenario, seed, seconds, &count);
    printf("{\"searches\": %lld, \"playouts\": %lld, \"seconds\": %f}\n", count.searches, count.playouts,
           count.seconds);
    scenario_free(&scenario);
    return 0;
}
