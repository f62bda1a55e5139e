/* What takes a damaged step's place in a salvaged game. Every step holds all that is needed to go on from it, so those
 * after it lose nothing. For umpire/save/ alone. */
#pragma once

#include "umpire/save/inspection.h"

/* The next step, passed by the inspection: the position of the `previous` one, which is null at the start, with a note
 * of the loss. It keeps the log and the rules of the `damaged` one, which may be null, so far as they are sound. */
json_t *stand_in_for(Inspection *inspection, json_t *damaged, const json_t *previous, Error *error);
