/* The settings that the map editor draws. */
#include "kernel/map_kit.h"

#include "rules/ecw/ecw.h"

static void dress(const Settings *rules, const void *thing, Scene *scene)
{
    ScenePiece *piece = scene_newest_piece(scene);
    Unit unit;
    ecw_battle_kit.equip(rules, roster_id_of_piece(piece->number), thing, &unit);
    if (troop_of(rules, &unit)->stands.count == 0)
        scene->pieces.count--;
    else
        ecw_dress(rules, &unit, piece, scene->arena);
}

static const char *troop_icon(const Settings *rules, int kind)
{
    return icon_names[rules->stands.at[rules->troops.at[kind].stands.at[0]].icon];
}

static const MapTool tools[] = {
    {"terrain", TOOL_AREAS, "Terrain", .kinds = "grounds"},
    {"objective", TOOL_MARK, "It is the objective", .objective = true},
    {"armies.*.units", TOOL_PIECES, "Unit", .kinds = "troops", .member = "facing", .dress = dress,
     .comes_later = muster_is_awaited, .kind_icon = troop_icon},
    {0},
};

static const char blank[] = "  terrain:\n"
                            "    The Hill: {ground: hill, at: \"36,24\", width: 12, depth: 8}\n"
                            "  objective: The Hill\n"
                            "  armies:\n"
                            "    Reds:\n"
                            "      base: south\n"
                            "      units:\n"
                            "        Red Foot: {type: pike and shot, at: \"30,42\"}\n"
                            "        Red Horse: {type: horse, at: \"42,42\"}\n"
                            "        Red General: {type: general, at: \"36,46\"}\n"
                            "    Blues:\n"
                            "      base: north\n"
                            "      units:\n"
                            "        Blue Foot: {type: pike and shot, at: \"42,6\"}\n"
                            "        Blue Horse: {type: horse, at: \"30,6\"}\n"
                            "        Blue General: {type: general, at: \"36,2\"}\n";

const MapKit ecw_map_kit = {BOARD_TABLE,    .width = "table_width", .depth = "table_depth",
                            .tools = tools, .blank = blank,         .situation = NAMES("table_width", "table_depth")};
