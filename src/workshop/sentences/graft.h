/* Making a text say what some tree says, with as few changes as will do. */
#pragma once

#include "workshop/layout.h"

/* The tree may have come from anywhere. Null on failure. */
const char *graft_text(const Layout *layout, const Node *wanted, Error *error);
/* One value of a tree for layout_revise: `wanted`, in the place of `old`, sharing whatever has not changed. */
const Node *graft_tree(Arena *arena, const Node *old, const Node *wanted);
