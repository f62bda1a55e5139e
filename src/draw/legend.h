/* What is on a board, and so belongs in its key. */
#pragma once

#include "kernel/scene.h"

typedef struct {
    unsigned looks, works, markers, formations, ways; /* a bit for each Look, Work, Marker, Ranks and WayKind */
    bool objectives, battles, grades, active, halts, fortresses, depots, sieges;
} Legend;

Legend legend_of(const Scene *scene);
