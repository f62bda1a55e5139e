/* One line that a player types during a game: an order, a throw, or a word such as "undo" or "help". */
#pragma once

#include "draw/page.h"
#include "view/view.h"

typedef enum {
    LINE_PLAYED,   /* the game moved: view_news says how */
    LINE_SHOWN,    /* it asked to see something, which is now on the page */
    LINE_ANSWERED, /* the same, where there is no need to repeat what the game is waiting for */
    LINE_REFUSED,  /* the error says why. After a conflict, the game has caught up with the other process */
    LINE_QUIT,
} LineResult;

/* What a program would want as data, and not only as words, is added to the object `extras`, which may be null. */
LineResult line_take(Game *game, const char *typed, Page *page, json_t *extras, Error *error);
