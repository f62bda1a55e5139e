/* The parts of a step that only campaigns and games with house-rule cards have. For umpire/save/ alone. */
#pragma once

#include "umpire/moment.h"

/* Adds them to a step. */
void parts_write(const Scenario *whole, const Moment *moment, json_t *step);
/* Into a moment that holds the rest of the step. If a battle is on the screen, that becomes the moment's own position.
 */
bool parts_read(const Scenario *whole, json_t *step, Arena *arena, Moment *moment, Error *error);

/* What format_read.c and format_write.c share with them. */
json_t *format_random(Random random);
bool format_read_random(const char *text, Random *random, Error *error);
/* As json_unpack, but true if it fits. */
bool format_unpack(const json_t *json, Error *error, const char *format, ...);
/* Into a position that has been read from `holder`. One of format 1 has none. */
bool parts_read_secrets(const Scenario *scenario, const json_t *holder, State *state, Error *error);
