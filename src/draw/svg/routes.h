/* What a campaign leaves on its map: the way that each piece has come, and the battles that have been fought. */
#pragma once

#include "draw/svg/pen.h"

void routes_draw_all(Picture *picture);
/* A straight length of one from west to east, for the key. */
void routes_draw_sample(Picture *picture, Vec centre, double length);

/* Each is one <g data-battle="NUMBER">, in a row along the foot of its cell. */
void routes_draw_battlefields(Picture *picture);
/* Crossed swords and a number, in the winner's colours. `winner` may be NO_SIDE. */
void routes_draw_battle_sign(Picture *picture, Vec centre, double scale, int number, int winner);
