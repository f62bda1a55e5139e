/* Writing a tree as YAML that is pleasant to read and edit. */
#pragma once

#include "scenario/node.h"

/* Each writes whole lines, starting `indent` spaces in. */
void emit_entry(Text *out, int indent, const char *key, const Node *value);
/* Printable text with single spaces, folded over several lines if it is long. */
void emit_prose(Text *out, int indent, const char *key, const char *prose);
/* A comment, whose words are set `inset` spaces further in. */
void emit_comment(Text *out, int indent, int inset, const char *words);
