/* A map of places: the ways between them, their halts, and the country on either hand. */
#pragma once

#include "draw/svg/pen.h"

enum { NETWORK_HALT = 13 };

/* Part of the ground. */
void network_draw(Picture *picture);
/* Once the pieces and places have their room. */
void network_name_ways(Picture *picture);
/* For the key. */
void network_draw_sample(Picture *picture, WayKind kind, Vec centre, double length);
void network_draw_halt(Picture *picture, Vec centre);
