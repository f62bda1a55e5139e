/* Each lapse stays close to what drill would do, so that it looks like poor judgement and not like madness. */
#include "players/novice.h"

#include <limits.h>

enum {
    ASTRAY_PERCENT = 60,
    HASTY_PERCENT = 30,
    SLACK = 1, /* in paces: how much further off than the nearest a wrong place or target may be */
};

typedef struct {
    const RuleSet *rules;
    const Settings *settings;
    const State *state;
    Random *random;
    Arena arena;
} Novice;

/* The right kind of order for the right piece, but with the next place or target along. */
static bool go_astray(Novice *novice, Order *order)
{
    Order orders[MOST_ORDERS + 1] = {*order};
    int listed = novice->rules->list_orders(novice->settings, novice->state, orders + 1), count = 1;
    for (int i = 1; i <= listed; i++)
        if (orders[i].verb == order->verb && !order_equal(orders[i], *order))
            orders[count++] = orders[i];
    if (count == 1)
        return false;
    Scene scene =
        rule_set_scene_offering(novice->rules, novice->settings, novice->state, orders, count, &novice->arena);
    const SceneOrder *right = &scene.orders.at[0];
    int *paces = arena_alloc(&novice->arena, (size_t)count * sizeof *paces), nearest = INT_MAX, seen = 0;
    for (int i = 1; i < count; i++) {
        const SceneOrder *other = &scene.orders.at[i];
        bool akin = other->piece == right->piece && !other->spot == !right->spot;
        paces[i] = !akin ? INT_MAX : right->spot ? scene_paces_between(&scene, right->spot, other->spot) : 0;
        nearest = lesser(nearest, paces[i]);
    }
    int slack = scene.board == BOARD_HEXES ? 0 : SLACK; /* the next hex but one is often behind the piece */
    for (int i = 1; i < count; i++)
        if (paces[i] != INT_MAX && paces[i] - slack <= nearest && random_below(novice->random, ++seen) == 0)
            *order = orders[i];
    return seen > 0;
}

/* Skips a step: gives now the order that drill would probably give next. */
static bool be_hasty(Novice *novice, Order *order)
{
    const RuleSet *rules = novice->rules;
    const Settings *settings = novice->settings;
    State *after = arena_copy(&novice->arena, novice->state, rules->state_size);
    Dice imagined = dice_seeded((Random){random_next(novice->random)});
    if (rules->apply(settings, after, *order, &imagined, NULL) != rules->pending(settings, novice->state) ||
        (rules->turn && rules->turn(settings, after) != rules->turn(settings, novice->state)))
        return false;
    Order next = rules->drill(settings, after, novice->random, NULL), orders[MOST_ORDERS];
    int count = order_equal(next, *order) ? 0 : rules->list_orders(settings, novice->state, orders);
    for (int i = 0; i < count; i++) {
        if (order_equal(orders[i], next)) {
            *order = next;
            return true;
        }
    }
    return false;
}

Order novice_choose(const RuleSet *rules, const Settings *settings, const State *state, Random *random, Text *reason)
{
    Novice novice = {rules, settings, state, random};
    size_t start = reason ? reason->length : 0;
    Order order = rules->drill(settings, state, random, reason);
    int mood = random_below(random, 100);
    const char *lapse = NULL;
    if (mood < ASTRAY_PERCENT && go_astray(&novice, &order))
        lapse = "on a whim";
    else if (mood >= 100 - HASTY_PERCENT && be_hasty(&novice, &order))
        lapse = "in haste";
    if (lapse && reason) {
        text_cut(reason, start);
        text_add(reason, lapse);
    }
    arena_free(&novice.arena);
    return order;
}
