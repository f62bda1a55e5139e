/* A scene's board as terminal text, with its key. */
#pragma once

#include "draw/page.h"
#include "kernel/scene.h"

/* `full_key` adds what a player needs only now and then, such as each town's name and number. The
 * first is for a campaign's map of hexes. */
void hexes_as_text(Page *page, const Scene *scene, bool full_key);
void places_as_text(Page *page, const Scene *scene, bool full_key);
void table_as_text(Page *page, const Scene *scene, bool full_key);
/* Squares, or a battle's hexes. */
void cells_as_text(Page *page, const Scene *scene, bool full_key);
