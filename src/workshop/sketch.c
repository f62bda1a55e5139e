#include "workshop/sketch.h"

#include "scenario/cards/cards.h"
#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/patch.h"
#include "scenario/read.h"
#include "scenario/record.h"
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

/* The sides, for cards to name, are known only from settings that are sound. */
static void name_sides(Scenario *scenario, Entries layers, HouseCards *cards)
{
    Arena scratch = {0};
    const Settings *settings = NULL;
    for (; !settings && layers.count >= 0; layers.count--)
        settings = document_settle(&scratch, scenario->rules, layers, scenario->shelf, NULL, &(Error){0});
    for (int i = 0; settings && i < SIDES; i++)
        cards_name_side(&scenario->arena, cards, i, scenario->rules->side(settings, i));
    arena_free(&scratch);
}

static json_t *read_values(Scenario *scenario, const Layers *layers, const HouseCards *sides, Slips *slips)
{
    Arena *arena = &scenario->arena;
    Reader reader = {arena, NULL, scenario->shelf->chain.at[0].label, NULL, &(Error){0}, NULL, scenario->shelf, slips};
    scenario->settings = read_settings(&reader, scenario->rules, &(Value){.layers = layers->settings});
    HouseCards *cards = arena_copy(arena, sides, sizeof *sides);
    reader.settings = cards_names(cards);
    (void)read_struct(&reader, cards_fields, layers->cards, cards);
    scenario->cards = cards;
    json_t *values = record_as_written(cards_fields, reader.settings, cards, slips);
    json_object_update_new(values, json_pack("{s:s, s:s, s:s, s:o}", "title", scenario->title, "about", scenario->about,
                                             "credit", scenario->credit, "settings",
                                             record_as_written(scenario->rules->settings_fields, scenario->settings,
                                                               scenario->settings, slips)));
    return values;
}

/* The file without what it says of its own. A nested scenario that it names is something else that it starts from. */
static const Node *bare_file(Arena *arena, const Node *root, const RuleSet *rules)
{
    static const char *const origins[] = {"extends", "rules", NULL};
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
    if (!root || !scenario_gather(source, root, folder, scenario, &layers, error) ||
        !scenario_gather(source, bare_file(arena, root, scenario->rules), folder, &parent, &inherited, error)) {
        scenario->rules = NULL;
        scenario_free(&parent);
        return false;
    }
    HouseCards *sides = arena_alloc(arena, sizeof *sides);
    for (int i = 0; i < SIDES; i++)
        cards_name_side(arena, sides, i, (Side){.id = "?", .name = "?"});
    name_sides(scenario, layers.settings, sides);
    Slips slips = {0};
    sketch->values = read_values(scenario, &layers, sides, &slips);
    sketch->inherited = read_values(&parent, &inherited, sides, &(Slips){0});
    sketch->extends = scenario->shelf->chain.count > 1 ? scenario->shelf->chain.at[1].name : NULL;
    for (int i = 0; i < slips.mistakes.count; i++)
        add_mistake(sketch, &slips.mistakes.at[i]);
    scenario_free(&parent);
    return true;
}

void sketch_read(Source source, const char *folder, Sketch *sketch)
{
    *sketch = (Sketch){0};
    Arena *arena = &sketch->scenario.arena;
    Scenario strict;
    Error error;
    if (scenario_load_source(&(ScenarioRequest){.folder = folder, .check_variants = true}, source, &strict, &error)) {
        for (int i = 0; i < strict.warnings.count; i++)
            vector_add(arena, &sketch->warnings, arena_string(arena, strict.warnings.at[i]));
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
    scenario_free(&sketch->scenario);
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
    json_array_foreach (field->item ? value : NULL, index, part)
        forget_cell(field->item, part, cell);
    json_object_foreach (field->item ? value : NULL, name, part)
        forget_cell(field->item, part, cell);
}

/* Blanks whatever in `values` must be written again although it has not changed. `was` and `now` are settings. */
static void forget_named_cells(const Field *fields, json_t *values, const json_t *was, const json_t *now,
                               const json_t *changes)
{
    const char *name;
    size_t index;
    json_t *part;
    for (const Field *list = fields; list->name; list++) {
        bool of_places = list->type == FIELD_NAMED && list->item->type == FIELD_CELL;
        json_object_foreach (of_places ? json_object_get(was, list->name) : NULL, name, part)
            if (!json_object_get(json_object_get(now, list->name), name))
                forget_cell(&(Field){RECORD(fields)}, json_object_get(values, "settings"), part);
    }
    json_array_foreach (changes, index, part) {
        json_t *cells = json_is_true(json_object_get(part, "outright")) ? patch_find(values, part) : NULL;
        json_string_set(cells, "");
        for (size_t i = 0; i < json_array_size(cells); i++)
            json_string_set(json_array_get(cells, i), "");
    }
}

const char *sketch_change(Arena *arena, Source source, const char *folder, const json_t *changes, Error *error)
{
    Sketch sketch = {0};
    Layout layout;
    const Node *root = NULL;
    bool read = read_leniently(source, folder, &sketch, error) && layout_read(arena, source.bytes, &layout, error);
    json_t *was = json_deep_copy(sketch.values), *now = json_deep_copy(was);
    if (read && patch_apply(now, changes, error)) {
        const Field *fields = sketch.scenario.rules->settings_fields;
        const json_t *before = json_object_get(sketch.values, "settings"), *after = json_object_get(now, "settings");
        forget_named_cells(fields, was, before, after, changes);
        forget_named_cells(fields, sketch.inherited, before, after, changes);
        root = overlay_revise(&layout, fields, json_to_node(arena, sketch.inherited, error),
                              json_to_node(arena, was, error), json_to_node(arena, now, error));
    }
    const char *text = root ? layout_revise(&layout, root, error) : NULL;
    json_decref(was);
    json_decref(now);
    sketch_free(&sketch);
    return text;
}
