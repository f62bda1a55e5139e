/* The story of each of a campaign's regiments and commanders. Its lines are saved with the events that they tell of, so
 * an undo takes them back, and a secret stays one. */
#pragma once

#include "view/view.h"

/* Whether there is anybody to have a story. */
bool stories_are_kept(const View *view);
/* Adds the lines of some saved events to an object that has a list for each name. */
void stories_gather(json_t *lines, const json_t *events);
/* A new array with {name, side, person, standing, story} for everybody in a position of the campaign. */
json_t *stories_of(const Scenario *campaign, const State *state, const json_t *lines, Arena *arena);
/* The same for the game as it stands. Null if its steps cannot be read. */
json_t *view_stories(const View *view, Error *error);
