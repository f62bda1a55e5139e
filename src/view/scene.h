/* A scene as a client is given it: drawn, with the picture coordinates of all that can be touched. */
#pragma once

#include "draw/svg/svg.h"
#include "scenario/scenario.h"

typedef struct {
    const char *known; /* the key of one that the client has, which is then left out; may be null */
    SvgGround *kept;   /* the last that was drawn */
} Grounds;

/* Takes the reference to the `events` of the step that led to it, which may be null. */
json_t *scene_json(const Scenario *scenario, const Scene *scene, json_t *events, Grounds grounds);
json_t *scene_order_json(const Scenario *scenario, const Scene *scene, const SceneOrder *offer);
/* Where a spot is in the picture; null for none. */
json_t *scene_spot_json(const Scene *scene, json_int_t spot);
