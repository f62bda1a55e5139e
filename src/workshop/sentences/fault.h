/* The first mistake in a tree: where it is, and what to say of it to someone who sees no YAML. */
#pragma once

#include "workshop/sentences/tree.h"

/* Reads a tree as it would be read for play. A mistake must begin with its node's origin, as `fail_in` has it. */
typedef struct {
    bool (*reads)(void *context, Arena *arena, const Node *tree, Error *error);
    void *context;
} Judge;

typedef struct {
    const char *words; /* null if there is no mistake */
    Trail trail;
    bool in_key;
    int letter; /* how far into the text it is */
} Fault;

/* The tree needs no lines of its own. What the judge makes is kept in `kept`, or thrown away if that is null. */
Fault fault_find(Arena *arena, Judge judge, const Node *tree, Arena *kept);
/* A reader's message, without its talk of colons, braces and keys. */
const char *fault_words(Arena *arena, const char *message);
/* As tree_edited. But with "carry", a new key or value is a new name, which is given to all that the judge then finds
 * still using the old one; and if that would leave a sound tree with a mistake, it is refused. */
const Node *fault_edit_carrying(Arena *arena, Judge judge, const Node *tree, const json_t *edit, Error *error);
