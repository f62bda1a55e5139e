/* The body of a request, gathered as it arrives. */
#pragma once

#include "base/error.h"

#include <stdio.h>

/* Starts with the first two fields set, and the rest zero. */
typedef struct {
    uint64_t limit;
    const char *folder; /* if not null, the body waits there in a file with no name, and not in memory */
    uint64_t size;      /* all that has arrived. What is past the limit is counted, but not kept. */
    int failure;        /* an errno */
    FILE *file;
    char *memory;
    size_t memory_size;
} Body;

void body_add(Body *body, const char *bytes, size_t count);
/* Makes `file` ready to be read from its start. It is null if nothing arrived. */
bool body_finish(Body *body, Error *error);
void body_free(Body *body);
