/* Errors are values, with a message fit for a player. A function that can fail takes an Error last, and returns
 * false or null. The Error may be null where nobody wants the reason. */
#pragma once

#include "base/basics.h"

typedef enum {
    ERROR_INPUT,    /* something typed, or in a file, is wrong */
    ERROR_SYSTEM,   /* the machine failed us: a full disk, a locked database */
    ERROR_DAMAGED,  /* something that was saved cannot be read back */
    ERROR_CONFLICT, /* another process moved the same game on first */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    const void *culprit; /* the setting at fault, if any, so that the loader can name its line */
    char message[1024];  /* one printable line */
    char path[256];      /* the value at fault, as for --set, so that a form can show this at its box; or empty */
    int sentence;        /* with a path, where the message has done with saying where the fault is */
    int for_terminal;    /* where advice on what to type begins, or 0 */
} Error;

/* The message may quote the error's own earlier message. */
PRINTF_LIKE(4) void error_set(Error *error, ErrorKind kind, const void *culprit, const char *format, ...);
/* Add to either end of the message, and keep the rest. */
PRINTF_LIKE(2) void error_prefix(Error *error, const char *format, ...);
PRINTF_LIKE(2) void error_append(Error *error, const char *format, ...);
/* Adds advice that names a command, and so is of no use in a browser. */
PRINTF_LIKE(2) void error_advise_typing(Error *error, const char *format, ...);
/* Cuts that advice off again. */
void error_drop_typing(Error *error);

/* Notes which value the message is about. The message is left as it is. */
void error_set_path(Error *error, const char *path);
/* Puts these words in place of all that the message says of where the fault is. */
void error_rename_path(Error *error, const char *words);

/* Each sets the error and is false: `return fail(error, "...");`. */
#define fail(error, ...) (error_set(error, ERROR_INPUT, NULL, __VA_ARGS__), false)
#define fail_at(error, culprit, ...) (error_set(error, ERROR_INPUT, culprit, __VA_ARGS__), false)
#define fail_system(error, ...) (error_set(error, ERROR_SYSTEM, NULL, __VA_ARGS__), false)
#define fail_damaged(error, ...) (error_set(error, ERROR_DAMAGED, NULL, __VA_ARGS__), false)
/* As fail, about the value at a path, with which the message begins. */
#define fail_path(error, path, ...) \
    (error_set(error, ERROR_INPUT, NULL, __VA_ARGS__), error_set_path(error, path), \
     error_prefix(error, "%.200s: ", path), false)
/* As fail, with advice on what to type. */
#define fail_typing(error, advice, ...) \
    (error_set(error, ERROR_INPUT, NULL, __VA_ARGS__), error_advise_typing(error, "%s", advice), false)
