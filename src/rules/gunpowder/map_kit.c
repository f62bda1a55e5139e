/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/gunpowder/gunpowder.h"
#include "wargame/landscape.h"

static void dress(const Settings *rules, const void *thing, Scene *scene)
{
    const Muster *muster = thing;
    const UnitType *type = &rules->types.at[muster->type];
    ScenePiece *piece = scene_newest_piece(scene);
    Compass forward = compass_opposite(battlefield_home(&rules->game.field, piece->side));
    piece->strength = piece->full_strength = type->hits;
    piece->formation = gunpowder_ranks(type, muster->formation);
    piece->facing = 90 * (muster->facing == UNSAID ? (int)forward : muster->facing);
}

static void undrawn(const Settings *rules, Arena *arena, UndrawnList *list)
{
    landscape_undrawn(rules, gunpowder_ground_name, arena, list);
    EACH (const Army, army, rules->game.armies)
        if (army->units.count == 0 && army->collection.count > 0)
            vector_add(arena, list,
                       (Undrawn){arena_format(
                           arena, "Dice pick the units of the %s from their collection, until you draw some.",
                           army->name.text)});
}

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain", .aside = NAMES("features", "crossings")},
    {"objectives", TOOL_SITES, "Objective", .site = SITE_LANDMARK, .objective = true},
    {"works", TOOL_WORKS, "Defence", .only = NAMES("earthworks"), .aside = NAMES("defences"),
     .dress = squares_dress_work},
    {"armies.*.units", TOOL_PIECES, "Unit", .kinds = "types", .member = "facing", .aside = NAMES("defender", "edge"),
     .dress = dress, .comes_later = muster_is_awaited},
    {0},
};

static const char blank[] = "  map:\n"
                            "    - \"............\"\n"
                            "    - \"............\"\n"
                            "    - \"............\"\n"
                            "    - \"............\"\n"
                            "    - \"............\"\n"
                            "    - \"............\"\n"
                            "    - \"............\"\n"
                            "    - \"............\"\n"
                            "  defender: Blues\n"
                            "  edge: north\n"
                            "  armies:\n"
                            "    Reds:\n"
                            "      units:\n"
                            "        Red Foot: {type: infantry, square: 0608}\n"
                            "        Red Horse: {type: cavalry, square: 0708}\n"
                            "    Blues:\n"
                            "      units:\n"
                            "        Blue Foot: {type: infantry, square: 0701}\n"
                            "        Blue Horse: {type: cavalry, square: 0601}\n";

const MapKit gunpowder_map_kit = {BOARD_SQUARES, .tools = tools, .blank = blank, .undrawn = undrawn,
                                  .situation = NAMES("features", "crossings", "defender", "edge", "defences")};
