#include "platform/threads.h"

#include "base/basics.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

int threads_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? lesser(CPU_COUNT(&cores), MOST_THREADS) : 1;
}

static void *start(void *argument)
{
    const Thread *thread = argument;
    thread->work(thread->context, thread->member);
    return NULL;
}

int thread_start(Thread *thread)
{
    return pthread_create(&thread->handle, NULL, start, thread);
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
}

void threads_run(int threads, void (*work)(void *context, int member), void *context)
{
    Thread members[MOST_THREADS];
    int started = 1;
    for (; started < lesser(threads, MOST_THREADS); started++) {
        members[started] = (Thread){work, context, started};
        if (thread_start(&members[started]) != 0)
            break;
    }
    work(context, 0);
    for (int i = 1; i < started; i++)
        thread_join(&members[i]);
}

/* Linux keeps niceness by thread. Ten more leaves it a tenth of a core that something else wants. */
void thread_give_way(void)
{
    id_t thread = (id_t)gettid();
    (void)setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + 10);
}

void lock_take(Lock *lock)
{
    pthread_mutex_lock(&lock->mutex);
}

void lock_release(Lock *lock)
{
    pthread_mutex_unlock(&lock->mutex);
}
