/* The words that may be typed during a game, such as "undo" or "help". line.c has the table of them. */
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

typedef struct {
    Game *game;
    const View *view; /* of the game as the line found it */
    const char *rest; /* what follows the command's word, as typed */
    Page *page;
    Arena *arena;
    Error *error;
    json_t *extras; /* may be null */
} TypedLine;

typedef LineResult LineTaker(const TypedLine *line);

/* For a change, which may have come to nothing. */
LineResult line_played(const TypedLine *line, bool done);
/* Sets the error and is LINE_REFUSED. */
#define line_refuse(line, ...) (error_set((line)->error, ERROR_INPUT, NULL, __VA_ARGS__), LINE_REFUSED)
/* The sheet's one table or, if that has only its headings, the words `none`. */
void line_table(const TypedLine *line, const Sheet *sheet, const char *none);
/* Each moves past what it reads, if that is there: a whole number that stands by itself; and "battle 2", where the word
 * is "battle". */
bool read_number(const char **rest, int *number);
bool read_numbered(Arena *arena, const char **rest, const char *word, int *number);
/* "archers=3; foot sergeants=1", as an object. Null if it is anything else. */
json_t *read_counts(const TypedLine *line, const char *typed, const char *example);

/* help.c. show_fields gives the position by field name, as `edit` takes it. */
LineTaker take_help, take_rules, show_fields;
/* history.c. show_settings gives how they differ from those that the game began with. */
LineTaker take_log, take_history, show_battles, show_settings, show_dice;
/* standing.c */
LineTaker take_recap, take_layout;
/* stories.c */
LineTaker show_roster;

/* battles.c */
LineTaker take_briefing, take_army, take_casualties;
/* cards.c */
LineTaker take_card, take_shelf, take_tally;
/* generals.c */
LineTaker take_peek;
/* own_book.c */
LineTaker take_book, take_marker;
/* swap.c */
LineTaker take_swap;
/* photos.c */
LineTaker take_photo;
