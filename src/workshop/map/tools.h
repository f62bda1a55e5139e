/* A rule set's map kit as JSON, for the map editor. docs/programmers/routes.md gives the keys. */
#pragma once

#include "kernel/ruleset.h"
#include "workshop/map/swatch.h"

#include <jansson.h>

/* `tools`, `links` and, for a measured table, `size`. The settings need not have been prepared. */
json_t *map_tools_json(Arena *arena, const RuleSet *rules, const Settings *settings);
/* From the name that a tool or its palette gives. */
bool map_tools_read_swatch(const char *name, Swatch *swatch);
