#include "players/muster.h"

#include "platform/crew.h"
#include "platform/threads.h"

static void *report_in(Parcel *brief)
{
    (void)brief;
    return NULL;
}

static void answer_name(void *desk, Parcel *task, Parcel *answer)
{
    (void)desk;
    (void)task;
    (void)answer;
}

static void fall_out(void *desk)
{
    (void)desk;
}

static bool call_name(void *context, int member, Parcel *task)
{
    (void)task;
    bool *called = context;
    bool due = !called[member];
    called[member] = true;
    return due;
}

static void hear_name(void *context, Parcel *answer)
{
    (void)context;
    (void)answer;
}

void muster_crew(int members)
{
    static const Trade roll_call = {report_in, answer_name, fall_out};
    if (!crew_is_needed())
        return;
    Arena arena = {0};
    Parcel brief = parcel_new(&arena);
    bool called[MOST_THREADS] = {0};
    Crew *crew = crew_hire(&roll_call, &brief, members);
    crew_run(crew, (Foreman){call_name, hear_name, called});
    crew_dismiss(crew);
    arena_free(&arena);
}
