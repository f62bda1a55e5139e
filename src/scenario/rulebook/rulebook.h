/* Finding the rules that a scenario names: in C, in a built-in rulebook, or in a player's own.
 *
 * Each different rulebook is compiled once and shared, so two scenarios have the same rules just when they point at the
 * same RuleSet. One lasts for as long as some arena holds it. */
#pragma once

#include "kernel/ruleset.h"
#include "scenario/source.h"

#include <jansson.h>

extern const Embedded built_in_rulebooks[];

/* Rules as they are being gathered from files. */
typedef struct {
    const char *name;
    const Node *tree; /* null for rules in C */
} Gathered;

/* shelf.c */

/* Those that come with the program, in order of name; ends with null. */
const char *const *rules_names(Arena *arena);
/* By the folded name of those, or by a rules_key. Null if there are none. */
const RuleSet *rules_find(Arena *holder, const char *key);
/* Their name or, for a rulebook that is not built in, one that stands for it while it has lately been in use. */
const char *rules_key(const RuleSet *rules);
/* Keeps them for as long as an arena lasts. */
const RuleSet *rules_hold(Arena *holder, const RuleSet *rules);
/* Null on failure. */
const RuleSet *rules_compile(Arena *holder, Gathered gathered, Error *error);
/* Whether their name alone finds them. */
bool rules_are_built_in(const RuleSet *rules);
/* With everything that it extends merged in. Null for rules in C. */
const Node *rulebook_tree(const RuleSet *rules);
/* For a rulebook alone; empty if it has none. */
const char *rulebook_about(const RuleSet *rules);
const char *rulebook_credit(const RuleSet *rules);
json_t *rulebook_json(const RuleSet *rules);
/* From an object with "rules" and perhaps "rulebook", as a scenario and a campaign's battles are saved. May be null. */
const RuleSet *rules_from_json(Arena *holder, const json_t *json);

/* files.c */

/* Whether a file is a rulebook, and not a scenario. */
bool rulebook_is_file(const Node *root);
/* The rules with the name that `node` has, which is written in `from`. */
bool rules_gather(Arena *arena, const Node *node, const Source *from, const char *folder, Gathered *gathered,
                  Error *error);
/* The same for a file that has been found and parsed. */
bool rulebook_gather(Arena *arena, const Source *source, const Node *root, const char *folder, Gathered *gathered,
                     Error *error);

/* text.c */

/* Whether "rules" with this name, as typed, means those that come with the program, and so never a file. */
bool rules_name_is_built_in(const char *name);
/* The file of a built-in rulebook, by its name as typed. Null if there is none. */
const Embedded *rulebook_built_in(const char *name);
/* Whether a source, which has its bytes, is meant for a rulebook, even if it cannot be parsed. */
bool rulebook_is_source(const Source *source);
/* A rulebook's tree, as the value of a "rulebook" that owes nothing to any other. */
const Node *rulebook_written_whole(Arena *arena, const Node *tree);
/* "rules" and, unless they are built in, "rulebook": lines that need no other file. */
void rules_emit(Text *out, int indent, const RuleSet *rules);
/* Whether they are the same, or are both rulebooks. Then what they share can be matched by name. */
bool rules_are_akin(const RuleSet *a, const RuleSet *b);
/* Whether two trees say the same, in the same order. Either may be null. */
bool rulebook_parts_are_same(const Node *a, const Node *b);
/* "changed in its turn and orders (shoot)", for two rulebooks. Null if no more than their headings differ. */
const char *rulebook_difference(Arena *arena, const RuleSet *before, const RuleSet *after);

/* changes.c */

/* With "yes", the part that it is in owes nothing to the one that it replaces. */
#define RULEBOOK_AFRESH "start afresh"

/* Whether it owes nothing to any rulebook before it. */
bool rulebook_is_whole(const Node *layer);
/* `base` may be null. Null on failure. */
const Node *rulebook_changed(Arena *arena, const Node *base, const Node *changes, Error *error);
