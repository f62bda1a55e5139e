#include "support/table.h"

#include "kernel/narrator.h"
#include "scenario/document.h"
#include "scenario/fold.h"
#include "scenario/record.h"
#include "scenario/staging.h"

#include <stdlib.h>

Table table;

static void open_table(const char *name, const char *text, const char *const *changes)
{
    Arena before = table.arena;
    if (table.rules)
        scenario_free(&table.scenario);
    table = (Table){0};
    ScenarioRequest request = {.name = name, .changes = changes};
    while (request.changes[request.change_count])
        request.change_count++;
    Error error;
    bool loaded =
        text ? scenario_load_source(&request, (Source){name, name, NULL, text, strlen(text)}, &table.scenario, &error)
             : scenario_load(&request, &table.scenario, &error);
    arena_free(&before);
    check(loaded, "%s", error.message);
    table.rules = table.scenario.rules;
    table.settings = table.scenario.settings;
    table.state = rule_set_opening(table.rules, table.settings, &table.arena);
}

void table_open_with(const char *const *name_and_changes)
{
    open_table(name_and_changes[0], NULL, name_and_changes + 1);
}

void table_open_text(const char *text, const char *const *changes)
{
    open_table("test", text, changes);
}

void table_edit_with(const char *const *changes)
{
    const RuleSet *rules = table.rules;
    Error error;
    for (; *changes; changes++)
        check(record_change(rules->state_fields, table.settings, table.state, rules->state_size, *changes, &error),
              "%s", error.message);
    if (rules->edit)
        rules->edit(table.settings, table.state);
    check(rules->invariants(table.settings, table.state, &error), "%s", error.message);
}

int table_pending(void)
{
    return table.rules->pending(table.settings, table.state);
}

static bool read_legal_order(const char *text, Order *order, Error *error)
{
    check(decider_gives_orders(table_pending()), "Nobody is waiting to give \"%s\".", text);
    return order_read(table.rules->verbs, table.settings, fold(&table.arena, text), order, error) &&
           table.rules->check_order(table.settings, table.state, *order, error);
}

const char *table_refusal(const char *order)
{
    Order read;
    Error error;
    check(!read_legal_order(order, &read, &error), "\"%s\" was allowed.", order);
    return arena_string(&table.arena, error.message);
}

/* Puts the script's next throw on the tape, if it is the one wanted. */
static void take_throw(Tape *tape, const char **script)
{
    const char *label = tape->wanted.label;
    *script += strspn(*script, "; ");
    size_t length = strlen(label);
    check(strncmp(*script, label, length) == 0 && (*script)[length] == ':',
          "The rules throw \"%s\", where the script has \"%s\".", label, *script);
    *script += length + 1;
    length = strcspn(*script, ";");
    Error error;
    check(tape_read_wanted(tape, fold(tape->arena, arena_copy(tape->arena, *script, length)), &error), "%s: %s", label,
          error.message);
    *script += length;
}

const char *table_step(const char *order, const char *script)
{
    const RuleSet *rules = table.rules;
    Order given = NO_ORDER;
    Error error;
    if (*order)
        check(read_legal_order(order, &given, &error), "%s: %s", order, error.message);
    else
        check(table_pending() == DECIDER_NOBODY, "This is not a step that nobody decides.");
    Tape tape;
    tape_start(&tape, &table.arena, (Random){0});
    tape.own[0] = tape.own[1] = true;
    tape.dice.measures = given.rough;
    const State *before = arena_copy(&table.arena, table.state, rules->state_size);
    Narrator narrator = narrator_new(rules, table.settings, table.state, &tape);
    while (rules->apply(table.settings, table.state, given, &tape.dice, &narrator.log), tape.stopped) {
        take_throw(&tape, &script);
        tape_rewind(&tape);
        memcpy(table.state, before, rules->state_size);
        narrator = narrator_new(rules, table.settings, table.state, &tape);
    }
    check(!script[strspn(script, "; ")], "The rules never threw \"%s\".", script);
    check(rules->invariants(table.settings, table.state, &error), "%s", error.message);
    Text log = text_new(&table.arena);
    for (int i = 0; i < narrator.told.count; i++)
        text_format(&log, "%s\n", narrator.told.at[i].text);
    return log.data;
}

const char *table_units(const char *const *units)
{
    Text list = text_new(&table.arena);
    for (; *units; units++) {
        const char *type = strchr(*units, ',') + 1, *square = strchr(type, ',') + 1;
        text_format(&list, "{id: %.*s type:%.*s square:%s}, ", (int)(type - *units), *units, (int)(square - type), type,
                    square);
    }
    return list.data;
}

static const json_t *item_called(const json_t *list, const char *name)
{
    size_t index;
    const json_t *item;
    json_array_foreach (list, index, item) {
        const char *tag = json_string_value(json_object_get(item, "id"));
        if (strcmp(tag ? tag : arena_format(&table.arena, "%zu", index + 1), name) == 0)
            return item;
    }
    return NULL;
}

const char *table_value(const char *path)
{
    json_t *position = record_to_json(table.rules->state_fields, table.settings, table.state);
    const json_t *part = position;
    while (part && *path) {
        size_t length = strcspn(path, ".");
        const char *name = arena_copy(&table.arena, path, length);
        part = json_is_array(part) ? item_called(part, name) : json_object_get(part, name);
        path += length + (path[length] == '.');
    }
    char *dumped = part ? json_dumps(part, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
    const char *text =
        part ? arena_string(&table.arena, json_is_string(part) ? json_string_value(part) : dumped) : NULL;
    free(dumped);
    json_decref(position);
    return text;
}

void table_assert_value(const char *file, int line, const char *path, const char *expected)
{
    const char *value = table_value(path);
    if (!value || strcmp(value, expected) != 0)
        test_fail(file, line, "%s is %s, and not %s.", path, value ? value : "not there", expected);
}

void table_reload(void)
{
    json_t *saved = record_to_json(table.rules->state_fields, table.settings, table.state);
    Error error;
    memset(table.state, 0, table.rules->state_size);
    bool read = record_from_json(table.rules->state_fields, table.settings, saved, table.state, &error);
    json_decref(saved);
    check(read && table.rules->invariants(table.settings, table.state, &error), "%s", error.message);
}

const char *table_ending(int *winner)
{
    assert_int_equal(table_pending(), DECIDER_OVER);
    Outcome outcome = table.rules->outcome(table.settings, table.state, (Reading[MOST_MEASURES]){{0}});
    *winner = outcome.winner;
    return table.rules->reasons[outcome.reason];
}

void table_stage(const Battle *battle)
{
    table.settings = scenario_stage(&table.scenario, battle, &table.arena)->settings;
    table.state = rule_set_opening(table.rules, table.settings, &table.arena);
}
