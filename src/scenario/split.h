/* Lists that are written as one piece of text. */
#pragma once

#include "scenario/value.h"

/* The items of "E E D", "0,2,3" or "Le Havre Eu", or the rows of a grid or a table. Stops soon after there are too
 * many. */
const Node *split_list(const Reader *reader, const Field *list, const Node *text);
/* Whether it is the word "none", and that cannot be an item of this list. */
bool split_is_none(const Reader *reader, const Field *list, const Node *text);
/* Whether a comma with this after it could be part of one item, as in 7,5 or 1,500. */
bool split_comma_is_in_number(const Field *item, const char *after);
