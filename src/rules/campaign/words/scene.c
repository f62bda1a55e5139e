/* The map, for anything that shows it. panels.c adds the elements and the score, and offers.c the orders. */
#include "rules/campaign/words/words.h"

void campaign_choose_board(const Settings *rules, Scene *scene)
{
    scene->board = rules->board == MAP_HEXES ? BOARD_HEXES : BOARD_SQUARES;
    scene->network = rules->board == MAP_PLACES;
    scene->style = rules->style;
    scene->backdrop = is_given(rules->picture) ? rules->picture.text : NULL;
}

static void add_ground(const Settings *rules, Scene *scene)
{
    const char *names[MOST_TERRAIN_KINDS] = {0};
    for (int kind = 0; kind < rules->survey.count; kind++)
        names[kind] = terrain_kind(&rules->survey, kind)->name.text;
    campaign_choose_board(rules, scene);
    scene_set_grid(scene, scene->board, &rules->survey.kinds, rules->survey.looks);
    scene_name_ground(scene, &rules->survey.kinds, names);
}

static void add_rivers(const Settings *rules, Scene *scene)
{
    EACH (const River, river, rules->rivers) {
        vector_add(scene->arena, &scene->rivers, (SceneRiver){river->name.text, river->sides.at, river->sides.count});
        for (int j = 0; j < river->bridges.count; j++)
            vector_add(scene->arena, &scene->crossings, (SceneCrossing){river->bridges.at[j]});
        for (int j = 0; j < river->fords.count; j++)
            vector_add(scene->arena, &scene->crossings, (SceneCrossing){river->fords.at[j], .ford = true});
    }
}

void campaign_add_ways(const Settings *rules, Scene *scene)
{
    const Halts *all = campaign_find_halts(rules, scene->arena);
    for (int i = 0; scene->network && i < rules->ways.count; i++) {
        const Road *road = &rules->ways.at[i];
        SceneWay way = {road->kind, is_given(road->name) ? road->name.text : ""};
        EACH (const Square, halt, all[i])
            vector_add(scene->arena, &way.spots, spot_of(*halt));
        if (way.spots.count > 0)
            vector_add(scene->arena, &scene->ways, way);
    }
}

static bool is_objective(const Settings *rules, int place)
{
    if (place != NONE && rules->place_facts[place].holdable)
        return true;
    for (int side = 0; side < SIDES; side++)
        for (GoalKind kind = GOAL_LEAVE; kind <= GOAL_HOLD; kind++)
            if (campaign_goal_at(rules, side, kind, place))
                return true;
    return false;
}

static SceneSite site_at(const Settings *rules, const State *state, Square square)
{
    int place = rules->squares[square].place, sign = country_at(rules, square)->sign,
        holder = campaign_holder(state, place);
    Group garrison = campaign_garrison(rules, state, square);
    bool halt = rules->squares[square].road != NONE, bare = rules->board == MAP_PLACES && !halt;
    return (SceneSite){place == NONE && !halt ? "" : name_of(rules, square),
                       sign != NONE && !halt ? sign
                       : bare                ? SITE_TOWN
                                             : SITE_NAME,
                       spot_of(square),
                       is_objective(rules, place),
                       holder != NO_SIDE,
                       holder,
                       .fortress = is_fortress(rules, square),
                       .depot = place != NONE && rules->place_facts[place].depot,
                       .halt = halt,
                       .besieged = garrison ? campaign_provisions(rules, state, garrison) + 1 : 0};
}

static void add_sites(const Settings *rules, const State *state, Scene *scene)
{
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->map, square))
        if (rules->squares[square].place != NONE || rules->squares[square].road != NONE ||
            (country_at(rules, square)->sign != NONE && rules->board != MAP_PLACES))
            vector_add(scene->arena, &scene->sites, site_at(rules, state, square));
    EACH (const Battlefield, field, state->battlefields) {
        int winner = result_winner(field->result);
        const char *name =
            arena_format(scene->arena, "Battle %d, at %s on %s %d: %s", field->number, name_of(rules, field->square),
                         rules->turn_name.text, field->turn, campaign_result_text(scene->arena, rules, field->result));
        vector_add(scene->arena, &scene->sites,
                   (SceneSite){name, SITE_BATTLEFIELD, spot_of(field->square), .held = winner != NO_SIDE,
                               .holder = winner, .battle = field->number});
    }
}

static void add_routes(const Settings *rules, const State *state, Scene *scene)
{
    for (int i = 0; i < state->elements.count; i++) {
        const Element *element = &state->elements.at[i];
        SceneRoute route = {i + 1, side_of(rules, i)};
        /* On a map of places they would hide the roads. */
        if (element->route.count == 0 || scene->network)
            continue;
        for (int step = 0; step < element->route.count; step++)
            vector_add(scene->arena, &route.spots, spot_of(element->route.at[step]));
        vector_add(scene->arena, &route.spots, spot_of(element->square));
        vector_add(scene->arena, &scene->routes, route);
    }
}

void campaign_scene(const Settings *rules, const State *state, Scene *scene)
{
    Arena *arena = scene->arena;
    scene->status = arena_format(arena, "%s of %d", campaign_turn_text(arena, rules, state->turn), rules->turns);
    add_ground(rules, scene);
    add_rivers(rules, scene);
    campaign_add_ways(rules, scene);
    add_sites(rules, state, scene);
    add_routes(rules, state, scene);
    campaign_add_pieces(rules, state, scene);
    campaign_add_panels(rules, state, scene);
    campaign_add_offers(rules, state, scene);
}
