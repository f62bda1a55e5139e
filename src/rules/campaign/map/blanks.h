/* The settings that a new campaign begins with, on each kind of map. */
#pragma once

#include "kernel/map_kit.h"

extern const char campaign_blank[];
extern const BlankMap campaign_other_blanks[];
