/* Which scenario a saved step is read under: the header's, or the one kept by the step that last changed a setting. */
#pragma once

#include "scenario/scenario.h"
#include "store/store.h"

/* The revision that keeps a step's scenario, or 0 for the header. */
int saved_settings_from(const json_t *step);
/* `step` need not be in the store yet. Null stands for the start of the game. On failure there is nothing to free. */
bool saved_scenario(Store *store, GameId game, const json_t *step, Scenario *scenario, Error *error);
