/* The position, for anything that shows it. */
#include "rules/galleons/galleons.h"

static const char *const fates[] = {[SHIP_SUNK] = "sunk",
                                    [SHIP_STRUCK] = "struck its colours",
                                    [SHIP_TAKEN] = "taken",
                                    [SHIP_OFF_TABLE] = "sailed off the table"};

static const struct {
    Marker marker;
    const char *words;
} hurts[HURT_HOLED] = {
    [HURT_FIRE] = {MARKER_ABLAZE, "on fire"},
    [HURT_RUDDER] = {MARKER_RUDDER, "rudder damaged"},
    [HURT_RIGGING] = {MARKER_RIGGING, "rigging cut"},
    [HURT_CAPTAIN] = {MARKER_CAPTAIN, "captain down"},
};

static const char *condition(const Settings *rules, const Ship *ship, Arena *arena)
{
    Text text = text_new(arena);
    if (is_crippled(rules, ship))
        text_add(&text, "crippled");
    else if (ship->damage > 0)
        text_format(&text, "%d damage", ship->damage);
    for (Hurt hurt = 0; hurt < HURT_HOLED; hurt++)
        if (*hurt_of(ship, hurt))
            text_format(&text, "%s%s", text.length ? ", " : "", hurts[hurt].words);
    return text.length ? text.data : "sound";
}

static void add_details(const Settings *rules, const State *state, const Ship *ship, const Voyage *drift, Scene *scene)
{
    Arena *arena = scene->arena;
    const ShipType *type = type_of(rules, ship);
    const Ship *holder = galleons_held_by(state, ship);
    scene_detail(scene, "State", is_afloat(ship) ? condition(rules, ship, arena) : fates[ship->fate]);
    if (holder)
        scene_detail(scene, "Course", arena_format(arena, "grappled to %s", tag_of(rules, holder->id)));
    else if (is_afloat(ship))
        scene_detail(scene, "Course",
                     arena_format(arena, "heading %s, %s", galleons_point_name(ship->heading),
                                  galleons_voyage_text(arena, rules, state, drift)));
    scene_detail(scene, "Type", type->name.text);
    scene_detail(scene, "Quality", arena_format(arena, "%d+", quality_of(rules, ship)));
    scene_detail(scene, "Shooting", arena_format(arena, "%d", type->shooting));
    scene_detail(scene, "Boarding", arena_format(arena, "%d", type->boarding));
    scene_detail(scene, "Defence", arena_format(arena, "%d", type->defence));
}

static void put_in_words(const Settings *rules, const Ship *ship, ScenePiece *piece, Arena *arena)
{
    const char *harm = is_crippled(rules, ship) ? "crippled"
                       : ship->damage > 0
                           ? arena_format(arena, "%d point%s of damage", ship->damage, plural(ship->damage))
                           : "undamaged";
    if (is_afloat(ship))
        piece->figures = units_figures_text(arena, piece, &type_of(rules, ship)->name, harm);
    else
        piece->absence = fates[ship->fate];
}

void galleons_dress(const Settings *rules, const State *state, const Ship *ship, Scene *scene)
{
    Arena *arena = scene->arena;
    bool held = galleons_held_by(state, ship), acts = ship->id == state->active;
    bool deciding = galleons_pending(rules, state) >= 0;
    Voyage drift = {0};
    if (is_afloat(ship))
        galleons_plot(rules, state, ship, ship->heading, &drift);
    SceneShip rig = {
        .masts = type_of(rules, ship)->masts,
        .sails_set = !held && galleons_speed(rules, state, ship, ship->heading) > 0,
        .ranges = rules->ranges.at,
        .range_count = held ? 0 : rules->ranges.count,
        .arc = rules->arc,
        .drift = drift.end.centre,
        .in_peril = drift.leaves || drift.reef || voyage_strikes(&drift),
        .grappled = roster_piece(ship->grappled),
    };
    ScenePiece *piece = scene_newest_piece(scene);
    piece->spot = spot_of(ship->at);
    piece->icon = "galleon";
    piece->strength = is_afloat(ship) ? strength_of(rules, ship) : 0;
    piece->full_strength = rules->crippled_at + 1;
    piece->markers = held ? 1U << MARKER_GRAPPLED : 0;
    piece->active = deciding && (state->active == NO_UNIT ? is_waiting(state, ship) : acts);
    piece->facing = point_bearing(ship->heading);
    piece->width = rules->hull_width;
    piece->depth = rules->hull_length;
    piece->ship = arena_copy(arena, &rig, sizeof rig);
    for (Hurt hurt = 0; hurt < HURT_HOLED; hurt++)
        piece->markers |= (unsigned)*hurt_of(ship, hurt) << hurts[hurt].marker;
    if (deciding && acts && !held && !ship->sailed && galleons_turn_rate(rules, ship) > 0)
        piece->turn = arena_format(arena, "%s %s", galleons_verbs[STEER].name, piece->label);
    if (!scene->bare)
        add_details(rules, state, ship, &drift, scene);
    if (scene->in_words)
        put_in_words(rules, ship, piece, arena);
}

static void add_panels(const Settings *rules, const State *state, Scene *scene)
{
    scene_panel(scene, "Points");
    for (int side = 0; side < SIDES; side++)
        scene_row(scene, army_name(rules, side), arena_format(scene->arena, "%d", galleons_score(rules, state, side)));
    bool any = false;
    EACH_SHIP (ship, state) {
        if (is_afloat(ship))
            continue;
        if (!any)
            scene_panel(scene, "Out of the fight");
        any = true;
        scene_row(scene, name_of(rules, ship), fates[ship->fate]);
    }
}

static const char *prompt(const Settings *rules, const State *state, Arena *arena)
{
    const Ship *active = ship_with(state, state->active);
    const char *squadron = army_name(rules, state->side);
    if (state->ending != ENDING_NONE)
        return galleons_ending_text(arena, rules, state);
    if (galleons_pending(rules, state) == DECIDER_NOBODY)
        return arena_format(arena, "%s: %s.", squadron, state->begun ? "ships sail on" : "the turn is about to begin");
    if (active)
        return arena_format(arena, "%s has %d action%s%s.", units_title(arena, rules, state, active), state->actions,
                            plural(state->actions),
                            active->sailed || galleons_held_by(state, active) ? "" : ", and has still to sail");
    EACH_SHIP (ship, state)
        if (is_waiting(state, ship) && galleons_count_waiting(state) == 1)
            return arena_format(arena, "%s: how many dice will you risk?", units_title(arena, rules, state, ship));
    return arena_format(arena, "%s: which ship is next, and how many dice will you risk?", squadron);
}

void galleons_scene(const Settings *rules, const State *state, Scene *scene)
{
    scene->status = arena_format(scene->arena, "Turn %d of %d, wind from the %s", state->turn, rules->turns,
                                 galleons_point_name(state->wind));
    scene->prompt = prompt(rules, state, scene->arena);
    scene->at_sea = true;
    scene->wind = point_bearing(state->wind);
    tabletop_show(rules, scene);
    units_show(rules, state, "ships", scene);
    add_panels(rules, state, scene);
    scene_add_score(scene, "Points", galleons_score(rules, state, 0), galleons_score(rules, state, 1));
    tabletop_explain(rules, state, &galleons_table_orders, scene);
}
