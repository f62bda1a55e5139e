#include "cli/cli.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the order of the help. Each is NAME_command, in the file of its name or else in study.c. */
#define COMMANDS(COMMAND) \
    COMMAND(serve) \
    COMMAND(list) \
    COMMAND(tonight) \
    COMMAND(play) \
    COMMAND(resume) \
    COMMAND(advise) \
    COMMAND(games) \
    COMMAND(collection) \
    COMMAND(draw) \
    COMMAND(print) \
    COMMAND(report) \
    COMMAND(odds) \
    COMMAND(sim) \
    COMMAND(compare) \
    COMMAND(sweep) \
    COMMAND(balance) \
    COMMAND(playtest) \
    COMMAND(show) \
    COMMAND(check) \
    COMMAND(versions) \
    COMMAND(backup) \
    COMMAND(restore) \
    COMMAND(export) \
    COMMAND(import) \
    COMMAND(delete) \
    COMMAND(learn)

#define DECLARE(name) extern const Command name##_command;
#define ADDRESS(name) &name##_command,

COMMANDS(DECLARE)

static const Command *const commands[] = {COMMANDS(ADDRESS) NULL};

static void add_overview(Page *page)
{
    Sheet sheet = {page->text.arena};
    sheet_paragraph(&sheet, "Sandtable is an opponent, umpire and playtester for people who play wargames alone.");
    sheet_table(&sheet, "");
    for (const Command *const *command = commands; *command; command++) {
        sheet_row(&sheet, arena_format(sheet.arena, "sandtable %s %s", (*command)->name,
                                       (*command)->operand ? (*command)->operand : ""));
        sheet_add_cell(&sheet, (*command)->summary);
    }
    sheet_paragraph(&sheet, "Add --help to any of these for its options and an example.");
    page_sheet(page, &sheet);
}

static const Command *find_command(const char *typed, Error *error)
{
    Guess guess = {.typed = typed};
    for (const Command *const *command = commands; *command; command++) {
        if (name_matches((*command)->name, typed))
            return *command;
        guess_offer(&guess, (*command)->name);
    }
    (void)fail_guessing(error, &guess, "\"%.60s\" is not a command.", typed);
    return NULL;
}

static bool run(int count, char **arguments, Arena *arena, Error *error)
{
    Page page = cli_page(arena);
    if (count == 0)
        return serve_command.run(&(Call){arena}, error);
    bool help = name_matches(arguments[0], "help") || strcmp(arguments[0], "-h") == 0;
    if (help && count < 2) {
        add_overview(&page);
        return cli_print(&page, error);
    }
    if (name_matches(arguments[0], "version")) {
        page_say(&page, INK_PLAIN, "sandtable %s", SANDTABLE_VERSION);
        return cli_print(&page, error);
    }
    /* These two are for packaging/ and cmake/install.cmake alone, and are not promised. */
    if (count == 2 && strcmp(arguments[0], "__complete") == 0) {
        complete_line(commands, arguments[1], &page.text);
        return cli_print(&page, error);
    }
    if (strcmp(arguments[0], "__man") == 0) {
        man_page(commands, &page.text);
        return cli_print(&page, error);
    }
    const Command *command = find_command(arguments[help], error);
    Call call = {arena};
    if (!command || (!help && !flags_read(command, count, arguments, &call, error)))
        return false;
    if (!help && !flags_value(&call, FLAG_HELP))
        return command->run(&call, error);
    flags_help(command, &page);
    return cli_print(&page, error);
}

int main(int count, char **arguments)
{
    /* Only the character set: libedit drops accents without it, and numbers must not follow the locale. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
        setlocale(LC_CTYPE, "C.UTF-8");
    /* So that a limit on file size is an error to report, as a full disk is. */
    signal(SIGXFSZ, SIG_IGN);
    json_object_seed(0); /* jansson asks for this before any thread starts */
    Arena arena = {0};
    Error error = {0};
    bool done = run(count - 1, arguments + 1, &arena, &error);
    arena_free(&arena);
    if (done)
        return EXIT_SUCCESS;
    fprintf(stderr, "sandtable: %s\n", error.message);
    return error.kind == ERROR_INPUT ? EXIT_USAGE : EXIT_FAILURE;
}
