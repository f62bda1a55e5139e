/* JSON as a tree, so that it meets the same reader and the same limits as a file. */
#pragma once

#include "scenario/yaml/node.h"

#include <jansson.h>

/* The tree borrows its text from the JSON. Null on failure. */
const Node *json_to_node(Arena *arena, const json_t *json, Error *error);
/* Every single value in it is a string. */
json_t *json_from_node(const Node *node);
/* Adds a layer for the JSON, and over it one for each change, written as for --set. */
bool json_to_layers(Arena *arena, const json_t *json, const char *const *changes, int count, Entries *layers,
                    Error *error);
json_t *json_strings(const char *const *texts, int count);
