/* The position, for anything that shows it. */
#include "rules/medieval/medieval.h"

static const char *losses_text(const Settings *rules, Blows blows, Arena *arena)
{
    return text_of_hundredths(arena, medieval_mean_losses(rules, blows));
}

static void explain_move(const Settings *rules, const State *state, const Unit *unit, Square to, Text *hint)
{
    const Ground *ground = ground_at(rules, state, to);
    square_write_direction(hint, unit->square, to);
    if (&ground->kind != &rules->terrain.at[rules->table.open].kind)
        text_format(hint, ", %s", ground->kind.name.text);
}

static void explain_attack(const Settings *rules, const State *state, const Unit *unit, const Unit *target, Text *hint)
{
    Survey survey;
    Reach reach;
    medieval_survey(rules, state, &survey);
    medieval_reach(rules, state, &survey, unit, &reach);
    Square from = medieval_contact(rules, &survey, &reach, unit, target), at = target->square;
    text_format(hint, "%s: about %s losses to your %s", type_of(rules, target)->name.text,
                losses_text(rules, medieval_onset(rules, state, unit, from, target, at, NULL), hint->arena),
                losses_text(rules, medieval_resistance(rules, state, unit, target, at, NULL), hint->arena));
}

static void explain(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    Order order = offer->order;
    if (order.verb == END) {
        offer->hint = "give no more orders this turn";
        return;
    }
    const Unit *unit = unit_of(state, order.arguments[0]);
    const Unit *target = order.verb == MOVE ? NULL : unit_of(state, order.arguments[1]);
    Text hint = text_new(arena);
    if (!target)
        explain_move(rules, state, unit, (Square)order.arguments[1], &hint);
    else if (order.verb == ATTACK)
        explain_attack(rules, state, unit, target, &hint);
    else
        text_format(&hint, "%s: about %s losses", type_of(rules, target)->name.text,
                    losses_text(rules, medieval_volley(rules, state, unit, target, target->square, NULL), arena));
    text_format(&hint, "; %d+%s", medieval_activation_need(type_of(rules, unit), order.verb),
                rules->failure_ends_turn ? " or the turn ends" : "");
    offer->piece = piece_of(unit);
    offer->spot = spot_of(target ? target->square : order.arguments[1]);
    offer->hint = hint.data;
}

static void add_details(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    Arena *arena = scene->arena;
    const TroopType *type = type_of(rules, unit);
    if (has_commander(state, unit))
        scene_detail(scene, "Commander", "with this unit");
    scene_detail(scene, "Move",
                 arena_format(arena, "on %d+, %d square%s", type->move, type->speed, plural(type->speed)));
    if (has_bows(type))
        scene_detail(
            scene, "Shoot",
            arena_format(arena, "on %d+, range %d, hits on %d+", type->shoot, type->range, type->shooting_hits));
    scene_detail(scene, "Attack",
                 arena_format(arena, "on %d+, hits on %d+%s", type->attack, type->attack_hits,
                              type->impetuous ? ", impetuous" : ""));
    scene_detail(scene, "Defend", arena_format(arena, "hits on %d+", type->defence_hits));
    scene_detail(scene, "Dice", arena_format(arena, "%d", is_weak(rules, unit) ? rules->weak_dice : rules->full_dice));
    scene_detail(scene, "Armour", arena_format(arena, "%d", type->armour));
    scene_detail(scene, "Courage", arena_format(arena, "%d+", type->courage));
}

static bool has_offers(const Scene *scene, int piece)
{
    for (int i = 0; i < scene->orders.count; i++)
        if (scene->orders.at[i].piece == piece)
            return true;
    return false;
}

static void add_pieces(const Settings *rules, const State *state, Scene *scene)
{
    for (int i = 0; i < state->units.count; i++) {
        const Unit *unit = &state->units.at[i];
        const TroopType *type = type_of(rules, unit);
        ScenePiece piece = {
            .number = piece_of(unit),
            .side = side_of(unit),
            .spot = unit->square == OFF_TABLE ? 0 : spot_of(unit->square),
            .name = type->name.text,
            .label = tag_of(rules, unit->id),
            .icon = icon_names[type->icon],
            .strength = unit->figures,
            .full_strength = type->figures,
            .markers = (unsigned)(has_commander(state, unit) << MARKER_LEADER | unit->shaken << MARKER_SHAKEN |
                                  unit->activated << MARKER_SPENT),
            .path = arena_format(scene->arena, "units.%d", i + 1),
            .active = has_offers(scene, piece_of(unit)),
        };
        vector_add(scene->arena, &scene->pieces, piece);
        add_details(rules, state, unit, scene);
    }
}

static void add_army(const Settings *rules, const State *state, int side, Scene *scene)
{
    Arena *arena = scene->arena;
    const Command *command = &state->sides.at[side];
    scene_panel(scene, army_name(rules, side));
    scene_row(scene, "Units lost",
              arena_format(arena, "%d, breaks at %d", command->units_lost,
                           command->units_lost + medieval_margin(rules, state, side)));
    scene_row(scene, "Commander",
              command->commander == NO_UNIT ? medieval_fates[command->fate]
                                            : arena_format(arena, "with %s", tag_of(rules, command->commander)));
    scene_row(scene, "Battle points", arena_format(arena, "%d", medieval_points(rules, state, side)));
}

static void add_victory(const Settings *rules, Scene *scene)
{
    scene_panel(scene, "Victory");
    scene_row(
        scene, "A point",
        arena_format(scene->arena, "for being first to put out %d%% of the enemy's units", rules->breaking_point));
    scene_row(scene, "Another", "for injuring or slaying their commander");
    scene_row(scene, "Result", "more points is a minor victory, both a major one, and level a draw");
    scene_row(scene, "Nightfall", arena_format(scene->arena, "after turn %d", rules->turns));
}

void medieval_scene(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    Staging staging = staging_of(rules, state);
    NextKind next = medieval_next(rules, state).kind;
    const char *army = army_name(rules, state->side);
    battlefield_show(&staging, scene);
    if (next == NEXT_DEPLOY) {
        deployment_show(&staging, scene);
        add_victory(rules, scene);
    } else {
        scene->status =
            arena_format(arena, "Turn %d of %d: %s", state->turn, rules->turns, next == NEXT_NOTHING ? "over" : army);
        scene->prompt = next == NEXT_NOTHING ? medieval_ending_text(arena, rules, state)
                        : next == NEXT_ASK   ? arena_format(arena, "%s: give a unit its order.", army)
                                             : arena_format(arena, "%s: the turn goes on.", army);
        for (int i = 0; i < scene->orders.count; i++)
            explain(rules, state, &scene->orders.at[i], arena);
        for (int side = 0; side < SIDES; side++)
            add_army(rules, state, side, scene);
    }
    add_pieces(rules, state, scene);
}
