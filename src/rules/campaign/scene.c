/* The map and the orders, for anything that shows them. panels.c adds the elements and the score. */
#include "rules/campaign/campaign.h"

static void add_ground(const Settings *rules, Scene *scene)
{
    const char *names[MOST_TERRAIN_KINDS] = {0};
    for (int kind = 0; kind < rules->survey.count; kind++)
        names[kind] = terrain_kind(&rules->survey, kind)->name.text;
    scene_set_grid(scene, BOARD_SQUARES, &rules->survey.kinds, rules->survey.looks);
    scene_name_ground(scene, &rules->survey.kinds, names);
}

static const char *units_text(Arena *arena, int units)
{
    return arena_format(arena, "%d unit%s", units, plural(units));
}

static void add_rivers(const Settings *rules, Scene *scene)
{
    EACH (const River, river, rules->rivers) {
        vector_add(scene->arena, &scene->rivers, (SceneRiver){river->name.text, river->sides.at, river->sides.count});
        for (int j = 0; j < river->bridges.count; j++)
            vector_add(scene->arena, &scene->crossings, (SceneCrossing){river->bridges.at[j]});
        for (int j = 0; j < river->fords.count; j++)
            vector_add(scene->arena, &scene->crossings, (SceneCrossing){river->fords.at[j], .ford = true});
    }
}

static bool is_objective(const Settings *rules, int place)
{
    for (int side = 0; side < SIDES; side++)
        for (GoalKind kind = GOAL_LEAVE; kind <= GOAL_HOLD; kind++)
            if (campaign_goal_at(rules, side, kind, place))
                return true;
    return false;
}

static void add_sites(const Settings *rules, const State *state, Scene *scene)
{
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->map, square)) {
        int place = rules->squares[square].place, sign = country_at(rules, square)->sign;
        int holder = campaign_holder(state, place);
        if (place != NONE || sign != NONE)
            vector_add(scene->arena, &scene->sites,
                       (SceneSite){place == NONE ? "" : name_of(rules, square), sign == NONE ? SITE_NAME : sign,
                                   spot_of(square), is_objective(rules, place), holder != NO_SIDE, holder});
    }
    EACH (const Battlefield, field, state->battlefields) {
        int winner = result_winner(field->result);
        const char *name =
            arena_format(scene->arena, "Battle %d, at %s on %s %d: %s", field->number, name_of(rules, field->square),
                         rules->turn_name.text, field->turn, campaign_result_text(scene->arena, rules, field->result));
        vector_add(scene->arena, &scene->sites,
                   (SceneSite){name, SITE_BATTLEFIELD, spot_of(field->square), .held = winner != NO_SIDE,
                               .holder = winner, .battle = field->number});
    }
}

static void add_routes(const Settings *rules, const State *state, Scene *scene)
{
    for (int i = 0; i < state->elements.count; i++) {
        const Element *element = &state->elements.at[i];
        SceneRoute route = {piece_of(i), side_of(rules, i)};
        if (element->route.count == 0)
            continue;
        for (int step = 0; step < element->route.count; step++)
            vector_add(scene->arena, &route.spots, spot_of(element->route.at[step]));
        vector_add(scene->arena, &route.spots, spot_of(element->square));
        vector_add(scene->arena, &scene->routes, route);
    }
}

/* Orders */

/* "east to Arden by the ford over the Aure: attack, 9 units against 7". */
static const char *move_hint(const Settings *rules, const State *state, Group group, Square to, Arena *arena)
{
    Square from = state->elements.at[group_first(group)].square;
    Group enemies = group_at(rules, state, other_side(state->side), to);
    Group friends = group_at(rules, state, state->side, to);
    const Goal *exit = campaign_goal_at(rules, state->side, GOAL_LEAVE, rules->squares[to].place);
    Text hint = text_new(arena);
    if (group_size(group) > 1)
        text_format(&hint, "%s, ", campaign_group_text(arena, rules, group));
    text_add(&hint, compass_names[square_side_towards(from, to)]);
    if (rules->squares[to].place != NONE)
        text_format(&hint, " to %s", name_of(rules, to));
    text_add(&hint, campaign_crossing_text(arena, rules, from, to));
    if (exit)
        text_format(&hint, ": %s", exit->name.text);
    else if (enemies)
        text_format(&hint, ": %s, %s against %d", friends ? "join the battle" : "attack",
                    units_text(hint.arena, campaign_levy(rules, state, group | friends, to).units),
                    campaign_levy(rules, state, enemies, to).units);
    else if (friends)
        text_format(&hint, ": join %s", campaign_group_text(arena, rules, friends));
    return hint.data;
}

