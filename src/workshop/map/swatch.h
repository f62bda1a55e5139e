/* Small pictures for the map editor's tools and palettes, drawn as the map itself would be. */
#pragma once

#include "kernel/map_kit.h"

typedef struct {
    MapToolKind kind; /* any but a mark */
    int which;        /* a Look, a SiteKind, a Work, or a place in icon_names; for a crossing, whether it is a ford */
    int side;
    bool objective;
} Swatch;

/* A whole SVG file. */
const char *swatch_svg(Arena *arena, const MapKit *kit, Swatch swatch);
