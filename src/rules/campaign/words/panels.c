/* The elements, their commanders and the score, for anything that shows them. */
#include "rules/campaign/words/words.h"

static const char *commander_text(const Settings *rules, const State *state, int index, Arena *arena)
{
    const Element *element = &state->elements.at[index];
    if (element->commander == NONE)
        return "a deputy";
    const char *name = rules->commanders.at[element->commander].text,
               *repute = campaign_repute_text(arena, rules, state, element->commander);
    if (!element->injured || element->status != STATUS_MARCHING)
        return *repute ? arena_format(arena, "%s (%s)", name, repute) : name;
    return arena_format(arena, "%s (injured until %s %d)", name, rules->turn_name.text, state->turn + element->injured);
}

static int strength_of(const Settings *rules, const State *state, int index)
{
    Levy levy = campaign_levy(rules, state, group_of(index), state->elements.at[index].square);
    return rules->rosters ? levy.base : levy.units;
}

/* All that the enemy knows of a counter that it has not scouted: "Vanguard (7 units when last seen), or a patrol". */
static const char *suspicion_text(const Settings *rules, const State *state, int index, Arena *arena)
{
    Group muddle = campaign_muddle(rules, state, index), real = group_real(rules, state, muddle);
    Strings names = {0};
    EACH_ELEMENT (i, real) {
        int units = campaign_levy(rules, state, group_of(i), NO_CELL).base -
                    (rules->rosters ? 0 : state->elements.at[i].units_lost);
        vector_add(arena, &names,
                   arena_format(arena, "%s (%d unit%s when last seen)", force_of(rules, state, i)->name.text, units,
                                plural(units)));
    }
    if (real != muddle)
        vector_add(arena, &names, "a patrol");
    return text_listed(arena, names, " or ");
}

/* What it would field by itself where it is or, if it is off the map, why. */
static const char *condition_text(const Settings *rules, const State *state, int index, Arena *arena)
{
    const Element *element = &state->elements.at[index];
    const char *place = name_of(rules, element->square);
    if (element->status == STATUS_AWAITED)
        return "to come";
    if (element->status == STATUS_STOPPED)
        return arena_format(arena, "stopped at %s", place);
    if (element->status == STATUS_LEFT)
        return campaign_goal_at(rules, side_of(rules, index), GOAL_LEAVE, rules->squares[element->square].place)
            ->name.text;
    int units = strength_of(rules, state, index);
    return arena_format(arena, "%d unit%s%s", units, plural(units),
                        element->besieged ? ", besieged"
                        : element->hunger ? ", cut off"
                                          : "");
}

static Group active_elements(const Settings *rules, const State *state)
{
    if (state->ending != ENDING_NONE)
        return 0;
    if (state->phase == PHASE_MOVE)
        return campaign_movers(rules, state);
    bool concerned = state->phase == PHASE_MUSTER || state->phase == PHASE_RETREAT;
    return concerned ? group_at(rules, state, state->side, state->field) : 0;
}

static const char *supply_text(const Settings *rules, const State *state, int index, Arena *arena)
{
    const Element *element = &state->elements.at[index];
    int line = campaign_supply_line(rules, state, side_of(rules, index), element->square);
    int left = campaign_rations(rules, state, index) - element->hunger;
    if (line != NONE)
        return line == 0 ? "from a depot at hand"
                         : arena_format(arena, "%d %s from a depot", line, campaign_pace_noun(rules, line));
    return left > 0 ? arena_format(arena, "cut off, with rations for %s", campaign_turns_text(arena, rules, left))
                    : "cut off, and starving";
}

static void add_war_details(const Settings *rules, const State *state, int index, Scene *scene)
{
    Arena *arena = scene->arena;
    const Element *element = &state->elements.at[index];
    if (element->besieged)
        scene_detail(scene, "Besieged",
                     arena_format(arena, "it surrenders at the end of %s %d", rules->turn_name.text,
                                  state->turn + campaign_provisions(rules, state, group_of(index))));
    else if (rules->supply)
        scene_detail(scene, "Supply", supply_text(rules, state, index, arena));
    if (rules->map_fog)
        scene_detail(scene, "To the enemy", is_veiled(state, index) ? "unknown" : "known");
    for (int i = 0; i < state->regiments.count; i++)
        if (serves_in(&state->regiments.at[i], group_of(index)))
            scene_detail(scene, regiment_name(rules, i), campaign_regiment_text(arena, rules, state, i));
}

