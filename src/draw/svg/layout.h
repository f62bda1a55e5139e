/* Where a scene's places lie in its picture. On a measured table, the picture's origin is the table's. */
#pragma once

#include "draw/svg/plane.h"
#include "kernel/scene.h"

enum { SVG_UNITS_PER_INCH = 30, SVG_HEX_SIDE = 48, SVG_SQUARE_SIDE = 116, SVG_MOST_CORNERS = 6 };

/* Whether the squares are ruled on the board. On a map of places they only say where things are drawn. */
static inline bool svg_is_ruled(const Scene *scene)
{
    return scene->board == BOARD_SQUARES && !scene->network;
}

/* The centre of a cell, or a point on a table. `spot` is not 0. */
Vec svg_spot(const Scene *scene, Spot spot);
/* A place or a size on a measured table. */
Vec svg_offset(Offset offset);
/* What the board is measured in: an inch, or a cell from side to side. */
double svg_unit(const Scene *scene);
/* The corners of a hex or a square, clockwise from the left end of its top. Returns how many. */
int svg_cell_outline(const Scene *scene, Cell cell, Vec corners[SVG_MOST_CORNERS]);
/* The map or table itself, and the same with its border. */
Rect svg_field(const Scene *scene);
Rect svg_view(const Scene *scene);
/* How much larger than usual lettering and symbols are, so that they can be read on a big table. */
double svg_zoom(const Scene *scene);

/* A cell that may lie off the map. Its sides are numbered clockwise from the top, each from the corner before it. */
typedef struct {
    int column, row;
} Tile;

static inline Tile tile_of(Cell cell)
{
    return (Tile){cell_column(cell), cell_row(cell)};
}

static inline int tile_sides(const Scene *scene)
{
    return scene->board == BOARD_HEXES ? 6 : 4;
}

Vec tile_centre(const Scene *scene, Tile tile);
Vec tile_corner(const Scene *scene, Tile tile, int corner);
/* The cell at a point or, close to a slanting side, its neighbour. */
Tile tile_near(const Scene *scene, Vec at);
Tile tile_across(const Scene *scene, Tile tile, int side);
/* Off the map, that of the nearest cell. */
Look tile_look(const Scene *scene, Tile tile);
/* Upright, and the size of the ground that the area covers. */
Rect area_bounds(const Area *area);

typedef enum { PLACED_LABEL, PLACED_PIECE, PLACED_FIXTURE } PlacedKind;

/* The room that something takes up. A label overlaps nothing else. A fixture is part of the ground, such as a town's
 * symbol or a hex's number, and pieces may stand on it. */
typedef struct {
    PlacedKind kind;
    const char *text; /* what it says or is called */
    Rect rect;
} Placed;

typedef VECTOR(Placed) Placings;
