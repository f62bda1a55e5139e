#include "scenario/json_read.h"

#include "scenario/yaml/node.h"

#include <stdio.h>
#include <string.h>

/* Room for the largest scenario, and a position beside it. */
enum { MOST_JSON_VALUES = 2 * MOST_VALUES };

typedef struct {
    FILE *file; /* or else the bytes */
    const char *bytes;
    size_t left;
    int values;
    bool in_string, escaped;
} Counter;

static void count(Counter *counter, char next)
{
    if (counter->escaped)
        counter->escaped = false;
    else if (next == '"')
        counter->in_string = !counter->in_string;
    else if (counter->in_string)
        counter->escaped = next == '\\';
    else
        counter->values += next == ',' || next == '[' || next == '{';
}

static size_t read_counting(void *buffer, size_t size, void *context)
{
    Counter *counter = context;
    if (counter->file) {
        size = fread(buffer, 1, size, counter->file);
    } else {
        size = size < counter->left ? size : counter->left;
        memcpy(buffer, counter->bytes, size);
        counter->bytes += size;
        counter->left -= size;
    }
    for (size_t i = 0; i < size; i++)
        count(counter, ((const char *)buffer)[i]);
    return counter->values > MOST_JSON_VALUES ? (size_t)-1 : size;
}

static json_t *parse(Counter *counter, json_error_t *problem)
{
    json_t *json = json_load_callback(read_counting, counter, JSON_REJECT_DUPLICATES, problem);
    if (counter->values <= MOST_JSON_VALUES)
        return json;
    json_decref(json);
    snprintf(problem->text, sizeof problem->text, "it has more than the limit of %d,000 values",
             MOST_JSON_VALUES / 1000);
    return NULL;
}

json_t *json_read_file(FILE *file, json_error_t *problem)
{
    return parse(&(Counter){.file = file}, problem);
}

json_t *json_read_bytes(const char *bytes, size_t size, json_error_t *problem)
{
    return parse(&(Counter){.bytes = bytes, .left = size}, problem);
}
