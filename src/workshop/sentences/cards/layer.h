/* Between the cards that sentences show, with all that they inherit, and what a text must say of them. Each tree here
 * has cards by name, and only `own`, which is the text's, may be null. */
#pragma once

#include "scenario/yaml/node.h"

/* `whole` is what the text comes to. A card that is the text's alone is shown just as it is written. */
const Node *cards_layer_shown(Arena *arena, const Node *inherited, const Node *own, const Node *whole);
/* Null if the text need say nothing. */
const Node *cards_layer_revised(Arena *arena, const Node *inherited, const Node *own, const Node *was, const Node *now);
