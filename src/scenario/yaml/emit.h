/* Writing a tree as YAML that is pleasant to read and edit. */
#pragma once

#include "scenario/yaml/node.h"

/* Each writes whole lines, starting `indent` spaces in. */
void emit_entry(Text *out, int indent, const char *key, const Node *value);
/* Printable text with single spaces, folded over several lines if it is long. */
void emit_prose(Text *out, int indent, const char *key, const char *prose);
/* A comment, whose words are set `inset` spaces further in. */
void emit_comment(Text *out, int indent, int inset, const char *words);

/* These carry on the line that `out` has begun, and the first two end it. */

/* What follows "key:" or "-". Any further lines go `indent` spaces in. */
void emit_value(Text *out, int indent, const Node *node, bool is_item);
/* An entry of a list or map whose entries begin `indent` spaces in. */
void emit_block_entry(Text *out, int indent, const Entry *entry);
void emit_inline(Text *out, const Node *node, bool in_brackets);
/* An entry of a list or map that is in brackets. */
void emit_inline_entry(Text *out, const Entry *entry);
