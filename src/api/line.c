#include "api/line.h"

#include "api/words.h"
#include "scenario/fold.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_LINE = 4000 };

typedef enum { HELP, RULES, MAP, LOG, EDIT, UNDO, UNDO_THROW, SAVE, QUIT } Command;

static const struct {
    const char *word;
    Command command;
} commands[] = {
    {"help", HELP}, {"?", HELP},    {"rules", RULES},           {"map", MAP},   {"look", MAP},  {"log", LOG},
    {"edit", EDIT}, {"undo", UNDO}, {"undo throw", UNDO_THROW}, {"quit", QUIT}, {"exit", QUIT}, {"q", QUIT},
    {"save", SAVE},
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
    case SAVE:
        page_say(page, INK_PLAIN, "Every step is saved as you play. This is game %lld.", (long long)game->id);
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

static bool is_utf8(const char *text)
{
    for (int size; *text; text += size)
        if (!(size = text_character_size(text)))
            return false;
    return true;
}

/* The line with spaces for tabs and none at either end, or null if it is not fit to read. */
static const char *tidy(Arena *arena, const char *typed, Error *error)
{
    if (strlen(typed) > LONGEST_LINE) {
        error_set(error, ERROR_INPUT, NULL, "That line is too long: the limit is %d bytes.", LONGEST_LINE);
        return NULL;
    }
    char *line = arena_string(arena, typed + strspn(typed, " \t"));
    for (char *tab = line; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    for (size_t length = strlen(line); length > 0 && line[length - 1] == ' ';)
        line[--length] = '\0';
    if (text_is_printable(line))
        return line;
    error_set(error, ERROR_INPUT, NULL, "%s",
              is_utf8(line) ? "That line has control characters in it, such as an arrow key sends. Type it again."
                            : "That line is not UTF-8 text. Type it again, without accents.");
    return NULL;
}

/* What follows a first word, or null if the line begins otherwise. */
static const char *after(const char *line, const char *word)
{
    size_t length = strlen(word);
    return strncasecmp(line, word, length) == 0 && line[length] == ' ' ? line + length + strspn(line + length, " ")
                                                                       : NULL;
}

static LineResult take(Game *game, const char *line, Page *page, Error *error)
{
    const char *folded = fold(page->text.arena, line);
    Guess guess = {.typed = folded};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].word, folded) == 0)
            return obey(game, commands[i].command, page, error);
        if (strlen(commands[i].word) > 1)
            guess_offer(&guess, commands[i].word);
    }
    if (after(line, "help"))
        return obey(game, HELP, page, error);
    if (after(line, "undo"))
        return played(fail(error, "Type \"undo\" to take back one order, or \"undo throw\" for one throw."));
    if (after(line, "edit"))
        return played(game_edit(game, after(line, "edit"), error));
    if (words_piece(page, game, folded))
        return LINE_ANSWERED;
    if (game_answer(game, line, error))
        return LINE_PLAYED;
    if (error->kind == ERROR_INPUT && *folded && guess_is_close(&guess) && !strstr(error->message, "Did you mean"))
        error_append(error, " Or did you mean \"%s\"?", guess.nearest);
    return LINE_REFUSED;
}

LineResult line_take(Game *game, const char *typed, Page *page, Error *error)
{
    const char *line = tidy(page->text.arena, typed, error);
    LineResult result = line ? take(game, line, page, error) : LINE_REFUSED;
    if (result == LINE_REFUSED && error->kind == ERROR_CONFLICT)
        game_refresh(game, NULL);
    return result;
}
