/* Where a game stands, as the JSON that programs read. docs/programmers/json.md gives each key; keys may be added, but
 * never removed or changed. */
#pragma once

#include "view/scene.h"
#include "view/view.h"

/* Where a game stands, with the events that led there. Takes the reference to `events`, which may be null for none. */
json_t *position_json(const View *view, json_t *events);
/* The same for a client: with the scene, the seating, what can be undone, and the steps after revision `since`. */
json_t *position_client_json(const View *view, int since, Grounds grounds, Error *error);
/* A step that is being looked back on: {revision, events, position, scene}. */
json_t *position_step_json(const View *view, Grounds grounds);
