#include "view/contrast/contrast.h"

#include "cards/words.h"
#include "scenario/departures.h"
#include "scenario/fold.h"
#include "scenario/rulebook/rulebook.h"
#include "view/contrast/map.h"
#include "view/contrast/sheets.h"

#include <string.h>

#define add_line(arena, lines, ...) vector_add(arena, lines, arena_format(arena, __VA_ARGS__))

/* Mechanisms */

static const char *activation_of(Arena *arena, const RuleSet *rules)
{
    static const char *const names[] = {"every unit", "a deck", "a hand", "a bag", "units in turn", NULL};
    static const char *const words[] = {"every unit", "by a deck of cards", "by a hand of cards",
                                        "by tokens from a bag", "one unit each, turn about"};
    const Node *node = rulebook_tree(rules);
    for (const char *const *key = NAMES("turn", "activation", "by"); *key && node && node->kind == NODE_MAP; key++)
        node = node_get(node, *key);
    const char *name = node && *node->text ? text_spaced(arena, fold(arena, node->text)) : names[0];
    int known = name_find(names, name);
    return known >= 0 ? words[known] : arena_format(arena, "by %s", name);
}

/* A value for one rulebook's field that is as near as may be to the value of another's. `own` may be null. */
static json_t *nearest_value(const Field *field, const json_t *own, const Field *other, const json_t *value)
{
    if (!other || other->type != field->type || !value)
        return json_deep_copy(own);
    const char *name;
    size_t index;
    json_t *part, *near = field->type == FIELD_LIST ? json_array() : json_object();
    if (field->type == FIELD_RECORD) {
        for (const Field *one = field->fields; one->name; one++)
            if ((part = nearest_value(one, json_object_get(own, one->name), field_find(other->fields, one->name),
                                      json_object_get(value, one->name))))
                json_object_set_new(near, one->name, part);
    } else if (field->type == FIELD_NAMED) {
        json_object_foreach ((json_t *)value, name, part)
            json_object_set_new(near, name, nearest_value(field->item, json_object_get(own, name), other->item, part));
    } else if (field->type == FIELD_LIST) {
        json_array_foreach (value, index, part)
            json_array_append_new(near, nearest_value(field->item, json_array_get(own, index), other->item, part));
    } else {
        json_decref(near);
        near = json_deep_copy(value);
    }
    return near;
}

/* The old rules are given the new settings if they will take them, so that the sheets differ in mechanisms alone. */
static Sheet old_sheet(Arena *arena, const Scenario *before, const Scenario *after)
{
    json_t *own = scenario_settings(before), *wanted = scenario_settings(after);
    json_t *near = nearest_value(&(Field){RECORD(before->rules->settings_fields)}, own,
                                 &(Field){RECORD(after->rules->settings_fields)}, wanted);
    Scenario mixed;
    const Settings *settings = before->settings;
    if (scenario_with_settings(before, near, &mixed, &(Error){0})) {
        settings = mixed.settings;
        arena_adopt(arena, &mixed.arena);
    }
    json_decref(own);
    json_decref(wanted);
    json_decref(near);
    Sheet sheet = {arena};
    before->rules->sheet(settings, &sheet);
    return sheet;
}

static void add_mechanisms(Arena *arena, const RuleSet *before, Sheet was, BattleRules after, Strings *lines)
{
    const char *old = activation_of(arena, before), *new = activation_of(arena, after.rules);
    bool swapped = strcmp(old, new) != 0;
    if (swapped)
        add_line(arena, lines, "Activation: now %s (was %s)", new, old);
    Sheet is = {arena, .staged = was.staged};
    after.rules->sheet(after.settings, &is);
    contrast_sheets(arena, &was, &is, swapped ? "The turn" : NULL, lines);
}

/* False if there is nothing of the kind to tell. */
static bool add_battle_mechanisms(Arena *arena, BattleRules before, BattleRules after, Strings *lines)
{
    if (before.rules == after.rules || !rules_are_akin(before.rules, after.rules) ||
        strcmp(before.rules->name, after.rules->name) != 0)
        return false;
    Sheet was = {arena, .staged = true};
    Strings own = {0};
    before.rules->sheet(before.settings, &was);
    add_mechanisms(arena, before.rules, was, after, &own);
    for (int i = 0; i < own.count; i++)
        add_line(arena, lines, "In battles. %s", own.at[i]);
    return own.count > 0;
}

