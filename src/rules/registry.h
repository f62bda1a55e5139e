/* Every rule set that is written in C. Nothing else names one, or walks the list of them. */
#pragma once

#include "kernel/ruleset.h"

/* In order, and ending with null. */
extern const char *const registry_names[];

/* By its folded name, or null. */
const RuleSet *registry_find(const char *name);
/* The one whose `clerk` is not null. */
const RuleSet *registry_clerk(void);
/* A setting that some rule set has under this folded name, or null. */
const Field *registry_setting(const char *name);

/* The built-in scenarios whose names no player's file may have; ends with null. Any other gives way to a file of its
 * name, which the player may have had first. So this list never grows. */
extern const char *const registry_reserved_names[];
