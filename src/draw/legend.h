/* What is on a board, and so belongs in its key. */
#pragma once

#include "kernel/scene.h"

typedef struct {
    unsigned looks, works, markers, formations; /* a bit for each Look, Work, Marker and Ranks */
    bool objectives, battles, grades, active;
} Legend;

Legend legend_of(const Scene *scene);
