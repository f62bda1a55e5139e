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
} Error;

/* The message may quote the error's own earlier message. */
PRINTF_LIKE(4) void error_set(Error *error, ErrorKind kind, const void *culprit, const char *format, ...);
/* Add to either end of the message, and keep the rest. */
PRINTF_LIKE(2) void error_prefix(Error *error, const char *format, ...);
PRINTF_LIKE(2) void error_append(Error *error, const char *format, ...);

/* Each sets the error and is false: `return fail(error, "...");`. */
#define fail(error, ...) (error_set(error, ERROR_INPUT, NULL, __VA_ARGS__), false)
#define fail_at(error, culprit, ...) (error_set(error, ERROR_INPUT, culprit, __VA_ARGS__), false)
#define fail_system(error, ...) (error_set(error, ERROR_SYSTEM, NULL, __VA_ARGS__), false)
#define fail_damaged(error, ...) (error_set(error, ERROR_DAMAGED, NULL, __VA_ARGS__), false)
