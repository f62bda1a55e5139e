/* The position, for anything that shows it. */
#include "rules/medieval/medieval.h"

static const char *losses_text(const Settings *rules, Blows blows, Arena *arena)
{
    return text_of_hundredths(arena, medieval_mean_losses(rules, blows));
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
    if (order.verb >= END) {
        offer->hint = "give no more orders this turn";
        return;
    }
    const Unit *unit = unit_of(state, order.arguments[0]);
    const Unit *target = order.verb == MOVE ? NULL : unit_of(state, order.arguments[1]);
    Text hint = text_new(arena);
    if (!target)
        squares_write_move(rules, state, unit->square, (Square)order.arguments[1], &hint);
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

void medieval_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    ScenePiece *piece = scene_newest_piece(scene);
    piece->spot = spot_of(unit->square);
    piece->icon = icon_names[type_of(rules, unit)->icon];
    piece->strength = unit->figures;
    piece->full_strength = type_of(rules, unit)->figures;
    piece->markers = (unsigned)(has_commander(state, unit) << MARKER_LEADER | unit->shaken << MARKER_SHAKEN |
                                unit->activated << MARKER_SPENT);
    EACH (const SceneOrder, offer, scene->orders)
        piece->active |= offer->piece == piece->number;
    if (!scene->bare)
        add_details(rules, state, unit, scene);
    if (scene->in_words)
        piece->figures =
            units_figures_text(scene->arena, piece, &type_of(rules, unit)->name,
                               arena_format(scene->arena, "%d figure%s%s", unit->figures, plural(unit->figures),
                                            has_commander(state, unit) ? ", with the commander" : ""));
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
    squares_show_reserves(rules, state, side, scene);
}

static void add_victory(const Settings *rules, const State *state, Scene *scene)
{
    scene_panel(scene, "Victory");
    scene_row(
        scene, "A point",
        arena_format(scene->arena, "for being first to put out %d%% of the enemy's units", rules->breaking_point));
    scene_row(scene, "Another", "for injuring or slaying their commander");
    if (state->now.holders.count > 0)
        scene_row(scene, "A third", "for holding more objectives at the end, unbroken");
    scene_row(scene, "Result", "more points is a minor victory, a major one with two, and level a draw");
    scene_row(scene, "Nightfall", arena_format(scene->arena, "after turn %d", rules->game.turns));
}

/* The orders are explained first, since they say which pieces are active. */
void medieval_scene(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    NextKind next = medieval_next(rules, state).kind;
    const char *army = army_name(rules, state->now.side);
    if (next == NEXT_DEPLOY) {
        deployment_show(rules, state, scene);
        add_victory(rules, state, scene);
    } else {
        scene->status = turns_status(arena, rules, state, next == NEXT_NOTHING);
        scene->prompt = next == NEXT_NOTHING ? medieval_ending_text(arena, rules, state)
                        : next == NEXT_ASK   ? arena_format(arena, "%s: give a unit its order.", army)
                                             : arena_format(arena, "%s: the turn goes on.", army);
        EACH (SceneOrder, offer, scene->orders)
            explain(rules, state, offer, arena);
    }
    squares_show(rules, state, scene);
    for (int side = 0; side < SIDES; side++)
        if (next != NEXT_DEPLOY || units_count(ITEMS(state->now.reserves), side) > 0)
            add_army(rules, state, side, scene);
    scene_add_score(scene, "Battle points", medieval_points(rules, state, 0), medieval_points(rules, state, 1));
    scene_add_score(scene, "Units lost", state->sides.at[0].units_lost, state->sides.at[1].units_lost);
    concession_offer(scene, CONCEDE);
}
