/* The elements, their commanders and the score, for anything that shows them. */
#include "rules/campaign/campaign.h"

static const char *commander_text(const Settings *rules, const State *state, int index, Arena *arena)
{
    const Element *element = &state->elements.at[index];
    if (element->commander == NONE)
        return "a deputy";
    const char *name = rules->commanders.at[element->commander].text;
    if (!element->injured || element->status != STATUS_MARCHING)
        return name;
    return arena_format(arena, "%s (injured until %s %d)", name, rules->turn_name.text, state->turn + element->injured);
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
    int units = campaign_levy(rules, state, group_of(index), element->square).units;
    return arena_format(arena, "%d unit%s", units, plural(units));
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
    Group stack = group_at(rules, state, side, element->square);
    Levy alone = campaign_levy(rules, state, group_of(index), element->square);
    Levy together = campaign_levy(rules, state, stack, element->square);
    scene_detail(scene, "Alone", campaign_levy_text(arena, &alone));
    if (group_size(stack) > 1)
        scene_detail(scene, "All in its square", campaign_levy_text(arena, &together));
    int need = army_of(rules, side)->move_need - (element->injured ? rules->leaderless : 0);
    scene_detail(scene, "To move", arena_format(arena, "%d+", need));
    if (element->beaten)
        scene_detail(
            scene, "Beaten",
            arena_format(arena, "cannot attack until %s %d", rules->turn_name.text, state->turn + element->beaten));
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

void campaign_add_pieces(const Settings *rules, const State *state, Scene *scene)
{
    Group active = active_elements(rules, state);
    for (int i = 0; i < state->elements.count; i++) {
        const Element *element = &state->elements.at[i];
        const Army *army = army_of(rules, side_of(rules, i));
        bool marching = element->status == STATUS_MARCHING;
        ScenePiece piece = {
            .number = piece_of(i),
            .side = side_of(rules, i),
            .spot = marching ? spot_of(element->square) : 0,
            .name = detachment_of(rules, i)->name.text,
            .label = tag_of(rules, i),
            .icon = icon_names[army->icon],
            .strength = marching ? campaign_levy(rules, state, group_of(i), element->square).units : 0,
            .markers = (unsigned)element->baggage << MARKER_BAGGAGE | (unsigned)(element->beaten > 0) << MARKER_BEATEN,
            .path = arena_format(scene->arena, "elements.%d", i + 1),
            .active = active & group_of(i),
        };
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
    if (rules->attrition_every != FIELD_WORD && rules->attrition_units && state->ending == ENDING_NONE)
        text_format(&attrition, "%s in %d battle%s", state->attrition ? ", more" : "begins", to_go, plural(to_go));
    if (attrition.length)
        scene_row(scene, "Attrition", attrition.data);
}

static void add_side(const Settings *rules, const State *state, int side, Scene *scene)
{
    Arena *arena = scene->arena;
    const Standing *standing = &state->armies.at[side];
    scene_panel(scene, side_name(rules, side));
    for (int i = first_element(rules, side); i < first_element(rules, side + 1); i++) {
        bool baggage = state->elements.at[i].baggage;
        scene_row(scene, tag_of(rules, i),
                  arena_format(arena, "%s, %s%s%s", commander_text(rules, state, i, arena),
                               condition_text(rules, state, i, arena), baggage ? ", with the " : "",
                               baggage ? rules->baggage_name.text : ""));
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
