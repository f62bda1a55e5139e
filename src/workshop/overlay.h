/* What a file must say to turn the values that it inherits into others: scenario/merge.h, run backwards. */
#pragma once

#include "kernel/ruleset.h"
#include "workshop/layout.h"

/* Whether two of a sketch's values are alike, and in the same order. */
bool overlay_same(const Node *a, const Node *b);
/* The file's tree, changed as little as will do, for layout_revise. The other three are a sketch's values: without the
 * file, with it, and as they are to be. Null if any of them is. */
const Node *overlay_revise(const Layout *layout, const Field *settings, const Node *inherited, const Node *was,
                           const Node *now);
/* Such a tree, with a variant that says this or, given null, with nothing said of it. */
const Node *overlay_put_variant(const Layout *layout, const Node *root, const char *name, const Node *body);
/* The file's tree, with this rulebook written out whole in place of whatever rules it had. */
const Node *overlay_put_rules(const Layout *layout, const RuleSet *rules);
