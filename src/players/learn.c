#include "players/learn.h"

#include "players/player.h"

#include <string.h>

static const float lambda = 0.7F;
static const float first_rate = 0.006F, last_rate = 0.0001F;
static const float roving = 0.1F;          /* the share of orders that are random */
static const float apprenticeship = 0.05F; /* the share of the course over which drill bows out */

/* A longer game is learned from as far as it has got. */
enum { LONGEST_LESSON = 2000, CHANCE_PARTS = 1 << 20 };

/* A position that was passed through. */
typedef struct {
    FeatureList features;
    bool decided; /* a side gave an order, and then: */
    bool strayed; /* ...it was not the best */
    float best;   /* ...the chance after the best */
} Moment;

typedef struct {
    Valuer valuer;
    State *state;
    Moment *moments;
    float rate;
    float drilled; /* the share of orders that drill gives */
} Pupil;

static bool happens(Random *random, float chance)
{
    return (float)random_below(random, CHANCE_PARTS) < chance * CHANCE_PARTS;
}

/* Mostly the best order. Drill shows the way at first, since a pupil that never wins has nothing to learn from; and a
 * few orders are random, so that it knows the positions that a search or a person may bring it to. */
static Order decide(const Pupil *pupil, const Settings *settings, int side, Random *random, Moment *moment)
{
    const RuleSet *rules = pupil->valuer.rules;
    if (happens(random, pupil->drilled))
        return rules->drill(settings, pupil->state, random, NULL);
    double chance;
    Order best = values_choose(&pupil->valuer, settings, pupil->state, random, &chance), order = best;
    if (happens(random, roving))
        order = player_choose(BOTH_PLAYERS(PLAYER_RANDOM), side, &(Play){rules, settings, pupil->state}, random, NULL);
    moment->decided = true;
    moment->strayed = !order_equal(order, best);
    moment->best = (float)chance;
    return order;
}

/* Returns the number of moments. */
static int play(Pupil *pupil, const Settings *settings, Streams streams)
{
    const RuleSet *rules = pupil->valuer.rules;
    State *state = pupil->state;
    memset(state, 0, rules->state_size);
    rules->set_up(settings, state);
    Dice dice = dice_seeded(streams.dice);
    int count = 0;
    for (int decider = rules->pending(settings, state); decider != DECIDER_OVER && count < LONGEST_LESSON; count++) {
        Moment *moment = &pupil->moments[count];
        moment->features.count = 0;
        moment->decided = false;
        rules->search.features(settings, state, &moment->features);
        Order order = decider >= 0 ? decide(pupil, settings, decider, &streams.players[decider], moment)
                                   : player_next_order(&(Play){rules, settings, state}, decider,
                                                       BOTH_PLAYERS(PLAYER_DRILL), &streams, NULL);
        decider = rules->apply(settings, state, order, &dice, NULL);
    }
    return count;
}

/* TD(lambda), from the end back. `surprise` is how much better the rest of the game went than the next position
 * promised. After a decision the average over the step's dice is known, and stands in for the position that came. */
static void reflect(Pupil *pupil, int count, float result)
{
    float next = result, surprise = 0;
    for (int i = count - 1; i >= 0; i--) {
        const Moment *moment = &pupil->moments[i];
        if (moment->decided && moment->strayed)
            surprise = 0;
        float target = (moment->decided ? moment->best : next) + lambda * surprise;
        next = net_train(&pupil->valuer.net, &moment->features, target, pupil->rate);
        surprise = target - next;
    }
}

Valuer learn(const Course *course, Arena *arena)
{
    const RuleSet *rules = course->rules;
    Arena scratch = {0};
    Pupil pupil = {{rules, net_new(arena, features_count(rules->search.feature_runs), course->seed | 1U << 31)},
                   arena_alloc(&scratch, rules->state_size),
                   arena_alloc(&scratch, LONGEST_LESSON * sizeof(Moment))};
    int others = course->settings_count - 1;
    for (int64_t game = 0; game < course->games; game++) {
        float done = (float)game / (float)course->games, left = 1 - done;
        pupil.rate = last_rate + (first_rate - last_rate) * left * left;
        pupil.drilled = 1 - done / apprenticeship;
        const Settings *settings = course->settings[others > 0 && game % 2 ? 1 + game / 2 % others : 0];
        int count = play(&pupil, settings, streams_of(random_stream(course->seed, (uint64_t)game).state));
        reflect(&pupil, count, (float)values_chance(&pupil.valuer, settings, pupil.state));
    }
    arena_free(&scratch);
    return pupil.valuer;
}
