/* Towns, landmarks, objectives, and the names of these and of rivers and areas. */
#pragma once

#include "draw/svg/pen.h"

/* Part of the ground. */
void places_draw_symbols(Picture *picture);
/* Rings each objective in the colour of its holder. */
void places_draw_objectives(Picture *picture);
/* Once the pieces have their room. A name for which there is none anywhere near is left out. */
void places_draw_names(Picture *picture);
void places_name_rivers(Picture *picture);
/* An objective's flag. `holder` may be NO_SIDE. */
void places_draw_flag(Picture *picture, Vec centre, double size, int holder);
