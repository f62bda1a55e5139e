/* A scenario that is still being written, read as far as it can be. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/slips.h"
#include "scenario/source.h"

typedef struct {
    /* Its settings and cards are neither checked nor prepared: they serve to look up names, and not for play. It has
     * no rules if the text is not a scenario at all, and then the three below are null. */
    Scenario scenario;
    const char *extends; /* the name of the scenario that it starts from, or null */
    /* `title`, `about`, `credit`, `settings` and `cards`, with its own and without. What cannot be read is given as it
     * was written, and what is missing is empty. */
    json_t *values, *inherited;
    Mistakes mistakes; /* none if it can be played */
    Warnings warnings;
} Sketch;

/* `source` has its bytes. `folder` is the player's own. */
void sketch_read(Source source, const char *folder, Sketch *sketch);
void sketch_free(Sketch *sketch);
/* The text with a form's changes to its `values` written in, or null. They are as scenario/patch.h takes them. One that
 * is `outright` is written even if it seems to be so already: a cell may have been given by a place that has moved. */
const char *sketch_change(Arena *arena, Source source, const char *folder, const json_t *changes, Error *error);
