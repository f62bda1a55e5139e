/* The position, for anything that shows it. */
#include "rules/scifi/scifi.h"

/* Whether the question that is being asked is about this unit. */
static bool is_active(const Settings *rules, const State *state, const Unit *unit)
{
    Next next = scifi_next(rules, state);
    Watchers watchers = {0};
    if (next == NEXT_ASK_FIRE && unit->overwatch)
        scifi_watchers(rules, state, &watchers);
    for (int i = 0; i < watchers.count; i++)
        if (watchers.at[i] == unit)
            return true;
    return next == NEXT_ASK_UNIT ? awaits_activation(state, unit)
           : next == NEXT_ASK_COVER
               ? unit->id == state->attack.target
               : next != NEXT_ASK_FIRE && next != NEXT_NOTHING && unit->id == state->activation.unit;
}

static unsigned markers_of(const Settings *rules, const State *state, const Unit *unit)
{
    bool spent = unit->activated && unit->id != state->activation.unit;
    return (unsigned)(unit->pinned << MARKER_PINNED | unit->overwatch << MARKER_OVERWATCH |
                      type_of(rules, unit)->leader << MARKER_LEADER | spent << MARKER_SPENT);
}

/* "range 3, dice 2/1/1". */
static const char *weapon_text(Arena *arena, const Weapon *weapon)
{
    return arena_format(arena, "%s, dice %d/%d/%d",
                        weapon->close ? "assault" : arena_format(arena, "range %d", weapon->range), weapon->light,
                        weapon->heavy, weapon->vehicle);
}

static void add_details(const Settings *rules, const Unit *unit, Scene *scene)
{
    Arena *arena = scene->arena;
    const UnitType *type = type_of(rules, unit);
    scene_detail(scene, "Type", type->name.text);
    scene_detail(scene, "Quality",
                 arena_format(arena, "%s%s%s", scifi_qualities[type->quality], type->leader ? ", with a leader" : "",
                              type->hero ? ", with a hero" : ""));
    scene_detail(scene, "Armour",
                 arena_format(arena, "%d, %s", class_armour(rules, type->class), scifi_classes[type->class]));
    scene_detail(scene, "Move", arena_format(arena, "%s %d", scifi_gaits[type->movement], type->speed));
    for (int i = 0; i < type->weapons.count; i++) {
        const Weapon *weapon = &rules->weapons.at[type->weapons.at[i]];
        scene_detail(scene, weapon->name.text, weapon_text(arena, weapon));
    }
}

void scifi_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    const UnitType *type = type_of(rules, unit);
    ScenePiece *piece = scene_newest_piece(scene);
    piece->spot = spot_of(unit->square);
    piece->icon = icon_names[type->icon];
    piece->strength = unit->strength;
    piece->full_strength = type->strength;
    piece->grade = type->quality + 1;
    piece->markers = markers_of(rules, state, unit);
    piece->active = is_active(rules, state, unit);
    if (!scene->bare)
        add_details(rules, unit, scene);
    if (!scene->in_words)
        return;
    piece->absence = "in reserve, for a later wave";
    piece->figures = units_figures_text(scene->arena, piece, &type->name,
                                        arena_format(scene->arena, "strength %d of %d%s", unit->strength,
                                                     type->strength, type->leader ? ", with a leader" : ""));
}

static void add_cover(const Settings *rules, Scene *scene)
{
    int rows = 0;
    for (int i = 0; i < rules->terrain.count; i++) {
        const Ground *ground = &rules->terrain.at[i];
        if ((ground->cover == COVER_NONE && !ground->kind.impassable) || !terrain_is_used(&rules->game.ground, i))
            continue;
        if (rows++ == 0)
            scene_panel(scene, "Cover");
        const Name *name = &ground->kind.name;
        const char *look = look_names[ground->kind.look];
        scene_row(
            scene, name_matches(name->key, look) ? name->text : arena_format(scene->arena, "%s (%s)", name->text, look),
            ground->kind.impassable          ? "impassable"
            : rules->cover == COVER_PLUS_ONE ? arena_format(scene->arena, "+%d", rules->cover_bonus)
                                             : arena_format(scene->arena, "%d", cover_armour(rules, ground->cover)));
    }
}

