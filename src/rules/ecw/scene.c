/* The position, for anything that shows it. */
#include "rules/ecw/ecw.h"

/* In line, the first stand of the list takes the centre and the rest go out to the wings, so losses wear away its ends.
 */
static void add_stands(const Settings *rules, const Unit *unit, ScenePiece *piece, Arena *arena)
{
    const Troop *troop = troop_of(rules, unit);
    const char *icons[MOST_STANDS + 4] = {NULL};
    int files = piece->files, places = (troop->stands.count + files - 1) / files * files;
    /* Shot goes outside pikes, whatever the order in which they are lost. */
    for (int shot = 0, placed = 0; shot <= 1; shot++) {
        for (int i = 0; i < troop->stands.count; i++) {
            const StandType *stand = stand_of(rules, unit, i);
            if ((troop->arm == FOOT && stand->weapon != NO_WEAPON) != shot)
                continue;
            int nth = placed % files, file = (files - 1) / 2 + (nth + 1) / 2 * (nth % 2 ? 1 : -1);
            icons[placed++ - nth + file] = i < unit->stands ? icon_names[stand->icon] : NULL;
        }
    }
    for (int i = 0; i < places; i++)
        vector_add(arena, &piece->stands, icons[i]);
}

void ecw_dress(const Settings *rules, const Unit *unit, ScenePiece *piece, Arena *arena)
{
    const Troop *troop = troop_of(rules, unit);
    bool is_general = troop->arm == GENERAL, unloaded = !unit->loaded && ecw_weapon(rules, unit);
    Box box = ecw_footprint(rules, troop, unit->formation);
    piece->facing = unit->facing;
    piece->width = box.width;
    piece->depth = box.depth;
    piece->icon = icon_names[stand_of(rules, unit, 0)->icon];
    piece->strength = is_general ? 0 : unit->stands;
    piece->full_strength = is_general ? 0 : troop->stands.count;
    piece->set_aside = unit->zone;
    piece->posture = is_general ? NULL : ecw_formation_text(rules, unit);
    piece->grade = is_general ? 0 : unit->grade + 1;
    piece->markers = (unsigned)unloaded << MARKER_UNLOADED | (unsigned)is_general << MARKER_LEADER;
    piece->files = files_of(troop, unit->formation);
    add_stands(rules, unit, piece, arena);
}

static void add_details(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    Arena *arena = scene->arena;
    const Troop *troop = troop_of(rules, unit);
    if (troop->arm == GENERAL || unit->grade == GRADE_DICED)
        scene_detail(scene, "Type", troop->name.text);
    else
        scene_detail(scene, "Type", arena_format(arena, "%s %s", ecw_grade_titles[unit->grade], troop->name.text));
    if (unit->stands == 0)
        scene_detail(scene, "State", unit->zone ? arena_format(arena, "%d in the Rally Zone", unit->zone) : "gone");
    if (unit->at == NO_POINT)
        return;
    if (troop->arm != GENERAL) {
        Text status = text_new(arena);
        text_format(&status, "%s%s%s", ecw_formation_text(rules, unit),
                    ecw_weapon(rules, unit) && !unit->loaded ? ", unloaded" : "",
                    ecw_in_cover(rules, unit) ? ", in cover" : "");
        if (unit->zone)
            text_format(&status, ", %d in the Zone", unit->zone);
        scene_detail(scene, "State", status.data);
        scene_detail(scene, "Morale", arena_format(arena, "%d%%", ecw_morale(rules, state, unit, NULL)));
    }
    scene_detail(scene, "Move", arena_string(arena, inches(ecw_allowance(rules, unit)).text));
}

/* "3 pike and 2 musket stands". */
static const char *stands_text(const Settings *rules, const Unit *unit, Arena *arena)
{
    Strings kinds = {0};
    for (int i = 0; i < unit->stands; i++) {
        int before = 0, count = 0;
        for (int j = 0; j < unit->stands; j++)
            *(j < i ? &before : &count) += stand_of(rules, unit, j) == stand_of(rules, unit, i);
        if (before == 0)
            vector_add(arena, &kinds, arena_format(arena, "%d %s", count, stand_of(rules, unit, i)->name.text));
    }
    return arena_format(arena, "%s stand%s", text_listed(arena, kinds, " and "), plural(unit->stands));
}

static void put_in_words(const Settings *rules, const Unit *unit, ScenePiece *piece, Arena *arena)
{
    if (unit->stands == 0) {
        piece->absence = unit->zone
                             ? arena_format(arena, "%d stand%s in the Rally Zone", unit->zone, plural(unit->zone))
                             : "gone for good";
        return;
    }
    if (arm_of(rules, unit) == GENERAL) {
        piece->figures = arena_format(arena, "a general, on %d stand%s", unit->stands, plural(unit->stands));
        return;
    }
    Text text = text_new(arena);
    if (unit->grade != GRADE_DICED)
        text_format(&text, "%s ", ecw_grade_titles[unit->grade]);
    text_format(&text, "%s: %s, %s, on a front of %s", troop_of(rules, unit)->name.text,
                stands_text(rules, unit, arena), ecw_formation_text(rules, unit), inches(piece->width).text);
    if (unit->zone > 0)
        text_format(&text, ", with %d more in the Rally Zone", unit->zone);
    piece->figures = text.data;
}

