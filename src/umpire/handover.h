/* Handing a battle over, and taking its result back. For umpire/ alone. */
#pragma once

#include "umpire/run.h"

Battles handover_way(const Moment *moment);
/* Before a step is recorded: sees a battle that has come about, or one that has been edited away. */
void handover_notice(Run *run);
/* After the order that settled a battle, from the position `before`. */
void handover_settled(Run *run, const State *before);

/* Settles the pending battle at once, or what is left of one on the screen. */
void handover_quick(Run *run);
/* Puts the pending battle on the screen, from its start. There must be rules for it. */
void handover_to_screen(Run *run);
/* Gives the campaign the result of the battle on the screen, which is over. */
void handover_return(Run *run);
/* Takes "quick", "screen" or "table" where a battle allows it. Sets `taken` unless the text is something else. */
bool handover_choose(Run *run, const char *folded, bool *taken, Error *error);
