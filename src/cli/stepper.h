/* Stepping through a finished game in the terminal. */
#pragma once

#include "cli/cli.h"
#include "umpire/game.h"

/* Takes lines until the player stops. The game joins their saved ones only if they ask. */
bool stepper_run(const Call *call, const Game *game, Error *error);
