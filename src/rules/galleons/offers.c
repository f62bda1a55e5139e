/* What each order on offer means, and where it leads. */
#include "rules/galleons/galleons.h"

void galleons_write_run(Text *text, const Voyage *voyage, const char *verb)
{
    int aside = offset_distance((Offset){0}, voyage->fended);
    if (aside > 0)
        text_format(text, "is moved %s %s for room to turn, and ", inches(aside).text,
                    bearing_name(offset_bearing((Offset){0}, voyage->fended)));
    text_add(text, verb);
    if (voyage->run > 0 && !voyage->overlong)
        text_format(text, " %s", inches(voyage->run).text);
}

const char *galleons_voyage_text(Arena *arena, const Settings *rules, const State *state, const Voyage *voyage)
{
    Text text = text_new(arena);
    text_format(&text, "%s, ", point_of_sail(rules, state->wind, voyage->heading)->name.text);
    galleons_write_run(&text, voyage, voyage->run == 0 ? "lies still" : "sails");
    if (voyage->leaves)
        text_add(&text, ", off the table");
    else if (voyage->reef)
        text_format(&text, ", over %s", voyage->reef->name.text);
    if (voyage->land || voyage->fouled)
        text_format(&text, ", %s %s", voyage_strikes(voyage) ? "into" : "against",
                    voyage->land ? voyage->land->name.text : name_of(rules, voyage->fouled));
    return text.data;
}

static const char *activation_hint(const Settings *rules, const State *state, const Ship *ship, int count, Arena *arena)
{
    int damaged = galleons_damage_dice(rules, ship, count);
    Text hint = text_new(arena);
    text_format(&hint, "%d %s at %d+", count, count == 1 ? "die" : "dice", quality_of(rules, ship));
    if (damaged > 0)
        text_format(&hint, "; %d damage %s", damaged, damaged == 1 ? "die" : "dice");
    if (count < rules->turnover || galleons_count_waiting(state) == 1)
        text_add(&hint, "; no risk to the turn");
    else
        text_format(&hint, "; %d failure%s would end the turn", rules->turnover, plural(rules->turnover));
    return hint.data;
}

/* The enemies that it could fire on from there, with the actions that it would have left. */
static void add_prospects(const Settings *rules, const State *state, const Voyage *voyage, int cost, Text *hint)
{
    State there = *state;
    Ship *ship = ship_with(&there, state->active);
    ship->at = point_near(voyage->end.centre);
    ship->heading = (int8_t)voyage->heading;
    if (voyage->leaves || cost >= state->actions)
        return;
    EACH_SHIP (target, &there) {
        Rake rake;
        if (!is_enemy(target, ship) || !galleons_check_fire(rules, &there, (Order){FIRE, {ship->id, target->id}}, NULL))
            continue;
        galleons_shooting(rules, ship, target, false, BY_THE_SCREEN, NULL, &rake);
        text_format(hint, "; %s %s", rake == RAKE_NONE ? "bears on" : "rakes", tag_of(rules, target->id));
    }
}

/* Sailing straight on turns nothing, so it has a spot to touch and no facing. */
static const char *sailing_hint(const Settings *rules, const State *state, const Ship *ship, SceneOrder *offer,
                                Arena *arena)
{
    Voyage voyage;
    galleons_plan(rules, state, offer->order, &voyage, NULL);
    int turn = galleons_turn_of(ship, offer->order), cost = galleons_turn_cost(rules, ship, turn);
    offer->spot = spot_of(tabletop_nearest(&rules->table, voyage.end.centre));
    offer->places = offer->order.verb != SAIL;
    offer->facing = voyage.end.facing;
    Text hint = text_new(arena);
    text_format(&hint, "%s%s: %s", galleons_turn_text(arena, turn),
                cost > 1 ? arena_format(arena, ", for %d actions", cost) : "",
                galleons_voyage_text(arena, rules, state, &voyage));
    add_prospects(rules, state, &voyage, cost, &hint);
    return hint.data;
}

static const char *attack_hint(const Settings *rules, const State *state, const Ship *ship, SceneOrder *offer,
                               Arena *arena)
{
    static const char *const rakes[] = {
        [RAKE_NONE] = "", [RAKE_BOW] = ", raking its bow", [RAKE_STERN] = ", raking its stern"};
    const Ship *target = ship_with(state, offer->order.arguments[1]);
    offer->spot = spot_of(target->at);
    if (offer->order.verb == GRAPPLE || offer->order.verb == BOARD)
        return arena_format(arena, "%s; boarding %d against %d", name_of(rules, target), type_of(rules, ship)->boarding,
                            type_of(rules, target)->boarding);
    Rake rake;
    bool aimed = offer->order.verb == AIM;
    int shooting = galleons_shooting(rules, ship, target, aimed, BY_THE_SCREEN, NULL, &rake);
    int range = offset_distance(place_of(ship), place_of(target));
    return arena_format(arena, "%s%s; %d against %d%s",
                        measure_range_text(arena, name_of(rules, target), range, longest_range(rules)), rakes[rake],
                        shooting, type_of(rules, target)->defence, aimed ? ", for 2 actions" : "");
}

static const char *hint(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    const Order *order = &offer->order;
    if (order->verb == DONE)
        return "the rest sail straight on";
    const Ship *ship = ship_with(state, order->arguments[0]);
    offer->piece = piece_of(ship);
    switch (order->verb) {
    case ACTIVATE:
        return activation_hint(rules, state, ship, order->arguments[1], arena);
    case FIRE:
    case AIM:
    case GRAPPLE:
    case BOARD:
        return attack_hint(rules, state, ship, offer, arena);
    case CUT:
        return arena_format(arena, "cut loose, on %d+", rules->cut_need);
    case REPAIR:
        return arena_format(arena, "%s, on %d+", order->arguments[1] == HURT_FIRE ? "put it out" : "mend it",
                            rules->repair_need);
    case PASS:
        return "use no more actions";
    default:
        return sailing_hint(rules, state, ship, offer, arena);
    }
}

const TableOrders galleons_table_orders = {galleons_check_order, hint, FIRE, GRAPPLE, CONCEDE};
