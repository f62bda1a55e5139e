/* The parts of a card that are phrases and steps. Each is a FIELD_NOTATION: a tree as it was written, or null. */
#pragma once

#include "scenario/value.h"

/* Merges the layers, into the reader's arena. */
bool notation_read(const Reader *reader, const Field *field, const Value *value, const Node **tree);
/* A row of a table has each of the usual keys, whether it was written or not. */
json_t *notation_to_json(const Field *field, const Node *tree);
/* The tree of that JSON as a file should have it, without those keys that say nothing. Null if nothing is left. */
const Node *notation_tidied(Arena *arena, const Field *field, const Node *tree);
/* What a file must say for it to be `tree` in place of `under`. Either may be null, for nothing. */
const Node *notation_written_over(Arena *arena, const Field *field, const Node *tree, const Node *under);
/* Adds the path from `tree` to a node, as in ".2.on". False, with nothing added, if it is not there. */
bool notation_write_path(Text *path, const Node *tree, const Node *node);
