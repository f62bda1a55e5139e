#include "lab/playtest/playtest.h"

#include "lab/sharing.h"
#include "players/battle.h"

enum { LISTS_ORDERS_EVERY = 16 /* games */, MOST_BLOWS_IN_A_STEP = 64 };

/* One thread's eyes. */
typedef struct {
    Watcher whole; /* first, since its log stands for the spectator */
    Watcher battles;
    Playtest *seen;
    /* Of the game under way. Its board is read once there is fighting, when any terrain has been diced. */
    int length;
    bool surveyed;
    HeatBoard board;
    LIST(Spot, MOST_BLOWS_IN_A_STEP) blows;
} Spectator;

static void on_event(Log *log, const Event *event)
{
    Spectator *spectator = (Spectator *)log;
    watcher_event(log, event);
    if (spectator->whole.rules->rules[event->rule].blow && event->place &&
        spectator->blows.count < MOST_BLOWS_IN_A_STEP)
        spectator->blows.at[spectator->blows.count++] = event->place;
}

static void on_position(Log *log, const Settings *settings, const State *state, int decider)
{
    Spectator *spectator = (Spectator *)log;
    const RuleSet *rules = spectator->whole.rules;
    watcher_position(log, settings, state, decider);
    /* Some rules move on to the next turn before they find that there is none. */
    if (decider != DECIDER_OVER)
        spectator->length = rules->turn(settings, state);
    if (spectator->blows.count && !spectator->surveyed) {
        Arena arena = {0};
        Scene scene = rule_set_scene_offering(rules, settings, state, NULL, 0, &arena);
        heat_survey(&spectator->seen->heat, &scene, &spectator->board);
        spectator->surveyed = true;
        arena_free(&arena);
    }
    for (int i = 0; i < spectator->blows.count; i++)
        heat_strike(&spectator->seen->heat, &spectator->board, spectator->blows.at[i]);
    spectator->blows.count = 0;
}

/* `lead` is above 0 if the game is the better one, and 0 for a tie. */
static void keep_better(Example *kept, const Example *game, int lead)
{
    if (game->found && (!kept->found || lead > 0 || (lead == 0 && game->number < kept->number)))
        *kept = *game;
}

static void keep_extremes(Playtest *playtest, const Example *game)
{
    keep_better(&playtest->shortest, game, playtest->shortest.length - game->length);
    keep_better(&playtest->longest, game, game->length - playtest->longest.length);
    if (game->result == RESULT_DRAWN)
        return;
    int winner = game->result, loser = other_side(winner);
    Example *best = &playtest->biggest[winner];
    int lead = (game->lost[loser] - game->lost[winner]) - (best->lost[loser] - best->lost[winner]);
    keep_better(best, game, lead ? lead : best->length - game->length);
}

static void count_game(Spectator *spectator, int64_t number, Outcome outcome)
{
    Playtest *seen = spectator->seen;
    Example game = {true, number, outcome.winner == NO_SIDE ? RESULT_DRAWN : outcome.winner, outcome.reason,
                    spectator->length};
    for (int side = 0; side < SIDES; side++)
        game.lost[side] = spectator->whole.lost[side] + spectator->battles.lost[side];
    LengthCount *length = &seen->lengths[clamp(game.length, 0, LONGEST_COUNTED)][game.result];
    length->games++;
    keep_better(&length->first, &game, 0);
    seen->endings[game.reason][game.result]++;
    seen->total_length += game.length;
    seen->bloodless += !spectator->surveyed;
    keep_extremes(seen, &game);
}

static void watch_game(Spectator *spectator, SimTable *table, int64_t number)
{
    watcher_begin(&spectator->whole, number % LISTS_ORDERS_EVERY == 0);
    watcher_begin(&spectator->battles, number % LISTS_ORDERS_EVERY == 0);
    spectator->length = spectator->blows.count = 0;
    spectator->surveyed = false;
    sim_play(table, number, &spectator->seen->totals);
    if (table->game.ended)
        count_game(spectator, number, table->game.outcome);
}

static void watch_games(SimPile *pile, int member, void *playtest)
{
    Arena arena = {0};
    Spectator *spectator = arena_alloc(&arena, sizeof *spectator);
    spectator->seen = playtest;
    const Scenario *scenario = pile->plan->scenario;
    watcher_init(&spectator->whole, scenario->rules, &spectator->seen->whole);
    watcher_init(&spectator->battles, scenario_battle_rules(scenario).rules, &spectator->seen->battles);
    SimTable table = sim_table(pile->plan, &arena);
    table.log = &spectator->whole.log;
    table.log->event = on_event;
    table.log->position = on_position;
    table.log->battles = spectator->battles.rules ? &spectator->battles.log : NULL;
    for (int64_t number, end; sharing_take(pile, member, &number, &end);)
        while (number < end)
            watch_game(spectator, &table, number++);
    arena_free(&arena);
}

static void add_playtest(void *to, const void *from)
{
    Playtest *sum = to;
    const Playtest *more = from;
    sim_add(&sum->totals, &more->totals);
    for (int result = 0; result < RESULTS; result++) {
        for (int reason = 0; reason < MOST_REASONS; reason++)
            sum->endings[reason][result] += more->endings[reason][result];
        for (int length = 0; length <= LONGEST_COUNTED; length++) {
            sum->lengths[length][result].games += more->lengths[length][result].games;
            keep_better(&sum->lengths[length][result].first, &more->lengths[length][result].first, 0);
        }
    }
    sum->total_length += more->total_length;
    sum->bloodless += more->bloodless;
    observations_add(&sum->whole, &more->whole);
    observations_add(&sum->battles, &more->battles);
    heat_add(&sum->heat, &more->heat);
    keep_extremes(sum, &more->shortest);
    keep_extremes(sum, &more->longest);
    for (int side = 0; side < SIDES; side++)
        keep_extremes(sum, &more->biggest[side]);
}

void playtest_run(const SimPlan *plan, Playtest *playtest)
{
    static const Counting counting = {sizeof(Playtest), watch_games, add_playtest};
    sharing_run(&counting, plan, NULL, playtest);
}

/* Among the games with the results from `first` to `last`. */
static int length_at(const Playtest *playtest, int percent, int first, int last)
{
    int64_t all = 0, so_far = 0;
    for (int length = 0; length <= LONGEST_COUNTED; length++)
        for (int result = first; result <= last; result++)
            all += playtest->lengths[length][result].games;
    for (int length = 0; length < LONGEST_COUNTED; length++) {
        for (int result = first; result <= last; result++)
            so_far += playtest->lengths[length][result].games;
        if (so_far * 100 >= all * percent)
            return length;
    }
    return LONGEST_COUNTED;
}

int playtest_length_at(const Playtest *playtest, int percent)
{
    return length_at(playtest, percent, 0, RESULTS - 1);
}

Example playtest_typical(const Playtest *playtest)
{
    const Totals *totals = &playtest->totals;
    int result = totals->wins[1] > totals->wins[0];
    if (totals->draws > totals->wins[result])
        result = RESULT_DRAWN;
    return playtest->lengths[length_at(playtest, 50, result, result)][result].first;
}
