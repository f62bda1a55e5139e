/* Keeps other web sites, open in the player's own browser, away from the server. */
#pragma once

#include "server/visit.h"

/* Why a request is refused, or null if it may go on. */
const char *guard_objection(const Visit *visit);
