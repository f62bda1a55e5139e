/* What the commands that play many games share: their flags, the progress bar, and Ctrl-C. */
#pragma once

#include "cli/cli.h"
#include "lab/sim.h"

#define BATCH_FLAGS \
    (TAKES(FLAG_GAMES) | TAKES(FLAG_SEED) | TAKES(FLAG_THREADS) | TAKES(FLAG_PLAYER) | TAKES(FLAG_PLAYOUTS) | \
     TAKES(FLAG_VARIANT) | TAKES(FLAG_SET) | TAKES(FLAG_JSON) | TAKES(FLAG_CSV))

/* `usual_games` is for a call that has no --games. It is 0 for a study, which chooses its own. */
bool batch_read_plan(const Call *call, const Scenario *scenario, int64_t usual_games, SimPlan *plan, Error *error);
/* From here on the plan shows its progress on a terminal, and Ctrl-C stops it. A second Ctrl-C ends the program. */
void batch_begin(SimPlan *plan);
/* Says how many games were played, and if they were cut short. False if there were none. */
bool batch_end(int64_t games, Error *error);
