/* A scenario that is still being written, read as far as it can be. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/slips.h"
#include "scenario/source.h"

/* The label of a text that is in no file. */
#define SKETCH_LABEL "draft"

typedef struct {
    /* Its settings and cards are neither checked nor prepared: they serve to look up names, and not for play. It has
     * no rules if the text is a rulebook, or no scenario at all, and then the three below are null. */
    Scenario scenario;
    const char *extends; /* the name of the scenario that it starts from, or null */
    /* `title`, `about`, `credit`, `settings`, `cards` and `variants`, with its own and without. What cannot be read is
     * given as it was written, and what is missing is empty. A variant has its `about`, and the names of the `settings`
     * that it changes. */
    json_t *values, *inherited;
    Mistakes mistakes; /* none if it can be played */
    Warnings warnings;
    json_t *misfits; /* by the name of each variant that cannot be played, why not; null if the rest cannot */
} Sketch;

/* `source` has its bytes. `folder` is the player's own. */
void sketch_read(Source source, const char *folder, Sketch *sketch);
/* The same without looking for the mistakes that take a strict reading. It is to be freed even if this fails. */
bool sketch_open(Source source, const char *folder, Sketch *sketch, Error *error);
void sketch_free(Sketch *sketch);
/* The setting that is a campaign's rules for battles, or null. */
const Field *sketch_nested_field(const Scenario *scenario);
/* The sketch's text, changed to have these values; or null. A variant can only be taken away. `changes`, which may be
 * null, are those that led to them, as scenario/patch.h takes them. One that is `outright` is written even if it seems
 * to be so already: a cell may have been given by a place that has moved. */
const char *sketch_write(Arena *arena, const Sketch *sketch, const char *text, const json_t *values,
                         const json_t *changes, Error *error);
