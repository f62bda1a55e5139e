/* Pieces: counters on a grid, and units of stands on a measured table. */
#pragma once

#include "draw/svg/pen.h"

/* counter.c. The first also reserves their room. */
void counter_draw_all(Picture *picture);
/* One alone, at a scale of 1. */
void counter_draw(Picture *picture, const ScenePiece *piece, Vec centre);
/* Round all the counters in a cell. It has no width if there are none. */
Rect counter_stack_bounds(const Picture *picture, Spot spot);
/* A side's shape with an icon, which may be null, and nothing else. */
void counter_draw_plain(Picture *picture, int side, const char *icon, Vec centre, double size);
void counter_draw_marker(Picture *picture, Marker marker, Vec centre, double size);
/* The question mark of a blind. */
void counter_draw_query(Picture *picture, Vec centre, double size, const char *colour);
/* A star for each grade, GRADE_STEP apart at a scale of 1. */
enum { GRADE_STEP = 9 };
void counter_draw_grade(Picture *picture, int grade, Vec centre, double scale, const char *colour);
/* Opens a piece's own group, which pen_close ends. */
void counter_open_piece(Picture *picture, const ScenePiece *piece, Vec at);

/* formation.c. The ranks of a unit in a cell, seen from above, which show its formation and the way that it faces. At
 * a scale of 1 they fill a square. */
void formation_draw(Picture *picture, Ranks formation, int side, int facing, Vec centre, double scale);
/* Where the counter goes, from the centre of the cell, so that it hides none of the ranks. */
Vec formation_counter_offset(Ranks formation, int facing);

/* unit.c */
Rect unit_footprint(const Scene *scene, const ScenePiece *piece);
Vec unit_stand_size(const Scene *scene, const ScenePiece *piece);
/* Also reserves their room, and finds some for each one's tag. */
void unit_draw_all(Picture *picture);

/* ship.c. What lies on the water under the ships: their broadsides, where they will drift, and grapples. */
void ship_draw_courses(Picture *picture);
/* About the origin. */
void ship_draw(Picture *picture, const ScenePiece *piece, Rect hull);
