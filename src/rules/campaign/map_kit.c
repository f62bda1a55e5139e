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
        if (sign != NONE && scene->sites.count == before)
            vector_add(scene->arena, &scene->sites, (SceneSite){"", .spot = spot_of(square)});
        if (sign != NONE)
            scene->sites.at[before].kind = sign;
    }
}

static void undrawn(const Settings *rules, Arena *arena, UndrawnList *list)
{
    bool diced = false;
    EACH (const Country, country, rules->terrain)
        diced |= country->features.count > 0;
    if (diced)
        vector_add(arena, list,
                   (Undrawn){"Each battle has a table of its own, where dice put the features of its square. To choose "
                             "those, pick a terrain and change it."});
}

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain"},
    {"rivers", TOOL_RIVERS, "River"},
    {"rivers", TOOL_CROSSINGS, "Bridge", .member = "bridges"},
    {"rivers", TOOL_CROSSINGS, "Ford", .member = "fords", .ford = true},
    {"places", TOOL_SITES, "Place", .site = SITE_NAME},
    {"armies.*.holds", TOOL_MARK, "Held at the start", .held = true},
    {"armies.*.goals.*.places", TOOL_MARK, "Part of a goal", .objective = true, .applies = has_places},
    {"armies.*.elements", TOOL_PIECES, "Element", .dress = dress, .comes_later = enters_later},
    {0},
};

static const char blank[] = "  battle:\n"
                            "    extends: the-town\n"
                            "    settings:\n"
                            "      defender: Blues\n"
                            "      armies:\n"
                            "        Reds: {units: [{type: foot men-at-arms}]}\n"
                            "        Blues: {units: [{type: foot men-at-arms}]}\n"
                            "        everything else: remove\n"
                            "  terrain:\n"
                            "    plain: {symbol: ., look: open, features: {woods: {count: 1}, hill: {count: 1}}}\n"
                            "    forest: {symbol: w, look: woods, features: {woods: {count: 4, size: 3}}}\n"
                            "    hills: {symbol: h, look: hills, features: {hill: {count: 3, size: 3}}}\n"
                            "    town: {symbol: t, look: town, helps: yes, features: {town: {size: 3}}}\n"
                            "    sea: {symbol: s, look: sea, impassable: yes}\n"
                            "  map:\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "  places:\n"
                            "    The Prize: 0504\n"
                            "  armies:\n"
                            "    Reds:\n"
                            "      troops: {foot men-at-arms: {pool: 4}, archers: {pool: 4}}\n"
                            "      elements:\n"
                            "        Red Army: {square: 0507}\n"
                            "      goals:\n"
                            "        held: {kind: hold, places: [The Prize]}\n"
                            "    Blues:\n"
                            "      troops: {foot men-at-arms: {pool: 4}, archers: {pool: 4}}\n"
                            "      elements:\n"
                            "        Blue Army: {square: 0501}\n"
                            "      goals:\n"
                            "        held: {kind: hold, places: [The Prize]}\n";

const MapKit campaign_map_kit = {BOARD_SQUARES,       .tools = tools,
                                 .finish = add_signs, .blank = blank,
                                 .undrawn = undrawn,  .situation = NAMES("turn_name", "baggage_name", "defences_name")};
