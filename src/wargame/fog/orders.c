/* Orders under fog. A blind takes any order as its stand-in would, but for an attack: that is the hidden unit's own. */
#include "wargame/fog/parts.h"

int fog_pending(const Settings *settings, const State *state)
{
    int decider = fog_kit(settings)->plain->pending(settings, state);
    bool steps_in = decider == DECIDER_OVER ? fog_hides_anything(settings, state) : fog_of(settings, state)->due;
    return steps_in ? DECIDER_NOBODY : decider;
}

static int decider_of(const Settings *settings, const State *state)
{
    return fog_kit(settings)->plain->pending(settings, state);
}

static bool is_the_fogs_step(const Settings *settings, const State *state, Order order)
{
    return order.verb == NO_VERB && (fog_of(settings, state)->due || decider_of(settings, state) == DECIDER_OVER);
}

static bool is_own_turn(const Settings *settings, const State *state)
{
    return fog_kit(settings)->moment(settings, state) == FOG_ORDERS;
}

static bool is_blind_on_table(const Settings *settings, const State *state, int id)
{
    const Unit *unit = id_is_blind(settings, id) ? unit_numbered(settings, state, id) : NULL;
    return unit && fog_spot(settings, unit);
}

static bool is_own_blind(const Settings *settings, const State *state, int id)
{
    return is_blind_on_table(settings, state, id) && roster_side(id) == decider_of(settings, state);
}

static bool names_a_unit(const Settings *settings, Order order, int argument)
{
    return order.verb != NO_VERB &&
           fog_kit(settings)->rules(settings)->verbs[order.verb].arguments[argument].field.name_at == armies_tag;
}

Order fog_renamed(const Settings *settings, Order order, int from, int to)
{
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        if (order.arguments[i] == from && names_a_unit(settings, order, i))
            order.arguments[i] = to;
    return order;
}

Order fog_by_blinds(const Settings *settings, const State *state, Order order)
{
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        const Hiding *hiding =
            names_a_unit(settings, order, i) ? fog_hiding(settings, state, order.arguments[i]) : NULL;
        if (hiding && hiding->how == UNDER_BLIND && !hiding->forgotten &&
            roster_side(hiding->unit) == decider_of(settings, state) && id_is_blind(settings, hiding->blind))
            order.arguments[i] = hiding->blind;
    }
    return order;
}

static Parties parties_of(const Settings *settings, const State *state, Order order)
{
    const FogKit *kit = fog_kit(settings);
    if (order.verb != NO_VERB)
        return fog_verb_of(settings, order) < 0 ? kit->parties(settings, state, order) : NO_PARTIES;
    Intent intent = kit->intent(settings, state, order);
    return intent.kind >= INTENT_SHOT ? (Parties){roster_id_of_piece(intent.piece), roster_id_of_piece(intent.target)}
                                      : NO_PARTIES;
}

int fog_attacking_blind(const Settings *settings, const State *state, Order order)
{
    int unit = parties_of(settings, state, order).unit;
    return is_own_blind(settings, state, unit) ? unit : NO_UNIT;
}

/* Listing */

/* They are found with all the side's blinds turned over at once, and then each is checked alone. */
int fog_list_hidden_attacks(const Settings *settings, const State *state, Order *orders, int room)
{
    Spare spare;
    State *bare = NULL;
    int8_t blind_of[ROSTER_IDS] = {0};
    Sightings own;
    fog_survey(settings, state, decider_of(settings, state), &own);
    EACH (const Sighting, one, own) {
        if (!id_is_blind(settings, one->id) || fog_under(settings, state, one->id) < 0)
            continue;
        bare = bare ? bare : spare_copy(settings, state, &spare);
        int unit = fog_suppose_revealed(settings, bare, one->id);
        if (unit != DUMMY)
            blind_of[unit] = (int8_t)one->id;
    }
    if (!bare || decider_of(settings, bare) != decider_of(settings, state))
        return 0;
    Order listed[MOST_ORDERS];
    int count = 0;
    for (int i = 0, all = fog_kit(settings)->plain->list_orders(settings, bare, listed); i < all && count < room; i++) {
        int unit = parties_of(settings, bare, listed[i]).unit;
        if (unit == NO_UNIT || !blind_of[unit])
            continue;
        orders[count] = fog_renamed(settings, listed[i], unit, blind_of[unit]);
        count += fog_check_order(settings, state, orders[count], NULL);
    }
    return count;
}

