/* Where something stands and which way it faces, in words, for a player with a tape measure and no picture. */
#pragma once

#include "kernel/scene.h"

/* On a measured table, from the nearer edges: `24" from the west edge and 12" from the north`. A piece's spot is its
 * centre. On a grid: "in 0304", or "in 0304 (Eu)" where that has a name. With no spot: "off the table". */
const char *whereabouts_place(Arena *arena, const Scene *scene, Spot spot);
/* The same without its "in", to follow "to" or "from". There must be a spot. */
const char *whereabouts_spot(Arena *arena, const Scene *scene, Spot spot);
/* "facing south-east", "facing north-east (30°)" where that is only near, or a ship's "heading north-north-east".
 * Empty for a piece that has no facing or is off the table. */
const char *whereabouts_facing(Arena *arena, const Scene *scene, const ScenePiece *piece);
/* By the nearest landmark, or else the part of the table: "at Eu", "south of Eu", "in the north-east". */
const char *whereabouts_roughly(Arena *arena, const Scene *scene, Spot spot);
/* Its place and facing, with a comma between them. */
const char *whereabouts_piece(Arena *arena, const Scene *scene, const ScenePiece *piece);
