/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/scifi/scifi.h"

static void dress(const Settings *rules, const void *thing, Scene *scene)
{
    const UnitType *type = &rules->types.at[((const Muster *)thing)->type];
    ScenePiece *piece = scene_newest_piece(scene);
    piece->strength = piece->full_strength = type->strength;
    piece->grade = type->quality + 1;
    piece->markers = (unsigned)type->leader << MARKER_LEADER;
}

static const MapTool tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain"},
    {"objectives", TOOL_SITES, "Objective", .site = SITE_LANDMARK, .objective = true},
    {"landmarks", TOOL_SITES, "Name", .site = SITE_NAME},
    {"armies.*.units", TOOL_PIECES, "Unit", .kinds = "types", .dress = dress, .comes_later = muster_is_awaited},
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
                            "  objectives:\n"
                            "    The Prize: 0604\n"
                            "  armies:\n"
                            "    Blues:\n"
                            "      units:\n"
                            "        Blue Leader: {type: command squad, square: 0104}\n"
                            "        Blue Squad: {type: rifle squad, square: 0105}\n"
                            "    Reds:\n"
                            "      units:\n"
                            "        Red Leader: {type: command squad, square: 1104}\n"
                            "        Red Squad: {type: rifle squad, square: 1105}\n";

const MapKit scifi_map_kit = {BOARD_SQUARES, STYLE_FUTURE, .tools = tools, .blank = blank};
