#include "cli/cli.h"

/* Words on a line of their own. The zero-width start keeps a leading stop or quote from being read as a request. */
static void add_words(Text *text, const char *font, const char *words)
{
    text_format(text, "\\&%s", font);
    for (; *words; words++) {
        const char *escaped = *words == '-'    ? "\\-"
                              : *words == '\\' ? "\\e"
                              : *words == '\'' ? "\\(aq"
                              : *words == '~'  ? "\\(ti"
                                               : NULL;
        if (escaped)
            text_add(text, escaped);
        else
            text_add_bytes(text, words, 1);
    }
    text_add(text, *font ? "\\fR\n" : "\n");
}

static void add_entry(Text *text, const char *term, const char *meaning)
{
    text_add(text, ".TP\n");
    add_words(text, "\\fB", term);
    add_words(text, "", meaning);
}

static void add_command(Text *text, const Command *command)
{
    text_format(text, ".SS \"%s%s%s\"\n", command->name, command->operand ? " " : "",
                command->operand ? command->operand : "");
    add_words(text, "", command->summary);
    if (command->more)
        add_words(text, "", command->more);
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        const FlagAbout *about = flags_about(command, flag);
        if (about && flag != FLAG_HELP)
            add_entry(text, flags_usage(text->arena, about), about->help);
    }
    text_add(text, ".PP\nFor example:\n");
    add_words(text, "\\fB", command->example);
}

void man_page(const Command *const *commands, Text *text)
{
    text_add(text, ".TH SANDTABLE 6 \"\" \"Sandtable " SANDTABLE_VERSION "\" Games\n.nh\n.ad l\n"
                   ".SH NAME\nsandtable \\- opponent, umpire and playtester for solo miniature wargames\n"
                   ".SH SYNOPSIS\n.B sandtable\n.RI [ COMMAND \" [\" OPTION ]...]\n.SH DESCRIPTION\n");
    add_words(text, "",
              "Sandtable runs the enemy, keeps the books and shows every throw, on the screen or beside your own "
              "figures and dice. With no command, it opens its table in your browser. Every command takes --help, and "
              "--version gives the release.");
    text_add(text, ".SH COMMANDS\n");
    for (; *commands; commands++)
        add_command(text, *commands);
    text_add(text, ".SH EXIT STATUS\n");
    add_entry(text, "0", "It worked.");
    add_entry(text, "1", "Something failed, such as writing to a full disk.");
    add_entry(text, "2", "The command, or a file that it was given, is wrong.");
    text_add(text, ".SH ENVIRONMENT\n");
    add_entry(text, "SANDTABLE_HOME",
              "The folder for your games and scenarios. Without it, $XDG_DATA_HOME/sandtable, or else "
              "~/.local/share/sandtable.");
    add_entry(text, "NO_COLOR", "If it is set, the terminal gets no colours.");
    add_entry(text, "COLUMNS", "The width of text that goes to a file or a pipe.");
    text_add(text, ".SH FILES\nIn that folder:\n");
    add_entry(text, "games.db", "Your saved games, photos and collection.");
    add_entry(text, "scenarios/", "Your own scenarios.");
    add_entry(text, "backed-up.json", "A note of what is in your backups, and not itself a backup.");
    text_add(text, ".SH SEE ALSO\n");
    add_words(text, "", "The manual, which begins at share/doc/sandtable/README.md where Sandtable is installed.");
}
