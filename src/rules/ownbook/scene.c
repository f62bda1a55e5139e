/* The position, for anything that shows it. */
#include "rules/ownbook/ownbook.h"

static void add_details(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    Arena *arena = scene->arena;
    const TroopType *type = type_of(rules, unit);
    scene_detail(scene, "Hits", arena_format(arena, "%d of about %d", unit->hits, type->profile.hits));
    if (unit->foe != NO_UNIT)
        scene_detail(scene, "Fighting", units_title(arena, rules, state, unit_of(state, unit->foe)));
    scene_detail(scene, "Kind", arena_format(arena, "%s %s", quality_names[type->quality], kind_names[type->kind]));
    scene_detail(scene, "Move", ownbook_distance_text(arena, rules, type->profile.move));
    if (type->profile.range > 0)
        scene_detail(scene, "Range", ownbook_distance_text(arena, rules, type->profile.range));
}

void ownbook_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    ScenePiece *piece = scene_newest_piece(scene);
    const TroopType *type = type_of(rules, unit);
    piece->spot = spot_of(unit->square);
    piece->icon = icon_names[type->icon];
    piece->strength = strength_of(rules, unit);
    piece->full_strength = type->profile.hits;
    EACH (const int8_t, marker, unit->markers)
        piece->markers |= 1U << (MARKER_OF_BOOK + *marker);
    EACH (const SceneOrder, offer, scene->orders)
        piece->active |= offer->piece == piece->number;
    if (!scene->bare)
        add_details(rules, state, unit, scene);
    if (scene->in_words)
        piece->figures = arena_format(
            scene->arena, "%s%s", type->name.text,
            unit->hits ? arena_format(scene->arena, ", with %d hit%s", unit->hits, plural(unit->hits)) : "");
}

static void add_army(const Settings *rules, const State *state, int side, Scene *scene)
{
    const Losses *losses = &state->sides.at[side];
    scene_panel(scene, army_name(rules, side));
    scene_row(scene, "Units lost",
              arena_format(scene->arena, "%d of %d", losses->units_lost,
                           losses->units_lost + ownbook_units_left(rules, state, side)));
    if (losses->commander != FATE_UNHURT)
        scene_row(scene, "Commander", ownbook_fates[losses->commander]);
    squares_show_reserves(rules, state, side, scene);
}

static const char *result_prompt(const Settings *rules, const State *state, Arena *arena)
{
    for (int side = 0; side < SIDES; side++)
        if (ownbook_is_broken(rules, state, side) && (!state->fights_on || !ownbook_is_last_turn(rules, state)))
            return arena_format(arena, "The %s have lost %d of %d units. By your book, is it over?",
                                army_name(rules, side), state->sides.at[side].units_lost,
                                state->sides.at[side].units_lost + ownbook_units_left(rules, state, side));
    return "Night falls. By your book, who has won?";
}

static const char *prompt_for(const Settings *rules, const State *state, Arena *arena)
{
    const char *army = army_name(rules, state->now.side);
    switch (state->phase) {
    case PHASE_SETTING_OUT:
        return "Set out the table. Your own units may stand wherever you like.";
    case PHASE_COMMAND:
        return arena_format(arena, "%s: take your turn by your book, and say what has changed.", army);
    case PHASE_TABLE:
        return arena_format(arena,
                            rules->activation == ALL_AT_ONCE ? "Carry out the orders of the %s, and say what differs."
                                                             : "Ask for each unit of the %s, as your book calls it.",
                            army);
    case PHASE_RESULT:
        return result_prompt(rules, state, arena);
    default:
        return arena_format(arena, "%s: the turn goes on.", army);
    }
}

static const char *status_of(const Settings *rules, const State *state, bool over, Arena *arena)
{
    if (state->phase == PHASE_SETTING_OUT && !over)
        return "Setting out";
    if (state->now.turn <= rules->game.turns)
        return turns_status(arena, rules, state, over);
    return arena_format(arena, "Turn %d, after dark: %s", state->now.turn,
                        over ? "over" : army_name(rules, state->now.side));
}

