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
