/* A copy of a land battle or a campaign in which all that one side keeps to itself has been changed, in every step: its
 * blinds, ambushes, reserves, hand and general, or what its counters stand for and how they fare. It is made without
 * `forget`, so that it can test that. */
#pragma once

#include "umpire/game.h"

/* It has a store of its own, for the caller to close. */
Game twin_of(const Game *game, int enemy);
/* twin_map.c, for twin.c alone. */
void twin_change_map(const Settings *rules, State *state, int side);
