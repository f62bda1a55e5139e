/* The note, in the home folder, of what is in a backup and of when the last was made. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* Adds an inventory of what has been restored from a backup of this date. Failing only leaves more to back up. */
void mark_restored(const char *home, const json_t *inventory, const char *date);
