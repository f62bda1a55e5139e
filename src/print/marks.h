/* Showing where one rules sheet departs from another. */
#pragma once

#include "kernel/sheet.h"

/* A copy of a part whose words are HTML, with <mark> round whatever the nearest part of `standard` does not say. A
 * paragraph that has only lost words is marked at the place. Sets `*marked` if anything is. */
SheetPart marks_of(Arena *arena, const SheetPart *part, const Sheet *standard, bool *marked);
