/* From trees to a struct, by its field table. */
#pragma once

#include "scenario/value.h"

/* Merges the layers over the defaults, into a zeroed struct. Names go into the reader's arena. */
bool read_struct(const Reader *reader, const Field *fields, Entries layers, void *record);
/* After reading, for an error whose culprit is in the struct: puts the culprit's origin and path before the message.
 * The struct is of no further use. */
void read_blame(const Reader *reader, const Field *fields, const Value *value, void *record);
/* Merges, reads and prepares a rule set's settings, in the reader's arena. Null on failure. A reader with slips
 * never fails, and does not prepare them. */
const Settings *read_settings(const Reader *reader, const RuleSet *rules, const Value *value);