static int list_revelations(const Settings *settings, const State *state, Order *orders, int room)
{
    int side = decider_of(settings, state), count = 0;
    EACH (const Hiding, hiding, fog_of(settings, state)->hidden) {
        if (count == room || hiding->forgotten)
            continue;
        if (fog_hides(settings, state, hiding, side, IN_AMBUSH))
            orders[count++] = fog_order(settings, FOG_SPRING, hiding->unit);
        else if (is_own_blind(settings, state, hiding->blind) &&
                 fog_under(settings, state, hiding->blind) == hiding->unit)
            orders[count++] = fog_order(settings, FOG_REVEAL, hiding->blind);
    }
    return count;
}

int fog_list_orders(const Settings *settings, const State *state, Order *orders)
{
    const FogKit *kit = fog_kit(settings);
    if (kit->moment(settings, state) <= FOG_BUSY || !fog_hides_anything(settings, state))
        return kit->plain->list_orders(settings, state, orders);
    Order listed[MOST_ORDERS];
    int all = kit->plain->list_orders(settings, state, listed);
    int count = fog_list_hidden_attacks(settings, state, orders, MOST_ORDERS - all);
    for (int i = 0; i < all; i++)
        if (fog_attacking_blind(settings, state, listed[i]) == NO_UNIT)
            orders[count++] = listed[i];
    return is_own_turn(settings, state) ? count + list_revelations(settings, state, orders + count, MOST_ORDERS - count)
                                        : count;
}

/* Checking */

/* On a measured table, any cover that is near one of its places will do. */
static bool is_hiding_place(const Settings *settings, const State *state, const Hiding *hiding, Spot spot)
{
    const FogBoard *board = board_of(settings);
    bool cover = board->has(settings, state, spot) && fog_kit(settings)->in_cover(settings, state, spot);
    Nearby places;
    fog_hiding_places(settings, state, hiding, &places);
    EACH (const Spot, place, places)
        if (*place == spot || (cover && board->distance(settings, *place, spot) < board->pace))
            return true;
    return false;
}

static bool check_hiding_place(const Settings *settings, const State *state, const Hiding *hiding, Spot spot,
                               Error *error)
{
    int side = roster_side(hiding->unit);
    Sightings friends, enemies;
    fog_survey(settings, state, side, &friends);
    fog_survey(settings, state, other_side(side), &enemies);
    if (fog_turn(settings, state) > 1)
        return fail(error, "An ambush can be moved only in the first %s.",
                    kit_of(settings)->turn ? kit_of(settings)->turn : "turn");
    if (!is_hiding_place(settings, state, hiding, spot))
        return fail(error, "%s can hide only in cover near to where the scenario has it, and not on an objective.",
                    tag_of(settings, hiding->unit));
    if (fog_gap(settings, &friends, spot) < board_of(settings)->pace)
        return fail(error, "Another of your units is there.");
    return fog_gap(settings, &enemies, spot) > spotting_of(settings)->surprise_range ||
           fail(error, "The enemy is too near to that place.");
}

static bool check_fog_order(const Settings *settings, const State *state, Order order, Error *error)
{
    int id = order.arguments[0];
    if (!is_own_turn(settings, state))
        return fail(error, "That must wait until you are giving orders in your own turn.");
    if (fog_verb_of(settings, order) == FOG_REVEAL)
        return is_own_blind(settings, state, id) ||
               fail(error, "%s is not one of your blinds on the table.", tag_of(settings, id));
    const Hiding *hiding = fog_hiding(settings, state, id);
    if (!hiding || !fog_hides(settings, state, hiding, decider_of(settings, state), IN_AMBUSH))
        return fail(error, "%s is not one of your units in ambush.", tag_of(settings, id));
    return fog_verb_of(settings, order) == FOG_SPRING ||
           check_hiding_place(settings, state, hiding, spot_of(order.arguments[1]), error);
}

