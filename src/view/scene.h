/* A scene as a client is given it: drawn, with the picture coordinates of all that can be touched. */
#pragma once

#include "scenario/scenario.h"

/* Takes the reference to the `events` of the step that led to it, which may be null. The ground is left out if its key
 * is `known`, which may be null. */
json_t *scene_json(const Scenario *scenario, const Scene *scene, json_t *events, const char *known);
json_t *scene_order_json(const Scenario *scenario, const Scene *scene, const SceneOrder *offer);
