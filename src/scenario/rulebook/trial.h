/* The battle that a rulebook is tried on, if it asks for more than a bare table. */
#pragma once

#include "scenario/rulebook/reader.h"

/* A scenario's settings, as text: equal armies of its own types, and a table of its own terrain with three objectives.
 */
const char *trial_battlefield(BookReader *reader);