bool fog_check_order(const Settings *settings, const State *state, Order order, Error *error)
{
    const PlainHooks *plain = fog_kit(settings)->plain;
    if (!fog_is_on(settings))
        return fog_verb_of(settings, order) < 0 ? plain->check_order(settings, state, order, error)
                                                : fail(error, "There is no fog of war in this battle.");
    order = fog_by_blinds(settings, state, order);
    if (fog_verb_of(settings, order) >= 0)
        return check_fog_order(settings, state, order, error);
    int blind =
        fog_kit(settings)->moment(settings, state) > FOG_BUSY ? fog_attacking_blind(settings, state, order) : NO_UNIT;
    int under = blind == NO_UNIT ? UNKNOWN : fog_under(settings, state, blind);
    if (under == UNKNOWN)
        return plain->check_order(settings, state, order, error);
    if (under == DUMMY)
        return fail(error, "%s is a dummy, and has nothing to attack with.", tag_of(settings, blind));
    Spare spare;
    State *bare = spare_copy(settings, state, &spare);
    if (fog_suppose_revealed(settings, bare, blind) == DUMMY || decider_of(settings, bare) != roster_side(blind))
        return fail(error, "Reveal %s first.", tag_of(settings, blind));
    return plain->check_order(settings, bare, fog_renamed(settings, order, blind, under), error);
}

/* Playing */

static void obey_fog_order(const Settings *settings, State *state, Order order, Dice *dice, Log *log)
{
    int id = order.arguments[0];
    if (fog_verb_of(settings, order) == FOG_HIDE) {
        Hiding *hiding = fog_hiding(settings, state, id);
        hiding->forgotten = false;
        hiding->post = spot_of(order.arguments[1]);
        log_event(log, RULE_HIDING, roster_side(id));
        return;
    }
    if (fog_verb_of(settings, order) == FOG_REVEAL)
        fog_reveal(settings, state, id, "shows itself", dice, log);
    else
        fog_spring(settings, state, id, dice, log);
    fog_kit(settings)->take_stock(settings, state, log);
}

/* An attack on a dummy uses up the unit's action. One that the real target puts out of the question does not, and one
 * that the rules force is thought again in the next step. */
static void attack_in_fog(const Settings *settings, State *state, Order order, Parties parties, Dice *dice, Log *log)
{
    const FogKit *kit = fog_kit(settings);
    int decider = decider_of(settings, state), unit = parties.unit, target = parties.target;
    bool in_turn = is_own_turn(settings, state);
    if (is_blind_on_table(settings, state, unit))
        unit = fog_reveal(settings, state, unit, "attacks", dice, log);
    if (unit != DUMMY && is_blind_on_table(settings, state, target))
        target = fog_reveal(settings, state, target, "comes under attack", dice, log);
    kit->take_stock(settings, state, log);
    if (order.verb == NO_VERB || unit == DUMMY || decider_of(settings, state) != decider)
        return;
    order = fog_renamed(settings, fog_renamed(settings, order, parties.unit, unit), parties.target, target);
    if (target == DUMMY && in_turn)
        kit->rules(settings)->piece_kit->rest(settings, state, roster_piece(unit));
    else if (target != DUMMY && kit->plain->check_order(settings, state, order, NULL))
        kit->plain->apply(settings, state, order, dice, log);
}

static bool involves_a_blind(const Settings *settings, const State *state, Parties parties)
{
    return fog_kit(settings)->moment(settings, state) > FOG_BUSY &&
           (is_blind_on_table(settings, state, parties.unit) || is_blind_on_table(settings, state, parties.target));
}

