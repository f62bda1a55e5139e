/* The collection's JSON, as tables for the terminal. */
#pragma once

#include "kernel/sheet.h"

#include <jansson.h>

void collection_add_units(Sheet *sheet, const json_t *units);
void collection_add_scenarios(Sheet *sheet, const json_t *scenarios);
/* For one scenario. */
void collection_add_needs(Sheet *sheet, const json_t *scenario);
void collection_add_tally(Sheet *sheet, const json_t *tally);
/* The tally, game by game. */
void collection_add_plays(Sheet *sheet, const json_t *tally);
