/* What a player is asked, and what each order on offer would mean. */
#include "rules/campaign/words/words.h"

static const char *units_text(Arena *arena, int units)
{
    return arena_format(arena, "%d unit%s", units, plural(units));
}

static int units_in(const Settings *rules, const State *state, Group group, Square square)
{
    Group real = group_real(rules, state, group);
    return real ? campaign_levy(rules, state, real, square).units : 0;
}

/* Moving */

/* ": attack, 9 units against 7". */
static const char *encounter_text(const Settings *rules, const State *state, Group group, Square to, Arena *arena)
{
    Group enemies = group_at(rules, state, other_side(state->side), to),
          friends = group_at(rules, state, state->side, to);
    const Goal *exit = campaign_goal_at(rules, state->side, GOAL_LEAVE, rules->squares[to].place);
    if (exit)
        return arena_format(arena, ": %s", exit->name.text);
    if (!enemies)
        return friends ? arena_format(arena, ": join %s", campaign_group_text(arena, rules, state, friends)) : "";
    if (!group_real(rules, state, group))
        return ": see what is there, and be found out";
    const char *ours = units_text(arena, units_in(rules, state, group | friends, to));
    EACH_ELEMENT (i, enemies)
        if (is_veiled(state, i))
            return arena_format(arena, ": attack, %s against an unknown force", ours);
    const char *deed = campaign_is_embattled(rules, state, to)                 ? "join the battle"
                       : group_besieged(state, enemies)                        ? "join the siege"
                       : friends                                               ? "relieve it"
                       : campaign_would_stand_siege(rules, state, enemies, to) ? "besiege it"
                                                                               : "attack";
    return arena_format(arena, ": %s, %s against %d", deed, ours, units_in(rules, state, enemies, to));
}

static const char *way_key(const Settings *rules, const Link *link, Arena *arena)
{
    return rules->board == MAP_HEXES ? hex_side_names[link->facing] : text_initial(arena, compass_names[link->facing]);
}

static const char *heading_title(const Settings *rules, const char *deed, const Link *link, Arena *arena)
{
    return rules->board == MAP_PLACES
               ? arena_format(arena, "%s %s", deed, campaign_heading_text(arena, rules, link, true))
               : NULL;
}

/* "east to Arden by the ford over the Aure: attack, 9 units against 7". A point of the compass is enough where it takes
 * everyone who may still move. */
static void explain_move(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    int first = offer->order.arguments[0];
    Square named = (Square)offer->order.arguments[1];
    Group group = offer->order.verb == MOVE ? group_of(first) : campaign_column(rules, state, (Square)first, named);
    const Link *link = link_toward(rules, state->elements.at[group_first(group)].square, named);
    const char *several =
        group_size(group) > 1 ? arena_format(arena, "%s, ", campaign_group_text(arena, rules, state, group)) : "";
    bool starves = rules->supply && group_real(rules, state, group) && is_land(rules, link->to) &&
                   campaign_supply_line(rules, state, state->side, link->to) == NONE;
    offer->piece = piece_of(state, group_first(group));
    offer->spot = spot_of(link->to);
    offer->title = heading_title(rules, group_size(group) > 1 ? "March together" : "March", link, arena);
    offer->hint =
        arena_format(arena, "%s%s%s%s%s", several, campaign_heading_text(arena, rules, link, false),
                     campaign_crossing_text(arena, rules, link), encounter_text(rules, state, group, link->to, arena),
                     starves ? "; out of supply there" : "");
    if (link->facing == NONE)
        return;
    if (group == campaign_movers(rules, state))
        offer->shortcut = way_key(rules, link, arena);
    else if (offer->order.verb == MOVE)
        offer->shortcut = arena_format(arena, "%s %s", rules->tags.at[first].key, way_key(rules, link, arena));
    else
        offer->shortcut = arena_format(arena, "%04d %s", cell_number((Square)first), way_key(rules, link, arena));
}

static void explain_assault(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    Square square = (Square)offer->order.arguments[0];
    Group ours = group_at(rules, state, state->side, square);
    int walls = offer->order.verb == STORM ? campaign_walls(rules, state, campaign_garrison(rules, state, square)) : 0;
    offer->piece = piece_of(state, group_first(ours & campaign_movers(rules, state)));
    offer->title =
        arena_format(arena, "%s %s", offer->order.verb == STORM ? "Storm" : "Sally from", name_of(rules, square));
    offer->hint =
        arena_format(arena, "%s against %d%s", units_text(arena, units_in(rules, state, ours, square)),
                     units_in(rules, state, group_at(rules, state, other_side(state->side), square), square),
                     walls ? arena_format(arena, ", and the walls cost you %d%% of your strength", walls) : "");
}

