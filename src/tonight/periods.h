/* The periods of tonight/periods.yaml, which says what each of their parts means. */
#pragma once

#include "scenario/yaml/node.h"

#include <jansson.h>

/* A map, by each period's name. */
const Node *periods_load(Arena *arena);
/* The period whose rules have this folded name, or null. */
const Entry *periods_with_rules(const Node *periods, const char *name);
/* The period that has this sample army, whose name is folded, or null. */
const Entry *periods_with_army(const Node *periods, const char *name);
/* The text under a key of a map, or `otherwise`. The map may be null. */
const char *periods_text(const Node *map, const char *key, const char *otherwise);
/* A list of {name, scenarios}, for Home. */
json_t *periods_shelves_json(void);
