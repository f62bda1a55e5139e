#include "api/left_open.h"

#include "platform/threads.h"

#include <stdlib.h>

struct LeftOpen {
    Lock lock;
    Opened opened;
};

static void close_all(Opened opened)
{
    game_close(&opened.game);
    store_close(opened.store);
    arena_free(&opened.ground.arena);
}

static Opened swap(LeftOpen *left, Opened opened)
{
    if (!left)
        return opened;
    lock_take(&left->lock);
    Opened had = left->opened;
    left->opened = opened;
    lock_release(&left->lock);
    return had;
}

LeftOpen *left_open_new(void)
{
    LeftOpen *left = malloc(sizeof *left);
    if (!left)
        abort();
    *left = (LeftOpen){LOCK_FREE};
    return left;
}

void left_open_free(LeftOpen *left)
{
    close_all(swap(left, (Opened){0}));
    free(left);
}

Opened left_open_take(LeftOpen *left)
{
    Opened opened = swap(left, (Opened){0});
    if (opened.store && store_is_untouched(opened.store))
        return opened;
    close_all(opened);
    return (Opened){0};
}

void left_open_keep(LeftOpen *left, Opened opened)
{
    game_forget_news(&opened.game);
    close_all(swap(left, opened));
}
