/* The position, for anything that shows it. */
#include "rules/gunpowder/gunpowder.h"

Ranks gunpowder_ranks(const UnitType *type, Form form)
{
    static const Ranks deployed[] = {[ARM_FOOT] = RANKS_LINE,
                                     [ARM_SKIRMISHERS] = RANKS_OPEN,
                                     [ARM_HORSE] = RANKS_MOUNTED,
                                     [ARM_GUNS] = RANKS_BATTERY,
                                     [ARM_VEHICLES] = RANKS_VEHICLES};
    return form == IN_COLUMN ? RANKS_COLUMN : form == IN_SQUARE ? RANKS_SQUARE : deployed[type->arm];
}

static const char *figures_text(const UnitType *type, const Unit *unit, const ScenePiece *piece, Arena *arena)
{
    Text text = text_new(arena);
    if (type->column || type->square)
        text_format(&text, "in %s, with ", gunpowder_forms[unit->formation]);
    if (unit->hits > 0)
        text_format(&text, "%d hit%s of %d", unit->hits, plural(unit->hits), type->hits);
    else
        text_add(&text, "no hits");
    return units_figures_text(arena, piece, &type->name, text.data);
}

void gunpowder_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    Arena *arena = scene->arena;
    const UnitType *type = type_of(rules, unit);
    ScenePiece *piece = scene_newest_piece(scene);
    piece->spot = spot_of(unit->square);
    piece->name = state->now.staged ? type->name.text : piece->name;
    piece->icon = icon_names[type->icon];
    piece->strength = hits_left(rules, unit);
    piece->full_strength = type->hits;
    piece->formation = gunpowder_ranks(type, unit->formation);
    piece->facing = 90 * (int)facing_of(state, unit);
    piece->markers = (unsigned)unit->acted << MARKER_SPENT;
    piece->active =
        state->now.turn > 0 && state->phase == PHASE_ORDERS && !is_conceded(state) && awaits_orders(state, unit);
    if (scene->bare)
        return;
    if (scene->in_words)
        piece->figures = figures_text(type, unit, piece, arena);
    scene_detail(scene, "Hits", arena_format(arena, "%d of %d", unit->hits, type->hits));
    if (type->column || type->square)
        scene_detail(scene, "Formation", gunpowder_forms[unit->formation]);
    if (piece->spot)
        scene_detail(scene, "Facing",
                     gunpowder_is_all_round(rules, state, unit) ? "all round" : compass_names[facing_of(state, unit)]);
    scene_detail(scene, "Type", type->name.text);
    scene_detail(scene, "Move", arena_format(arena, "%d", gunpowder_pace(rules, unit)));
    scene_detail(scene, "Fire", gunpowder_fire_text(arena, type));
    scene_detail(scene, "Charge", gunpowder_charge_text(arena, type));
}

static void add_army(const Settings *rules, const State *state, int side, Scene *scene)
{
    Arena *arena = scene->arena;
    int left = gunpowder_units_left(state, side), lost = state->sides.at[side].lost;
    scene_panel(scene, army_name(rules, side));
    scene_row(scene, "Units left", arena_format(arena, "%d of %d", left, left + lost));
    if (rules->breaks_at < 100)
        scene_row(scene, "Breaks on losing", arena_format(arena, "%d", (rules->breaks_at * (left + lost) + 99) / 100));
    squares_show_reserves(rules, state, side, scene);
}

static const char *prompt(const Settings *rules, const State *state, Arena *arena)
{
    const char *army = army_name(rules, state->now.side);
    if (is_over(state))
        return gunpowder_ending_text(arena, rules, state);
    if (state->phase == PHASE_OPENING)
        return arena_format(arena, "%s: the turn opens.", army);
    int waiting = 0;
    EACH (const Unit, unit, state->units)
        waiting += awaits_orders(state, unit);
    if (waiting > 0)
        return arena_format(arena, "%s: %d unit%s to order.", army, waiting, plural(waiting));
    if (state->just_moved == NO_UNIT)
        return arena_format(arena, "%s: every unit has had its order.", army);
    return arena_format(arena, "%s: end the turn, or first turn %s.", army, tag_of(rules, state->just_moved));
}

void gunpowder_scene(const Settings *rules, const State *state, Scene *scene)
{
    bool dicing = gunpowder_dicing(state) != NO_SIDE;
    squares_show(rules, state, scene);
    for (int side = 0; side < SIDES; side++)
        add_army(rules, state, side, scene);
    scene_add_score(scene, "Units lost", state->sides.at[0].lost, state->sides.at[1].lost);
    if (state->now.turn > 0 || is_conceded(state)) {
        scene->status = turns_status(scene->arena, rules, state, is_over(state));
        scene->prompt = prompt(rules, state, scene->arena);
        Survey survey;
        gunpowder_survey(rules, state, &survey);
        EACH (SceneOrder, offer, scene->orders)
            gunpowder_explain(&survey, offer, scene->arena);
    } else if (!dicing && is_deploying(rules, state)) {
        deployment_show(rules, state, scene);
    } else {
        scene->status = "Before the battle";
        scene->prompt = dicing ? "The dice are choosing the armies." : "The armies are ready.";
    }
    concession_offer(scene, CONCEDE);
}
