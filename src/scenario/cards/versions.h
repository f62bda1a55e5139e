/* The versions of a scenario that its cards lead to. Making one means checking and preparing all of its settings, which
 * can take as long as a thousand games. So each is made once, and kept for all the threads that play the scenario. */
#pragma once

#include "scenario/cards/cards.h"

typedef struct Versions Versions;

/* For a scenario's cards, in its arena. */
Versions *versions_new(Arena *arena);
/* What card_change_setting would make, or null. It lasts as long as the scenario from which the versions began. But if
 * they have filled their memory, it is made in `spare`, for the caller to free. */
const Scenario *versions_find(const Scenario *scenario, const char *setting, const char *value, Scenario *spare,
                              Error *error);
