/* Reading and writing numbers without floating point or the locale. */
#pragma once

#include "base/text.h"

/* Reads digits and moves past them. False if there are none. A number past a billion reads as a billion. */
bool number_scan(const char **text, int *value);
/* Reads a signed number such as "-2", "5,000" or "8.5", multiplied by 10 to the power of `decimals`, and moves past
 * it. False if there is none, or if it has more decimals than that, zeros aside. */
bool number_scan_fixed(const char **text, int decimals, int *value);
/* The reverse, with no more decimals than are needed. */
void number_write_fixed(Text *text, int value, int decimals);
/* Reads a string of digits and nothing else. False if it is anything else, or too large. */
bool number_read_unsigned(const char *text, uint64_t *value);
