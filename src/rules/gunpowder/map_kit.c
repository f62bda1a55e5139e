/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/gunpowder/gunpowder.h"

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

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain", .aside = NAMES("features", "crossings")},
    {"objectives", TOOL_SITES, "Objective", .site = SITE_LANDMARK, .objective = true},
    {"works", TOOL_WORKS, "Defence", .only = NAMES("earthworks"), .aside = NAMES("defences"),
     .dress = squares_dress_work},
    {"armies.*.units", TOOL_PIECES, "Unit", .kinds = "types", .member = "facing", .aside = NAMES("defender", "edge"),
     .dress = dress},
    {0},
};

const MapKit gunpowder_map_kit = {BOARD_SQUARES, .tools = tools};
