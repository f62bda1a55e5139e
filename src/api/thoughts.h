/* The requests in which the strong opponent is at work, so that another can ask how it is getting on, or hurry it. Any
 * thread may call these, and each takes null for the `thoughts`. */
#pragma once

#include "players/search.h"

#include <jansson.h>

typedef struct Thoughts Thoughts;

typedef struct Thought {
    Thinking thinking; /* for the game; first, so that it stands for the whole */
    Thoughts *among;
    const char *game;
    char about[200];
    int orders; /* that it has decided on */
    struct Thought *next;
} Thought;

Thoughts *thoughts_new(void);
void thoughts_free(Thoughts *thoughts);

/* The thought must stay where it is from the one to the other. `game` is as in a route's path. */
void thoughts_begin(Thoughts *thoughts, Thought *thought, const char *game);
void thoughts_end(Thought *thought);
/* {thinking, about, orders}. With `hurry`, the rest of its orders are given at once. */
json_t *thoughts_look(Thoughts *thoughts, const char *game, bool hurry);
