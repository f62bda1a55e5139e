/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/campaign/campaign.h"

static bool has_places(const void *goal)
{
    return goal_has_places(goal);
}

static void dress(const Settings *rules, const void *thing, Scene *scene)
{
    (void)rules;
    scene_newest_piece(scene)->markers = (unsigned)((const Detachment *)thing)->baggage << MARKER_BAGGAGE;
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
        if (sign != NONE && scene->sites.count == before)
            vector_add(scene->arena, &scene->sites, (SceneSite){"", .spot = spot_of(square)});
        if (sign != NONE)
            scene->sites.at[before].kind = sign;
    }
}

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain"},
    {"rivers", TOOL_RIVERS, "River"},
    {"rivers", TOOL_CROSSINGS, "Bridge", .member = "bridges"},
    {"rivers", TOOL_CROSSINGS, "Ford", .member = "fords", .ford = true},
    {"places", TOOL_SITES, "Place", .site = SITE_NAME},
    {"armies.*.holds", TOOL_MARK, "Held at the start", .held = true},
    {"armies.*.goals.*.places", TOOL_MARK, "Part of a goal", .objective = true, .applies = has_places},
    {"armies.*.elements", TOOL_PIECES, "Element", .dress = dress},
    {0},
};

const MapKit campaign_map_kit = {BOARD_SQUARES, .tools = tools, .finish = add_signs};
