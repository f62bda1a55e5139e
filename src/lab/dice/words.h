/* The odds of dice notation, for a player to read, or a program. */
#pragma once

#include "draw/page.h"
#include "lab/dice/calculator.h"

#include <jansson.h>

json_t *calculation_json(const Calculation *calculation);
/* With a bar chart. */
void calculation_words(Page *page, const Calculation *calculation);
/* Every value, as one table for csv_of_sheet. */
Sheet calculation_figures(Arena *arena, const Calculation *calculation);
