#include "workshop/map/swatch.h"

#include "draw/svg/svg.h"

/* Each is the middle of a small board. */
enum { CELLS_ACROSS = 3, TABLE_SIDE = 12 * INCH, AREA_SIDE = 5 * INCH };

/* What joins up with its neighbours is given some to join. */
static void lay_terrain(Grid *grid, Look look)
{
    bool crossing = look == LOOK_STONE_BRIDGE || look == LOOK_WOODEN_BRIDGE || look == LOOK_FORD;
    for (int i = 0; i < CELLS_ACROSS && (crossing || look == LOOK_RIVER || look == LOOK_ROAD); i++)
        grid->at[cell_at(i, 1)] = (uint8_t)(crossing ? LOOK_RIVER : look);
    grid->at[cell_at(1, 1)] = (uint8_t)look;
}

/* From one side of the board to the other, along the top of the middle cell. Returns that edge. */
static Edge lay_river(Scene *scene)
{
    const Edge top = edge_between(cell_at(1, 0), cell_at(1, 1));
    bool hexes = scene->board == BOARD_HEXES;
    const Edge edges[] = {top, edge_between(cell_at(0, 1), hexes ? cell_at(1, 0) : cell_at(0, 0)),
                          edge_between(cell_at(2, 1), hexes ? cell_at(1, 0) : cell_at(2, 0))};
    vector_add(scene->arena, &scene->rivers,
               (SceneRiver){"", arena_copy(scene->arena, edges, sizeof edges), COUNT_OF(edges)});
    return top;
}

/* Returns the part of the picture to show. */
static Rect lay_out(Scene *scene, Swatch swatch)
{
    Spot middle = spot_of(scene->grid ? cell_at(1, 1) : point_at(TABLE_SIDE / 2, TABLE_SIDE / 2));
    Vec centre = svg_spot(scene, middle);
    double size = scene->board == BOARD_HEXES ? 1.6 * SVG_HEX_SIDE : 0.96 * SVG_SQUARE_SIDE;
    if (swatch.kind == TOOL_PAINT && scene->grid) {
        lay_terrain(scene->grid, swatch.which);
    } else if (swatch.kind == TOOL_AREAS) {
        vector_add(scene->arena, &scene->areas,
                   (SceneArea){"", swatch.which, {spot_position(middle), AREA_SIDE, AREA_SIDE, AREA_OVAL}});
        size = 1.1 * AREA_SIDE / INCH * SVG_UNITS_PER_INCH;
    } else if (swatch.kind == TOOL_SITES) {
        vector_add(scene->arena, &scene->sites, (SceneSite){"", swatch.which, middle, swatch.objective});
        size = 1.3 * SVG_HEX_SIDE;
    } else if (swatch.kind == TOOL_WORKS) {
        vector_add(scene->arena, &scene->works, (SceneWork){swatch.which, middle});
        centre.y -= 0.3 * size;
    } else if (swatch.kind == TOOL_WAYS) {
        SceneWay way = {swatch.which, ""};
        for (int column = 0; column < CELLS_ACROSS; column++)
            vector_add(scene->arena, &way.spots, spot_of(cell_at(column, 1)));
        vector_add(scene->arena, &scene->ways, way);
        scene->network = true;
        size /= 2;
    } else if (swatch.kind == TOOL_PIECES) {
        vector_add(scene->arena, &scene->pieces,
                   (ScenePiece){1, swatch.side, middle, "", "", icon_names[swatch.which]});
        centre.y -= 3;
        size *= scene->board == BOARD_HEXES ? 0.72 : 0.66;
    } else {
        Edge top = lay_river(scene);
        if (swatch.kind == TOOL_CROSSINGS)
            vector_add(scene->arena, &scene->crossings, (SceneCrossing){top, swatch.which});
        centre = vec_times(vec_add(centre, svg_spot(scene, spot_of(cell_at(1, 0)))), 0.5);
    }
    return (Rect){centre, size, size};
}

const char *swatch_svg(Arena *arena, const MapKit *kit, Swatch swatch)
{
    Scene scene = {arena, "", "", BOARD_TABLE, kit->style, .country = true, .side_names = {"", ""}};
    if (swatch.kind == TOOL_AREAS) {
        scene.table_width = scene.table_depth = TABLE_SIDE;
        scene.at_sea = kit->at_sea;
    } else {
        scene_set_grid(&scene, kit->board == BOARD_HEXES ? BOARD_HEXES : BOARD_SQUARES,
                       &(Grid){CELLS_ACROSS, CELLS_ACROSS}, (Look[]){LOOK_OPEN});
    }
    Rect view = lay_out(&scene, swatch);
    Vec corner = rect_top_left(view);
    SvgBoard board = svg_board(arena, &scene);
    return arena_format(arena, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%g %g %g %g\">%s%s</svg>\n",
                        corner.x, corner.y, view.width, view.height, board.ground,
                        swatch.kind == TOOL_AREAS ? "" : board.layer);
}
