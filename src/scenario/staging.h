/* The scenario of one of a campaign's battles: the rules for battles, fitted with its armies and its table. */
#pragma once

#include "scenario/scenario.h"

/* What it was made from. It owns none of that, so the campaign's settings and the Battle's words must outlast it. */
typedef struct Staged {
    Scenario given;
    Battle battle;
} Staged;

const Scenario *scenario_stage(const Scenario *given, const Battle *battle, Arena *arena);
/* The same, into one that is to be freed. It keeps whatever its arena holds already. */
void scenario_stage_in(const Scenario *given, const Battle *battle, Scenario *staged);

/* As it was before it was fitted, if it was. */
static inline const Scenario *scenario_unstaged(const Scenario *scenario)
{
    return scenario->staged ? &scenario->staged->given : scenario;
}
