/* A tree as sentences with choices in them. It knows nothing of files, nor of what the tree is for: a grammar says how
 * it reads, a glossary what its names mean, and a judge whether it is sound. web/src/sentences/types.ts has the JSON.
 */
#pragma once

#include "workshop/sentences/fault.h"
#include "workshop/sentences/grammar.h"

enum { MOST_EDITS = 100 };

typedef struct {
    Arena *arena;
    const Node *tree;
    const Grammar *grammar;
    Glossary *glossary; /* not needed for an edit */
    Judge judge;
    Fault fault; /* the tree's own, from fault_find */
} Sentences;

/* Its "sections", and any "mistake". */
json_t *sentences_json(const Sentences *sentences);
/* What can be done at the box or the menu with this id. Null if there is none. */
json_t *sentences_chooser(const Sentences *sentences, const char *id);
/* The tree after a list of edits, as fault_edit_carrying takes them. Null on failure. */
const Node *sentences_edit(const Sentences *sentences, const json_t *edits, Error *error);
