/* A report's maps. */
#pragma once

#include "draw/svg/svg.h"
#include "report/blocks.h"
#include "view/past.h"

typedef struct {
    SvgBoard board; /* with the arrows in its layer */
    SvgFile file;   /* only if it was asked for */
} ReportMap;

bool map_draw(const Past *past, MapSpan span, bool as_file, Arena *arena, ReportMap *map, Error *error);

/* The rest is for generals/map.c, which draws those that are not MAP_MOVES. */
bool map_draw_general(const Past *past, MapSpan span, bool as_file, Arena *arena, ReportMap *map, Error *error);

/* What a step did to a piece that was on the board. */
typedef struct {
    Spot to; /* where it stands, or was last seen */
    bool lost;
} MapMove;

MapMove map_move_of(const PastStep *step, const Snapshot *before, const Snapshot *after, const ScenePiece *piece);
/* False if the frame has no such board. */
bool map_finish(Frame *frame, bool battle, const Arrows *arrows, bool as_file, Arena *arena, ReportMap *map);
