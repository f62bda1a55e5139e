#include "support/table.h"

#include "kernel/narrator.h"
#include "scenario/fold.h"
#include "scenario/record.h"

Table table;

void table_open_with(const char *const *name_and_changes)
{
    if (table.rules)
        scenario_free(&table.scenario);
    arena_free(&table.arena);
    table = (Table){0};
    ScenarioRequest request = {.name = name_and_changes[0], .changes = name_and_changes + 1};
    while (request.changes[request.change_count])
        request.change_count++;
    Error error;
    check(scenario_load(&request, &table.scenario, &error), "%s", error.message);
    table.rules = table.scenario.rules;
    table.settings = table.scenario.settings;
    table.state = rule_set_opening(table.rules, table.settings, &table.arena);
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
