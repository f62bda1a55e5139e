/* A map's scale on paper, and how it is shared out over pages. Lengths on paper are in millimetres. */
#pragma once

#include "draw/svg/layout.h"

enum {
    /* What A4 and Letter have in common, inside margins of 10. */
    LEAF_WIDTH = 190,
    LEAF_HEIGHT = 258,
    TILE_HEAD = 8,  /* for a tile's name */
    TILE_EDGE = 4,  /* round its picture, for cutting marks and its neighbours' names */
    TILE_BLEED = 5, /* how far it goes on beyond a seam */
    MOST_TILES = 150,
};

#define MILLIMETRES_PER_INCH 25.4

typedef struct {
    double size;  /* of a hex from side to side, of a square, or of an inch of a measured table */
    double scale; /* to a unit of the picture */
    int columns, rows;
    bool turned; /* the pages lie on their sides */
} Tiling;

/* Large enough to play on, unless that would take too many pages. */
Tiling tiling_usual(const Scene *scene);
/* From folded text: a size such as "25mm", "3 cm" or "1.5in"; "true" for that of the real table; or "page". */
bool tiling_read(const Scene *scene, const char *text, Tiling *tiling, Error *error);
/* The size on the real table, or 0 if the board stands for none. */
double tiling_true_size(const Scene *scene);
/* "hexes of 25 mm" */
const char *tiling_text(Arena *arena, const Scene *scene, Tiling tiling);

static inline Vec tiling_leaf(bool turned)
{
    return turned ? (Vec){LEAF_HEIGHT, LEAF_WIDTH} : (Vec){LEAF_WIDTH, LEAF_HEIGHT};
}
