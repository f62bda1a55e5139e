/* The one merge behind defaults, `extends`, variants and --set. Each function takes a value apart by one level, and
 * hands each part the layers that speak of it. */
#pragma once

#include "scenario/value.h"

/* In a named list, `everything else: remove` keeps only the entries written with it. */
#define MERGE_REMOVE "remove"
#define MERGE_THE_REST "everything else"
/* In place of a list, empties it. */
#define MERGE_NONE "none"

/* A part for each field, in the order of the table. */
bool merge_record(const Reader *reader, const Field *fields, const Value *value, Values *parts);
/* The items of a list, or the rows of a grid. A list replaces those before it; a map changes items by number. */
bool merge_list(const Reader *reader, const Field *list, const Value *value, Values *items);
/* The entries of a named list. New names go at the end. */
bool merge_named(const Reader *reader, const Field *list, const Value *value, Values *items);

/* Whether an entry and the next are one point: in {at: 18,4}, YAML takes the 4 for a name with no value. */
bool merge_is_split_point(const Field *field, const Node *map, int index);

/* What the kinds of merge share. */

bool merge_expect_map(const Reader *reader, const Value *value, const Node *node);
/* Whether it is [], {} or none, each of which empties a list. */
bool merge_is_empty(const Reader *reader, const Field *list, const Node *node);
bool merge_fail_too_many(const Reader *reader, const Field *list, const Value *value, const Node *at);
bool merge_check_enough(const Reader *reader, const Field *list, const Value *value, int count);
/* An item is removed by taking away its layers, so that the others keep their numbers until the layer is done. */
void merge_close_gaps(Values *items);

/* split.c */

/* The items of "E E D", "0,2,3" or "Le Havre Eu", or the rows of a grid or a table. Stops soon after there are too
 * many. */
const Node *split_list(const Reader *reader, const Field *list, const Node *text);
/* Whether it is the word "none", and that cannot be an item of this list. */
bool split_is_none(const Reader *reader, const Field *list, const Node *text);
/* Whether a comma with this after it could be part of one item, as in 7,5 or 1,500. */
bool split_comma_is_in_number(const Field *item, const char *after);
