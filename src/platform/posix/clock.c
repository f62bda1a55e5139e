#include "platform/clock.h"

#include "base/random.h"

#include <time.h>
#include <unistd.h>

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
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return random_stream((uint64_t)now.tv_sec << 32 | (uint64_t)now.tv_nsec, (uint64_t)getpid()).state;
}
