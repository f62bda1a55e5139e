#include "platform/threads.h"

#include "base/basics.h"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    void (*work)(void *context, int member);
    void *context;
    int number;
    pthread_t thread;
} Member;

int threads_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? lesser(CPU_COUNT(&cores), MOST_THREADS) : 1;
}

static void *start(void *argument)
{
    const Member *member = argument;
    member->work(member->context, member->number);
    return NULL;
}

void threads_run(int threads, void (*work)(void *context, int member), void *context)
{
    Member members[MOST_THREADS];
    int started = 1;
    for (; started < lesser(threads, MOST_THREADS); started++) {
        members[started] = (Member){work, context, started};
        if (pthread_create(&members[started].thread, NULL, start, &members[started]) != 0)
            break;
    }
    work(context, 0);
    for (int i = 1; i < started; i++)
        pthread_join(members[i].thread, NULL);
}

/* Linux keeps niceness by thread. Ten more leaves it a tenth of a core that something else wants. */
void threads_give_way(void)
{
    id_t thread = (id_t)gettid();
    (void)setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + 10);
}

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
