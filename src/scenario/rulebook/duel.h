/* Two units of a rulebook, face to face. */
#pragma once

#include "kernel/duel.h"
#include "scenario/scenario.h"

/* Fills in a duel that has its arena and picks. It lasts no longer than the scenario. */
bool rulebook_stage_duel(const Scenario *scenario, Duel *duel, Error *error);
