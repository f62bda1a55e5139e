#include "view/forms.h"

#include "cards/words.h"
#include "scenario/cards/cards.h"
#include "scenario/rulebook/rulebook.h"
#include "umpire/battle.h"

#include <string.h>

static const char *const type_names[] = {
    [FIELD_NUMBER] = "number", [FIELD_FLAG] = "flag",   [FIELD_CHOICE] = "choice",   [FIELD_REFERENCE] = "reference",
    [FIELD_CELL] = "cell",     [FIELD_POINT] = "point", [FIELD_BEARING] = "bearing", [FIELD_EDGE] = "edge",
    [FIELD_THROW] = "throw",   [FIELD_NAME] = "name",   [FIELD_GRID] = "grid",       [FIELD_RECORD] = "record",
    [FIELD_LIST] = "list",     [FIELD_NAMED] = "named", [FIELD_SCENARIO] = "name",   [FIELD_NOTATION] = "notation",
};

static json_t *choices(const Field *field, const Settings *settings)
{
    json_t *list = json_array();
    const Name *name;
    const Place *place;
    for (int i = 0; field->type == FIELD_CHOICE && field->choices[i]; i++)
        json_array_append_new(list, json_string(field->choices[i]));
    for (int i = 0; settings && field->type == FIELD_REFERENCE && (name = field_name(field, settings, i)); i++)
        json_array_append_new(list, json_string(name->text));
    for (int i = 0; settings && field->places && (place = field->places(settings, i)); i++)
        json_array_append_new(list, json_string(place->name.text));
    return list;
}

/* The words for those choices that are not their own words, or null if there are none. */
static json_t *choices_said(Subject subject, const json_t *choices)
{
    json_t *said = NULL;
    for (size_t i = 0; subject.field->type != FIELD_CELL && i < json_array_size(choices); i++) {
        const char *choice = json_string_value(json_array_get(choices, i));
        const char *words = subject_number(subject, (int)i);
        if (strcmp(choice, words) != 0)
            json_object_set_new(said = said ? said : json_object(), choice, json_string(words));
    }
    return said;
}

static json_t *items_called(const Field *list, const Settings *settings)
{
    json_t *names = list->called && settings ? json_array() : NULL;
    for (const char *name; names && (name = list->called(settings, (int)json_array_size(names)));)
        json_array_append_new(names, json_string(name));
    return names;
}

/* The rules for battles are a record like any other. Where there are none, the name of a scenario may be given. */
static void describe_nested(const BattleRules *nested, json_t *json)
{
    json_object_set_new(json, "scenario", json_true());
    if (nested->rules)
        json_object_update_new(json, json_pack("{s:s, s:[{s:s, s:s, s:s, s:b, s:[s]}, {s:s, s:s, s:s, s:o}]}", "type",
                                               "record", "fields", "name", "rules", "label", "Rules", "type", "choice",
                                               "fixed", true, "choices", nested->rules->name, "name", "settings",
                                               "label", "", "type", "record", "fields",
                                               forms_fields(nested->rules->settings_fields, nested->settings)));
}

static json_t *describe_all(Subject from, const Field *fields);

static json_t *describe(Subject subject, const Field *field, const char *label)
{
    Arena *arena = subject.arena;
    const Settings *settings = subject.settings;
    subject.field = field;
    Text range = text_new(arena);
    if (field->type == FIELD_NUMBER)
        field_write_range(field, &range);
    json_t *json = json_pack("{s:s*, s:s, s:s, s:s*, s:s*, s:s*, s:s*, s:s*}", "name", field->name, "label",
                             text_capitalised(arena, label), "type", type_names[field->type], "help", field->help,
                             "range", range.length ? range.data : NULL, "word", field->word, "noun", field->noun,
                             "default", field->fallback);
    if (field->fixed)
        json_object_set_new(json, "fixed", json_true());
    if (field->stock)
        json_object_set_new(json, "stock", json_true());
    if (field->type == FIELD_CHOICE || field->type == FIELD_REFERENCE || field->places) {
        json_t *list = choices(field, settings);
        json_object_update_new(json, json_pack("{s:o, s:o*}", "choices", list, "said", choices_said(subject, list)));
    }
    if (field->type == FIELD_RECORD)
        json_object_set_new(json, "fields", describe_all(subject, field->fields));
    if (field->type == FIELD_SCENARIO)
        describe_nested((const void *)((const char *)settings + field->offset), json);
    if (field->item)
        json_object_update_new(json,
                               json_pack("{s:o, s:i, s:i, s:o*}", "item",
                                         describe(subject, field->item, subject_item_label(arena, field)), "least",
                                         field->least, "most", field->most, "called", items_called(field, settings)));
    return json;
}

static json_t *describe_all(Subject from, const Field *fields)
{
    json_t *list = json_array();
    for (const Field *field = fields; field->name; field++)
        json_array_append_new(list, describe(from, field, subject_label(from.arena, field)));
    return list;
}

json_t *forms_fields(const Field *fields, const Settings *settings)
{
    Arena arena = {0};
    json_t *list = describe_all(subject_whole(&arena, fields, settings, NULL), fields);
    arena_free(&arena);
    return list;
}

json_t *forms_position_fields(const View *view)
{
    const Scenario *played = &view->game->scenario;
    return describe_all(subject_position(played->rules, played->settings, NULL, view_scene(view)),
                        played->rules->state_fields);
}

json_t *forms_table(const SheetPart *table)
{
    json_t *rows = json_array();
    EACH (const SheetRow, row, table->rows)
        json_array_append_new(rows, json_strings(row->cells.at, row->cells.count));
    return rows;
}

json_t *forms_sheet(const Sheet *sheet)
{
    json_t *parts = json_array();
    EACH (const SheetPart, part, sheet->parts) {
        json_array_append_new(
            parts, part->kind == SHEET_TABLE
                       ? json_pack("{s:o}", "table", forms_table(part))
                       : json_pack("{s:s}", part->kind == SHEET_HEADING ? "heading" : "paragraph", part->text));
    }
    return parts;
}

/* A game is offered only the moments that it has. What a draft's units can do is not known. */
json_t *forms_cards(const Scenario *scenario)
{
    json_t *fields = forms_fields(cards_fields, cards_names(scenario->cards)), *field;
    size_t index;
    json_array_foreach (json_object_get(json_object_get(json_array_get(fields, 0), "item"), "fields"), index, field)
        for (int when = WHENS - 1; cards_fields->item->fields[index].choices == card_whens && when >= 0; when--)
            if (!cards_offer_moment(scenario, scenario->cards, (When)when) &&
                (scenario->cards->book || !when_has_unit((When)when)))
                json_array_remove(json_object_get(field, "choices"), (size_t)when);
    return fields;
}

json_t *forms_rules_sheet(const View *view)
{
    const Scenario *scenario = &view->game->scenario;
    Sheet sheet = {view->arena, .staged = game_is_in_battle(view->game)};
    scenario_sheet(scenario, &sheet);
    return json_pack("{s:s, s:b, s:s, s:s, s:s, s:o}", "rules", scenario->rules->name, "own_rules",
                     !rules_name_is_built_in(scenario->rules->name), "title", scenario->title, "about",
                     sheet.staged ? "" : scenario->about, "credit", scenario->credit, "parts", forms_sheet(&sheet));
}

json_t *forms_sides(const Scenario *scenario)
{
    json_t *sides = json_array();
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(scenario, i);
        json_array_append_new(
            sides, json_pack("{s:s, s:s, s:b}", "id", side.id, "name", side.name, "automatic", side.automatic));
    }
    return sides;
}
