#include "cli/cli.h"

#include "base/number.h"
#include "draw/csv.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80, NARROWEST = 40, WIDEST = 132 };

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

const char *cli_home(Arena *arena)
{
    const char *home = variable("SANDTABLE_HOME"), *data = variable("XDG_DATA_HOME");
    if (home)
        return home;
    if (data && data[0] == '/')
        return arena_format(arena, "%s/sandtable", data);
    home = variable("HOME");
    const struct passwd *user = home ? NULL : getpwuid(getuid());
    return arena_format(arena, "%s/.local/share/sandtable", home ? home : user ? user->pw_dir : ".");
}

ScenarioRequest cli_request(const Call *call)
{
    return (ScenarioRequest){
        .name = call->operand,
        .folder = arena_format(call->arena, "%s/scenarios", cli_home(call->arena)),
        .variant = flags_value(call, FLAG_VARIANT),
        .changes = call->flags[FLAG_SET].at,
        .change_count = call->flags[FLAG_SET].count,
    };
}

Scenario *cli_load(Arena *arena, ScenarioRequest request, Error *error)
{
    Scenario *scenario = arena_alloc(arena, sizeof *scenario);
    if (!scenario_load(&request, scenario, error))
        return NULL;
    arena_adopt(arena, &scenario->arena);
    return scenario;
}

Scenario *cli_scenario(const Call *call, Error *error)
{
    Scenario *scenario = cli_load(call->arena, cli_request(call), error);
    if (scenario)
        cli_warn(scenario->warnings);
    return scenario;
}

void cli_warn(Strings warnings)
{
    for (int i = 0; i < warnings.count; i++)
        fprintf(stderr, "warning: %s\n", warnings.at[i]);
}

Store *cli_saved_game(const Call *call, GameId *game, Error *error)
{
    Store *store = store_open(cli_home(call->arena), false, error);
    if (store && store_find(store, call->operand, game, error))
        return store;
    store_close(store);
    return NULL;
}

bool cli_look_at_game(const Call *call, const char *typed, bool (*look)(const Call *call, Game *game, Error *error),
                      Error *error)
{
    GameId id;
    Store *store = cli_saved_game(&(Call){call->arena, typed}, &id, error);
    Game game;
    int last;
    uint64_t revision = 0;
    bool done = store && store_last_revision(store, id, &last, error) &&
                flags_number(call, FLAG_REVISION, 1, (uint64_t)last, &revision, error) &&
                game_open_at(&game, store, id, revision ? (int)revision : last, error);
    if (done) {
        done = look(call, &game, error);
        game_close(&game);
    }
    store_close(store);
    return done;
}

FILE *cli_open(const char *path, const char **name, Error *error)
{
    bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "r");
    *name = piped ? "input" : path;
    if (!file)
        (void)fail(error, "Cannot open %s: %s.", path, strerror(errno));
    return file;
}

Page cli_page(Arena *arena)
{
    bool terminal = isatty(STDOUT_FILENO);
    const char *kind = variable("TERM"), *columns = variable("COLUMNS");
    struct winsize size;
    int width;
    if (terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        width = size.ws_col;
    else if (!columns || !number_scan(&columns, &width))
        width = USUAL_WIDTH;
    return page_new(arena, clamp(width, NARROWEST, WIDEST),
                    terminal && !variable("NO_COLOR") && kind && strcmp(kind, "dumb") != 0);
}

static void tell_of_thought(Thinking *thinking, const char *about)
{
    (void)thinking;
    const char *kind = variable("TERM");
    if (!isatty(STDERR_FILENO) || !isatty(STDOUT_FILENO) || !kind || strcmp(kind, "dumb") == 0)
        return;
    /* A line that wrapped could not be wiped. */
    Arena arena = {0};
    const char *line = about ? arena_format(&arena, "%s...", about) : "";
    fprintf(stderr, "\r%s\033[K", text_shortened(&arena, line, (size_t)cli_page(&arena).width - 4));
    arena_free(&arena);
}

Thinking cli_thinking = {tell_of_thought};

bool cli_print_text(const char *text, Error *error)
{
    fputs(text, stdout);
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           fail_system(error, "Cannot write the output: %s.", strerror(errno));
}

bool cli_print(Page *page, Error *error)
{
    bool printed = cli_print_text(page->text.data, error);
    text_cut(&page->text, 0);
    return printed;
}

bool cli_print_json(json_t *json, Error *error)
{
    json_dumpf(json, stdout, JSON_REAL_PRECISION(12));
    json_decref(json);
    return cli_print_text("\n", error);
}

bool cli_print_sheet(Sheet sheet, Error *error)
{
    Page page = cli_page(sheet.arena);
    page_sheet(&page, &sheet);
    return cli_print(&page, error);
}

bool cli_print_csv(Sheet sheet, Error *error)
{
    return cli_print_text(csv_of_sheet(&sheet), error);
}

const char *cli_local_time(Arena *arena, const char *stamp)
{
    struct tm parts = {0};
    char text[32];
    if (!strptime(stamp, "%Y-%m-%dT%H:%M:%SZ", &parts))
        return "";
    time_t when = timegm(&parts);
    return localtime_r(&when, &parts) && strftime(text, sizeof text, "%Y-%m-%d %H:%M", &parts)
               ? arena_string(arena, text)
               : "";
}
