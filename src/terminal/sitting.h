/* What is said as a player sits down to a game, at each pause in it, and as they leave. */
#pragma once

#include "draw/page.h"
#include "view/view.h"

/* `recap` is from recap_lines, or null for a new game. */
void sitting_welcome(Page *page, const View *view, const json_t *recap);
/* `events` is as words_news takes it. */
void sitting_pause(Page *page, const View *view, json_t *events);
void sitting_farewell(Page *page, const Game *game);
const char *sitting_how_to_resume(Arena *arena, const Game *game);
