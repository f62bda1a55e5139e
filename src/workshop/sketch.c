#include "workshop/sketch.h"

#include "scenario/cards/cards.h"
#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/patch.h"
#include "scenario/read.h"
#include "scenario/record.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/slips.h"
#include "scenario/yaml/parse.h"
#include "workshop/overlay.h"

#include <string.h>

static void add_mistake(Sketch *sketch, const Error *mistake)
{
    /* The strict reading may have added a few words at the end. */
    for (int i = 0; i < sketch->mistakes.count; i++)
        if (strncmp(sketch->mistakes.at[i].message, mistake->message, strlen(mistake->message)) == 0)
            return;
    vector_add(&sketch->scenario.arena, &sketch->mistakes, *mistake);
}

static json_t *variants_json(const Scenario *scenario)
{
    json_t *variants = json_object();
    EACH (const Variant, variant, scenario->variants) {
        json_t *settings = json_array();
        for (const Field *field = scenario->rules->settings_fields; field->name; field++)
            if (variant->settings->kind == NODE_MAP && node_get(variant->settings, field->name))
                json_array_append_new(settings, json_string(field->name));
        json_object_set_new(variants, variant->name.text,
                            json_pack("{s:s, s:o}", "about", variant->about, "settings", settings));
    }
    return variants;
}

static json_t *read_values(Scenario *scenario, const Layers *layers, Slips *slips)
{
    Arena *arena = &scenario->arena;
    Reader reader = {arena, NULL, scenario->shelf->chain.at[0].label, NULL, &(Error){0}, NULL, scenario->shelf, slips};
    scenario->settings = read_settings(&reader, scenario->rules, &(Value){.layers = layers->settings});
    const HouseCards *cards = cards_sketch(arena, scenario, layers->cards, slips);
    scenario->cards = cards;
    json_t *values = record_as_written(cards_fields, cards_names(cards), cards, slips);
    json_object_update_new(values, json_pack("{s:s, s:s, s:s, s:o}", "title", scenario->title, "about", scenario->about,
                                             "credit", scenario->credit, "settings",
                                             record_as_written(scenario->rules->settings_fields, scenario->settings,
                                                               scenario->settings, slips)));
    json_object_set_new(values, "variants", variants_json(scenario));
    return values;
}

/* The file without what it says of its own. A nested scenario that it names is something else that it starts from. */
static const Node *bare_file(Arena *arena, const Node *root, const RuleSet *rules)
{
    static const char *const origins[] = {"extends", "rules", "rulebook", NULL};
    Node *bare = node_keeping(arena, root, origins), *settings = node_new(arena, NODE_MAP, root->origin);
    const Node *own = node_get(root, "settings");
    for (const Field *field = rules->settings_fields; own && field->name; field++) {
        const Node *nested = field->type == FIELD_SCENARIO ? node_get(own, field->name) : NULL;
        if (nested)
            node_put(arena, settings, node_text(arena, field->name, nested->origin),
                     nested->kind == NODE_MAP ? node_keeping(arena, nested, origins) : nested, NULL);
    }
    node_put(arena, bare, node_text(arena, "settings", root->origin), settings, NULL);
    return bare;
}

static bool read_leniently(Source source, const char *folder, Sketch *sketch, Error *error)
{
    Scenario *scenario = &sketch->scenario, parent = {0};
    Arena *arena = &scenario->arena;
    Layers layers, inherited;
    const Node *root = parse_file(arena, source.label, source.bytes, source.size, NULL, error);
    if (root && rulebook_is_file(root))
        return fail(error, "This is a rulebook, which has no values to change. Change its sentences or its text.");
    if (!root || !scenario_gather(source, root, folder, scenario, &layers, error) ||
        !scenario_gather(source, bare_file(arena, root, scenario->rules), folder, &parent, &inherited, error)) {
        scenario->rules = NULL;
        scenario_free(&parent);
        return false;
    }
    Slips slips = {0};
    sketch->values = read_values(scenario, &layers, &slips);
    sketch->inherited = read_values(&parent, &inherited, &(Slips){0});
    sketch->extends = scenario->shelf->chain.count > 1 ? scenario->shelf->chain.at[1].name : NULL;
    for (int i = 0; i < slips.mistakes.count; i++)
        add_mistake(sketch, &slips.mistakes.at[i]);
    scenario_free(&parent);
    return true;
}

bool sketch_open(Source source, const char *folder, Sketch *sketch, Error *error)
{
    *sketch = (Sketch){0};
    return read_leniently(source, folder, sketch, error);
}

