/* Changing a YAML text so that every other character stays as it was, and no comment is lost. */
#pragma once

#include "scenario/yaml/node.h"

typedef struct {
    Arena *arena;
    const char *raw, *tidy; /* as it was typed, and as it was parsed */
    char *marks;            /* `tidy`, with x for each byte of a name or a value, and # for each of a comment */
    const Node *root;
} Layout;

bool layout_read(Arena *arena, const char *text, Layout *layout, Error *error);
/* Whether there is a comment on any line of a value, or of its name. */
bool layout_has_comments(const Layout *layout, const Node *value);
/* The text with an entry and the next changed round, each with the comments above it. Null unless each has lines of its
 * own. */
const char *layout_swap(const Layout *layout, const Node *holder, int first);
/* The text of a revised tree, or null. That tree shares what has not changed with `root`. A value that takes the place
 * of another has its `start` and `end`, and those entries are in their old order. */
const char *layout_revise(const Layout *layout, const Node *revised, Error *error);
