/* A scenario as one text for somebody else, who has the built-in scenarios and none of the player's own. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/source.h"

typedef struct {
    const char *name, *title, *text;
} SharedScenario;

/* `source` has its bytes. One that needs no other file of the player's is sent word for word. */
bool send_scenario(Arena *arena, Source source, const char *folder, SharedScenario *shared, Error *error);
/* The rules and cards of a game as they now stand, written over its scenario's file if that is still there. */
bool send_played(Arena *arena, const Scenario *played, const char *folder, SharedScenario *shared, Error *error);
