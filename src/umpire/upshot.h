/* What a step of a battle came to, in one line and with no arithmetic, for a screen with no room for its events. */
#pragma once

#include "kernel/narrator.h"

/* "Revenge attacks San Martin. San Martin takes 1 point of damage and is on fire." `narrator` has told the whole step,
 * and holds the position after it. Null where nobody was attacked or came to harm. */
const char *upshot_of(const Narrator *narrator, const State *before, Arena *arena);
