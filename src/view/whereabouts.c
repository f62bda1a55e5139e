#include "view/whereabouts.h"

static const char *place_on_table(Arena *arena, const Scene *scene, Offset at)
{
    int to_east = scene->table_width - at.x, to_south = scene->table_depth - at.y;
    return arena_format(arena, "%s from the %s edge and %s from the %s", inches(lesser(at.x, to_east)).text,
                        at.x <= to_east ? "west" : "east", inches(lesser(at.y, to_south)).text,
                        at.y <= to_south ? "north" : "south");
}

const char *whereabouts_spot(Arena *arena, const Scene *scene, Spot spot)
{
    if (scene->board == BOARD_TABLE)
        return place_on_table(arena, scene, point_offset(spot_position(spot)));
    int number = cell_number((Cell)spot_position(spot));
    EACH (const SceneSite, site, scene->sites)
        if (site->spot == spot && site->kind != SITE_BATTLEFIELD && *site->name)
            return scene->network ? site->name : arena_format(arena, "%04d (%s)", number, site->name);
    return arena_format(arena, "%04d", number);
}

const char *whereabouts_place(Arena *arena, const Scene *scene, Spot spot)
{
    return spot ? arena_format(arena,
                               scene->board == BOARD_TABLE ? "%s"
                               : scene->network            ? "at %s"
                                                           : "in %s",
                               whereabouts_spot(arena, scene, spot))
                : "off the table";
}

/* In any unit, with north at the top. */
static Offset centre_of(const Scene *scene, Spot spot)
{
    if (scene->board == BOARD_TABLE)
        return point_offset(spot_position(spot));
    int column = cell_column((Cell)spot_position(spot)), row = cell_row((Cell)spot_position(spot));
    return scene->board == BOARD_HEXES ? (Offset){26 * column, 30 * row + 15 * (column % 2)} : (Offset){column, row};
}

static const char *part_of_table(const Scene *scene, Spot spot)
{
    static const char *const parts[3][3] = {{"in the north-west", "in the north", "in the north-east"},
                                            {"in the west", "in the centre", "in the east"},
                                            {"in the south-west", "in the south", "in the south-east"}};
    int position = spot_position(spot);
    if (scene->board == BOARD_TABLE)
        return parts[lesser(3 * point_offset(position).y / scene->table_depth, 2)]
                    [lesser(3 * point_offset(position).x / scene->table_width, 2)];
    return parts[(6 * cell_row((Cell)position) + 3) / (2 * scene->grid->rows)]
                [(6 * cell_column((Cell)position) + 3) / (2 * scene->grid->columns)];
}

static const char *roughly_on_table(Arena *arena, const Scene *scene, Spot spot)
{
    enum { NEAR = 5 * INCH };
    const char *words = part_of_table(scene, spot);
    Offset at = centre_of(scene, spot);
    for (int margin = NEAR; margin >= 0; margin -= NEAR) {
        EACH (const SceneArea, feature, scene->areas) {
            Area area = feature->area;
            area.width = (int16_t)(area.width + 2 * margin);
            area.depth = (int16_t)(area.depth + 2 * margin);
            if (area_contains(&area, at))
                words = arena_format(arena, "%s %s", margin ? "near" : "at", feature->name);
        }
    }
    return words;
}

const char *whereabouts_roughly(Arena *arena, const Scene *scene, Spot spot)
{
    if (scene->board == BOARD_TABLE)
        return roughly_on_table(arena, scene, spot);
    const SceneSite *nearest = NULL;
    int least = scene->country ? 3 : 2; /* a battlefield's cells are few, and a map's towns far apart */
    EACH (const SceneSite, site, scene->sites) {
        int paces = scene_paces_between(scene, site->spot, spot);
        if (site->kind != SITE_BATTLEFIELD && *site->name && paces < least) {
            nearest = site;
            least = paces;
        }
    }
    if (!nearest)
        return part_of_table(scene, spot);
    if (least == 0)
        return arena_format(arena, "at %s", nearest->name);
    return arena_format(arena, "%s of %s",
                        bearing_name(offset_bearing(centre_of(scene, nearest->spot), centre_of(scene, spot))),
                        nearest->name);
}

const char *whereabouts_facing(Arena *arena, const Scene *scene, const ScenePiece *piece)
{
    bool all_round = scene->board == BOARD_TABLE ? piece->markers >> MARKER_LEADER & 1
                                                 : piece->formation == RANKS_NONE || piece->formation == RANKS_SQUARE;
    if (!piece->spot || all_round)
        return "";
    if (piece->ship)
        return arena_format(arena, "heading %s", bearing_sea_name(piece->facing));
    if (piece->facing % 45 == 0 || scene->board == BOARD_HEXES)
        return arena_format(arena, "facing %s", bearing_name(piece->facing));
    return arena_format(arena, "facing %s (%d°)", bearing_name(piece->facing), piece->facing);
}

const char *whereabouts_piece(Arena *arena, const Scene *scene, const ScenePiece *piece)
{
    const char *facing = whereabouts_facing(arena, scene, piece);
    return arena_format(arena, "%s%s%s", whereabouts_place(arena, scene, piece->spot), *facing ? ", " : "", facing);
}
