/* What a player is told of a scenario before they add it. docs/programmers/routes.md gives the keys. */
#pragma once

#include "scenario/scenario.h"

/* The scenario was read from a text. */
json_t *preview_json(Arena *arena, const Scenario *scenario);
