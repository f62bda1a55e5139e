/* How two maps of squares or hexes differ. */
#pragma once

#include "scenario/scenario.h"

/* Adds lines such as "Map: 0201 and 0301 now woods (were open)". Returns the setting that it has dealt with, or null if
 * they have no such map. */
const char *contrast_maps(Arena *arena, const Scenario *before, const Scenario *after, Strings *lines);
