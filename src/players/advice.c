#include "players/advice.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "players/search.h"
#include "players/trials.h"

#include <stdatomic.h>

enum {
    SEARCH_MILLISECONDS = 600,
    TRIAL_MILLISECONDS = 1000,
    LONGEST_MILLISECONDS = 1900, /* of the whole, where games are so long that there have been too few */
    MOST_GAMES = 40000,          /* more would not change a whole percentage */
    MOST_CANDIDATES = 64,
    SEED = 1,
};

typedef enum { LOST, DRAWN, WON, ENDINGS } Ending;

/* How often one suggestion's game ended this way, and another's on the same dice that way. */
typedef struct {
    int games[MOST_SUGGESTIONS][MOST_SUGGESTIONS][ENDINGS][ENDINGS];
} Pairs;

typedef struct {
    Trials trials;
    const Advice *advice;
    int most_games;
    double deadline; /* 0 for none */
    _Atomic int next;
    Pairs *pairs; /* one for each thread */
} Contest;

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

/* One game for each suggestion, on the same dice. False if time ran out first. */
static bool play_set(const Contest *contest, int number, State *scratch, Ending *endings)
{
    const Advice *advice = contest->advice;
    uint64_t seed = random_stream(SEED, 1 + (uint64_t)number).state;
    for (int i = 0; i < advice->suggestions.count; i++) {
        TrialGame trial = trials_run(&contest->trials, advice->suggestions.at[i].order, seed, scratch, NULL);
        if (trial.given_up)
            return false;
        endings[i] = !trial.ended || trial.winner == NO_SIDE ? DRAWN : trial.winner == advice->side ? WON : LOST;
    }
    return true;
}

static void play_trials(void *context, int member)
{
    Contest *contest = context;
    int count = contest->advice->suggestions.count;
    Arena arena = {0};
    State *state = arena_alloc(&arena, contest->trials.root->rules->state_size);
    Pairs pairs = {0};
    for (int number; (number = atomic_fetch_add(&contest->next, 1)) < contest->most_games;) {
        Ending endings[MOST_SUGGESTIONS] = {0};
        if ((contest->deadline > 0 && number >= ENOUGH_TRIAL_GAMES && clock_seconds() > contest->deadline) ||
            !play_set(contest, number, state, endings))
            break;
        for (int i = 0; i < count; i++)
            for (int j = 0; j < count; j++)
                pairs.games[i][j][endings[i]][endings[j]]++;
    }
    contest->pairs[member] = pairs;
    arena_free(&arena);
}

static int games_ending(const Contest *contest, int threads, int one, int other, Ending its, Ending others)
{
    int games = 0;
    for (int i = 0; i < threads; i++)
        games += contest->pairs[i].games[one][other][its][others];
    return games;
}

/* By how much one suggestion's games ended better than another's. A made-up pair that goes each way keeps the interval
 * honest when there are few games, or few that differ. */
static Estimate lead_of(const Contest *contest, int threads, int one, int other)
{
    MeasureSums sums = {0};
    for (int its = LOST; its < ENDINGS; its++) {
        for (int others = LOST; others < ENDINGS; others++) {
            int64_t lead = its - others, games = games_ending(contest, threads, one, other, its, others);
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

static void judge(const Contest *contest, int threads, Advice *advice)
{
    Suggestion *all = advice->suggestions.at;
    int count = advice->suggestions.count, first = 0;
    for (int i = 0; i < count; i++) {
        all[i].wins = games_ending(contest, threads, i, i, WON, WON);
        all[i].draws = games_ending(contest, threads, i, i, DRAWN, DRAWN);
        advice->games = all[i].wins + all[i].draws + games_ending(contest, threads, i, i, LOST, LOST);
        all[i].chance = advice->games ? estimate_rate(all[i].wins, advice->games) : (Estimate){0, 0, 1};
        if (lead_of(contest, threads, i, 0).low > 0 && score_of(&all[i]) > score_of(&all[first]))
            first = i;
    }
    for (int i = 0; i < count; i++) {
        all[i].behind = i == first ? (Estimate){0} : lead_of(contest, threads, first, i);
        all[i].close = i != first && all[i].behind.low <= 0;
    }
    swap(&all[0], &all[first]);
    for (int i = 2; i < count; i++)
        for (int j = i; j > 1 && score_of(&all[j]) > score_of(&all[j - 1]); j--)
            swap(&all[j], &all[j - 1]);
}

Advice advice_for(const Play *play, int playouts)
{
    double started = clock_seconds();
    Advice advice = {.side = play->rules->pending(play->settings, play->state)};
    propose(play, playouts, &advice);
    Arena arena = {0};
    int threads = threads_cores();
    Contest contest = {trials_to_the_end(play), &advice, .most_games = playouts ? playouts : MOST_GAMES,
                       .deadline = playouts ? 0 : clock_seconds() + TRIAL_MILLISECONDS / 1000.0,
                       .pairs = arena_alloc(&arena, (size_t)threads * sizeof(Pairs))};
    contest.trials.deadline = playouts ? 0 : started + LONGEST_MILLISECONDS / 1000.0;
    threads_run(threads, play_trials, &contest);
    judge(&contest, threads, &advice);
    arena_free(&arena);
    return advice;
}
