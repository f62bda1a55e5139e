/* What a file must say to turn the values that it inherits into others: scenario/merge.h, run backwards. */
#pragma once

#include "kernel/field.h"
#include "workshop/layout.h"

/* The file's tree, changed as little as will do, for layout_revise. The other three are a sketch's values: without the
 * file, with it, and as they are to be. Null if any of them is. */
const Node *overlay_revise(const Layout *layout, const Field *settings, const Node *inherited, const Node *was,
                           const Node *now);
