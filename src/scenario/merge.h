/* The one merge behind defaults, `extends`, variants and --set. Each function takes a value apart by one level, and
 * hands each part the layers that speak of it. */
#pragma once

#include "scenario/value.h"

/* In a named list, `everything else: remove` keeps only the entries written with it. */
#define MERGE_REMOVE "remove"
#define MERGE_THE_REST "everything else"

/* A part for each field, in the order of the table. */
bool merge_record(const Reader *reader, const Field *fields, const Value *value, Values *parts);
/* The items of a list, or the rows of a grid. A list replaces those before it; a map changes items by number. */
bool merge_list(const Reader *reader, const Field *list, const Value *value, Values *items);
/* The entries of a named list. New names go at the end. */
bool merge_named(const Reader *reader, const Field *list, const Value *value, Values *items);