static void explain(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    Order order = offer->order;
    int winner = order.arguments[0];
    offer->hint = order.verb >= MOVE && order.verb <= CONCEDE ? ownbook_verbs[order.verb].help : "";
    if (order.verb == ORDERS)
        offer->hint = "have your own units ordered by rule of thumb";
    if (order.verb == GUESS)
        offer->hint = "settle the fights by a rough throw, in place of your book";
    if (order.verb == DONE)
        offer->hint = state->phase == PHASE_SETTING_OUT ? "the table is set out"
                      : state->phase == PHASE_TABLE     ? "the orders are carried out"
                                                        : "your turn is over";
    if (order.verb != RESULT)
        return;
    offer->title = winner == NO_SIDE ? "A draw"
                                     : arena_format(arena, "%s win%s", army_name(rules, winner),
                                                    order.arguments[1] == 1 ? " outright" : "");
    offer->hint = order_equal(order, ownbook_reckoning(rules, state)) ? "as the losses and the objectives suggest"
                                                                      : "end the battle so";
}

static void add_extra(const Settings *rules, const State *state, Order order, bool timely, Scene *scene)
{
    EACH (const SceneOrder, listed, scene->orders)
        if (order_equal(listed->order, order))
            return;
    if (!ownbook_check_order(rules, state, order, NULL))
        return;
    SceneOrder offer = {order, .timely = timely};
    explain(rules, state, &offer, scene->arena);
    vector_add(scene->arena, &scene->extras, offer);
}

static void add_extras(const Settings *rules, const State *state, Scene *scene)
{
    bool reckoning = state->phase == PHASE_RESULT;
    add_extra(rules, state, (Order){DONE}, true, scene);
    add_extra(rules, state, (Order){ASK, {NO_UNIT}}, true, scene);
    add_extra(rules, state, (Order){PLAY_ON}, true, scene);
    if (!reckoning)
        add_extra(rules, state, (Order){ADVANCE}, false, scene);
    for (int side = 0; side < SIDES; side++)
        for (int major = 0; major < 2; major++)
            add_extra(rules, state, (Order){RESULT, {side, major}}, reckoning, scene);
    add_extra(rules, state, (Order){RESULT, {NO_SIDE, FIELD_WORD}}, reckoning, scene);
}

/* The orders are explained first, since they say which pieces are active. */
void ownbook_scene(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    bool over = ownbook_pending(rules, state) == DECIDER_OVER, deploying = !over && is_deploying(rules, state);
    for (int i = 0; i < rules->markers.count; i++)
        scene->marker_called[MARKER_OF_BOOK + i] = rules->markers.at[i].name.text;
    if (deploying) {
        deployment_show(rules, state, scene);
    } else {
        scene->status = status_of(rules, state, over, arena);
        scene->prompt = over ? ownbook_ending_text(arena, rules, state) : prompt_for(rules, state, arena);
        EACH (SceneOrder, offer, scene->orders)
            explain(rules, state, offer, arena);
        if (scene->orders.count > 0)
            add_extras(rules, state, scene);
    }
    squares_show(rules, state, scene);
    scene->metric = rules->measure == IN_CENTIMETRES;
    for (int side = 0; side < SIDES; side++)
        if (!deploying || units_count(ITEMS(state->now.reserves), side) > 0)
            add_army(rules, state, side, scene);
    scene_add_score(scene, "Units lost", state->sides.at[0].units_lost, state->sides.at[1].units_lost);
    concession_offer(scene, CONCEDE);
}

Ledger ownbook_ledger(const Settings *rules, const State *state, Arena *arena)
{
    Ledger ledger = {is_deploying(rules, state)          ? CLERK_DEPLOYING
                     : state->phase == PHASE_SETTING_OUT ? CLERK_SETTING_OUT
                     : state->phase <= PHASE_COMMAND     ? CLERK_OWN_TURN
                     : state->phase <= PHASE_GUESSING    ? CLERK_ORDERS
                                                         : CLERK_RESULT,
                     rules->activation == ONE_AT_A_TIME};
    EACH (const BookMarker, marker, rules->markers)
        vector_add(arena, &ledger.markers, marker->name.text);
    EACH (const Unit, unit, state->units) {
        LedgerLine line = {piece_of(unit),
                           unit->hits,
                           .came_from = spot_of(unit->came_from),
                           .blind = is_blind(rules, unit),
                           .awaits_order =
                               state->phase == PHASE_TABLE && side_of(unit) == state->now.side && !unit->acted,
                           .foe = roster_piece(unit->foe),
                           .usual_hits = type_of(rules, unit)->profile.hits};
        EACH (const int8_t, marker, unit->markers)
            vector_add(arena, &line.markers, ownbook_marker_name(rules, *marker)->text);
        vector_add(arena, &ledger.lines, line);
    }
    return ledger;
}
