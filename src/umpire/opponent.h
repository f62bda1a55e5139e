/* The automatic players in a game that is being played: how long they think, and what they say. For umpire/ alone. */
#pragma once

#include "umpire/run.h"

/* The order for `side`, which decides. It is noted, with its reason, for the run's next step. */
Order opponent_order(Run *run, int side);
