/* The orders on offer: whose each is, where it points, what it means, and a short way to type it. */
#include "rules/scifi/scifi.h"

enum { FARTHEST_SHOWN = 8 }; /* in squares */

static void explain_simply(const Unit *unit, SceneOrder *offer, const char *shortcut, const char *hint)
{
    offer->piece = piece_of(unit);
    offer->spot = spot_of(unit->square);
    offer->shortcut = shortcut;
    offer->hint = hint;
}

static void explain_activation(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    const Unit *unit = unit_of(state, offer->order.arguments[0]);
    const char *hint = arena_format(arena, "%s at %04d: %s%s", name_of(rules, unit), cell_number(unit->square),
                                    scifi_dice_text(arena, scifi_activation_dice(rules, state, unit, NULL)),
                                    unit->pinned ? ", pinned" : "");
    explain_simply(unit, offer, armies_tag(rules, unit->id)->key, hint);
}

/* A letter a step: "n", "ee", "sw". */
static const char *direction_letters(Arena *arena, Square from, Square to)
{
    int south = cell_row(to) - cell_row(from), east = cell_column(to) - cell_column(from);
    Text letters = text_new(arena);
    text_repeat(&letters, south > 0 ? "s" : "n", abs(south));
    text_repeat(&letters, east > 0 ? "e" : "w", abs(east));
    return letters.data;
}

static void explain_move(const Settings *rules, const Unit *unit, SceneOrder *offer, Arena *arena)
{
    Square to = (Square)offer->order.arguments[0];
    const Ground *ground = ground_at(rules, to);
    int objective = objective_at(rules, to);
    Text hint = text_new(arena);
    square_write_direction(&hint, unit->square, to);
    if (objective != NO_OBJECTIVE)
        text_format(&hint, ", to %s", rules->game.objectives.at[objective].name.text);
    if (ground->kind.stops || ground->cover != COVER_NONE)
        text_format(&hint, "; %s %s", scifi_stops(rules, unit, to) ? "stops in" : "in", ground->kind.name.text);
    offer->spot = spot_of(to);
    offer->hint = hint.data;
    offer->shortcut = direction_letters(arena, unit->square, to);
}

static void explain_attack(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    Attack attack = scifi_attack_ordered(rules, state, offer->order);
    const Unit *unit = unit_of(state, attack.attacker), *target = unit_of(state, attack.target);
    Text hint = text_new(arena);
    text_format(&hint, "%s: %s, armour %d", name_of(rules, offer->order.verb == FIRE ? unit : target),
                scifi_dice_text(arena, scifi_attack_dice(rules, state, attack)),
                scifi_armour(rules, target, target->square, target->pinned));
    if (scifi_cover_would_help(rules, target))
        text_format(&hint, " (%d in cover)", scifi_armour(rules, target, target->square, true));
    offer->piece = piece_of(unit);
    offer->spot = spot_of(target->square);
    offer->hint = hint.data;
    if (attack.weapon == scifi_best_weapon(rules, unit, unit->square, target, ARMS_ANY))
        offer->shortcut = armies_tag(rules, offer->order.arguments[0])->key;
}

static void explain_cover(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    const Unit *unit = unit_of(state, state->attack.target);
    bool cover = offer->order.verb == COVER;
    int armour = scifi_armour(rules, unit, unit->square, cover);
    int hits = mean_hits(rules, scifi_attack_dice(rules, state, state->attack), armour, unit->strength);
    const char *hint = arena_format(arena, "armour %d, %s hits on average%s%s", armour, text_of_hundredths(arena, hits),
                                    cover ? "; pinned" : "", cover && unit->overwatch ? ", and out of overwatch" : "");
    explain_simply(unit, offer, cover ? "yes" : "no", hint);
}

static void explain_standing_order(const Settings *rules, const State *state, SceneOrder *offer)
{
    static const char *const hints[] = {[STANDING_ASK] = "be asked each time",
                                        [STANDING_ALWAYS] = "now and at every chance",
                                        [STANDING_NEVER] = "now and from now on"};
    const Command *command = &state->sides.at[scifi_pending(rules, state)];
    bool about_fire = offer->order.arguments[0] == ABOUT_FIRE;
    int standing = offer->order.verb == SAY_ALWAYS  ? STANDING_ALWAYS
                   : offer->order.verb == SAY_NEVER ? STANDING_NEVER
                                                    : STANDING_ASK;
    offer->hint = hints[standing];
    offer->group = about_fire ? "Fire from overwatch" : "Take cover";
    offer->chosen = standing == (about_fire ? command->fire : command->cover);
    offer->timely =
        standing != STANDING_ASK && scifi_next(rules, state) == (about_fire ? NEXT_ASK_FIRE : NEXT_ASK_COVER);
}

void scifi_explain(const Settings *rules, const State *state, SceneOrder *offer, bool first, Arena *arena)
{
    switch (offer->order.verb) {
    case ACTIVATE:
        explain_activation(rules, state, offer, arena);
        break;
    case MOVE:
        offer->piece = roster_piece(state->activation.unit);
        explain_move(rules, active_unit(state), offer, arena);
        break;
    case SHOOT:
    case ASSAULT:
    case FIRE:
        explain_attack(rules, state, offer, arena);
        if (first && offer->order.verb == FIRE)
            offer->shortcut = "yes";
        break;
    case OVERWATCH:
        explain_simply(active_unit(state), offer, "o", "attack in the enemy's turn");
        break;
    case UNPIN:
        explain_simply(active_unit(state), offer, "u", rules->unpin == UNPIN_ODD ? "costs a move" : "costs its action");
        break;
    case DONE:
        explain_simply(active_unit(state), offer, "d", "do no more");
        break;
    case SAY_ALWAYS:
    case SAY_NEVER:
    case SAY_ASK:
        explain_standing_order(rules, state, offer);
        break;
    case CONCEDE:
        break;
    case WAIT:
        offer->spot = spot_of(active_unit(state)->square);
        offer->shortcut = "no";
        offer->hint = state->stage == STAGE_FINISHED ? "wait for another unit" : "wait for a later moment";
        break;
    default:
        explain_cover(rules, state, offer, arena);
    }
}

static void add_extra(const Settings *rules, const State *state, Order order, Scene *scene)
{
    for (int i = 0; i < scene->orders.count; i++)
        if (order_equal(scene->orders.at[i].order, order))
            return;
    SceneOrder extra = {order};
    scifi_explain(rules, state, &extra, false, scene->arena);
    vector_add(scene->arena, &scene->extras, extra);
}

void scifi_add_extras(const Settings *rules, const State *state, Scene *scene)
{
    for (int matter = ABOUT_FIRE; matter <= ABOUT_COVER; matter++)
        for (int verb = SAY_ALWAYS; verb <= SAY_ASK; verb++)
            add_extra(rules, state, (Order){verb, {matter}}, scene);
    if (scifi_next(rules, state) != NEXT_ASK_ACTION)
        return;
    const Unit *unit = active_unit(state);
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->game.ground.kinds, square))
        if (square_distance(unit->square, square) <= FARTHEST_SHOWN &&
            scifi_check_order(rules, state, (Order){MOVE, {square}}, NULL))
            add_extra(rules, state, (Order){MOVE, {square}}, scene);
}
