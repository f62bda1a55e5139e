/* Cards that are still being written, against a scenario that is sound. `cards` has them by name, and may be null. */
#pragma once

#include "scenario/cards/cards.h"
#include "scenario/rulebook/glossary.h"

/* The scenario with these cards in place of its own, or null. It shares all the rest, and is never to be freed. */
const Scenario *cards_try(Arena *arena, const Scenario *scenario, const Node *cards, bool strict, Error *error);
/* The names that their phrases may use, whatever mistakes they have. `read` is given as much of them as makes sense. */
Glossary *cards_glossary(Arena *arena, const Scenario *scenario, const Node *cards, const HouseCards **read);