/* It is kept out of the rule sets' own loops, which it would only slow. */
__attribute__((noinline)) int fog_apply(const Settings *settings, State *state, Order order, Dice *dice, Log *log)
{
    order = fog_by_blinds(settings, state, order);
    if (is_the_fogs_step(settings, state, order))
        fog_step(settings, state, dice, log);
    else if (fog_verb_of(settings, order) >= 0)
        obey_fog_order(settings, state, order, dice, log);
    else if (involves_a_blind(settings, state, parties_of(settings, state, order)))
        attack_in_fog(settings, state, order, parties_of(settings, state, order), dice, log);
    else
        fog_kit(settings)->plain->apply(settings, state, order, dice, log);
    if (fog_of(settings, state)->gathering && fog_turn(settings, state) == 0)
        fog_fall(settings, state);
    fog_look_ahead(settings, state);
    return fog_pending(settings, state);
}

/* Cards know nothing of blinds: a hidden unit's attack is its own, and a blind's move is nobody's. */
Intent fog_intent(const Settings *settings, const State *state, Order order)
{
    const FogKit *kit = fog_kit(settings);
    if (!fog_is_on(settings))
        return kit->intent(settings, state, order);
    if (is_the_fogs_step(settings, state, order) || fog_verb_of(settings, order) >= 0)
        return (Intent){INTENT_NONE};
    order = fog_by_blinds(settings, state, order);
    int blind = kit->moment(settings, state) > FOG_BUSY ? fog_attacking_blind(settings, state, order) : NO_UNIT;
    Spare spare;
    if (blind != NO_UNIT && fog_under(settings, state, blind) >= 0) {
        State *bare = spare_copy(settings, state, &spare);
        order = fog_renamed(settings, order, blind, fog_suppose_revealed(settings, bare, blind));
        state = bare;
    }
    Intent intent = kit->intent(settings, state, order);
    if (id_is_blind(settings, roster_id_of_piece(intent.piece)) ||
        (order.verb == NO_VERB && id_is_blind(settings, roster_id_of_piece(intent.target))))
        return (Intent){INTENT_NONE};
    if (id_is_blind(settings, roster_id_of_piece(intent.target)))
        intent.target = 0;
    return intent;
}

static int count_reserves(const Settings *settings, const State *state, int side)
{
    return units_count(ITEMS(*reserves_of(settings, state)), side);
}

bool fog_describe(const Settings *settings, const State *before, Order order, const State *after, Text *text)
{
    static const char *const done[] = {
        [FOG_REVEAL] = "is revealed", [FOG_SPRING] = "springs its ambush", [FOG_HIDE] = "hides there"};
    const PlainHooks *plain = fog_kit(settings)->plain;
    if (!fog_is_on(settings))
        return plain->describe(settings, before, order, after, text);
    order = fog_by_blinds(settings, before, order);
    if (fog_verb_of(settings, order) >= 0) {
        text_format(text, "%s %s", tag_of(settings, order.arguments[0]), done[fog_verb_of(settings, order)]);
        return true;
    }
    bool own_step = is_the_fogs_step(settings, before, order);
    Parties parties = own_step ? NO_PARTIES : parties_of(settings, before, order);
    if (!own_step && !involves_a_blind(settings, before, parties))
        return plain->describe(settings, before, order, after, text);
    if (order.verb != NO_VERB && is_blind_on_table(settings, before, parties.target)) {
        int side = roster_side(parties.target);
        bool real = count_reserves(settings, after, side) < count_reserves(settings, before, side);
        text_format(text, real ? "%s hides a real unit" : "%s is a dummy", tag_of(settings, parties.target));
        return real;
    }
    if (order.verb == NO_VERB || fog_under(settings, before, parties.unit) < 0) {
        text_add(text, "the fog thins");
        return true;
    }
    Spare spare;
    State *bare = spare_copy(settings, before, &spare);
    int unit = fog_suppose_revealed(settings, bare, parties.unit);
    return plain->describe(settings, bare, fog_renamed(settings, order, parties.unit, unit), after, text);
}
