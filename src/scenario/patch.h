/* A form's changes to a position, to settings or to cards: only what the player touched. */
#pragma once

#include "base/error.h"

#include <jansson.h>

/* Makes each {path, value} of a list in turn. A path is a list of keys, in which items are counted from 1 and the
 * number after the last adds one. With no value, what is there is removed. */
bool patch_apply(json_t *object, const json_t *changes, Error *error);
/* What is now at a change's path, or null. */
json_t *patch_find(json_t *object, const json_t *change);