static void add_army(const Settings *rules, const State *state, int side, Scene *scene)
{
    Arena *arena = scene->arena;
    const Command *command = &state->sides.at[side];
    const Wave *wave = state->stage == STAGE_OVER ? NULL : scifi_next_wave(rules, state, side);
    int in_play = 0;
    EACH (const Unit, unit, state->units)
        in_play += fights_for(unit, side);
    scene_panel(scene, army_name(rules, side));
    scene_row(scene, "Units", arena_format(arena, "%d", in_play));
    scene_row(scene, "Hits taken",
              arena_format(arena, army_of(rules, side)->endless ? "%d" : "%d of %d", command->losses,
                           scifi_army_strength(rules, state, side)));
    if (wave) {
        scene_row(scene, "Reserve", arena_format(arena, "%d", units_count(ITEMS(state->units), side) - in_play));
        scene_row(scene, "Next wave", arena_format(arena, "up to %d on turn %d", wave->units, wave->turn));
    }
    squares_show_reserves(rules, state, side, scene);
    if (command->fire != STANDING_ASK)
        scene_row(scene, "Fire", scifi_standings[command->fire]);
    if (command->cover != STANDING_ASK)
        scene_row(scene, "Take cover", scifi_standings[command->cover]);
}

static const char *prompt(const Settings *rules, const State *state, Next next, Arena *arena)
{
    Activation usable = state->activation;
    switch (next) {
    case NEXT_NOTHING:
        return scifi_ending_text(arena, rules, state);
    case NEXT_ASK_UNIT:
        return arena_format(arena, "%s: which unit goes next?", army_name(rules, state->now.side));
    case NEXT_ASK_ACTION:
        if (!scifi_can_move(rules, state) && !scifi_can_unpin(rules, state))
            usable.moves = 0;
        return arena_format(arena, "%s at %04d has %s. What does it do?",
                            units_title(arena, rules, state, active_unit(state)),
                            cell_number(active_unit(state)->square), scifi_pool_text(arena, &usable));
    case NEXT_ASK_FIRE:
        return arena_format(
            arena, "%s at %04d %s%s. Fire from overwatch?", units_title(arena, rules, state, active_unit(state)),
            cell_number(active_unit(state)->square), scifi_moment_text(state),
            state->stage == STAGE_ACTING ? arena_format(arena, ", with %s left", scifi_pool_text(arena, &usable)) : "");
    case NEXT_ASK_COVER:
        return arena_format(arena, "%s attacks %s with %s, %s. Take cover?", tag_of(rules, state->attack.attacker),
                            units_title(arena, rules, state, unit_of(state, state->attack.target)),
                            rules->weapons.at[state->attack.weapon].name.text,
                            scifi_dice_text(arena, scifi_attack_dice(rules, state, state->attack)));
    default:
        return arena_format(arena, "%s: the turn goes on.", army_name(rules, state->now.side));
    }
}

void scifi_scene(const Settings *rules, const State *state, Scene *scene)
{
    Next next = scifi_next(rules, state);
    scene->status = turns_status(scene->arena, rules, state, next == NEXT_NOTHING);
    scene->prompt = prompt(rules, state, next, scene->arena);
    scene->style = STYLE_FUTURE;
    squares_show(rules, state, scene);
    for (int side = 0; side < SIDES; side++)
        add_army(rules, state, side, scene);
    add_cover(rules, scene);
    scene_add_score(scene, "Hits taken", state->sides.at[0].losses, state->sides.at[1].losses);
    for (int i = 0; i < scene->orders.count; i++)
        scifi_explain(rules, state, &scene->orders.at[i], i == 0, scene->arena);
    if (scene->orders.count > 0)
        scifi_add_extras(rules, state, scene);
    concession_offer(scene, CONCEDE);
}
