/* House-rule cards as sentences: those of a scenario that is being written, or of a game in progress. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/source.h"
#include "workshop/layout.h"
#include "workshop/sentences/sentences.h"

typedef struct {
    Sentences sentences;
    /* For a text: what its cards start from, and what it says of them. Either may be null. */
    Layout layout;
    const Node *inherited, *own;
} CardsDraft;

/* `source` has its bytes. Fails if it has a mistake that is not in a card. */
bool cards_draft_of_text(Arena *arena, Source source, const char *folder, CardsDraft *draft, Error *error);
/* `cards` are by name, as they have been edited so far; or null, for the scenario's own. It must outlast the draft. */
bool cards_draft_of_game(Arena *arena, const Scenario *scenario, const json_t *cards, CardsDraft *draft, Error *error);

/* Makes the edits. `text`, which is null for a game, is given the text that has them, with its comments and layout. */
bool cards_draft_edit(CardsDraft *draft, const json_t *edits, const char **text, Error *error);
/* The "cards" and their "sentences"; and the shelf, as "ready", each rule with the edits that add it. They are added to
 * `sheet` if they are sound. */
json_t *cards_draft_json(CardsDraft *draft, Sheet *sheet);
/* Null if there is no such box. */
json_t *cards_draft_chooser(CardsDraft *draft, const char *id);
