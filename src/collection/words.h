/* The collection's JSON, as tables for the terminal. */
#pragma once

#include "kernel/sheet.h"

#include <jansson.h>

void collection_add_units(Sheet *sheet, const json_t *units);
void collection_add_scenarios(Sheet *sheet, const json_t *scenarios);
/* For one scenario. */
void collection_add_needs(Sheet *sheet, const json_t *scenario);
/* Each of these takes what plays_json gives: how many under each set of rules, and game by game. */
void collection_add_play_counts(Sheet *sheet, const json_t *groups);
void collection_add_plays(Sheet *sheet, const json_t *groups);
