/* The formats of a saved game's records, and how each follows from the one before. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* 2 keeps a copy of any rulebook beside each scenario. */
enum { SAVE_FORMAT = 2 };

/* Brings a header or a step up to date, and returns whether it has changed. One that is damaged is left as it is. */
bool record_upgrade(json_t *record);
/* Takes out all that an upgrade may have changed, which depends on the release that made it. */
void record_strip_upgrades(json_t *record);
