/* Places in a tree, and the edits that sentences make to one. It may have come from YAML or from JSON. */
#pragma once

#include "scenario/yaml/node.h"

#include <jansson.h>

/* The way to a value: keys as they are written, and places in lists from "1". */
typedef Strings Trail;

Trail trail_to(Arena *arena, Trail from, const char *step);
Trail trail_to_item(Arena *arena, Trail list, int index);
Trail trail_above(Trail trail);
/* Whether `inner` is `outer`, or lies within it. */
bool trail_within(Trail inner, Trail outer);
json_t *trail_json(Trail trail);
bool trail_read(Arena *arena, const json_t *json, Trail *trail, Error *error);

/* The place among a node's entries that a step leads to, or -1. */
int tree_index(Arena *arena, const Node *node, const char *step);
/* Null if there is nothing there. */
const Node *tree_at(Arena *arena, const Node *root, Trail trail);
/* Whether they say the same in the same order. Either may be null. */
bool tree_same(const Node *a, const Node *b);
/* A copy that has no place in any text. */
Node *tree_unplaced(Arena *arena, const Node *node);
/* The same, with text of its own. */
const Node *tree_copied(Arena *arena, const Node *node);
/* A map with this value under a key, which is added at the end if it is new; or given null, without the key. */
const Node *tree_with(Arena *arena, const Node *map, const char *key, const Node *value);
/* Whether it is small enough to be shown. */
bool tree_fits_sentences(const Node *node);

/* An edit has a "path", and then:
 *
 *     nothing more        takes out what is there, if anything is
 *     "value"             puts that there, with any maps that the path lacks; and with "first", before a map's others
 *     "value", "insert"   adds it to a list at that place, or to a map under a name that must be new
 *     "rename"            gives it another key
 *     "move": 1 or -1     changes it round with the next, or the one before
 *
 * The new tree shares whatever has not changed. Null on failure. */
const Node *tree_edited(Arena *arena, const Node *root, const json_t *edit, Error *error);

/* These take over their values. */
json_t *edit_set(Trail trail, json_t *value);
json_t *edit_insert(Trail trail, json_t *value);
json_t *edit_remove(Trail trail);
json_t *edit_rename(Trail trail, const char *key);
