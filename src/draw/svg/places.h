/* Towns, landmarks, objectives and field works, and the names of places, rivers and areas. */
#pragma once

#include "draw/svg/pen.h"

/* Part of the ground. */
void places_draw_symbols(Picture *picture);
/* Rings each objective in the colour of its holder. */
void places_draw_objectives(Picture *picture);
/* Once the pieces have their room. A name for which there is none anywhere near is left out. */
void places_draw_names(Picture *picture);
void places_name_rivers(Picture *picture);
/* The signs of a fortress, a depot and a siege. */
void places_draw_walls(Picture *picture, Vec centre, double size);
void places_draw_depot(Picture *picture, Vec centre);
void places_draw_siege(Picture *picture, Vec centre, double size);
/* An objective's flag. `holder` may be NO_SIDE. */
void places_draw_flag(Picture *picture, Vec centre, double size, int holder);

/* works.c. Stakes, pavises and earthworks, each set along one side of its square. */
void works_draw_all(Picture *picture);
/* A row of so many, from west to east. */
void works_draw_row(Picture *picture, Work work, Vec centre, int count, double scale);
