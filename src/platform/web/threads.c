/* Threads as fibers. A fiber can only wait if the linker has prepared every function on its stack. It finds those that
 * are called by name; any that lead on through a pointer are listed in cmake/site.cmake. */
#include "platform/threads.h"

#include "base/basics.h"
#include "platform/web/host.h"
#include "platform/web/turns.h"

#include <assert.h>
#include <emscripten/fiber.h>
#include <stdalign.h>
#include <stdlib.h>

enum { STACK_BYTES = 8 << 20, LOCALS_BYTES = 64 << 10 };

typedef struct Fiber {
    alignas(16) char stack[STACK_BYTES];
    char locals[LOCALS_BYTES]; /* of the functions that are waiting */
    emscripten_fiber_t context;
    const Thread *thread; /* null once it has ended, and then the fiber serves the next */
    bool begun, gives_way;
    struct Fiber *next;
} Fiber;

static Fiber *fibers, *running;
static emscripten_fiber_t worker;
static int locks_held;

int threads_cores(void)
{
    return clamp(host_cores(), 1, MOST_THREADS);
}

void threads_run(int threads, void (*work)(void *context, int member), void *context)
{
    (void)threads;
    work(context, 0);
}

void turns_wait(void)
{
    assert(locks_held == 0);
    emscripten_fiber_swap(&running->context, &worker);
}

static void run_fiber(void *argument)
{
    Fiber *fiber = argument;
    fiber->thread->work(fiber->thread->context, fiber->thread->member);
    fiber->thread = NULL;
    turns_wait();
}

int thread_start(Thread *thread)
{
    Fiber **place = &fibers;
    while (*place && (*place)->thread)
        place = &(*place)->next;
    if (!*place) {
        if (!(*place = aligned_alloc(alignof(Fiber), sizeof(Fiber))))
            abort();
        (*place)->next = NULL;
    }
    Fiber *fiber = *place;
    fiber->thread = thread;
    fiber->gives_way = running && running->gives_way;
    fiber->begun = false;
    emscripten_fiber_init(&fiber->context, run_fiber, fiber, fiber->stack, STACK_BYTES, fiber->locals, LOCALS_BYTES);
    return 0;
}

static bool has_ended(const Thread *thread)
{
    for (const Fiber *fiber = fibers; fiber; fiber = fiber->next)
        if (fiber->thread == thread)
            return false;
    return true;
}

void thread_join(Thread *thread)
{
    while (!has_ended(thread))
        turns_wait();
}

void thread_give_way(void)
{
    running->gives_way = true;
}

bool turns_gives_way(void)
{
    return running->gives_way;
}

/* One that has just been started may be earlier in the list than the one that started it. */
static bool any_is_new(void)
{
    for (const Fiber *fiber = fibers; fiber; fiber = fiber->next)
        if (fiber->thread && !fiber->begun)
            return true;
    return false;
}

void turns_run(void)
{
    static char locals[LOCALS_BYTES];
    emscripten_fiber_init_from_current_context(&worker, locals, sizeof locals);
    do {
        for (running = fibers; running; running = running->next) {
            running->begun = true;
            if (running->thread)
                emscripten_fiber_swap(&worker, &running->context);
        }
    } while (any_is_new());
}

bool turns_are_left(void)
{
    for (const Fiber *fiber = fibers; fiber; fiber = fiber->next)
        if (fiber->thread)
            return true;
    return false;
}

/* No thread ends its turn while it holds a lock, so there is never one to wait for. */
void lock_take(Lock *lock)
{
    (void)lock;
    locks_held++;
}

void lock_release(Lock *lock)
{
    (void)lock;
    locks_held--;
}
