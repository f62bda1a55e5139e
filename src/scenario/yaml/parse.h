/* YAML into a tree, within the limits in scenario/yaml/node.h. Each function returns null on failure. */
#pragma once

#include "scenario/yaml/node.h"

/* The bytes of a file, in any encoding that scenario/yaml/encoding.h knows. An empty file is a blank node. */
const Node *parse_file(Arena *arena, const char *source, const char *bytes, size_t size, Warnings *warnings,
                       Error *error);
/* A value on its own, whose origin has no line. `source` may be null. */
const Node *parse_value(Arena *arena, const char *source, const char *text, Error *error);
/* "a.b=VALUE", as the tree {a: {b: VALUE}}. */
const Node *parse_change(Arena *arena, const char *source, const char *change, Error *error);
