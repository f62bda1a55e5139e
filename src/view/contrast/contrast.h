/* How one scenario plays otherwise than another, in a wargamer's words: a line for each change. */
#pragma once

#include "scenario/scenario.h"

/* Changes of mechanism, then of settings, then of cards, and then, `with_table`, of the map and the armies. */
Strings contrast_scenarios(Arena *arena, const Scenario *before, const Scenario *after, bool with_table);
