/* A scenario as a saved game keeps it. */
#include "kernel/expression.h"
#include "scenario/cards/cards.h"
#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/rulebook/rulebook.h"

/* A later release may change a built-in rulebook, so even that is kept. */
static json_t *settings_to_keep(const Scenario *scenario)
{
    json_t *settings = scenario_settings(scenario);
    const RuleSet *battles = scenario_battle_rules(scenario).rules;
    for (const Field *field = scenario->rules->settings_fields; battles && field->name; field++)
        if (field->type == FIELD_SCENARIO && rulebook_tree(battles))
            json_object_set_new(json_object_get(settings, field->name), "rulebook", rulebook_json(battles));
    return settings;
}

json_t *scenario_to_json(const Scenario *scenario)
{
    json_t *changes = json_strings(scenario->changes.at, scenario->changes.count);
    return json_pack("{si ss ss* ss ss ss ss so* so so so*}", "format", SCENARIO_FORMAT, "name", scenario->name,
                     "based_on", scenario->based_on, "title", scenario->title, "about", scenario->about, "credit",
                     scenario->credit, "rules", scenario->rules->name, "rulebook", rulebook_json(scenario->rules),
                     "changes", changes, "settings", settings_to_keep(scenario), "cards",
                     cards_count(scenario) ? cards_to_json(scenario) : NULL);
}

/* Names and changes are kept to the letter, with no tidying of their spaces. */
static bool read_verbatim(Arena *arena, const Node *node, const char **text, Error *error)
{
    if (!node || node->kind != NODE_TEXT || !text_is_printable(node->text))
        return fail(error, "A saved scenario's name and changes must be plain text.");
    *text = arena_string(arena, node->text);
    return true;
}

static bool read_changes(Scenario *scenario, const Node *changes, Error *error)
{
    if (changes->kind != NODE_LIST)
        return fail(error, "A saved scenario's changes must be a list.");
    for (int i = 0; i < changes->entries.count; i++) {
        const char *change;
        if (!read_verbatim(&scenario->arena, changes->entries.at[i].value, &change, error))
            return false;
        vector_add(&scenario->arena, &scenario->changes, change);
    }
    return true;
}

static bool read_saved(Scenario *scenario, const Node *root, Error *error)
{
    static const char *const keys[] = {"format",  "name",     "title", "about",    "credit",   "rules",
                                       "changes", "settings", "cards", "based_on", "rulebook", NULL};
    const Node *changes = node_get(root, "changes"), *based_on = node_get(root, "based_on");
    if (!document_check(root, keys, error) || !document_read_heading(scenario, root, NULL, NULL, error) ||
        !read_verbatim(&scenario->arena, node_get(root, "name"), &scenario->name, error) ||
        (based_on && !read_verbatim(&scenario->arena, based_on, &scenario->based_on, error)) ||
        (changes && !read_changes(scenario, changes, error)))
        return false;
    Entry layer = {.value = node_get(root, "settings")};
    if (!layer.value)
        return fail(error, "A saved scenario must have its settings.");
    scenario->settings = document_settle(&scenario->arena, scenario->rules, (Entries){1, &layer}, NULL, NULL, error);
    return scenario->settings;
}

static bool read_json(const json_t *json, Scenario *scenario, Error *error)
{
    *scenario = (Scenario){.title = "", .about = "", .credit = ""};
    Arena scratch = {0};
    const Node *root = json_to_node(&scratch, json, error);
    bool read =
        root && read_saved(scenario, root, error) && cards_replace(scenario, json_object_get(json, "cards"), error);
    arena_free(&scratch);
    scenario->rulebook = NULL;
    if (!read)
        scenario_free(scenario);
    return read;
}

/* Release 1.0.0 took some dice in one way that are now refused for having two meanings. This writes them so that they
 * have only the one, and returns whether there were any. */
static bool spell_out_dice(json_t *json)
{
    bool changed = false;
    const char *key;
    size_t index;
    json_t *value;
    json_object_foreach (json, key, value)
        changed |= spell_out_dice(value);
    json_array_foreach (json, index, value)
        changed |= spell_out_dice(value);
    const char *text = json_string_value(json);
    Arena arena = {0};
    Expression dice;
    if (text && !expression_read(&arena, text, LEEWAY_NONE, &dice, NULL) &&
        expression_read(&arena, text, LEEWAY_SAVED, &dice, NULL))
        changed = json_string_set(json, dice.text) == 0;
    arena_free(&arena);
    return changed;
}

bool scenario_from_json(const json_t *json, Scenario *scenario, Error *error)
{
    if (read_json(json, scenario, error))
        return true;
    json_t *copy = json_deep_copy(json);
    bool read = spell_out_dice(copy) && read_json(copy, scenario, error);
    json_decref(copy);
    return read;
}
