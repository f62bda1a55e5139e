/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/galleons/galleons.h"

static void dress(const Settings *rules, const void *thing, Scene *scene)
{
    const Muster *station = thing;
    SceneShip rig = {rules->types.at[station->type].masts, .sails_set = true, .drift = point_offset(station->at)};
    ScenePiece *piece = scene_newest_piece(scene);
    piece->facing = point_bearing(station->heading);
    piece->width = rules->hull_width;
    piece->depth = rules->hull_length;
    piece->ship = arena_copy(scene->arena, &rig, sizeof rig);
}

static void add_wind(const Settings *rules, Scene *scene)
{
    scene->wind = point_bearing(rules->wind);
}

static const MapTool tools[] = {
    {"terrain", TOOL_AREAS, "Hazard", .kinds = "hazards", .aside = NAMES("wind")},
    {"squadrons.*.ships", TOOL_PIECES, "Ship", .kinds = "types", .member = "heading", .icon = "galleon",
     .aside = NAMES("wind"), .dress = dress},
    {0},
};

static const char blank[] = "  wind: n\n"
                            "  squadrons:\n"
                            "    Reds:\n"
                            "      ships:\n"
                            "        Red Admiral: {type: English galleon, at: \"8,18\", heading: e}\n"
                            "    Blues:\n"
                            "      ships:\n"
                            "        Blue Admiral: {type: Spanish galleon, at: \"40,18\", heading: w}\n";

const MapKit galleons_map_kit = {BOARD_TABLE,
                                 .at_sea = true,
                                 .width = "table_width",
                                 .depth = "table_depth",
                                 .tools = tools,
                                 .finish = add_wind,
                                 .blank = blank,
                                 .situation = NAMES("table_width", "table_depth", "wind")};
