/* The words that may be typed during a game. For line.c and its chapters alone. */
#pragma once

#include "terminal/line.h"

typedef struct {
    Game *game;
    const View *view; /* of the game as the line found it */
    const char *rest; /* what follows the command's word, as typed */
    Page *page;
    Error *error;
    json_t *extras; /* may be null */
} TypedLine;

typedef LineResult LineTaker(const TypedLine *line);

static inline LineResult line_shown(bool done)
{
    return done ? LINE_SHOWN : LINE_REFUSED;
}

/* For a change, which may have come to nothing. */
LineResult line_played(const TypedLine *line, bool done);

/* line_photos.c */
LineTaker line_photo, line_casualties;

/* line_house.c */
LineTaker line_briefing, line_army, line_card, line_tally;
