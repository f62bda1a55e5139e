#include "players/value.h"

#include "base/embedded.h"
#include "kernel/enumerate.h"
#include "platform/threads.h"
#include "players/weights.h"
#include "rules/registry.h"

#include <string.h>

extern const Embedded built_in_weights[];

static Arena shelf_arena;
static VECTOR(Valuer) shelf;

static void fill_shelf(void)
{
    for (const Embedded *file = built_in_weights; file->name; file++) {
        Valuer valuer = {registry_find(file->name)};
        if (valuer.rules &&
            weights_read(&shelf_arena, valuer.rules->search.feature_runs, file->data, &valuer.net, NULL))
            vector_add(&shelf_arena, &shelf, valuer);
    }
}

const Valuer *values_of(const RuleSet *rules)
{
    static Lock filling = LOCK_FREE;
    if (!rules->search.features)
        return NULL;
    lock_take(&filling);
    if (shelf.count == 0)
        fill_shelf();
    lock_release(&filling);
    for (int i = 0; i < shelf.count; i++)
        if (shelf.at[i].rules->search.features == rules->search.features)
            return &shelf.at[i];
    return NULL;
}

double values_chance(const Valuer *valuer, const Settings *settings, const State *state)
{
    const RuleSet *rules = valuer->rules;
    if (rules->pending(settings, state) == DECIDER_OVER) {
        Reading readings[MOST_MEASURES];
        int winner = rules->outcome(settings, state, readings).winner;
        return winner == NO_SIDE ? 0.5 : winner == 0;
    }
    FeatureList features;
    features.count = 0;
    rules->search.features(settings, state, &features);
    return net_chance(&valuer->net, &features);
}

/* Looking one step ahead */

enum { ROOM = 4096, SAMPLES = 32, MOST_RUNS = 512 };

/* Failed orders tend to lead to one and the same position, so the first to be valued is remembered. */
typedef struct {
    const Valuer *valuer;
    const Settings *settings;
    const State *state;
    State *after, *first;
    double first_chance; /* below 0 until there is one */
} Lookahead;

static double try_order(Lookahead *look, Order order, Dice *dice)
{
    const RuleSet *rules = look->valuer->rules;
    bool is_first = look->first_chance < 0;
    State *after = is_first ? look->first : look->after;
    memcpy(after, look->state, rules->state_size);
    rules->apply(look->settings, after, order, dice, NULL);
    if (!is_first && memcmp(after, look->first, rules->state_size) == 0)
        return look->first_chance;
    double chance = values_chance(look->valuer, look->settings, after);
    if (is_first)
        look->first_chance = chance;
    return chance;
}

/* A step that can go too many ways is sampled, with the same dice for every order. */
static double chance_after(Lookahead *look, Order order)
{
    Enumerator all;
    double sum = 0;
    enumerator_start(&all);
    do {
        double chance = try_order(look, order, &all.dice);
        sum += all.chance * chance;
    } while (enumerator_next(&all) && all.runs < MOST_RUNS);
    enumerator_finish(&all);
    if (!all.gave_up && all.runs < MOST_RUNS)
        return sum;
    Dice dice = dice_seeded((Random){0});
    sum = 0;
    for (int i = 0; i < SAMPLES; i++)
        sum += try_order(look, order, &dice);
    return sum / SAMPLES;
}

void values_after(const Valuer *valuer, const Settings *settings, const State *state, const Order *orders, int count,
                  double *chances)
{
    _Alignas(max_align_t) char room[2][ROOM];
    Arena arena = {0};
    size_t size = valuer->rules->state_size;
    Lookahead look = {valuer,
                      settings,
                      state,
                      size > ROOM ? arena_alloc(&arena, size) : (void *)room[0],
                      size > ROOM ? arena_alloc(&arena, size) : (void *)room[1],
                      -1};
    for (int i = 0; i < count; i++)
        chances[i] = chance_after(&look, orders[i]);
    arena_free(&arena);
}

Order values_choose(const Valuer *valuer, const Settings *settings, const State *state, Random *random, double *chance)
{
    const RuleSet *rules = valuer->rules;
    Order orders[MOST_ORDERS];
    double chances[MOST_ORDERS];
    chances[0] = 0;
    int count = rules->list_orders(settings, state, orders), best = 0;
    if (count == 1 && !chance)
        return orders[0];
    values_after(valuer, settings, state, orders, count, chances);
    double sign = rules->pending(settings, state) == 0 ? 1 : -1;
    Order usual = rules->drill(settings, state, random, NULL);
    for (int i = 1; i < count; i++)
        if (sign * chances[i] > sign * chances[best] || (chances[i] == chances[best] && order_equal(orders[i], usual)))
            best = i;
    if (chance)
        *chance = chances[best];
    return orders[best];
}