/* A point of the compass is enough where it takes everyone who may still move. */
static void explain_move(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    int first = offer->order.arguments[0];
    Square to = (Square)offer->order.arguments[1];
    Group group = offer->order.verb == MOVE ? group_of(first) : campaign_column(rules, state, (Square)first, to);
    Square from = state->elements.at[group_first(group)].square;
    const char *way = text_initial(arena, compass_names[square_side_towards(from, to)]);
    offer->piece = piece_of(group_first(group));
    offer->spot = spot_of(to);
    offer->hint = move_hint(rules, state, group, to, arena);
    if (group == campaign_movers(rules, state))
        offer->shortcut = way;
    else if (offer->order.verb == MOVE)
        offer->shortcut = arena_format(arena, "%s %s", rules->tags.at[first].key, way);
    else
        offer->shortcut = arena_format(arena, "%04d %s", cell_number((Square)first), way);
}

static const char *result_hint(const Settings *rules, Result result, Arena *arena)
{
    int winner = result_winner(result);
    if (winner == NO_SIDE)
        return arena_format(arena, "both sides stay, and fight again with %s", rules->defences_name.text);
    int lost = result_is_major(result) ? rules->major_defeat_costs : rules->minor_defeat_costs;
    Text hint = text_new(arena);
    text_format(&hint, "the %s ", side_name(rules, other_side(winner)));
    if (lost > 0)
        text_format(&hint, "lose %d unit%s for good, and ", lost, plural(lost));
    if (result_is_major(result) && rules->victor_chooses)
        text_format(&hint, "retreat where the %s choose", side_name(rules, winner));
    else
        text_add(&hint, "retreat where they choose");
    return hint.data;
}

static const char *result_title(const Settings *rules, Result result, Arena *arena)
{
    if (result == RESULT_DRAW)
        return "Draw";
    return arena_format(arena, "%s victory for the %s", result_is_major(result) ? "Major" : "Minor",
                        side_name(rules, result_winner(result)));
}

static void explain_retreat(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    Square to = (Square)offer->order.arguments[0];
    Compass way = square_side_towards(state->field, to);
    bool named = rules->squares[to].place != NONE;
    offer->piece = piece_of(group_first(group_at(rules, state, state->side, state->field)));
    offer->spot = spot_of(to);
    offer->hint = arena_format(arena, "%s%s%s%s", compass_names[way], named ? " to " : "",
                               named ? name_of(rules, to) : "", campaign_crossing_text(arena, rules, state->field, to));
    offer->shortcut = text_initial(arena, compass_names[way]);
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
    switch (offer->order.verb) {
    case MOVE:
    case MARCH:
        explain_move(rules, state, offer, arena);
        break;
    case WAIT:
        offer->hint =
            arena_format(arena, "do not move %s", campaign_group_text(arena, rules, campaign_movers(rules, state)));
        break;
    case RESULT:
        offer->title = result_title(rules, offer->order.arguments[0], arena);
        offer->hint = result_hint(rules, offer->order.arguments[0], arena);
        break;
    case RETREAT:
        explain_retreat(rules, state, offer, arena);
        break;
    default:
        offer->hint = muster_hint(rules, state, offer->order, arena);
    }
}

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
                            campaign_group_text(arena, rules, campaign_movers(rules, state)));
    if (state->phase == PHASE_MUSTER)
        return muster_prompt(rules, state, arena);
    const char *place = name_of(rules, state->field);
    if (state->phase == PHASE_FIGHT)
        return arena_format(arena, "Battle %d, at %s: %d %s unit%s against %d %s. How does it go?", state->battles + 1,
                            place, state->armies.at[0].fielded.count, side_name(rules, 0),
                            plural(state->armies.at[0].fielded.count), state->armies.at[1].fielded.count,
                            side_name(rules, 1));
    if (decider == state->side)
        return arena_format(arena, "The %s are beaten at %s. Where do they fall back to?", side, place);
    return arena_format(arena, "The %s are routed at %s. Where do the %s drive them?", side, place,
                        side_name(rules, decider));
}

void campaign_scene(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    scene->status = arena_format(arena, "%s of %d", campaign_turn_text(arena, rules, state->turn), rules->turns);
    scene->prompt = prompt(rules, state, arena);
    add_ground(rules, scene);
    add_rivers(rules, scene);
    add_sites(rules, state, scene);
    add_routes(rules, state, scene);
    campaign_add_pieces(rules, state, scene);
    campaign_add_panels(rules, state, scene);
    for (int i = 0; i < scene->orders.count; i++)
        explain_order(rules, state, &scene->orders.at[i], arena);
}
