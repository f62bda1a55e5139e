/* Making a text say what some tree says, with as few changes as will do. */
#pragma once

#include "workshop/layout.h"

/* The tree may have come from anywhere. Null on failure. */
const char *graft_text(const Layout *layout, const Node *wanted, Error *error);