void sketch_read(Source source, const char *folder, Sketch *sketch)
{
    *sketch = (Sketch){0};
    Arena *arena = &sketch->scenario.arena;
    Scenario strict;
    Error error;
    if (scenario_load_source(&(ScenarioRequest){.folder = folder}, source, &strict, &error)) {
        for (int i = 0; i < strict.warnings.count; i++)
            vector_add(arena, &sketch->warnings, arena_string(arena, strict.warnings.at[i]));
        sketch->misfits = json_object();
        EACH (const Variant, variant, strict.variants)
            if (!scenario_variant_fits(&strict, variant, &error))
                json_object_set_new(sketch->misfits, variant->name.text, json_string(error.message));
        scenario_free(&strict);
    } else {
        add_mistake(sketch, &error);
    }
    read_leniently(source, folder, sketch, &error);
}

void sketch_free(Sketch *sketch)
{
    json_decref(sketch->values);
    json_decref(sketch->inherited);
    json_decref(sketch->misfits);
    scenario_free(&sketch->scenario);
    *sketch = (Sketch){0};
}

const Field *sketch_nested_field(const Scenario *scenario)
{
    for (const Field *field = scenario->rules->settings_fields; field->name; field++)
        if (field->type == FIELD_SCENARIO)
            return field;
    return NULL;
}

/* Blanks a cell wherever a place's name may stand for it, so that it is written again as a number. */
static void forget_cell(const Field *field, json_t *value, const json_t *cell)
{
    const char *name;
    size_t index;
    json_t *part;
    if (field->places && json_equal(value, cell))
        json_string_set(value, "");
    for (const Field *inner = field->fields; inner && inner->name; inner++)
        forget_cell(inner, json_object_get(value, inner->name), cell);
    if (!field->item)
        return;
    json_array_foreach (value, index, part)
        forget_cell(field->item, part, cell);
    json_object_foreach (value, name, part)
        forget_cell(field->item, part, cell);
}

/* Blanks the cells in `settings` that a place which has gone may have given. */
static void forget_named_cells(const Field *fields, json_t *settings, const json_t *was, const json_t *now)
{
    const char *name;
    json_t *part;
    for (const Field *list = fields; list->name; list++) {
        json_t *before = json_object_get(was, list->name), *after = json_object_get(now, list->name);
        bool of_places = list->type == FIELD_NAMED && list->item->type == FIELD_CELL;
        json_object_foreach (of_places ? before : NULL, name, part)
            if (!json_object_get(after, name))
                forget_cell(&(Field){RECORD(fields)}, settings, part);
        Arena holder = {0};
        const RuleSet *nested = list->type == FIELD_SCENARIO ? rules_from_json(&holder, before) : NULL;
        if (nested && json_is_object(after))
            forget_named_cells(nested->settings_fields,
                               json_object_get(json_object_get(settings, list->name), "settings"),
                               json_object_get(before, "settings"), json_object_get(after, "settings"));
        arena_free(&holder);
    }
}

/* A copy of the sketch's own or inherited values, less whatever must be written again although it has not changed. */
static json_t *forgetting(const Sketch *sketch, const json_t *values, const json_t *now, const json_t *changes)
{
    json_t *copy = json_deep_copy(values), *change;
    size_t index;
    forget_named_cells(sketch->scenario.rules->settings_fields, json_object_get(copy, "settings"),
                       json_object_get(sketch->values, "settings"), json_object_get(now, "settings"));
    json_array_foreach (changes, index, change) {
        json_t *cells = json_is_true(json_object_get(change, "outright")) ? patch_find(copy, change) : NULL;
        json_string_set(cells, "");
        for (size_t i = 0; i < json_array_size(cells); i++)
            json_string_set(json_array_get(cells, i), "");
    }
    return copy;
}

const char *sketch_write(Arena *arena, const Sketch *sketch, const char *text, const json_t *values,
                         const json_t *changes, Error *error)
{
    Layout layout;
    if (!layout_read(arena, text, &layout, error))
        return NULL;
    json_t *was = forgetting(sketch, sketch->values, values, changes);
    json_t *inherited = forgetting(sketch, sketch->inherited, values, changes);
    const Node *root =
        overlay_revise(&layout, sketch->scenario.rules->settings_fields, json_to_node(arena, inherited, error),
                       json_to_node(arena, was, error), json_to_node(arena, values, error));
    text = root ? layout_revise(&layout, root, error) : NULL;
    json_decref(was);
    json_decref(inherited);
    return text;
}