void ecw_dress_piece(const Settings *rules, const State *state, const Unit *unit, Scene *scene)
{
    const Weapon *weapon = ecw_weapon(rules, unit);
    bool is_general = arm_of(rules, unit) == GENERAL, playing = state->ending == ENDING_NONE;
    ScenePiece *piece = scene_newest_piece(scene);
    piece->spot = spot_of(unit->at);
    piece->active = playing && (ecw_may_act(state, unit) || (state->phase == PHASE_SUPPORT && unit->may_support));
    piece->range = weapon && unit->formation == LINE ? ecw_range(weapon) : 0;
    piece->arc = is_general ? 0 : rules->arc;
    if (playing && ecw_may_act(state, unit)) {
        bool moves = ecw_may_move(rules, state, unit, NULL);
        piece->move = moves ? arena_format(scene->arena, "%s %s", ecw_verbs[MOVE].name, piece->label) : NULL;
        piece->turn = is_general ? NULL : arena_format(scene->arena, "%s %s", ecw_verbs[FACE].name, piece->label);
        piece->reach = moves ? ecw_allowance(rules, unit) : 0;
    }
    ecw_dress(rules, unit, piece, scene->arena);
    if (!scene->bare)
        add_details(rules, state, unit, scene);
    if (scene->in_words)
        put_in_words(rules, unit, piece, scene->arena);
}

static void add_deck(const Settings *rules, const State *state, Scene *scene)
{
    if (state->drawn != NO_CARD) {
        const Card *face = &rules->cards.at[state->drawn % rules->cards.count];
        scene_panel(scene, "Card drawn");
        scene_row(scene, rules->card_names.at[state->drawn].text,
                  state->drawn == rally_card(rules) ? "both sides" : ecw_calls_text(scene->arena, face));
    }
    if (state->cards.count > 0)
        scene_panel(scene, "Cards left");
    for (int side = 0; side <= SIDES; side++) {
        Text left = text_new(scene->arena);
        int count = 0;
        for (int i = 0; i < state->cards.count; i++) {
            if (state->cards.at[i] / rules->cards.count != side)
                continue;
            text_format(&left, "%s%d", count++ ? ", " : "", state->cards.at[i] % rules->cards.count + 1);
        }
        if (count > 0 && side < SIDES)
            scene_row(scene, army_name(rules, side), left.data);
        else if (count > 0)
            scene_row(scene, "Rally", arena_format(scene->arena, "%d card%s", count, plural(count)));
    }
}

static void add_panels(const Settings *rules, const State *state, Scene *scene)
{
    add_deck(rules, state, scene);
    scene_panel(scene, "Rally Zone");
    for (int side = 0; side < SIDES; side++) {
        Text waiting = text_new(scene->arena);
        EACH_UNIT (unit, state)
            if (side_of(unit) == side && unit->zone > 0)
                text_format(&waiting, "%s%d of %s", waiting.length ? ", " : "", unit->zone, tag_of(rules, unit->id));
        scene_row(scene, army_name(rules, side), waiting.length ? waiting.data : "none");
    }
    if (state->reserves.count > 0)
        scene_panel(scene, "Reserves");
    for (int side = 0; side < SIDES; side++)
        reserves_show(rules, state, &state->reserves, side, army_of(rules, side)->base, scene);
    scene_panel(scene, "Objective");
    scene_row(scene, objective_of(rules)->name.text,
              state->holder == NO_SIDE ? "not yet taken"
                                       : arena_format(scene->arena, "held by %s", army_name(rules, state->holder)));
}

static void add_score(const Settings *rules, const State *state, Scene *scene)
{
    int field[SIDES] = {0}, zone[SIDES] = {0};
    EACH_UNIT (unit, state) {
        field[side_of(unit)] += arm_of(rules, unit) == GENERAL ? 0 : unit->stands;
        zone[side_of(unit)] += unit->zone;
    }
    scene_add_score(scene, "Stands on the field", field[0], field[1]);
    if (zone[0] + zone[1] > 0)
        scene_add_score(scene, "In the Rally Zone", zone[0], zone[1]);
}

static const char *prompt(const Settings *rules, const State *state, Arena *arena)
{
    const char *army = army_name(rules, state->turn);
    if (state->ending != ENDING_NONE)
        return ecw_ending_text(arena, rules, state);
    if (state->phase == PHASE_SUPPORT)
        return arena_format(arena, "%s is charged. Who will fight for it?",
                            units_title(arena, rules, state, unit_with(state, state->gun)));
    if (state->phase == PHASE_CHALLENGE)
        return arena_format(arena, "%s: which enemy unit will you challenge?", army);
    if (state->phase != PHASE_ORDERS)
        return state->phase == PHASE_RALLY ? "The stands in the Zone are rallying." : "The next card is to be drawn.";
    if (state->active != NO_UNIT)
        return arena_format(arena, "%s has a second function.",
                            units_title(arena, rules, state, unit_with(state, state->active)));
    Text called = text_new(arena);
    EACH_UNIT (unit, state)
        if (ecw_may_act(state, unit))
            text_format(&called, "%s%s", called.length ? ", " : "", tag_of(rules, unit->id));
    return arena_format(arena, "%s to act, with %s.", army, called.data);
}

void ecw_scene(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    scene->status = arena_format(arena, "Deck %d of %d, %d card%s left", state->deck, rules->decks, state->cards.count,
                                 plural(state->cards.count));
    scene->prompt = prompt(rules, state, arena);
    scene->aside = "the Rally Zone";
    tabletop_show(rules, scene);
    SceneArea *objective = &scene->areas.at[rules->objective];
    objective->objective = true;
    objective->held = state->holder != NO_SIDE;
    objective->holder = greater(state->holder, 0);
    units_show(rules, state, "units", scene);
    add_panels(rules, state, scene);
    add_score(rules, state, scene);
    tabletop_explain(rules, state, &ecw_table_orders, scene);
}
