/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/agincourt/agincourt.h"

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .looks = agincourt_looks},
    {"rivers", TOOL_RIVERS, "River"},
    {"blocked_rivers", TOOL_MARK, "The pursuers block it", .usual = true},
    {"towns", TOOL_SITES, "Town", .site = SITE_TOWN},
    {"places", TOOL_SITES, "Landmark", .site = SITE_LANDMARK},
    {"english", TOOL_PIECES, "Start", .side = ENGLISH, .icon = ENGLISH_ICON, .dress = agincourt_dress,
     .aside = NAMES("english_name", "leader")},
    {"goal", TOOL_SITES, "Goal", .site = SITE_LANDMARK, .objective = true, .aside = NAMES("days")},
    {"french", TOOL_PIECES, "Pursuer", .side = FRENCH, .icon = FRENCH_ICON, .dress = agincourt_dress,
     .aside = NAMES("french_name")},
    {0},
};

static const char blank[] = "  map:\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "    - \"..............\"\n"
                            "  towns:\n"
                            "    The Port: 1302\n"
                            "  english: 0209\n"
                            "  goal: The Port\n"
                            "  french: [0805, 1309]\n";

const MapKit agincourt_map_kit = {BOARD_HEXES, .tools = tools, .blank = blank,
                                  .situation = NAMES("english_name", "french_name", "leader")};
