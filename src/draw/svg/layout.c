#include "draw/svg/layout.h"

/* Half a hex's height, rounded so that every corner has whole coordinates. */
enum { HEX_HALF = 42, HEX_STEP = SVG_HEX_SIDE * 3 / 2, BORDER = 34, NETWORK_SPAN = 1400 };

static const double per_tenth = (double)SVG_UNITS_PER_INCH / INCH;

/* A map of places is much the same size, however finely its places are placed. */
static double square_side(const Scene *scene)
{
    int longer = scene->network ? greater(scene->grid->columns, scene->grid->rows) : 1;
    return lesser(2 * (NETWORK_SPAN / 2 / longer), SVG_SQUARE_SIDE);
}

Vec tile_centre(const Scene *scene, Tile tile)
{
    if (scene->board == BOARD_HEXES)
        return (Vec){SVG_HEX_SIDE + tile.column * HEX_STEP, HEX_HALF * (1 + 2 * tile.row + (tile.column % 2 != 0))};
    return vec_times((Vec){tile.column + 0.5, tile.row + 0.5}, square_side(scene));
}

Vec tile_corner(const Scene *scene, Tile tile, int corner)
{
    static const Vec hex[] = {{-0.5, -1}, {0.5, -1}, {1, 0}, {0.5, 1}, {-0.5, 1}, {-1, 0}};
    static const Vec square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    Vec way = scene->board == BOARD_HEXES ? (Vec){hex[corner % 6].x * SVG_HEX_SIDE, hex[corner % 6].y * HEX_HALF}
                                          : vec_times(square[corner % 4], square_side(scene) / 2);
    return vec_add(tile_centre(scene, tile), way);
}

Tile tile_near(const Scene *scene, Vec at)
{
    if (scene->board != BOARD_HEXES)
        return (Tile){(int)floor(at.x / square_side(scene)), (int)floor(at.y / square_side(scene))};
    int column = (int)lround((at.x - SVG_HEX_SIDE) / HEX_STEP);
    return (Tile){column, (int)floor((at.y / HEX_HALF - (column % 2 != 0)) / 2)};
}

Tile tile_across(const Scene *scene, Tile tile, int side)
{
    static const Tile hex[] = {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}};
    static const Tile square[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    bool hexes = scene->board == BOARD_HEXES;
    Tile step = hexes ? hex[side % 6] : square[side % 4];
    return (Tile){tile.column + step.column, tile.row + step.row + (hexes && step.column && tile.column % 2)};
}

Look tile_look(const Scene *scene, Tile tile)
{
    const Grid *grid = scene->grid;
    return grid->at[cell_at(clamp(tile.column, 0, grid->columns - 1), clamp(tile.row, 0, grid->rows - 1))];
}

Vec svg_offset(Offset offset)
{
    return vec_times((Vec){offset.x, offset.y}, per_tenth);
}

double svg_unit(const Scene *scene)
{
    return scene->board == BOARD_TABLE   ? SVG_UNITS_PER_INCH
           : scene->board == BOARD_HEXES ? 2 * HEX_HALF
                                         : square_side(scene);
}

Rect area_bounds(const Area *area)
{
    return (Rect){svg_offset(point_offset(area->at)), area->width * per_tenth, area->depth * per_tenth};
}

Vec svg_spot(const Scene *scene, Spot spot)
{
    int position = spot_position(spot);
    return scene->board == BOARD_TABLE ? svg_offset(point_offset(position))
                                       : tile_centre(scene, tile_of((Cell)position));
}

int svg_cell_outline(const Scene *scene, Cell cell, Vec corners[SVG_MOST_CORNERS])
{
    for (int i = 0; i < tile_sides(scene); i++)
        corners[i] = tile_corner(scene, tile_of(cell), i);
    return tile_sides(scene);
}

Rect svg_field(const Scene *scene)
{
    const Grid *grid = scene->grid;
    Vec size = {0};
    if (scene->board == BOARD_TABLE)
        size = vec_times((Vec){scene->table_width, scene->table_depth}, per_tenth);
    else if (scene->board == BOARD_SQUARES)
        size = vec_times((Vec){grid->columns, grid->rows}, square_side(scene));
    else if (scene->board == BOARD_HEXES)
        size = (Vec){grid->columns * HEX_STEP + SVG_HEX_SIDE / 2.0, (2 * grid->rows + 1) * HEX_HALF};
    return (Rect){vec_times(size, 0.5), size.x, size.y};
}

double svg_zoom(const Scene *scene)
{
    Rect field = svg_field(scene);
    return scene->board == BOARD_TABLE ? clamp_real(sqrt(field.width * field.height) / 1150, 1, 3) : 1;
}

Rect svg_view(const Scene *scene)
{
    return rect_grown(svg_field(scene), scene->board == BOARD_NONE ? 0 : round(BORDER * svg_zoom(scene)));
}
