/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/medieval/medieval.h"
#include "wargame/landscape.h"

static void dress(const Settings *rules, const void *thing, Scene *scene)
{
    const Muster *muster = thing;
    const TroopType *type = &rules->types.at[muster->type];
    ScenePiece *piece = scene_newest_piece(scene);
    piece->name = type->name.text;
    piece->strength = piece->full_strength = type->figures;
    piece->markers = (unsigned)muster->commander << MARKER_LEADER;
}

static void undrawn(const Settings *rules, Arena *arena, UndrawnList *list)
{
    landscape_undrawn(rules, medieval_ground_name, arena, list);
}

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain", .aside = NAMES("features", "crossings")},
    {"objectives", TOOL_SITES, "Objective", .site = SITE_LANDMARK, .objective = true},
    {"landmarks", TOOL_SITES, "Name", .site = SITE_NAME},
    {"works", TOOL_WORKS, "Defence", .only = NAMES("stakes", "pavises"), .aside = NAMES("defences"),
     .dress = squares_dress_work},
    {"armies.*.units", TOOL_PIECES, "Unit", .kinds = "types", .aside = NAMES("defender", "edge"), .dress = dress,
     .comes_later = muster_is_awaited},
    {0},
};

static const char blank[] = "  map:\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "    - \"..........\"\n"
                            "  defender: Blues\n"
                            "  edge: north\n"
                            "  armies:\n"
                            "    Reds:\n"
                            "      units:\n"
                            "        - {type: foot men-at-arms, square: 0508}\n"
                            "        - {type: archers, square: 0608}\n"
                            "    Blues:\n"
                            "      units:\n"
                            "        - {type: foot men-at-arms, square: 0601}\n"
                            "        - {type: archers, square: 0501}\n";

const MapKit medieval_map_kit = {BOARD_SQUARES, .tools = tools, .blank = blank, .undrawn = undrawn,
                                 .situation = NAMES("features", "crossings", "defender", "edge", "defences")};
