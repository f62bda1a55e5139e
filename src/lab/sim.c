#include "lab/sim.h"

#include "lab/sharing.h"

#include <string.h>

enum { ROUNDS = 40, USUAL_GAMES = 2000, SEARCH_GAMES = 100 };

static void count_ending(const Scenario *scenario, const SimGame *game, Totals *totals)
{
    ++*(game->outcome.winner == NO_SIDE ? &totals->draws : &totals->wins[game->outcome.winner]);
    totals->reasons[game->outcome.reason]++;
    for (int i = 0; scenario->rules->measures[i].name; i++)
        sums_add_reading(&totals->measures[i], game->readings[i]);
}

/* The reason that is kept is the earliest game's, however the games are shared out. */
static void add_card_count(Totals *totals, int card, const CardCount *more, int64_t game)
{
    CardCount *sum = &totals->card_counts[card];
    if (more->refused > 0 && (sum->refused == 0 || game < totals->first_refused[card])) {
        memcpy(sum->why, more->why, sizeof sum->why);
        totals->first_refused[card] = game;
    }
    sum->limited += more->limited;
    sum->refused += more->refused;
}

static void count_cards(SimTable *table, int64_t number, Totals *totals)
{
    Play *play = &table->play;
    for (int i = 0; i < table->cards; i++) {
        add_card_count(totals, i, &play->counts[i], number);
        if (table->game.ended)
            sums_add_reading(&totals->card_plays[i], (Reading){(int)play->counts[i].plays, 1});
        if (table->game.ended && i < cards_count(table->plan->scenario))
            sums_add_reading(&totals->card_tallies[i], (Reading){play->house.tallies[i], 1});
        play->counts[i] = (CardCount){0};
    }
    play_end(play);
}

SimTable sim_table(const SimPlan *plan, Arena *arena)
{
    const Scenario *scenario = plan->scenario;
    return (SimTable){plan,
                      play_new(scenario, rule_set_opening(scenario->rules, scenario->settings, arena), NULL),
                      {.state = arena_alloc(arena, scenario->rules->state_size),
                       .counts = arena_alloc(arena, MOST_SIM_CARDS * sizeof(CardCount))},
                      cards_count_all(scenario)};
}

void sim_play(SimTable *table, int64_t number, Totals *totals)
{
    const SimPlan *plan = table->plan;
    Play *play = &table->play;
    SimGame *game = &table->game;
    UsageLog counter = usage_log(&totals->usage);
    Log *log = plan->count_usage && !table->log ? &counter.log : table->log;
    play_reset(play, &table->opening);
    memset(game->readings, 0, sizeof game->readings);
    game->ended = play_out(play, &plan->players, streams_of(sim_game_seed(plan->seed, number)), log);
    totals->games++;
    if (game->ended) {
        game->outcome = play->rules->outcome(play->settings, play->state, game->readings);
        count_ending(plan->scenario, game, totals);
    } else {
        totals->unfinished++;
    }
    if (table->cards > 0)
        count_cards(table, number, totals);
}

static void play_games(SimPile *pile, int member, void *totals)
{
    Arena arena = {0};
    SimTable table = sim_table(pile->plan, &arena);
    for (int64_t number, end; sharing_take(pile, member, &number, &end);)
        while (number < end)
            sim_play(&table, number++, totals);
    arena_free(&arena);
}

void sim_add(Totals *totals, const Totals *more)
{
    totals->games += more->games;
    totals->draws += more->draws;
    totals->unfinished += more->unfinished;
    for (int i = 0; i < SIDES; i++)
        totals->wins[i] += more->wins[i];
    for (int i = 0; i < MOST_REASONS; i++)
        totals->reasons[i] += more->reasons[i];
    for (int i = 0; i < MOST_MEASURES; i++)
        sums_add(&totals->measures[i], more->measures[i]);
    for (int i = 0; i < MOST_HOUSE_CARDS; i++)
        sums_add(&totals->card_tallies[i], more->card_tallies[i]);
    for (int i = 0; i < MOST_SIM_CARDS; i++) {
        sums_add(&totals->card_plays[i], more->card_plays[i]);
        add_card_count(totals, i, &more->card_counts[i], more->first_refused[i]);
    }
    usage_add(&totals->usage, &more->usage);
}

static void add_games(void *sum, const void *more)
{
    sim_add(sum, more);
}

Totals sim_run(const SimPlan *plan)
{
    static const Counting counting = {sizeof(Totals), play_games, add_games};
    Totals totals = {0};
    sharing_run(&counting, plan, NULL, &totals);
    return totals;
}

int64_t sim_usual_games(const SimPlan *plan)
{
    if (plan->players.at[0] == PLAYER_SEARCH || plan->players.at[1] == PLAYER_SEARCH)
        return SEARCH_GAMES;
    return plan->scenario->rules->lab_games ? plan->scenario->rules->lab_games : USUAL_GAMES;
}

bool sim_next_round(const SimPlan *plan, int64_t done, SimPlan *round)
{
    int64_t size = plan->games / ROUNDS, least = (int64_t)plan->threads * sharing_batch(plan);
    size = size > least ? size : least;
    *round = *plan;
    round->first += done;
    round->games = size < plan->games - done ? size : plan->games - done;
    return round->games > 0 && !(plan->stop && *plan->stop);
}
