/* Parsing JSON that anybody may have written. A value takes up to a hundred times as much memory as its text, so a
 * limit on bytes is not enough. */
#pragma once

#include <jansson.h>

/* Each is null on failure, with the reason in `problem`. A key that is given twice is one. */
json_t *json_read_file(FILE *file, json_error_t *problem);
json_t *json_read_bytes(const char *bytes, size_t size, json_error_t *problem);
