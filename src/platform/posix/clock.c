#include "platform/clock.h"

#include <stddef.h>
#include <sys/random.h>
#include <time.h>

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Date clock_now(void)
{
    Date date;
    strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    return date;
}

Date clock_today(void)
{
    Date date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", localtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    return date;
}

uint64_t clock_seed(void)
{
    uint64_t seed;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint64_t)time(NULL);
}
