/* An order as a person types it: in its text form, or in one of the shorter ways that the position allows. */
#pragma once

#include "scenario/scenario.h"

/* Reads folded text where an order is pending, and checks that the order is legal. Beside a real table, any order
 * on a measured board is rough. */
bool typed_order(const Scenario *scenario, const State *state, const char *text, bool real_table, Arena *arena,
                 Order *order, Error *error);
