#include "cli/cli.h"

#include "base/number.h"
#include "umpire/seating.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

enum { FIRST_CODE = 256 };

static const FlagAbout flags[FLAG_COUNT] = {
    [FLAG_OPPONENT] = {"opponent", "HOW", "How well Sandtable plays: easy, sensible or strong.",
                       "easy sensible strong"},
    [FLAG_GENERAL] = {"general", "NAME",
                      "The enemy general's character in a land battle, such as cautious, steady, bold or rash.",
                      "cautious steady bold rash diced"},
    [FLAG_PLAYER] = {"player", "SIDE=WHO",
                     "Who gives a side's orders: you, novice (easy), drill (sensible), search (strong) or random.",
                     "you novice drill search random"},
    [FLAG_DICE] =
        {"dice", "[SIDE=]HOW",
         "auto has Sandtable throw; own asks you for each throw and card; main leaves the small ones to Sandtable.",
         "auto own main"},
    [FLAG_BATTLES] =
        {"battles", "HOW",
         "A campaign's battles: quick settles each at once; screen fights it here; table briefs you; ask offers all.",
         "ask quick screen table"},
    [FLAG_REAL_TABLE] = {"real-table", NULL,
                         "You are moving real figures: no move is too long, and you measure any range that is close."},
    [FLAG_NO_REAL_TABLE] = {"no-real-table", NULL, "Go by the screen's measurements again."},
    [FLAG_FIGURES] = {"figures", "WHICH",
                      "Keep diced armies within your collection: painted, owned, or any for no limit.",
                      "painted owned any"},
    [FLAG_ARMY] = {"army", "NAME", "The side that the units serve. Without it they serve any."},
    [FLAG_TYPE] = {"type", "NAME", "Add or change this type of unit."},
    [FLAG_PAINTED] = {"painted", "N", "How many of those units are painted."},
    [FLAG_UNPAINTED] = {"unpainted", "N", "How many more you own."},
    [FLAG_NOTE] = {"note", "TEXT", "Your own words on the units, or on the game played."},
    [FLAG_REMOVE] = {"remove", NULL, "Take that type off the list."},
    [FLAG_IMPORT] = {"import", "FILE", "Read a spreadsheet saved as CSV. Types and columns that it lacks are kept."},
    [FLAG_REPLACE] = {"replace", NULL, "Have the import drop the types that it does not list."},
    [FLAG_BLANK_ARMY] = {"blank-army", "WHICH",
                         "What a row with no army means: any, or the one above, as where cells were merged.",
                         "any above"},
    [FLAG_AS] = {"as", "NAME=TYPE",
                 "Import the units that the file calls NAME as that type; may be repeated. With --type, how it fights: "
                 "good foot."},
    [FLAG_TALLY] = {"tally", NULL, "List the games that you have played."},
    [FLAG_PLAYED] = {"played", "RULES", "Count a game played away from the screen, under any rules."},
    [FLAG_DATE] = {"date", "DATE", "When you played it, as 2017-04-30, if not today."},
    [FLAG_FORGET] = {"forget", "ENTRY", "Take an entry off the tally, by its number."},
    [FLAG_RULES] = {"rules", "NAME",
                    "Sandtable's rules for a period, such as ancients; own-book; or a book of your own."},
    [FLAG_TABLE] = {"table", "SIZE", "Your table: 6x4, in feet, unless you say otherwise, as in \"120x90 cm\"."},
    [FLAG_LENGTH] = {"length", "HOW", "How long a game: short, evening or long.", "short evening long"},
    [FLAG_MISSION] = {"mission", "NAME", "This mission, and not one that is diced."},
    [FLAG_KEEP] = {"keep", "PART=SEED",
                   "Keep the mission, ground, objectives, forces, arrivals or twist of another seed. May be repeated."},
    [FLAG_GAMES] = {"games", "N", "How many games to play."},
    [FLAG_SEED] = {"seed", "N", "The same seed gives the same dice."},
    [FLAG_PLAYOUTS] = {"playouts", "N",
                       "How many trial games search makes for each decision. The same number gives the same result."},
    [FLAG_THREADS] = {"threads", "N", "How many cores to use. The results do not depend on it."},
    [FLAG_USAGE] = {"usage", NULL, "Also count how often each order, rule and modifier comes into play."},
    [FLAG_VARIANT] = {"variant", "VARIANT", "Use one of the scenario's own variants."},
    [FLAG_SET] = {"set", "KEY=VALUE", "Change a setting. \"sandtable show\" lists them. May be repeated."},
    [FLAG_FOG] = {"fog", NULL, "Play a land battle, or a campaign's battles, in fog of war."},
    [FLAG_WITH] = {"with", "KEY=VALUE", "The change to try. May be repeated."},
    [FLAG_WITH_VARIANT] = {"with-variant", "VARIANT", "Try one of the scenario's own variants."},
    [FLAG_WITH_SCENARIO] = {"with-scenario", "SCENARIO", "Try another scenario or file for the same rule set."},
    [FLAG_INDEPENDENT] = {"independent", NULL,
                          "Give each version dice of its own, which takes more games to tell them apart."},
    [FLAG_SIDE] = {"side", "SIDE", "Whose wins to count."},
    [FLAG_TARGET] = {"target", "PERCENT",
                     "How often that side should win. Without it, the sides are to have equal chances."},
    [FLAG_GAME] = {"game", "GAME", "A number from \"sandtable games\"."},
    [FLAG_REVISION] = {"revision", "N", "The position after this step of the game, counting from 1."},
    [FLAG_BRIEFING] = {"briefing", NULL, "A campaign's battle, as a page for laying it out on your table."},
    [FLAG_PLAN] = {"plan", NULL, "The enemy general's plan beside what happened, after a battle or a peek."},
    [FLAG_WATCH] = {"watch", "GAME",
                    "Step through one game: its number, typical, shortest, longest, or a side for its biggest win.",
                    "typical shortest longest"},
    [FLAG_PART] = {"part", "PART", "Only this part: sheet, map, counters, cards, roster or briefing. May be repeated.",
                   "sheet map counters cards roster briefing"},
    [FLAG_SCALE] = {"scale", "SIZE",
                    "The size of a hex, a square or a table's inch, such as 30mm or 1.5in; page for one page; or true.",
                    "page true"},
    [FLAG_TURNS] = {"turns", "FROM..TO", "Only these turns, or days of a campaign. Either end may be left out."},
    [FLAG_BATTLE] = {"battle", "N", "Only this battle of a campaign."},
    [FLAG_STEPS] = {"steps", "FROM..TO", "Only these steps, which \"history\" lists in a game."},
    [FLAG_SINCE_LAST] = {"since-last", NULL, "Only what has happened since the last report."},
    [FLAG_TURN_BY_TURN] = {"turn-by-turn", NULL, "Tell every turn, and not just what mattered."},
    [FLAG_SALVAGE] = {"salvage", NULL, "Write all that is sound of a damaged game."},
    [FLAG_OUTPUT] = {"output", "FILE", "Write to this file. -o is short for it."},
    [FLAG_PORT] = {"port", "N", "Use this port. 0 picks a free one."},
    [FLAG_LAN] = {"lan", NULL, "Also serve a tablet on your home network, until you turn that off."},
    [FLAG_LAN_ADDRESS] = {"lan-address", "ADDRESS",
                          "Which of this computer's addresses a tablet is to use from now on, or auto."},
    [FLAG_NO_OPEN] = {"no-open", NULL, "Do not open the browser."},
    [FLAG_JSON] = {"json", NULL, "Write JSON, for another program to read."},
    [FLAG_CSV] = {"csv", NULL, "Write CSV, for a spreadsheet."},
    [FLAG_HELP] = {"help", NULL, "Show this help."},
};

