#include "players/advice.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "players/muster.h"
#include "players/search.h"

enum {
    SEARCH_MILLISECONDS = 600,
    TRIAL_MILLISECONDS = 1000,
    LONGEST_MILLISECONDS = 1900, /* of the whole, where games are so long that there have been too few */
    MOST_GAMES = 40000,          /* more would not change a whole percentage */
    MOST_CANDIDATES = 64,
    SEED = 1,
};

/* Whether a player would think them one idea: the same piece doing the same thing in much the same place. */
static bool are_alike(const Scene *scene, const SceneOrder *a, const SceneOrder *b)
{
    if (a->order.verb != b->order.verb || a->piece != b->piece || !a->spot || !b->spot)
        return false;
    bool roams = scene->board == BOARD_TABLE && a->places;
    return roams ? scene_paces_between(scene, a->spot, b->spot) <= 1 : a->spot == b->spot;
}

static void propose(const Play *play, int playouts, Advice *advice)
{
    const RuleSet *rules = play->rules;
    const Settings *settings = play->settings;
    const State *state = play->state;
    Candidate ranked[MOST_CANDIDATES];
    Order orders[MOST_CANDIDATES + 1 + MOST_ORDERS];
    Random random = random_stream(SEED, 0);
    Effort effort = {playouts ? playouts : USUAL_PLAYOUTS, playouts ? 0 : SEARCH_MILLISECONDS, threads_cores()};
    int count = search_rank(play, effort, &random, ranked, MOST_CANDIDATES);
    for (int i = 0; i < count; i++)
        orders[i] = ranked[i].order;
    orders[count++] = rules->drill(settings, state, &random, NULL);
    int listed = rules->list_orders(settings, state, orders + count);
    advice->forced = listed == 1;
    /* Where there are so few, a player wants to hear of them all, even one that search thought nothing of. */
    count += listed <= MOST_SUGGESTIONS ? listed : 0;

    Arena arena = {0};
    Scene scene = rule_set_scene_offering(rules, settings, state, orders, count, &arena);
    int taken[MOST_SUGGESTIONS];
    for (int i = 0; i < count && advice->suggestions.count < MOST_SUGGESTIONS; i++) {
        bool fresh = true;
        for (int j = 0; j < advice->suggestions.count; j++)
            fresh &=
                !order_equal(orders[i], orders[taken[j]]) &&
                (listed <= MOST_SUGGESTIONS || !are_alike(&scene, &scene.orders.at[i], &scene.orders.at[taken[j]]));
        if (fresh) {
            taken[advice->suggestions.count] = i;
            advice->suggestions.at[advice->suggestions.count++] = (Suggestion){orders[i], .searched = i == 0};
        }
    }
    arena_free(&arena);
}

/* By how much one suggestion's games ended better than another's. A made-up pair that goes each way keeps the interval
 * honest when there are few games, or few that differ. */
static Estimate lead_of(const Pairs *pairs, int one, int other)
{
    MeasureSums sums = {0};
    for (int its = LOST; its < ENDINGS; its++) {
        for (int others = LOST; others < ENDINGS; others++) {
            int64_t lead = its - others, games = pairs->games[one][other][its][others];
            games += lead == WON || lead == -WON;
            sums.total += games * lead;
            sums.count += games * WON;
            sums.total_squared += games * lead * lead;
            sums.total_by_count += games * lead * WON;
            sums.count_squared += games * WON * WON;
        }
    }
    return estimate_mean(&sums);
}

static int score_of(const Suggestion *suggestion)
{
    return suggestion->wins * WON + suggestion->draws * DRAWN;
}

static void swap(Suggestion *a, Suggestion *b)
{
    Suggestion kept = *a;
    *a = *b;
    *b = kept;
}

static void judge(const Pairs *pairs, Advice *advice)
{
    Suggestion *all = advice->suggestions.at;
    int count = advice->suggestions.count, first = 0;
    for (int i = 0; i < count; i++) {
        all[i].wins = pairs->games[i][i][WON][WON];
        all[i].draws = pairs->games[i][i][DRAWN][DRAWN];
        advice->games = all[i].wins + all[i].draws + pairs->games[i][i][LOST][LOST];
        all[i].chance = advice->games ? estimate_rate(all[i].wins, advice->games) : (Estimate){0, 0, 1};
        if (lead_of(pairs, i, 0).low > 0 && score_of(&all[i]) > score_of(&all[first]))
            first = i;
    }
    for (int i = 0; i < count; i++) {
        all[i].behind = i == first ? (Estimate){0} : lead_of(pairs, first, i);
        all[i].close = i != first && all[i].behind.low <= 0;
    }
    swap(&all[0], &all[first]);
    for (int i = 2; i < count; i++)
        for (int j = i; j > 1 && score_of(&all[j]) > score_of(&all[j - 1]); j--)
            swap(&all[j], &all[j - 1]);
}

Advice advice_for(const Play *play, int playouts)
{
    if (!playouts)
        muster_crew(threads_cores());
    double started = clock_seconds();
    Arena arena = {0};
    Play known = play_known_to_decider(play, &arena);
    play = &known;
    Advice advice = {.side = play->rules->pending(play->settings, play->state)};
    propose(play, playouts, &advice);
    Contest contest = {{advice.suggestions.count},
                       advice.side,
                       SEED,
                       playouts ? playouts : MOST_GAMES,
                       .timed = !playouts,
                       .enough_by = clock_seconds() + TRIAL_MILLISECONDS / 1000.0,
                       .given_up_at = started + LONGEST_MILLISECONDS / 1000.0};
    for (int i = 0; i < advice.suggestions.count; i++)
        contest.orders.at[i] = advice.suggestions.at[i].order;
    Pairs pairs = contest_play(play, &contest);
    judge(&pairs, &advice);
    arena_free(&arena);
    return advice;
}
