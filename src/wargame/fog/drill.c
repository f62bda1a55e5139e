/* How an automatic player handles its blinds and ambushes. The rule set's own rule of thumb leads every blind as if it
 * were the troops that it moves as, and this steps in where it knows better. It reads only its own side's secrets. */
#include "wargame/fog/parts.h"

enum { LONGEST_FIGHT = 16 }; /* in turns: a battle with more is seldom played to its last */

static Order because(Order order, Text *reason, size_t start, const char *why)
{
    if (reason)
        text_cut(reason, start);
    text_add(reason, why);
    return order;
}

/* Who makes the first of some orders that is an attack on a real unit, by the unit `only` if that is given. */
static int attacker_among(const Settings *settings, const State *state, const Order *orders, int count, int only)
{
    for (int i = 0; i < count; i++) {
        Parties parties = fog_kit(settings)->parties(settings, state, orders[i]);
        if (parties.unit != NO_UNIT && !id_is_blind(settings, parties.target) &&
            (only == NO_UNIT || parties.unit == only))
            return parties.unit;
    }
    return NO_UNIT;
}

static bool ambush_has_target(const Settings *settings, const State *state, int id)
{
    const PlainHooks *plain = fog_kit(settings)->plain;
    Spare spare;
    State *bare = spare_copy(settings, state, &spare);
    Dice dice = dice_seeded((Random){0});
    Order orders[MOST_ORDERS];
    return fog_uncover(settings, bare, id, NULL, &dice, NULL) && plain->pending(settings, bare) == roster_side(id) &&
           attacker_among(settings, bare, orders, plain->list_orders(settings, bare, orders), id) != NO_UNIT;
}

/* Or NO_UNIT. */
static int blind_with_target(const Settings *settings, const State *state)
{
    Order orders[MOST_ORDERS];
    return attacker_among(settings, state, orders, fog_list_hidden_attacks(settings, state, orders, MOST_ORDERS),
                          NO_UNIT);
}

/* It waits for a real unit to surprise, since a blind may be a dummy. Later it settles for any target, and once half
 * the battle has passed it by, it comes out to join in. */
static const char *cause_to_spring(const Settings *settings, const State *state, const Hiding *hiding)
{
    Spot post = fog_post(settings, state, hiding);
    int victim = post ? fog_victim(settings, state, roster_side(hiding->unit), post) : NO_UNIT;
    int turn = fog_turn(settings, state), turns = lesser(fog_kit(settings)->turns(settings), LONGEST_FIGHT);
    if (victim != NO_UNIT && !id_is_blind(settings, victim))
        return "the enemy has walked into the trap";
    if (2 * (turn - 1) >= turns)
        return "it is needed in the fight";
    return 4 * (turn - 1) >= turns && ambush_has_target(settings, state, hiding->unit) ? "it has a target" : NULL;
}

/* The blind of the side's own that an order is for, or NO_UNIT. */
static int blind_ordered(const Settings *settings, const State *state, Order order)
{
    int blind = fog_attacking_blind(settings, state, order);
    if (blind != NO_UNIT)
        return blind;
    int id = roster_id_of_piece(fog_kit(settings)->intent(settings, state, order).piece);
    return id_is_blind(settings, id) ? id : NO_UNIT;
}

/* Whether a dummy would give itself away. */
static bool is_rash(const Settings *settings, const State *state, Order order, int dummy)
{
    if (fog_attacking_blind(settings, state, order) != NO_UNIT)
        return true;
    Spot to = fog_kit(settings)->destination(settings, state, order);
    Sightings enemies;
    fog_survey(settings, state, other_side(roster_side(dummy)), &enemies);
    return to && (board_of(settings)->is_objective(settings, state, to) ||
                  fog_gap(settings, &enemies, to) <= spotting_of(settings)->close + board_of(settings)->pace);
}

static bool is_rash_dummys(const Settings *settings, const State *state, Order order, int *dummy)
{
    *dummy = blind_ordered(settings, state, order);
    return *dummy != NO_UNIT && fog_under(settings, state, *dummy) == DUMMY && is_rash(settings, state, order, *dummy);
}

/* The last order that is nobody's in particular, such as ending the turn; or else the last that is no attack. */
static Order idle_order(const Settings *settings, const State *state)
{
    const FogKit *kit = fog_kit(settings);
    Order orders[MOST_ORDERS];
    int count = kit->plain->list_orders(settings, state, orders), best = count - 1;
    for (int i = 0, least = INTENT_CHARGE; i < count; i++) {
        int kind = (int)kit->intent(settings, state, orders[i]).kind;
        best = kind <= least ? i : best;
        least = lesser(least, kind);
    }
    return orders[best];
}

/* Asks again as if each such dummy had had its order, so that it stays where it is. */
static Order hold_dummies_back(const Settings *settings, const State *state, Order order, Random *random, Text *reason,
                               size_t start)
{
    const FogKit *kit = fog_kit(settings);
    int side = kit->plain->pending(settings, state), dummy;
    Spare spare;
    State *rested = NULL;
    for (int held = 0; is_rash_dummys(settings, state, order, &dummy); held++) {
        rested = rested ? rested : spare_copy(settings, state, &spare);
        kit->rules(settings)->piece_kit->rest(settings, rested, roster_piece(dummy));
        bool goes_on = held < MOST_BLINDS && kit->plain->pending(settings, rested) == side;
        if (reason)
            text_cut(reason, start);
        if (goes_on)
            order = kit->plain->drill(settings, rested, random, reason);
        if (!goes_on || !kit->plain->check_order(settings, state, order, NULL))
            return because(idle_order(settings, state), reason, start, "there is no more to be done just now");
    }
    return order;
}

__attribute__((noinline)) Order fog_drill(const Settings *settings, const State *state, Random *random, Text *reason)
{
    const FogKit *kit = fog_kit(settings);
    FogMoment moment = kit->moment(settings, state);
    int side = kit->plain->pending(settings, state);
    size_t start = reason ? reason->length : 0;
    EACH (const Hiding, hiding, fog_of(settings, state)->hidden) {
        const char *cause = moment == FOG_ORDERS && fog_hides(settings, state, hiding, side, IN_AMBUSH)
                                ? cause_to_spring(settings, state, hiding)
                                : NULL;
        if (cause)
            return because(fog_order(settings, FOG_SPRING, hiding->unit), reason, start, cause);
    }
    int blind = moment == FOG_ORDERS ? blind_with_target(settings, state) : NO_UNIT;
    if (blind != NO_UNIT)
        return because(fog_order(settings, FOG_REVEAL, blind), reason, start, "it has a target");
    Order order = kit->plain->drill(settings, state, random, reason);
    if (moment <= FOG_BUSY)
        return order;
    order = hold_dummies_back(settings, state, order, random, reason, start);
    blind = fog_attacking_blind(settings, state, order);
    if (blind == NO_UNIT)
        return order;
    /* The attack was chosen for the stand-in, so the real unit thinks again. */
    if (moment == FOG_ORDERS)
        return because(fog_order(settings, FOG_REVEAL, blind), reason, start, "it is time to fight");
    return fog_check_order(settings, state, order, NULL)
               ? order
               : because(idle_order(settings, state), reason, start, "there is no more to be done just now");
}
