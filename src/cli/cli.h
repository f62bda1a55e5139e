/* What the commands share: their description, their flags, and the terminal. */
#pragma once

#include "draw/page.h"
#include "store/store.h"
#include "umpire/game.h"
#include "umpire/save/format.h"
#include <stdio.h>

enum { EXIT_USAGE = 2 };

typedef enum {
    FLAG_OPPONENT,
    FLAG_GENERAL,
    FLAG_PLAYER,
    FLAG_DICE,
    FLAG_BATTLES,
    FLAG_REAL_TABLE,
    FLAG_NO_REAL_TABLE,
    FLAG_FIGURES,
    FLAG_ARMY,
    FLAG_TYPE,
    FLAG_PAINTED,
    FLAG_UNPAINTED,
    FLAG_NOTE,
    FLAG_REMOVE,
    FLAG_IMPORT,
    FLAG_REPLACE,
    FLAG_BLANK_ARMY,
    FLAG_AS,
    FLAG_TALLY,
    FLAG_PLAYED,
    FLAG_DATE,
    FLAG_FORGET,
    FLAG_RULES,
    FLAG_TABLE,
    FLAG_LENGTH,
    FLAG_MISSION,
    FLAG_KEEP,
    FLAG_GAMES,
    FLAG_SEED,
    FLAG_THREADS,
    FLAG_PLAYOUTS,
    FLAG_USAGE,
    FLAG_VARIANT,
    FLAG_SET,
    FLAG_FOG,
    FLAG_WITH,
    FLAG_WITH_VARIANT,
    FLAG_WITH_SCENARIO,
    FLAG_INDEPENDENT,
    FLAG_SIDE,
    FLAG_TARGET,
    FLAG_GAME,
    FLAG_REVISION,
    FLAG_BRIEFING,
    FLAG_PLAN,
    FLAG_WATCH,
    FLAG_PART,
    FLAG_SCALE,
    FLAG_TURNS,
    FLAG_BATTLE,
    FLAG_STEPS,
    FLAG_SINCE_LAST,
    FLAG_TURN_BY_TURN,
    FLAG_SALVAGE,
    FLAG_OUTPUT,
    FLAG_PORT,
    FLAG_LAN,
    FLAG_LAN_ADDRESS,
    FLAG_NO_OPEN,
    FLAG_JSON,
    FLAG_CSV,
    FLAG_HELP,
    FLAG_COUNT,
} Flag;

_Static_assert(FLAG_COUNT <= 64, "A command has a bit for each flag.");

#define TAKES(flag) (UINT64_C(1) << (flag))

/* A command as it was typed. */
typedef struct {
    Arena *arena;
    const char *operand; /* null if an optional one was left out */
    Strings flags[FLAG_COUNT];
    const char *second; /* for a command that takes two operands */
} Call;

typedef struct {
    const char *name;
    const char *value; /* as the help writes it, or null if it takes none */
    const char *help;
    const char *choices; /* for completion, with spaces between; may be null */
} FlagAbout;

typedef struct {
    const char *name;
    const char *operand; /* "SCENARIO", "[GAME]" if it is optional, "SCENARIO KEY" for two, or null */
    const char *summary, *example;
    const char *more; /* for --help; may be null */
    uint64_t flags;
    bool (*run)(const Call *call, Error *error);
    bool phrase;                /* the operand may come as several words */
    const FlagAbout *own_flags; /* by Flag, for any that mean something else here; may be null */
} Command;

/* flags.c. `arguments` begins with the command's own name. */
bool flags_read(const Command *command, int count, char **arguments, Call *call, Error *error);
void flags_help(const Command *command, Page *page);
/* Null if the command does not take it. */
const FlagAbout *flags_about(const Command *command, Flag flag);
/* "--seed N" */
const char *flags_usage(Arena *arena, const FlagAbout *about);
/* The last value given, or null. */
const char *flags_value(const Call *call, Flag flag);
/* These leave the value as it is if the flag was not given. */
bool flags_number(const Call *call, Flag flag, uint64_t least, uint64_t most, uint64_t *value, Error *error);
/* Takes in --playouts too. */
bool flags_seating(const Call *call, const Scenario *scenario, Seating *seating, Error *error);

/* cli.c */
const char *cli_home(Arena *arena);
/* The scenario that the operand names, with --variant and --set. */
ScenarioRequest cli_request(const Call *call);
/* It lasts as long as the arena, and needs no freeing. Null on failure. */
Scenario *cli_load(Arena *arena, ScenarioRequest request, Error *error);
/* The same for cli_request, with any warnings printed. */
Scenario *cli_scenario(const Call *call, Error *error);
void cli_warn(Strings warnings);
/* Opens the store and finds the game that the operand names. */
Store *cli_saved_game(const Call *call, GameId *game, Error *error);
/* Shows `look` the game whose number was typed, at its --revision or else as it stands. Nothing is played or saved. */
bool cli_look_at_game(const Call *call, const char *typed, bool (*look)(const Call *call, Game *game, Error *error),
                      Error *error);
/* Opens a file to read, or standard input for "-". `name` is set to what a message should call it. */
FILE *cli_open(const char *path, const char **name, Error *error);
/* A time in UTC, as "2025-10-25 12:00" by the local clock. Empty if it is no time. */
const char *cli_local_time(Arena *arena, const char *stamp);
Page cli_page(Arena *arena);
/* Shows what is keeping the player waiting, if there is a terminal to show it on; null wipes it. */
extern Thinking cli_thinking;
/* Each is false if standard output cannot be written. The page is emptied; the JSON's reference is taken. */
bool cli_print(Page *page, Error *error);
bool cli_print_text(const char *text, Error *error);
bool cli_print_json(json_t *json, Error *error);
bool cli_print_sheet(Sheet sheet, Error *error);
/* The sheet's tables. */
bool cli_print_csv(Sheet sheet, Error *error);

/* game_loop.c: shows a game and takes lines for it until it ends or the player stops. One who has `resumed` is reminded
 * of what happened last. */
bool table_play(Game *game, bool resumed, bool json, Error *error);
/* stepper.c: steps through a finished game until the player stops. It joins their saved ones only if they ask. */
bool stepper_run(const Call *call, const Game *game, Error *error);

/* What an installed Sandtable tells the system about itself. Both come from the commands' own descriptions, so neither
 * can fall behind them. `commands` ends with null. */

/* complete.c: a line for each word that could finish the last word of `line`, for the scripts in packaging/. */
void complete_line(const Command *const *commands, const char *line, Text *text);
/* man.c: the man page, in roff. */
void man_page(const Command *const *commands, Text *text);