/* Cards */

/* Null if it has no such card. */
static const char *card_called(Arena *arena, const Scenario *scenario, const char *label)
{
    for (int i = 0; i < cards_count(scenario); i++)
        if (strcmp(card_label(arena, scenario, i), label) == 0)
            return card_text(arena, scenario, cards_at(scenario, i));
    return NULL;
}

static void add_cards(Arena *arena, const Scenario *before, const Scenario *after, Strings *lines)
{
    int first = lines->count;
    for (int i = 0; i < cards_count(after); i++) {
        const char *label = card_label(arena, after, i), *was = card_called(arena, before, label);
        const char *is = card_text(arena, after, cards_at(after, i));
        if (!was)
            add_line(arena, lines, "New card, %s: %s", label, is);
        else if (strcmp(was, is) != 0)
            add_line(arena, lines, "The card %s: now \"%s\" (was \"%s\")", label, is, was);
    }
    for (int i = 0; i < cards_count(before); i++)
        if (!card_called(arena, after, card_label(arena, before, i)))
            add_line(arena, lines, "The card %s is gone", card_label(arena, before, i));
    json_t *old = cards_to_json(before), *new = cards_to_json(after);
    if (lines->count == first && cards_count(after) > 0 && !json_equal(old, new))
        add_line(arena, lines, "The house-rule cards have changed, but read as they did");
    json_decref(old);
    json_decref(new);
}

/* Settings */

static bool is_within(const char *path, const char *setting)
{
    size_t length = strlen(setting);
    return strncmp(path, setting, length) == 0 && (!path[length] || path[length] == '.');
}

/* That a list is in another order goes without saying, if something has been put into it. `told` is a setting that
 * needs no more telling, or null. */
static void add_settings(Arena *arena, const Scenario *scenario, Differences found, const char *told, Strings *lines)
{
    Differences left = {0};
    EACH (const Difference, one, found)
        if (!(told && is_within(one->path, told)) && !(one > found.at && is_within(one[-1].path, one->path)))
            vector_add(arena, &left, *one);
    Strings brief = departures_in_brief(arena, scenario, left);
    for (int i = 0; i < brief.count; i++)
        vector_add(arena, lines, brief.at[i]);
}

static bool is_rules_for_battles(const Scenario *scenario, const Difference *difference)
{
    const Field *field = field_find(scenario->rules->settings_fields, difference->path);
    return field && field->type == FIELD_SCENARIO;
}

Strings contrast_scenarios(Arena *arena, const Scenario *before, const Scenario *after, bool with_table)
{
    Strings lines = {0};
    if (!rules_are_akin(before->rules, after->rules)) {
        add_line(arena, &lines, "The rules: now %s (was %s)", rule_set_guide(after->rules)->title,
                 rule_set_guide(before->rules)->title);
        return lines;
    }
    const char *parts = before->rules != after->rules ? rulebook_difference(arena, before->rules, after->rules) : NULL;
    if (parts)
        add_mechanisms(arena, before->rules, old_sheet(arena, before, after),
                       (BattleRules){after->rules, after->settings}, &lines);
    bool battles_told =
        add_battle_mechanisms(arena, scenario_battle_rules(before), scenario_battle_rules(after), &lines);
    Departures found = departures_from(arena, before, after);
    Differences settings = {0};
    EACH (const Difference, one, found.of_rules)
        if (*one->change && !(battles_told && is_rules_for_battles(after, one)))
            vector_add(arena, &settings, *one);
    add_settings(arena, after, settings, NULL, &lines);
    if (parts && lines.count == 0)
        add_line(arena, &lines, "The rulebook is %s, but its sheet reads as it did", parts);
    add_cards(arena, before, after, &lines);
    if (with_table)
        add_settings(arena, after, found.of_table, contrast_maps(arena, before, after, &lines), &lines);
    return lines;
}
