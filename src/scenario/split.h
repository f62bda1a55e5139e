/* Lists that are written as one piece of text. */
#pragma once

#include "scenario/value.h"

/* The items of "E E D", "0,2,3" or "Le Havre Eu", or the rows of a grid. Stops soon after there are too many. */
const Node *split_list(const Reader *reader, const Field *list, const Node *text);