static void explain_regrouping(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    int first = offer->order.arguments[0], to = offer->order.arguments[1];
    int from = offer->order.verb == TRANSFER ? state->regiments.at[first].element : first;
    offer->piece = piece_of(state, from);
    if (offer->order.verb == SPLIT) {
        int leaving = campaign_regiment_count(state, group_of(from)) / 2;
        offer->hint = arena_format(arena, "%d regiment%s become%s a detachment, and both may still move", leaving,
                                   plural(leaving), leaving == 1 ? "s" : "");
    } else if (offer->order.verb == JOIN) {
        offer->title = arena_format(arena, "Join %s", tag_of(rules, to));
        offer->hint = arena_format(arena, "one element of %d regiments, which stays here for now",
                                   campaign_regiment_count(state, group_of(from) | group_of(to)));
    } else {
        offer->title = arena_format(arena, "%s to %s", regiment_name(rules, first),
                                    to == NONE ? "a new detachment" : tag_of(rules, to));
        offer->hint = campaign_regiment_text(arena, rules, state, first);
        offer->fold = "Transfer a regiment";
    }
}

/* Battle */

static const char *retreat_hint(const Settings *rules, const Situation *situation, Result result, Arena *arena)
{
    int winner = result_winner(result);
    bool attackers_lose = winner == side_of(rules, group_first(situation->defenders)), major = result_is_major(result);
    if (is_case(situation, CASE_STORM) && !attackers_lose)
        return "surrender the fortress";
    if (is_case(situation, CASE_STORM) ? !major : is_case(situation, CASE_SALLY) && attackers_lose)
        return "are thrown back, and the siege goes on";
    return major && rules->victor_chooses ? arena_format(arena, "retreat where the %s choose", side_name(rules, winner))
                                          : "retreat where they choose";
}

static const char *result_hint(const Settings *rules, const State *state, Result result, Arena *arena)
{
    Situation situation = campaign_situation(rules, state, state->field);
    int winner = result_winner(result);
    if (winner == NO_SIDE)
        return is_case(&situation, CASE_STORM) || is_case(&situation, CASE_SALLY)
                   ? "the siege goes on"
                   : arena_format(arena, "both sides stay, and fight again with %s", rules->defences_name.text);
    int lost = rules->rosters ? 0 : result_is_major(result) ? rules->major_defeat_costs : rules->minor_defeat_costs;
    return arena_format(arena, "the %s %s%s", side_name(rules, other_side(winner)),
                        lost > 0 ? arena_format(arena, "lose %s for good, and ", units_text(arena, lost)) : "",
                        retreat_hint(rules, &situation, result, arena));
}

static const char *result_title(const Settings *rules, Result result, Arena *arena)
{
    if (result == RESULT_DRAW)
        return "Draw";
    return arena_format(arena, "%s victory for the %s", result_is_major(result) ? "Major" : "Minor",
                        side_name(rules, result_winner(result)));
}

static void explain_harm(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    static const char *const titles[] = {"Unharmed", "Mauled", "Destroyed"};
    int regiment = offer->order.arguments[0], harm = offer->order.verb - UNHARMED;
    offer->piece = piece_of(state, state->regiments.at[regiment].element);
    offer->title = titles[harm];
    offer->hint = campaign_regiment_text(arena, rules, state, regiment);
    offer->group = regiment_name(rules, regiment);
    offer->chosen = state->regiments.at[regiment].harm == harm;
}

static void explain_retreat(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    const Link *link = link_toward(rules, state->field, (Square)offer->order.arguments[0]);
    offer->piece = piece_of(state, group_first(campaign_fugitives(rules, state)));
    offer->spot = spot_of(link->to);
    offer->title = heading_title(rules, "Retreat", link, arena);
    offer->hint = arena_format(arena, "%s%s", campaign_heading_text(arena, rules, link, false),
                               campaign_crossing_text(arena, rules, link));
    offer->shortcut = link->facing == NONE ? NULL : way_key(rules, link, arena);
}

static const char *muster_hint(const Settings *rules, const State *state, Order order, Arena *arena)
{
    Levy levy = campaign_present_levy(rules, state);
    Units units = state->armies.at[state->side].fielded;
    int count = TIMES_IN(units, order.arguments[0]);
    if (order.verb == DICE_ARMY)
        return "throw for each unit";
    if (order.verb != FIELD_ARMY)
        return arena_format(arena, order.verb == ADD ? "makes %d" : "leaves %d", count + (order.verb == ADD ? 1 : -1));
    campaign_complete(&levy, &units);
    return campaign_units_text(arena, rules, &units);
}

