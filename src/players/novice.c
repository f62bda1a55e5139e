/* Each lapse stays close to what drill would do, so that it looks like poor judgement and not like madness. */
#include "players/novice.h"

#include <string.h>

enum {
    ASTRAY_PERCENT = 60,
    IDLE_PERCENT = 20,
    HASTY_PERCENT = 25,
    MOST_SKIPPED = 3, /* repeats of one order */
    IMAGININGS = 40,
};

typedef struct {
    const RuleSet *rules;
    const Settings *settings;
    const State *state;
    Random *random;
    Arena arena;
} Novice;

static bool has_piece_at(const Scene *scene, Spot spot)
{
    for (int i = 0; i < scene->pieces.count; i++)
        if (scene->pieces.at[i].spot == spot)
            return true;
    return false;
}

/* Any other target may be mistaken for the right one. Another place may, if going there is not going the wrong way. */
static bool is_mistakable(const Scene *scene, const SceneOrder *right, const SceneOrder *other)
{
    if (other->piece != right->piece || !other->spot != !right->spot)
        return false;
    if (!right->spot || (has_piece_at(scene, right->spot) && has_piece_at(scene, other->spot)))
        return true;
    const ScenePiece *piece = scene_piece_numbered(scene, right->piece);
    int reach = piece && piece->spot ? scene_paces_between(scene, piece->spot, right->spot) : 1;
    return scene_paces_between(scene, other->spot, right->spot) <= reach;
}

/* The right kind of order for the right piece, but with another place or target. */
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
    int seen = 0;
    for (int i = 1; i < count; i++)
        if (is_mistakable(&scene, &scene.orders.at[0], &scene.orders.at[i]) &&
            random_below(novice->random, ++seen) == 0)
            *order = orders[i];
    return seen > 0;
}

/* Where a piece should go somewhere or strike something, has it stay where it is. */
static bool hang_back(Novice *novice, Order *order)
{
    Order orders[MOST_ORDERS + 1] = {*order};
    int count = 1 + novice->rules->list_orders(novice->settings, novice->state, orders + 1), seen = 0;
    Scene scene =
        rule_set_scene_offering(novice->rules, novice->settings, novice->state, orders, count, &novice->arena);
    const SceneOrder *right = &scene.orders.at[0];
    const ScenePiece *piece = scene_piece_numbered(&scene, right->piece);
    if (!piece || !right->spot || right->spot == piece->spot)
        return false;
    for (int i = 1; i < count; i++) {
        const SceneOrder *other = &scene.orders.at[i];
        if (other->piece == right->piece && !other->places && (!other->spot || other->spot == piece->spot) &&
            random_below(novice->random, ++seen) == 0)
            *order = orders[i];
    }
    return seen > 0;
}

/* Plays an order with dice of the novice's own. Returns who decides next. */
static int imagine(const Novice *novice, State *state, Order order)
{
    Dice dice = dice_seeded((Random){random_next(novice->random)});
    return novice->rules->apply(novice->settings, state, order, &dice, NULL);
}

/* Whether `hasty` comes only to what `right` would if it failed, as giving up with nothing at stake does. */
static bool is_pointless(Novice *novice, Order hasty, Order right)
{
    size_t size = novice->rules->state_size;
    State *after_hasty = arena_copy(&novice->arena, novice->state, size),
          *after_right = arena_alloc(&novice->arena, size);
    imagine(novice, after_hasty, hasty);
    for (int i = 0; i < IMAGININGS; i++) {
        imagine(novice, memcpy(after_right, novice->state, size), right);
        if (memcmp(after_hasty, after_right, size) == 0)
            return true;
    }
    return false;
}

/* Skips a step: gives now the order that drill would probably give next. */
static bool be_hasty(Novice *novice, Order *order)
{
    const RuleSet *rules = novice->rules;
    const Settings *settings = novice->settings;
    State *after = arena_copy(&novice->arena, novice->state, rules->state_size);
    Order next = *order, orders[MOST_ORDERS];
    for (int skipped = 0; order_equal(next, *order); skipped++) {
        if (skipped == MOST_SKIPPED || imagine(novice, after, *order) != rules->pending(settings, novice->state) ||
            rules->turn(settings, after) != rules->turn(settings, novice->state))
            return false;
        next = rules->drill(settings, after, novice->random, NULL);
    }
    bool listed = false;
    for (int i = 0, count = rules->list_orders(settings, novice->state, orders); i < count; i++)
        listed |= order_equal(orders[i], next);
    if (!listed || is_pointless(novice, next, *order))
        return false;
    *order = next;
    return true;
}

Order novice_choose(const RuleSet *rules, const Settings *settings, const State *state, Random *random, Text *reason)
{
    Novice novice = {rules, settings, state, random};
    novice.state = state =
        rule_set_known_to(rules, settings, state, 1U << rules->pending(settings, state), &novice.arena);
    size_t start = reason ? reason->length : 0;
    Order order = rules->drill(settings, state, random, reason);
    const char *lapse = NULL;
    if (random_below(random, 100) < IDLE_PERCENT && hang_back(&novice, &order))
        lapse = "out of caution";
    else if (random_below(random, 100) < ASTRAY_PERCENT && go_astray(&novice, &order))
        lapse = "on a whim";
    else if (random_below(random, 100) < HASTY_PERCENT && be_hasty(&novice, &order))
        lapse = "in haste";
    if (lapse && reason) {
        text_cut(reason, start);
        text_add(reason, lapse);
    }
    arena_free(&novice.arena);
    return order;
}
