/* What an installed Sandtable tells the system about itself. Both come from the commands' own descriptions, so neither
 * can fall behind them. `commands` ends with null. */
#pragma once

#include "cli/cli.h"

/* complete.c: a line for each word that could finish the last word of `line`, for the scripts in packaging/. */
void system_completions(const Command *const *commands, const char *line, Text *text);
/* man.c: the man page, in roff. */
void system_man_page(const Command *const *commands, Text *text);
