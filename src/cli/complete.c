#include "cli/cli.h"

#include <string.h>

typedef struct {
    Text *text;
    Arena *arena;
    Strings before;   /* the words that are finished, from the command's name on */
    const char *word; /* the one being typed */
    const char *lead; /* the start of it that every offer shares, such as "--set=" */
    const Command *command;
    const char *operand; /* null if it has not been given */
    int flag;            /* whose value is being typed, or -1 */
} Completion;

static void offer(const Completion *completion, const char *start, const char *end)
{
    const char *whole = arena_format(completion->arena, "%s%s%s", completion->lead, start, end);
    if (strncmp(whole, completion->word, strlen(completion->word)) == 0)
        text_format(completion->text, "%s\n", whole);
}

static Strings split(Arena *arena, const char *line)
{
    Strings words = {0};
    for (line += strspn(line, " \t"); *line; line += strspn(line, " \t")) {
        size_t length = strcspn(line, " \t");
        vector_add(arena, &words, arena_copy(arena, line, length));
        line += length;
    }
    return words;
}

static void offer_choices(const Completion *completion, const char *start, const char *choices)
{
    Strings words = split(completion->arena, choices ? choices : "");
    for (int i = 0; i < words.count; i++)
        offer(completion, start, words.at[i]);
}

static ScenarioRequest request_of(const Completion *completion)
{
    return cli_request(&(Call){.arena = completion->arena, .operand = completion->operand});
}

static void offer_scenarios(const Completion *completion)
{
    Listing listing = scenario_list(completion->arena, request_of(completion).folder);
    for (int i = 0; i < listing.count; i++)
        if (!listing.at[i].problem)
            offer(completion, listing.at[i].name, "");
}

static void offer_games(const Completion *completion)
{
    Error ignored;
    Store *store = store_open(cli_home(completion->arena), false, &ignored);
    json_t *games = store ? store_games(store, &ignored) : NULL;
    store_close(store);
    for (size_t i = 0; i < json_array_size(games); i++)
        offer(completion, json_string_value(json_object_get(json_array_get(games, i), "game")), "");
    json_decref(games);
}

static void offer_keys(const Completion *completion, const Field *fields, const char *path, const char *end)
{
    for (const Field *field = fields; field->name; field++) {
        const char *key = arena_format(completion->arena, "%s%s", path, field->name);
        if (field->type == FIELD_RECORD)
            offer_keys(completion, field->fields, arena_format(completion->arena, "%s.", key), end);
        else
            offer(completion, key, end);
    }
}

/* `value` is how the help writes what is wanted, such as "SIDE=WHO". */
static void offer_from_scenario(const Completion *completion, const char *value, const char *choices)
{
    Error ignored;
    const Scenario *scenario =
        completion->operand ? cli_load(completion->arena, request_of(completion), &ignored) : NULL;
    if (!scenario)
        return;
    if (strncmp(value, "KEY", 3) == 0)
        offer_keys(completion, scenario->rules->settings_fields, "", strchr(value, '=') ? "=" : "");
    Variants variants =
        strcmp(value, "VARIANT") == 0 ? scenario_offered_variants(completion->arena, scenario) : (Variants){0};
    EACH (const Variant, variant, variants)
        offer(completion, variant->name.key, "");
    for (int side = 0; strstr(value, "SIDE") && side < SIDES; side++) {
        const char *id = scenario_side(scenario, side).id;
        if (choices)
            offer_choices(completion, arena_format(completion->arena, "%s=", id), choices);
        else
            offer(completion, id, "");
    }
}

static void offer_value(const Completion *completion, const char *value, const char *choices)
{
    if (strstr(value, "SCENARIO"))
        offer_scenarios(completion);
    else if (strstr(value, "GAME") && !choices)
        offer_games(completion);
    else if (strncmp(value, "SIDE=", 5) != 0)
        offer_choices(completion, "", choices);
    offer_from_scenario(completion, value, choices);
}

/* The flag that a word names, if it is one that takes a value; or -1. */
static int flag_with_value(const Command *command, const char *word, size_t length)
{
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        const FlagAbout *about = flags_about(command, flag);
        if (about && about->value && length == strlen(about->name) + 2 && strncmp(word, "--", 2) == 0 &&
            strncmp(word + 2, about->name, length - 2) == 0)
            return flag;
    }
    return strcmp(word, "-o") == 0 && flags_about(command, FLAG_OUTPUT) ? FLAG_OUTPUT : -1;
}

static void read_arguments(Completion *completion)
{
    for (int i = 1; i < completion->before.count; i++) {
        const char *word = completion->before.at[i];
        if (completion->flag < 0 && word[0] != '-' && !completion->operand)
            completion->operand = word;
        completion->flag = flag_with_value(completion->command, word, strlen(word));
    }
    size_t name = strcspn(completion->word, "=");
    if (completion->flag < 0 && completion->word[name]) {
        completion->flag = flag_with_value(completion->command, completion->word, name);
        completion->lead = completion->flag < 0 ? "" : arena_copy(completion->arena, completion->word, name + 1);
    }
}

static void offer_arguments(Completion *completion)
{
    const Command *command = completion->command;
    read_arguments(completion);
    if (completion->flag >= 0) {
        const FlagAbout *about = flags_about(command, completion->flag);
        offer_value(completion, about->value, about->choices);
    } else if (completion->word[0] == '-') {
        for (int flag = 0; flag < FLAG_COUNT; flag++)
            if (flags_about(command, flag))
                offer(completion, "--", flags_about(command, flag)->name);
    } else if (command->operand && !completion->operand) {
        offer_value(completion, command->operand, NULL);
    } else if (command->operand && strstr(command->operand, " KEY")) {
        offer_from_scenario(completion, strstr(command->operand, "KEY"), NULL);
    }
}

void complete_line(const Command *const *commands, const char *line, Text *text)
{
    Completion completion = {text, text->arena, split(text->arena, line), .word = "", .lead = "", .flag = -1};
    Strings *before = &completion.before;
    if (before->count > 0 && !strchr(" \t", line[strlen(line) - 1]))
        completion.word = before->at[--before->count];
    if (before->count == 0)
        return;
    before->at++; /* past the program's name */
    before->count--;
    bool wants_command = before->count == 0 || (before->count == 1 && strcmp(before->at[0], "help") == 0);
    for (const Command *const *command = commands; *command; command++) {
        if (wants_command)
            offer(&completion, (*command)->name, "");
        else if (strcmp((*command)->name, before->at[0]) == 0)
            completion.command = *command;
    }
    if (completion.command)
        offer_arguments(&completion);
}
