/* The scenario of one of a campaign's battles. */
#include "scenario/staging.h"

#include "scenario/cards/cards.h"

void scenario_stage_in(const Scenario *given, const Battle *battle, Scenario *staged)
{
    Arena arena = staged->arena;
    Settings *settings = arena_copy(&arena, given->settings, given->rules->settings_size);
    Staged *how = arena_copy(&arena, &(Staged){*given, *battle}, sizeof *how);
    given->rules->staging->fit(settings, &how->battle, &arena);
    *staged = *given;
    staged->arena = arena;
    staged->settings = settings;
    staged->staged = how;
}

const Scenario *scenario_stage(const Scenario *given, const Battle *battle, Arena *arena)
{
    Scenario *staged = arena_alloc(arena, sizeof *staged);
    scenario_stage_in(given, battle, staged);
    arena_adopt(arena, &staged->arena);
    return staged;
}
