/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/ownbook/ownbook.h"
#include "wargame/landscape.h"

static void undrawn(const Settings *rules, Arena *arena, UndrawnList *list)
{
    landscape_undrawn(rules, ownbook_ground_name, arena, list);
}

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain", .aside = NAMES("features", "crossings")},
    {"objectives", TOOL_SITES, "Objective", .site = SITE_LANDMARK, .objective = true},
    {"landmarks", TOOL_SITES, "Name", .site = SITE_NAME},
    {"works", TOOL_WORKS, "Defence", .only = work_names, .aside = NAMES("defences"), .dress = squares_dress_work},
    {"armies.*.units", TOOL_PIECES, "Unit", .kinds = "types", .aside = NAMES("defender", "edge"),
     .comes_later = muster_is_awaited},
    {0},
};

static const char blank[] = "  map: [\"............\", \"............\", \"............\", \"............\",\n"
                            "        \"............\", \"............\", \"............\", \"............\"]\n"
                            "  defender: Blues\n"
                            "  edge: north\n"
                            "  armies:\n"
                            "    Reds:\n"
                            "      units:\n"
                            "        Red Foot: {type: foot, square: 0608}\n"
                            "    Blues:\n"
                            "      units:\n"
                            "        Blue Foot: {type: foot, square: 0701}\n";

const MapKit ownbook_map_kit = {BOARD_SQUARES, .tools = tools, .blank = blank, .undrawn = undrawn,
                                .situation = NAMES("features", "crossings", "defender", "edge", "defences")};
