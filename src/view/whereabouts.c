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
            return arena_format(arena, "%04d (%s)", number, site->name);
    return arena_format(arena, "%04d", number);
}

const char *whereabouts_place(Arena *arena, const Scene *scene, Spot spot)
{
    return spot
               ? arena_format(arena, scene->board == BOARD_TABLE ? "%s" : "in %s", whereabouts_spot(arena, scene, spot))
               : "off the table";
}

const char *whereabouts_facing(Arena *arena, const Scene *scene, const ScenePiece *piece)
{
    bool all_round = scene->board == BOARD_TABLE ? piece->markers >> MARKER_LEADER & 1
                                                 : piece->formation == RANKS_NONE || piece->formation == RANKS_SQUARE;
    if (!piece->spot || all_round)
        return "";
    if (piece->ship)
        return arena_format(arena, "heading %s", bearing_sea_name(piece->facing));
    if (piece->facing % 45 == 0)
        return arena_format(arena, "facing %s", bearing_name(piece->facing));
    return arena_format(arena, "facing %s (%d°)", bearing_name(piece->facing), piece->facing);
}

const char *whereabouts_piece(Arena *arena, const Scene *scene, const ScenePiece *piece)
{
    const char *facing = whereabouts_facing(arena, scene, piece);
    return arena_format(arena, "%s%s%s", whereabouts_place(arena, scene, piece->spot), *facing ? ", " : "", facing);
}
