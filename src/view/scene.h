/* A scene as a client is given it: drawn, with the picture coordinates of all that can be touched. */
#pragma once

#include "scenario/scenario.h"

/* `events` are those of the step that led to it. The ground is left out if its key is `known`, which may be null. */
json_t *view_scene(const Scenario *scenario, const Scene *scene, const json_t *events, const char *known);
json_t *view_order(const Scenario *scenario, const Scene *scene, const SceneOrder *offer);
