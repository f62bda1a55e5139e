/* For a player who comes back after weeks. */
#pragma once

#include "view/view.h"

/* A few sentences on where the game stands and what happened last, as a new array. Null if its steps cannot be read. */
json_t *recap_lines(const View *view, Error *error);
