/* The rulebook in a text that is being written, as sentences: a rulebook's own file, or a scenario that is played by
 * one. They show it with all that it starts from, and the text is made to say only what differs. */
#pragma once

#include "scenario/source.h"
#include "workshop/layout.h"
#include "workshop/sentences/sentences.h"

typedef struct {
    Sentences sentences; /* with no glossary, until it is studied */
    Layout layout;
    bool in_scenario;
    const Node *base, *own; /* what it starts from, and what the text says; either may be null */
} BookDraft;

/* `source` has its bytes. Fails if it has no rulebook, or if that cannot be put together. */
bool book_draft_open(Arena *arena, Source source, const char *folder, BookDraft *draft, Error *error);
/* Finds its names and its mistake, which all but an edit needs. */
void book_draft_study(BookDraft *draft);
/* The text after these edits, with its comments and layout; or null. */
const char *book_draft_edit(const BookDraft *draft, const json_t *edits, Error *error);
