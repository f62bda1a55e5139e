/* Threads and locks. Like all of platform/, it is written once for each kind of system, in a folder beside this file.
 */
#pragma once

#include <pthread.h>

enum { MOST_THREADS = 256 };

/* The cores that this process may use. */
int threads_cores(void);
/* Calls `work` on up to `threads` threads at once, and waits for them all. The caller is member 0. If the system has no
 * more threads to give, some members never start: so let each take work from a common pile until it is gone. */
void threads_run(int threads, void (*work)(void *context, int member), void *context);

/* Starts as {work, context}, and must stay where it is until it has been joined. */
typedef struct {
    void (*work)(void *context, int member);
    void *context;
    int member;
    pthread_t handle;
} Thread;

/* Returns 0, or the errno of why it could not. */
int thread_start(Thread *thread);
void thread_join(Thread *thread);
/* Lowers the priority of the calling thread, and of those that it goes on to start, for good. */
void thread_give_way(void);

/* Starts as LOCK_FREE, and needs no clearing up. */
typedef struct {
    pthread_mutex_t mutex;
} Lock;

#define LOCK_FREE \
    { \
        PTHREAD_MUTEX_INITIALIZER \
    }

void lock_take(Lock *lock);
void lock_release(Lock *lock);