static bool takes(const Command *command, Flag flag)
{
    return flag == FLAG_HELP || command->flags & TAKES(flag);
}

const FlagAbout *flags_about(const Command *command, Flag flag)
{
    if (!takes(command, flag))
        return NULL;
    return command->own_flags && command->own_flags[flag].name ? &command->own_flags[flag] : &flags[flag];
}

const char *flags_usage(Arena *arena, const FlagAbout *about)
{
    return arena_format(arena, "--%s%s%s", about->name, about->value ? " " : "", about->value ? about->value : "");
}

static bool unknown_flag(const Command *command, const char *typed, Arena *arena, Error *error)
{
    Guess guess = {.typed = arena_copy(arena, typed, strcspn(typed, "="))};
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (takes(command, flag))
            guess_offer(&guess, arena_format(arena, "--%s", flags[flag].name));
    return fail_guessing(error, &guess, "\"%.60s\" is not an option of \"%s\".", typed, command->name);
}

static bool read_operand(const Command *command, int count, char **operands, Call *call, Error *error)
{
    if (command->phrase) {
        for (int i = 0; i < count; i++)
            call->operand = i ? arena_format(call->arena, "%s %s", call->operand, operands[i]) : operands[0];
        return true;
    }
    const char *space = command->operand ? strchr(command->operand, ' ') : NULL;
    int most = space ? 2 : command->operand ? 1 : 0;
    if (count > most)
        return fail(error, "\"%.60s\" is more than \"%s\" needs. For example: %s", operands[most], command->name,
                    command->example);
    if (command->operand && count < most && command->operand[0] != '[')
        return fail(error, "\"%s\" needs a %.*s%s%s. For example: %s", command->name,
                    (int)strcspn(command->operand, " "), command->operand, space ? " and a" : "", space ? space : "",
                    command->example);
    call->second = count > 1 ? operands[1] : NULL;
    call->operand = count ? operands[0] : NULL;
    return true;
}

