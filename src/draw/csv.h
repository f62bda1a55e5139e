/* A sheet's tables as CSV (RFC 4180), for a spreadsheet. */
#pragma once

#include "kernel/sheet.h"

/* Headings and paragraphs are left out, and a blank line parts one table from the next. Text that a spreadsheet would
 * take for a formula gets an apostrophe before it; a plain number such as -2.5 does not. */
const char *csv_of_sheet(const Sheet *sheet);
/* A cell that has been read back, without that apostrophe. */
const char *csv_unguarded(const char *cell);
/* Adds cells that a spreadsheet reads as numbers. One that is NAN is left empty. */
void csv_numbers(Sheet *sheet, const double *numbers, int count);
