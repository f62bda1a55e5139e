/* A scenario as a file that explains itself. */
#include "scenario/cards/cards.h"
#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/merge.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/emit.h"

#include <string.h>

static const Node *grid_as_block(Arena *arena, const Node *rows)
{
    Text lines = text_new(arena);
    for (int i = 0; i < rows->entries.count; i++)
        text_format(&lines, "%s\n", rows->entries.at[i].value->text);
    Node *block = node_text(arena, lines.data, rows->origin);
    block->block = true;
    return block;
}

/* The value as a file should have it: a grid as a block, and a named list shutting out any entries that a default
 * would otherwise add to it. */
static const Node *for_a_file(Arena *arena, const Field *field, const Node *node, bool under_default)
{
    if (field->type == FIELD_GRID && node->entries.count > 0)
        return grid_as_block(arena, node);
    if (node->kind == NODE_TEXT)
        return node;
    under_default = under_default || (field->fallback && strchr(field->fallback, ':'));
    Node *copy = node_new(arena, node->kind, node->origin);
    for (int i = 0; i < node->entries.count; i++) {
        Entry entry = node->entries.at[i];
        const Field *part = field->item ? field->item : &field->fields[i];
        entry.value = for_a_file(arena, part, entry.value, under_default && field->type != FIELD_LIST);
        vector_add(arena, &copy->entries, entry);
    }
    if (field->type == FIELD_NAMED && under_default)
        node_put(arena, copy, node_text(arena, MERGE_THE_REST, node->origin),
                 node_text(arena, MERGE_REMOVE, node->origin), NULL);
    return copy;
}

static void write_range(const Field *field, Text *text)
{
    if (field->type == FIELD_GRID) {
        for (int i = 0; field->choices && field->symbols[i]; i++)
            text_format(text, "%s%c %s", i ? ", " : "", field->symbols[i], field->choices[i]);
    } else if (field->item) {
        if (field->least == 0)
            text_add(text, "up to ");
        else if (field->least < field->most)
            text_format(text, "%d to ", field->least);
        text_format(text, "%d %s", field->most, field->noun ? field->noun : "items");
        Text each = text_new(text->arena);
        write_range(field->item, &each);
        if (each.length > 0)
            text_format(text, ", each %s", each.data);
    } else if (field->type < FIELD_SCENARIO) {
        field_write_range(field, text);
    }
}

/* A field's help and range, and below them those of any record in it. */
static void explain(Text *out, int indent, const Field *field, int inset)
{
    Text words = text_new(out->arena), range = text_new(out->arena);
    write_range(field, &range);
    if (inset > 0)
        text_format(&words, "%s: ", field->name);
    if (field->help)
        text_format(&words, "%s ", field->help);
    if (range.length > 0)
        text_format(&words, "(%s)", range.data);
    if (words.length > 0)
        emit_comment(out, indent, inset, words.data);
    while (field->item)
        field = field->item;
    for (const Field *part = field->fields; part && part->name; part++)
        explain(out, indent, part, inset + 2);
}

static void write_cards(Text *out, int indent, const Scenario *scenario)
{
    json_t *json = cards_to_json(scenario);
    const Node *cards = cards_as_written(out->arena, json);
    if (cards->entries.count > 0) {
        text_add(out, "\n");
        explain(out, indent, cards_fields, 0);
        emit_entry(out, indent, "cards", cards);
    }
    json_decref(json);
}

/* A stock is long, and seldom what is looked for, so it comes last. */
static void write_settings(Text *out, int indent, const RuleSet *rules, const Settings *settings, const Node *written)
{
    text_format(out, "%*ssettings:", indent, "");
    indent += 2;
    for (int i = 0, count = written->entries.count; i < 2 * count; i++) {
        const Field *field = &rules->settings_fields[i % count];
        const Node *value = written->entries.at[i % count].value;
        if (field->stock != (i >= count))
            continue;
        text_add(out, "\n");
        explain(out, indent, field, 0);
        if (field->type == FIELD_SCENARIO && value->kind == NODE_MAP) {
            const BattleRules *nested = (const void *)((const char *)settings + field->offset);
            text_format(out, "%*s%s:\n", indent, "", field->name);
            rules_emit(out, indent + 2, nested->rules);
            write_settings(out, indent + 2, nested->rules, nested->settings, node_get(value, "settings"));
            write_cards(out, indent + 2, nested->scenario);
        } else {
            emit_entry(out, indent, field->name, for_a_file(out->arena, field, value, false));
        }
    }
}

/* A variant was written for the scenario's own settings, and may not fit them once they have been changed. */
static bool still_fits(const Scenario *scenario, const Node *settings, const Variant *variant)
{
    Scenario trial = {.rules = scenario->rules, .rulebook = rulebook_tree(scenario->rules)};
    Entry layers[] = {{.value = settings}, {.value = variant->settings}};
    bool fits = document_change_rulebook(&trial, variant->rulebook, NULL) &&
                document_settle(&trial.arena, trial.rules, (Entries){2, layers}, scenario->shelf, NULL, NULL);
    scenario_free(&trial);
    return fits;
}

static void write_variants(Text *out, const Scenario *scenario, const Node *settings)
{
    text_add(out, scenario->variants.count ? "\nvariants:\n" : "");
    EACH (const Variant, variant, scenario->variants) {
        if (!still_fits(scenario, settings, variant)) {
            emit_comment(out, 2, 0, "One is left out here, because it does not fit the settings above.");
            continue;
        }
        emit_entry(out, 2, variant->name.text, &(Node){.text = ""});
        if (*variant->about)
            emit_prose(out, 4, "about", variant->about);
        if (variant->rulebook)
            emit_entry(out, 4, "rulebook", variant->rulebook);
        emit_entry(out, 4, "settings", variant->settings);
    }
}

const char *scenario_to_yaml(Arena *arena, const Scenario *scenario)
{
    Arena scratch = {0};
    Text out = text_new(&scratch);
    text_format(&out, "format: %d\n", SCENARIO_FORMAT);
    rules_emit(&out, 0, scenario->rules);
    emit_prose(&out, 0, "title", scenario->title);
    if (*scenario->about)
        emit_prose(&out, 0, "about", scenario->about);
    if (*scenario->credit)
        emit_prose(&out, 0, "credit", scenario->credit);
    json_t *json = scenario_settings(scenario);
    const Node *settings = json_to_node(&scratch, json, NULL);
    if (settings) {
        text_add(&out, "\n");
        write_settings(&out, 0, scenario->rules, scenario->settings, settings);
        write_cards(&out, 0, scenario);
        write_variants(&out, scenario, settings);
    }
    const char *yaml = arena_string(arena, out.data);
    json_decref(json);
    arena_free(&scratch);
    return yaml;
}
