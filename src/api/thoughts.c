#include "api/thoughts.h"

#include "platform/threads.h"

#include <stdlib.h>
#include <string.h>

struct Thoughts {
    Lock lock; /* guards the list, and each one's words and count */
    Thought *first;
};

Thoughts *thoughts_new(void)
{
    Thoughts *thoughts = malloc(sizeof *thoughts);
    if (!thoughts)
        abort();
    *thoughts = (Thoughts){LOCK_FREE};
    return thoughts;
}

void thoughts_free(Thoughts *thoughts)
{
    free(thoughts);
}

static void note(Thinking *thinking, const char *about)
{
    Thought *thought = (Thought *)thinking;
    if (!thought->among)
        return;
    Arena arena = {0};
    lock_take(&thought->among->lock);
    if (about)
        snprintf(thought->about, sizeof thought->about, "%s", text_shortened(&arena, about, sizeof thought->about - 4));
    else
        thought->orders++;
    lock_release(&thought->among->lock);
    arena_free(&arena);
}

void thoughts_begin(Thoughts *thoughts, Thought *thought, const char *game)
{
    *thought = (Thought){{note}, thoughts, game};
    if (!thoughts)
        return;
    lock_take(&thoughts->lock);
    thought->next = thoughts->first;
    thoughts->first = thought;
    lock_release(&thoughts->lock);
}

void thoughts_end(Thought *thought)
{
    Thoughts *thoughts = thought->among;
    if (!thoughts)
        return;
    lock_take(&thoughts->lock);
    Thought **place = &thoughts->first;
    while (*place != thought)
        place = &(*place)->next;
    *place = thought->next;
    lock_release(&thoughts->lock);
}

static json_t *describe(const Thought *thought)
{
    return json_pack("{s:b, s:s, s:i}", "thinking", thought->about[0] != '\0', "about", thought->about, "orders",
                     thought->orders);
}

json_t *thoughts_look(Thoughts *thoughts, const char *game, bool hurry)
{
    const Thought *found = &(Thought){0};
    if (!thoughts)
        return describe(found);
    lock_take(&thoughts->lock);
    for (Thought *thought = thoughts->first; thought; thought = thought->next) {
        if (strcmp(thought->game, game) != 0)
            continue;
        found = thought;
        if (hurry)
            thought->thinking.hurry = true;
    }
    json_t *json = describe(found);
    lock_release(&thoughts->lock);
    return json;
}
