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

static ScenePiece piece_for(const Settings *rules, const State *state, const Troop *troop, const char *path)
{
    const UnitType *type = &rules->types.at[troop->type];
    return (ScenePiece){
        .number = roster_piece(troop->id),
        .side = roster_side(troop->id),
        .name = gunpowder_name(rules, state, troop),
        .label = tag_of(rules, troop->id),
        .icon = icon_names[type->icon],
        .strength = type->hits,
        .full_strength = type->hits,
        .path = path,
        .formation = gunpowder_ranks(type, IN_LINE),
    };
}

static void add_profile(const UnitType *type, int pace, Scene *scene)
{
    scene_detail(scene, "Type", type->name.text);
    scene_detail(scene, "Move", arena_format(scene->arena, "%d", pace));
    scene_detail(scene, "Fire", gunpowder_fire_text(scene->arena, type));
    scene_detail(scene, "Charge", gunpowder_charge_text(scene->arena, type));
}

static void add_unit(const Settings *rules, const State *state, int index, Scene *scene)
{
    Arena *arena = scene->arena;
    const Unit *unit = &state->units.at[index];
    const UnitType *type = type_of(rules, unit);
    ScenePiece piece = piece_for(rules, state, &unit->troop, arena_format(arena, "units.%d", index + 1));
    piece.spot = unit->square == OFF_TABLE ? 0 : spot_of(unit->square);
    piece.strength = hits_left(rules, unit);
    piece.formation = gunpowder_ranks(type, unit->formation);
    piece.facing = 90 * (int)facing_of(state, unit);
    piece.markers = (unsigned)unit->acted << MARKER_SPENT;
    piece.active = state->turn > 0 && state->phase == PHASE_ORDERS && awaits_orders(state, unit);
    vector_add(arena, &scene->pieces, piece);
    scene_detail(scene, "Hits", arena_format(arena, "%d of %d", unit->hits, type->hits));
    if (type->column || type->square)
        scene_detail(scene, "Formation", gunpowder_forms[unit->formation]);
    if (piece.spot)
        scene_detail(scene, "Facing",
                     gunpowder_is_all_round(rules, state, unit) ? "all round" : compass_names[facing_of(state, unit)]);
    add_profile(type, gunpowder_pace(rules, unit), scene);
}

static const char *arrival_of(const State *state, const Reserve *reserve, Arena *arena)
{
    bool unknown = reserve->arrival.edge == UNSAID && state->field.edge == EDGE_TO_CHOOSE;
    return gunpowder_arrival_text(arena, reserve->arrival,
                                  unknown ? "own edge" : compass_names[gunpowder_entry_edge(state, reserve)]);
}

static void add_reserve(const Settings *rules, const State *state, int index, Scene *scene)
{
    const Reserve *reserve = &state->reserves.at[index];
    const UnitType *type = &rules->types.at[reserve->type];
    vector_add(scene->arena, &scene->pieces,
               piece_for(rules, state, &reserve->troop, arena_format(scene->arena, "reserves.%d", index + 1)));
    scene_detail(scene, "Comes on", arrival_of(state, reserve, scene->arena));
    add_profile(type, type->move, scene);
}

static void add_army(const Settings *rules, const State *state, int side, Scene *scene)
{
    Arena *arena = scene->arena;
    int left = gunpowder_units_left(state, side), lost = state->sides.at[side].lost;
    scene_panel(scene, army_name(rules, side));
    scene_row(scene, "Units left", arena_format(arena, "%d of %d", left, left + lost));
    if (rules->breaks_at < 100)
        scene_row(scene, "Breaks on losing", arena_format(arena, "%d", (rules->breaks_at * (left + lost) + 99) / 100));
    EACH (const Reserve, one, state->reserves)
        if (roster_side(one->id) == side)
            scene_row(scene, arena_format(arena, "%s comes on", tag_of(rules, one->id)), arrival_of(state, one, arena));
}

static const char *prompt(const Settings *rules, const State *state, Arena *arena)
{
    const char *army = army_name(rules, state->side);
    if (state->phase == PHASE_OVER)
        return gunpowder_ending_text(arena, rules, state);
    if (state->phase == PHASE_OPENING)
        return arena_format(arena, "%s: the turn opens.", army);
    int waiting = 0;
    EACH_UNIT (unit, state)
        waiting += awaits_orders(state, unit);
    if (waiting > 0)
        return arena_format(arena, "%s: %d unit%s to order.", army, waiting, plural(waiting));
    if (state->just_moved == NO_UNIT)
        return arena_format(arena, "%s: every unit has had its order.", army);
    return arena_format(arena, "%s: end the turn, or first turn %s.", army, tag_of(rules, state->just_moved));
}

static void show_preparations(const State *state, const Staging *staging, Scene *scene)
{
    bool dicing = gunpowder_dicing(state) != NO_SIDE;
    if (!dicing && deployment_now(staging).stage != DEPLOYMENT_DONE) {
        deployment_show(staging, scene);
        return;
    }
    scene->status = "Before the battle";
    scene->prompt = dicing ? "The dice are choosing the armies." : "The armies are ready.";
}

void gunpowder_scene(const Settings *rules, const State *state, Scene *scene)
{
    Staging staging = gunpowder_staging(rules, state);
    battlefield_show(&staging, scene);
    if (!state->staged)
        objectives_show(&rules->objectives, &state->holders, scene);
    for (int i = 0; i < state->units.count; i++)
        add_unit(rules, state, i, scene);
    for (int i = 0; i < state->reserves.count; i++)
        add_reserve(rules, state, i, scene);
    for (int side = 0; side < SIDES; side++)
        add_army(rules, state, side, scene);
    if (state->turn == 0) {
        show_preparations(state, &staging, scene);
        return;
    }
    scene->status = arena_format(scene->arena, "Turn %d of %d: %s", state->turn, rules->turns,
                                 state->phase == PHASE_OVER ? "over" : army_name(rules, state->side));
    scene->prompt = prompt(rules, state, scene->arena);
    Survey survey;
    gunpowder_survey(rules, state, &survey);
    for (int i = 0; i < scene->orders.count; i++)
        gunpowder_explain(&survey, &scene->orders.at[i], scene->arena);
}
