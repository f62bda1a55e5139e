/* Files of JSON Lines, as exports and backups are. Only one line is in memory at a time. */
#pragma once

#include "base/error.h"

#include <jansson.h>
#include <stdio.h>

/* Starts with the first three set. */
typedef struct {
    FILE *file;
    const char *what;   /* that the file should be, for messages: "a saved game" */
    const char *remedy; /* for one that is not whole: "Export the game again." */
    int line;
    json_t *record; /* the line read last, for the owner to release; null at the end of the file */
} Reader;

/* Forgives what an editor or an email adds: a byte-order mark, CRLF and blank lines. */
bool lines_read(Reader *reader, Error *error);
/* The same, but the file may not end here. */
bool lines_read_more(Reader *reader, Error *error);
/* If the fault was the file's, says where in it. The name is null for one that was sent from a page. */
void lines_blame(const Reader *reader, const char *name, Error *error);

bool lines_write(FILE *file, const json_t *record, Error *error);
bool lines_flush(FILE *file, Error *error);
