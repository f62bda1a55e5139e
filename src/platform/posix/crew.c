/* Threads here have cores of their own, so no crew is ever hired. */
#include "platform/crew.h"

#include <assert.h>
#include <stdlib.h>

bool crew_is_needed(void)
{
    return false;
}

Crew *crew_hire(const Trade *trade, const Parcel *brief, int members)
{
    (void)trade;
    (void)brief;
    (void)members;
    abort();
}

void crew_run(Crew *crew, Foreman foreman)
{
    (void)crew;
    (void)foreman;
    abort();
}

void crew_dismiss(Crew *crew)
{
    assert(!crew);
}
