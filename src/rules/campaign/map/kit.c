/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/campaign/map/blanks.h"
#include "rules/campaign/words/words.h"

static bool has_places(const void *goal)
{
    return goal_has_places(goal);
}

static void dress(const Settings *rules, const void *thing, Scene *scene)
{
    (void)rules;
    scene_newest_piece(scene)->markers = (unsigned)((const Detachment *)thing)->baggage << MARKER_BAGGAGE;
}

static bool enters_later(const void *element)
{
    return ((const Detachment *)element)->enters != FIELD_WORD;
}

/* NONE if nothing stands on the square's terrain. */
static int sign_at(const Settings *rules, Square square)
{
    EACH (const Country, country, rules->terrain)
        if (country->kind.symbol.text && terrain_symbol_of(&country->kind) == rules->map.at[square])
            return country->sign;
    return NONE;
}

/* As in play, they go in order of square. */
static void add_signs(const Settings *rules, Scene *scene)
{
    const Scene named = *scene;
    scene->sites = (Scene){0}.sites;
    for (Square square = 0; square != NO_CELL; square = grid_next(&rules->map, square)) {
        int sign = sign_at(rules, square), before = scene->sites.count;
        for (int i = 0; i < named.sites.count; i++)
            if (named.sites.at[i].spot == spot_of(square))
                vector_add(scene->arena, &scene->sites, named.sites.at[i]);
        if (sign != NONE && scene->sites.count == before && !scene->network)
            vector_add(scene->arena, &scene->sites, (SceneSite){"", .spot = spot_of(square)});
        if (sign != NONE && scene->sites.count > before)
            scene->sites.at[before].kind = sign;
    }
}

static void undrawn(const Settings *rules, Arena *arena, UndrawnList *list)
{
    if (rules->map_fog)
        vector_add(arena, list,
                   (Undrawn){"Fog hides what each counter is, and adds patrols.", "map_fog", "false", "Lift the fog"});
    bool diced = false;
    EACH (const Country, country, rules->terrain)
        diced |= country->features.count > 0;
    if (diced)
        vector_add(arena, list,
                   (Undrawn){"Each battle has a table of its own, where dice put the features of its square. To choose "
                             "those, pick a terrain and change it."});
}

static void add_halts(Scene *scene)
{
    EACH (const SceneWay, way, scene->ways)
        for (int i = 1; i < way->spots.count - 1; i++)
            vector_add(scene->arena, &scene->sites, (SceneSite){"", SITE_NAME, way->spots.at[i], .halt = true});
}

static bool is_listed(const Settings *rules, const PlaceList *places, const SceneSite *site)
{
    EACH (const int8_t, place, *places)
        if (*place >= 0 && *place < rules->places.count && rules->places.at[*place].name.text == site->name)
            return true;
    return false;
}

static void finish(const Settings *rules, Scene *scene)
{
    EACH (SceneSite, site, scene->sites) {
        site->kind = scene->network ? SITE_TOWN : site->kind;
        site->fortress = is_listed(rules, &rules->fortresses, site);
        EACH (const Army, army, rules->armies)
            site->depot |= rules->supply && is_listed(rules, &army->depots, site);
    }
    add_signs(rules, scene);
    campaign_add_ways(rules, scene);
    add_halts(scene);
}

static bool has_ways(const void *rules)
{
    return ((const Settings *)rules)->board == MAP_PLACES;
}

static bool has_sides(const void *rules)
{
    return !has_ways(rules);
}

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain"},
    {"rivers", TOOL_RIVERS, "River", .applies = has_sides},
    {"rivers", TOOL_CROSSINGS, "Bridge", .member = "bridges", .applies = has_sides},
    {"rivers", TOOL_CROSSINGS, "Ford", .member = "fords", .ford = true, .applies = has_sides},
    {"places", TOOL_SITES, "Place", .site = SITE_NAME},
    {"ways", TOOL_WAYS, "Way", .only = way_names, .applies = has_ways},
    {"fortresses", TOOL_MARK, "Fortress"},
    {"armies.*.holds", TOOL_MARK, "Held at the start", .held = true},
    {"armies.*.depots", TOOL_MARK, "Depot"},
    {"armies.*.goals.*.places", TOOL_MARK, "Part of a goal", .objective = true, .applies = has_places},
    {"armies.*.elements", TOOL_PIECES, "Element", .dress = dress, .comes_later = enters_later},
    {0},
};

const MapKit campaign_map_kit = {BOARD_SQUARES,
                                 .tools = tools,
                                 .begin = campaign_choose_board,
                                 .finish = finish,
                                 .blank = campaign_blank,
                                 .other_blanks = campaign_other_blanks,
                                 .backdrop = "picture",
                                 .undrawn = undrawn,
                                 .situation = NAMES("turn_name", "baggage_name", "defences_name", "board", "picture")};