bool flags_read(const Command *command, int count, char **arguments, Call *call, Error *error)
{
    struct option options[FLAG_COUNT + 1] = {{0}};
    for (int flag = 0, used = 0; flag < FLAG_COUNT; flag++)
        if (takes(command, flag))
            options[used++] = (struct option){flags[flag].name, flags[flag].value ? required_argument : no_argument,
                                              NULL, FIRST_CODE + flag};
    for (int code;
         (code = getopt_long(count, arguments, takes(command, FLAG_OUTPUT) ? ":ho:" : ":h", options, NULL)) != -1;) {
        if (code == ':')
            return fail(error, "%.60s needs a value. \"sandtable %s --help\" says more.", arguments[optind - 1],
                        command->name);
        if (code == '?')
            return unknown_flag(command,
                                optopt && optopt < FIRST_CODE ? arena_format(call->arena, "-%c", optopt)
                                                              : arguments[optind - 1],
                                call->arena, error);
        Flag flag = code == 'h' ? FLAG_HELP : code == 'o' ? FLAG_OUTPUT : code - FIRST_CODE;
        vector_add(call->arena, &call->flags[flag], optarg ? optarg : "");
    }
    if (flags_value(call, FLAG_JSON) && flags_value(call, FLAG_CSV))
        return fail(error, "Give either --json or --csv.");
    return flags_value(call, FLAG_HELP) || read_operand(command, count - optind, arguments + optind, call, error);
}

void flags_help(const Command *command, Page *page)
{
    Sheet sheet = {page->text.arena};
    sheet_heading(&sheet, "sandtable %s%s%s [OPTIONS]", command->name, command->operand ? " " : "",
                  command->operand ? command->operand : "");
    sheet_paragraph(&sheet, "%s %s", command->summary, command->more ? command->more : "");
    sheet_table(&sheet, "");
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        if (takes(command, flag)) {
            sheet_row(&sheet, flags_usage(sheet.arena, flags_about(command, flag)));
            sheet_add_cell(&sheet, flags_about(command, flag)->help);
        }
    }
    page_sheet(page, &sheet);
    text_format(&page->text, "\nExample:\n  %s\n", command->example);
}

const char *flags_value(const Call *call, Flag flag)
{
    const Strings *values = &call->flags[flag];
    return values->count ? values->at[values->count - 1] : NULL;
}

bool flags_number(const Call *call, Flag flag, uint64_t least, uint64_t most, uint64_t *value, Error *error)
{
    const char *text = flags_value(call, flag), *rest = text;
    if (!text)
        return true;
    int grouped;
    bool read = number_read_unsigned(text, value);
    if (!read && strchr(text, ',') && number_scan_fixed(&rest, 0, &grouped) && !*rest && grouped >= 0 &&
        grouped < 1000000000) {
        *value = (uint64_t)grouped;
        read = true;
    }
    return (read && *value >= least && *value <= most) ||
           fail(error, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%.60s\".", flags[flag].name,
                least, most, text);
}

bool flags_seating(const Call *call, const Scenario *scenario, Seating *seating, Error *error)
{
    const Strings *players = &call->flags[FLAG_PLAYER], *dice = &call->flags[FLAG_DICE];
    const char *battles = flags_value(call, FLAG_BATTLES);
    bool real = flags_value(call, FLAG_REAL_TABLE), screen = flags_value(call, FLAG_NO_REAL_TABLE);
    const char *opponent = flags_value(call, FLAG_OPPONENT);
    uint64_t playouts = (uint64_t)seating->playouts;
    if (!flags_number(call, FLAG_PLAYOUTS, 0, MOST_PLAYOUTS, &playouts, error))
        return false;
    seating->playouts = (int)playouts;
    if (real && screen)
        return fail(error, "Give either --real-table or --no-real-table.");
    if (real || screen)
        seating->real_table = real;
    return seating_read_players(scenario, players->at, players->count, call->arena, seating, error) &&
           (!opponent || seating_read_opponent(scenario, opponent, call->arena, seating, error)) &&
           seating_read_dice(scenario, dice->at, dice->count, call->arena, seating, error) &&
           (!battles || seating_read_battles(battles, call->arena, seating, error));
}
