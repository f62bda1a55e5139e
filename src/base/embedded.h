/* Files compiled into the program by cmake/embed.cmake. */
#pragma once

#include <stddef.h>

/* An array of these ends with a null name. */
typedef struct {
    const char *name; /* the file's name, without its folder; a scenario's has no extension */
    const char *data; /* followed by a zero byte */
    size_t size;
    const char *digest; /* of the data, in hexadecimal */
} Embedded;