static void add_details(const Settings *rules, const State *state, int index, Scene *scene)
{
    Arena *arena = scene->arena;
    const Element *element = &state->elements.at[index];
    scene_detail(scene, "Commander", commander_text(rules, state, index, arena));
    if (element->baggage)
        scene_detail(scene, "With it", arena_format(arena, "the %s", rules->baggage_name.text));
    if (element->status != STATUS_MARCHING) {
        scene_detail(scene, "Off the map", condition_text(rules, state, index, arena));
        return;
    }
    int side = side_of(rules, index);
    Group stack = 0;
    EACH_ELEMENT (i, group_real(rules, state, group_at(rules, state, side, element->square)))
        stack |= state->elements.at[i].unknown ? 0 : group_of(i);
    Levy alone = campaign_levy(rules, state, group_of(index), element->square);
    Levy together = campaign_levy(rules, state, stack, element->square);
    scene_detail(scene, "Alone", campaign_levy_text(arena, &alone));
    if (group_size(stack) > 1)
        scene_detail(scene, rules->board == MAP_SQUARES ? "All in its square" : "With the others there",
                     campaign_levy_text(arena, &together));
    int need = army_of(rules, side)->move_need - campaign_move_bonus(rules, state, index, NULL);
    scene_detail(scene, "To move", arena_format(arena, "%d+", need));
    if (element->beaten)
        scene_detail(
            scene, "Beaten",
            arena_format(arena, "cannot attack until %s %d", rules->turn_name.text, state->turn + element->beaten));
    add_war_details(rules, state, index, scene);
}

static void put_in_words(const Settings *rules, const State *state, int index, ScenePiece *piece, Arena *arena)
{
    const Element *element = &state->elements.at[index];
    const char *condition = condition_text(rules, state, index, arena);
    if (element->status != STATUS_MARCHING)
        piece->absence = element->status == STATUS_LEFT ? arena_format(arena, "off the map: %s", condition) : condition;
    else
        piece->figures =
            arena_format(arena, "%s under %s%s%s", condition, commander_text(rules, state, index, arena),
                         element->baggage ? ", with the " : "", element->baggage ? rules->baggage_name.text : "");
}

static bool is_blank(const Settings *rules, const State *state, int index)
{
    return state->elements.at[index].unknown || is_patrol(rules, state, index);
}

/* A counter that is unknown to whoever is looking, or one of their own patrols. */
static void add_blank(const Settings *rules, const State *state, int index, ScenePiece piece, Scene *scene)
{
    bool unknown = state->elements.at[index].unknown;
    piece.name = unknown ? "Unknown force" : "Patrol";
    piece.veil = unknown ? VEIL_BLIND : VEIL_DUMMY;
    piece.icon = NULL;
    piece.markers &= 1U << MARKER_BEATEN;
    vector_add(scene->arena, &scene->pieces, piece);
    if (unknown)
        scene_detail(scene, "It may be", suspicion_text(rules, state, index, scene->arena));
    else
        scene_detail(scene, "A dummy", "It scouts, and the enemy may take it for troops.");
}

void campaign_add_pieces(const Settings *rules, const State *state, Scene *scene)
{
    Group active = active_elements(rules, state);
    for (int i = 0; i < state->elements.count; i++) {
        const Element *element = &state->elements.at[i];
        bool marching = element->status == STATUS_MARCHING;
        ScenePiece piece = {
            .number = piece_of(state, i),
            .side = side_of(rules, i),
            .spot = marching ? spot_of(element->square) : 0,
            .name = force_of(rules, state, i)->name.text,
            .label = tag_of(rules, i),
            .icon = icon_names[army_of(rules, side_of(rules, i))->icon],
            .markers = (unsigned)element->baggage << MARKER_BAGGAGE | (unsigned)(element->beaten > 0) << MARKER_BEATEN,
            .path = arena_format(scene->arena, "elements.%d", i + 1),
            .active = active & group_of(i),
        };
        if (element->status == STATUS_UNFORMED)
            continue;
        if (is_blank(rules, state, i)) {
            add_blank(rules, state, i, piece, scene);
            continue;
        }
        piece.strength = marching ? strength_of(rules, state, i) : 0;
        if (scene->in_words)
            put_in_words(rules, state, i, &piece, scene->arena);
        vector_add(scene->arena, &scene->pieces, piece);
        add_details(rules, state, i, scene);
    }
}

