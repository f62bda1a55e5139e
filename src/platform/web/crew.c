#include "platform/crew.h"

#include "platform/threads.h"
#include "platform/web/host.h"
#include "platform/web/turns.h"

#include <stdlib.h>

typedef enum { MESSAGE_BRIEF, MESSAGE_TASK, MESSAGE_DISMISSAL } MessageKind;

/* Every message begins with this, and so does the answer to a task. */
typedef struct {
    MessageKind kind;
    Crew *crew; /* to a member, only a name */
    const Trade *trade;
    int member;
} Heading;

struct Crew {
    Arena arena;
    const Trade *trade;
    Parcel brief;
    bool background;
    int members, busy;
    bool briefed[MOST_THREADS]; /* a member that never has a task is never started */
    Foreman foreman;
};

bool crew_is_needed(void)
{
    return true;
}

Crew *crew_hire(const Trade *trade, const Parcel *brief, int members)
{
    Arena arena = {0};
    Crew *crew = arena_alloc(&arena, sizeof *crew);
    *crew = (Crew){arena, trade, .background = turns_gives_way(), .members = lesser(members, MOST_THREADS)};
    crew->brief = parcel_of(arena_copy(&crew->arena, brief->bytes.data, brief->bytes.length), brief->bytes.length);
    return crew;
}

static void send(Crew *crew, int member, MessageKind kind, const Parcel *contents)
{
    Arena arena = {0};
    Parcel message = parcel_new(&arena);
    parcel_put(&message, &(Heading){kind, crew, crew->trade, member}, sizeof(Heading));
    if (contents)
        parcel_put(&message, contents->bytes.data, contents->bytes.length);
    host_crew_send(crew->background, member, message.bytes.data, message.bytes.length);
    arena_free(&arena);
}

static void give_task(Crew *crew, int member)
{
    Arena arena = {0};
    Parcel task = parcel_new(&arena);
    if (crew->foreman.next(crew->foreman.context, member, &task)) {
        if (!crew->briefed[member])
            send(crew, member, MESSAGE_BRIEF, &crew->brief);
        crew->briefed[member] = true;
        send(crew, member, MESSAGE_TASK, &task);
        crew->busy++;
    }
    arena_free(&arena);
}

void crew_run(Crew *crew, Foreman foreman)
{
    crew->foreman = foreman;
    for (int member = 0; member < crew->members; member++)
        give_task(crew, member);
    while (crew->busy > 0)
        turns_wait();
}

/* The member has its next task first, so as not to stand idle. */
bool crew_hear_answer(const char *bytes, size_t size)
{
    Parcel answer = parcel_of(bytes, size);
    Heading heading;
    parcel_take(&answer, &heading, sizeof heading);
    Crew *crew = heading.crew;
    give_task(crew, heading.member);
    crew->foreman.done(crew->foreman.context, &answer);
    return --crew->busy == 0;
}

void crew_dismiss(Crew *crew)
{
    if (!crew)
        return;
    for (int member = 0; member < crew->members; member++)
        if (crew->briefed[member])
            send(crew, member, MESSAGE_DISMISSAL, NULL);
    Arena arena = crew->arena;
    arena_free(&arena);
}

/* The rest is a member's side. It may be in several crews at once. */

typedef struct Post {
    const Crew *crew;
    void *desk;
    struct Post *next;
} Post;

static Post *posts;

static void do_task(Heading heading, void *desk, Parcel *task)
{
    Arena arena = {0};
    Parcel answer = parcel_new(&arena);
    parcel_put(&answer, &heading, sizeof heading);
    heading.trade->work(desk, task, &answer);
    host_crew_answer(answer.bytes.data, answer.bytes.length);
    arena_free(&arena);
}

void crew_hear_task(const char *bytes, size_t size)
{
    Parcel message = parcel_of(bytes, size);
    Heading heading;
    parcel_take(&message, &heading, sizeof heading);
    Post **place = &posts;
    while (*place && (*place)->crew != heading.crew)
        place = &(*place)->next;
    Post *post = heading.kind == MESSAGE_BRIEF ? (*place = malloc(sizeof *post)) : *place;
    if (!post)
        abort();
    if (heading.kind == MESSAGE_BRIEF) {
        *post = (Post){heading.crew, heading.trade->begin(&message)};
    } else if (heading.kind == MESSAGE_TASK) {
        do_task(heading, post->desk, &message);
    } else {
        heading.trade->end(post->desk);
        *place = post->next;
        free(post);
    }
}
