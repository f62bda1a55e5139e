#include "api/line.h"

#include "api/words.h"
#include "scenario/fold.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_LINE = 4000 };

typedef enum { HELP, RULES, MAP, LOG, EDIT, UNDO, UNDO_THROW, QUIT, NOT_A_COMMAND } Command;

static const struct {
    const char *word;
    Command command;
} commands[] = {
    {"help", HELP}, {"?", HELP},    {"rules", RULES},           {"map", MAP},   {"look", MAP},  {"log", LOG},
    {"edit", EDIT}, {"undo", UNDO}, {"undo throw", UNDO_THROW}, {"quit", QUIT}, {"exit", QUIT}, {"q", QUIT},
};

static LineResult played(bool done)
{
    return done ? LINE_PLAYED : LINE_REFUSED;
}

static LineResult show_log(const Game *game, Page *page, Error *error)
{
    json_t *events = game_history(game, game->now.revision, error);
    if (!events)
        return LINE_REFUSED;
    words_events(page, events);
    if (json_array_size(events) == 0)
        page_say(page, INK_PLAIN, "Nothing has happened yet.");
    json_decref(events);
    return LINE_SHOWN;
}

static LineResult obey(Game *game, Command command, Page *page, Error *error)
{
    switch (command) {
    case HELP:
        words_help(page, game);
        return LINE_SHOWN;
    case RULES:
        words_rules(page, &game->scenario);
        return LINE_SHOWN;
    case MAP:
        words_position(page, game, true);
        return LINE_SHOWN;
    case EDIT:
        words_edit_help(page, game);
        return LINE_SHOWN;
    case LOG:
        return show_log(game, page, error);
    case UNDO:
        return played(game_undo(game, error));
    case UNDO_THROW:
        return played(game_undo_throw(game, error));
    default:
        return LINE_QUIT;
    }
}

static LineResult take(Game *game, const char *line, Page *page, Error *error)
{
    if (strlen(line) > LONGEST_LINE)
        return played(fail(error, "That line is too long to be an order."));
    const char *folded = fold(page->text.arena, line);
    Guess guess = {.typed = folded};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].word, folded) == 0)
            return obey(game, commands[i].command, page, error);
        guess_offer(&guess, commands[i].word);
    }
    line += strspn(line, " \t");
    if (strncasecmp(line, "edit ", strlen("edit ")) == 0)
        return played(game_edit(game, line + strlen("edit "), error));
    if (game_answer(game, line, error))
        return LINE_PLAYED;
    if (error->kind == ERROR_INPUT && guess_is_close(&guess) && !strstr(error->message, "Did you mean"))
        error_append(error, " Or did you mean \"%s\"?", guess.nearest);
    return LINE_REFUSED;
}

LineResult line_take(Game *game, const char *line, Page *page, Error *error)
{
    LineResult result = take(game, line, page, error);
    if (result == LINE_REFUSED && error->kind == ERROR_CONFLICT && game_refresh(game, NULL))
        error_append(error, " This is where it stands now.");
    return result;
}