static void add_score(const Settings *rules, const State *state, Scene *scene)
{
    scene_add_score(scene, "Points", campaign_points(rules, state, 0), campaign_points(rules, state, 1));
    scene_panel(scene, "Score");
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        int points = campaign_points(rules, state, side), extra = state->armies.at[side].extra_points;
        Text text = text_new(scene->arena);
        text_format(&text, "%d point%s", points, plural(points));
        for (int i = 0; i < army->goals.count; i++)
            text_format(&text, "%s%s %d", i ? ", " : " (", army->goals.at[i].name.text,
                        campaign_goal_points(rules, state, side, &army->goals.at[i]));
        if (extra)
            text_format(&text, ", others %d", extra);
        text_add(&text, ")");
        scene_row(scene, army->name.text, text.data);
    }
}

static void add_war(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    int first = state->armies.at[0].victories, second = state->armies.at[1].victories;
    if (state->battles > 0)
        scene_row(scene, "Battles",
                  arena_format(arena, "%s %d, %s %d, drawn %d", side_name(rules, 0), first, side_name(rules, 1), second,
                               greater(state->battles - first - second, 0)));
    Text attrition = text_new(arena);
    if (state->attrition)
        text_format(&attrition, "%d unit%s", state->attrition, plural(state->attrition));
    int to_go = greater(rules->attrition_every - state->since_attrition, 1);
    if (campaign_has_attrition(rules) && state->ending == ENDING_NONE)
        text_format(&attrition, "%s in %d battle%s", state->attrition ? ", more" : "begins", to_go, plural(to_go));
    if (attrition.length)
        scene_row(scene, "Attrition", attrition.data);
    for (int place = 0; place < rules->places.count; place++) {
        Group garrison = campaign_garrison(rules, state, square_of(rules, place));
        if (garrison)
            scene_row(scene, arena_format(arena, "Siege of %s", rules->places.at[place].name.text),
                      arena_format(arena, "it holds out until the end of %s %d", rules->turn_name.text,
                                   state->turn + campaign_provisions(rules, state, garrison)));
    }
}

static void add_side(const Settings *rules, const State *state, int side, Scene *scene)
{
    Arena *arena = scene->arena;
    const Standing *standing = &state->armies.at[side];
    scene_panel(scene, side_name(rules, side));
    for (int i = first_element(rules, side); i < first_element(rules, side + 1); i++) {
        bool baggage = state->elements.at[i].baggage;
        if (state->elements.at[i].status == STATUS_UNFORMED)
            continue;
        if (is_blank(rules, state, i)) {
            scene_row(scene, tag_of(rules, i),
                      state->elements.at[i].unknown ? suspicion_text(rules, state, i, arena) : "a patrol");
            continue;
        }
        scene_row(
            scene, tag_of(rules, i),
            arena_format(arena, "%s%s, %s%s%s",
                         rules->map_fog ? arena_format(arena, "%s under ", force_of(rules, state, i)->name.text) : "",
                         commander_text(rules, state, i, arena), condition_text(rules, state, i, arena),
                         baggage ? ", with the " : "", baggage ? rules->baggage_name.text : ""));
    }
    if (standing->fielded.count && (state->phase == PHASE_MUSTER || state->phase == PHASE_FIGHT))
        scene_row(scene, "Fielded", campaign_units_text(arena, rules, &standing->fielded));
    if (standing->holds.count)
        scene_row(scene, "Holds", campaign_places_text(arena, rules, &standing->holds, " and "));
    Text slain = text_new(arena);
    EACH (const int8_t, commander, state->slain)
        if (campaign_commander_side(rules, *commander) == side)
            text_format(&slain, "%s%s", slain.length ? ", " : "", rules->commanders.at[*commander].text);
    if (slain.length)
        scene_row(scene, "Slain", slain.data);
}

void campaign_add_panels(const Settings *rules, const State *state, Scene *scene)
{
    add_score(rules, state, scene);
    add_war(rules, state, scene);
    for (int side = 0; side < SIDES; side++)
        add_side(rules, state, side, scene);
}
