/* A scene's heat map in words, and as terminal text. */
#pragma once

#include "draw/page.h"
#include "kernel/scene.h"

/* "hex", "square" or "two-inch square". */
const char *heat_patch_name(const Scene *scene);
/* What the bands measure, as a sentence. */
const char *heat_caption(Arena *arena, const Scene *scene);
/* "2–5%". */
const char *heat_band_text(Arena *arena, const SceneHeat *heat, int band);
/* The rows that have any heat, and a key. */
void heat_as_text(Page *page, const Scene *scene);
