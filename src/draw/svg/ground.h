/* The parts of a board that never change in a game, in the order in which they are drawn. */
#pragma once

#include "draw/svg/pen.h"

typedef VECTOR(Line) Loops;

/* region.c. The outlines, corner by corner, of the cells whose Look has its bit in `looks`. Ground at the edge of the
 * map carries on a little way beyond it. */
Loops region_outlines(const Picture *picture, unsigned looks);
/* An outline as nature would have it. It strays from the cells' sides, but keeps clear of their centres. */
Line region_natural(const Picture *picture, Line outline, bool ragged);

/* water.c. The first covers the whole field with sea and land. */
void water_draw_coast(Picture *picture);
void water_draw_rivers(Picture *picture);
/* A bridge or a ford that runs along a bearing. */
void water_draw_crossing(Picture *picture, bool ford, Vec centre, double bearing, double scale);

/* course.c. Joins the sides that each river runs along into the picture's `courses`. */
void course_find_all(Picture *picture);
/* Whether a corner of a cell touches the sea. If so, gives the middle of that sea. */
bool course_meets_sea(const Scene *scene, Vec corner, Vec *sea);

/* cells.c and table.c: all that lies within the field. */
void cells_draw(Picture *picture);
void table_draw(Picture *picture);
/* Whether a rectangle is clear of every area of a table. */
bool table_is_open(const Picture *picture, Rect rect);

/* chart.c. The open water of a sea table, with its rhumb lines and compass rose. */
void chart_draw_sea(Picture *picture);
/* Arrows across that sea, and a large one through the rose. The wind shifts, so these are part of the layer. */
void chart_draw_wind(Picture *picture);

/* border.c. With rulers round a table, and the numbers of the columns and rows round a grid. */
void border_draw(Picture *picture);

/* ornament.c. Puts on the open sea whichever have room there. `title` may be null. */
void ornament_decorate_sea(Picture *picture, const char *title);
void ornament_compass(Picture *picture, Vec centre, double radius);
/* At most `width` long, for a board drawn at `scale`. */
void ornament_scale(Picture *picture, Vec centre, double width, double scale);
/* Stains that age a sheet of parchment. A survey has none. */
void ornament_age(Picture *picture, Rect sheet);