static void explain_order(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    VerbId verb = offer->order.verb;
    if (verb <= MARCH) {
        explain_move(rules, state, offer, arena);
    } else if (verb == WAIT) {
        offer->hint = arena_format(arena, "do not move %s",
                                   campaign_group_text(arena, rules, state, campaign_movers(rules, state)));
    } else if (verb <= SALLY) {
        explain_assault(rules, state, offer, arena);
    } else if (verb <= TRANSFER) {
        explain_regrouping(rules, state, offer, arena);
    } else if (verb <= ADD) {
        offer->hint = muster_hint(rules, state, offer->order, arena);
    } else if (verb == RESULT) {
        offer->title = result_title(rules, offer->order.arguments[0], arena);
        offer->hint = result_hint(rules, state, offer->order.arguments[0], arena);
    } else {
        (verb == RETREAT ? explain_retreat : explain_harm)(rules, state, offer, arena);
    }
}

static void add_extra(const Settings *rules, const State *state, Order order, Scene *scene)
{
    SceneOrder extra = {order};
    if (!campaign_check_order(rules, state, order, NULL))
        return;
    explain_order(rules, state, &extra, scene->arena);
    vector_add(scene->arena, &scene->extras, extra);
}

static void add_extras(const Settings *rules, const State *state, Scene *scene)
{
    for (int i = 0; i < state->regiments.count; i++) {
        for (VerbId verb = UNHARMED; state->phase == PHASE_FIGHT && verb <= DESTROYED; verb++)
            add_extra(rules, state, (Order){(int)verb, {i}}, scene);
        if (state->phase != PHASE_MOVE || regiment_side(rules, i) != state->side)
            continue;
        add_extra(rules, state, (Order){TRANSFER, {i, NONE}}, scene);
        EACH_ELEMENT (to,
                      group_at(rules, state, state->side, state->elements.at[state->regiments.at[i].element].square))
            add_extra(rules, state, (Order){TRANSFER, {i, to}}, scene);
    }
}

/* The prompt */

static const char *muster_prompt(const Settings *rules, const State *state, Arena *arena)
{
    Levy levy = campaign_present_levy(rules, state);
    int lacking = levy.units - state->armies.at[state->side].fielded.count;
    const char *facts = arena_format(arena, "The %s %s %s with %s.", levy.army->name.text,
                                     state->side == campaign_defender(rules, state, state->field) ? "defend" : "attack",
                                     name_of(rules, state->field), campaign_levy_text(arena, &levy));
    if (lacking > 0)
        return arena_format(arena, "%s Choose %d more.", facts, lacking);
    return arena_format(arena, "%s Field these, or change them?", facts);
}

static int units_fighting(const Settings *rules, const State *state, int side)
{
    int fielded = state->armies.at[side].fielded.count;
    return fielded ? fielded : units_in(rules, state, group_at(rules, state, side, state->field), state->field);
}

static const char *prompt(const Settings *rules, const State *state, Arena *arena)
{
    const char *side = side_name(rules, state->side);
    int decider = campaign_pending(rules, state);
    if (decider == DECIDER_OVER)
        return campaign_ending_text(arena, rules, state);
    if (decider == DECIDER_NOBODY)
        return state->phase == PHASE_THROW ? arena_format(arena, "The %s are about to throw for their moves.", side)
                                           : "The campaign goes on.";
    if (state->phase == PHASE_MOVE)
        return arena_format(arena, "%s may move. Where to?",
                            campaign_group_text(arena, rules, state, campaign_movers(rules, state)));
    if (state->phase == PHASE_MUSTER)
        return muster_prompt(rules, state, arena);
    const char *place = name_of(rules, state->field);
    if (state->phase == PHASE_FIGHT)
        return arena_format(arena, "Battle %d, at %s: %d %s unit%s against %d %s. How does it go?", state->battles + 1,
                            place, units_fighting(rules, state, 0), side_name(rules, 0),
                            plural(units_fighting(rules, state, 0)), units_fighting(rules, state, 1),
                            side_name(rules, 1));
    if (decider == state->side)
        return arena_format(arena, "The %s are beaten at %s. Where do they fall back to?", side, place);
    return arena_format(arena, "The %s are routed at %s. Where do the %s drive them?", side, place,
                        side_name(rules, decider));
}

void campaign_add_offers(const Settings *rules, const State *state, Scene *scene)
{
    scene->prompt = prompt(rules, state, scene->arena);
    EACH (SceneOrder, offer, scene->orders)
        explain_order(rules, state, offer, scene->arena);
    if (scene->orders.count > 1)
        add_extras(rules, state, scene);
}
