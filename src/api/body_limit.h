/* How much a request may send, for each transport to hold it to. */
#pragma once

#include <stdint.h>

enum { USUAL_BODY_LIMIT = 16 << 20 };

typedef struct {
    char text[80];
} TooLarge;

/* In bytes. The path is from after "/api/", or null if it is no route's. */
uint64_t body_limit(const char *method, const char *path);
TooLarge body_too_large(uint64_t limit);
