/* The time. */
#pragma once

#include <stdint.h>

typedef struct {
    char text[32];
} Date;

/* Since some fixed moment. */
double clock_seconds(void);
/* As "2017-04-30T19:05:00Z". */
Date clock_now(void);
/* As "2017-04-30", by the local clock. */
Date clock_today(void);
/* A number that differs at every call, for a game whose player names no seed. */
uint64_t clock_seed(void);
