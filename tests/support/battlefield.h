/* A battle's scene that no rule set has made, for whatever shows one. */
#pragma once

#include "kernel/scene.h"

/* Thirteen cells by nine, with a river, roads, works, objectives, every formation and a piece off the board. Its shaken
 * marker is called "disordered". */
Scene sample_battle(Arena *arena, BoardKind board);
