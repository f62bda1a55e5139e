/* Stakes, pavises and earthworks, each set along one side of its square. */
#pragma once

#include "draw/svg/pen.h"

void works_draw_all(Picture *picture);
/* A row of so many, from west to east. */
void works_draw_row(Picture *picture, Work work, Vec centre, int count, double scale);
