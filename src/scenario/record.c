#include "scenario/record.h"

#include "kernel/throw.h"
#include "scenario/cards/cards.h"
#include "scenario/cards/notation.h"
#include "scenario/json.h"
#include "scenario/read.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/slips.h"

#include <string.h>

typedef struct {
    Text scratch;
    const Slips *slips;
} Writer;

static json_t *value_to_json(const Field *field, const Settings *settings, const void *value, Writer *writer);

static json_t *integer_to_json(const Field *field, const Settings *settings, int number, Text *scratch)
{
    bool is_word = field->word && number == FIELD_WORD;
    if (field->type == FIELD_FLAG && !is_word)
        return json_boolean(number);
    if (field->type == FIELD_NUMBER && !is_word) {
        int scale = 1;
        for (int i = 0; i < field->decimals; i++)
            scale *= 10;
        return number % scale == 0 ? json_integer(number / scale) : json_real((double)number / scale);
    }
    text_cut(scratch, 0);
    field_write(field, settings, number, scratch);
    return json_string(scratch->data);
}

static json_t *grid_to_json(const Field *field, const Grid *grid)
{
    json_t *rows = json_array();
    for (int row = 0; row < grid->rows; row++) {
        char symbols[GRID_MOST + 1] = "";
        for (int column = 0; column < grid->columns; column++)
            symbols[column] = field->symbols[grid->at[cell_at(column, row)]];
        json_array_append_new(rows, json_string(symbols));
    }
    return rows;
}

static json_t *fields_to_json(const Field *fields, const Settings *settings, const char *record, Writer *writer)
{
    json_t *object = json_object();
    for (const Field *field = fields; field->name; field++)
        json_object_set_new(object, field->name, value_to_json(field, settings, record + field->offset, writer));
    return object;
}

static json_t *list_to_json(const Field *list, const Settings *settings, const void *value, Writer *writer)
{
    json_t *items = list->type == FIELD_NAMED ? json_object() : json_array();
    for (int i = 0; i < field_count(value); i++) {
        const void *item = field_item(list, value, i);
        json_t *json = value_to_json(list->item, settings, (const char *)item + list->item->offset, writer);
        if (list->type == FIELD_NAMED)
            json_object_set_new(items, ((const Name *)item)->text, json);
        else
            json_array_append_new(items, json);
    }
    return items;
}

static json_t *nested_to_json(const Field *field, const BattleRules *nested, Writer *writer)
{
    if (!nested->rules)
        return json_string(field->word);
    return json_pack(
        "{s:s, s:o*, s:o, s:o*}", "rules", nested->rules->name, "rulebook",
        rules_are_built_in(nested->rules) ? NULL : rulebook_json(nested->rules), "settings",
        fields_to_json(nested->rules->settings_fields, nested->settings, (const char *)nested->settings, writer),
        "cards", cards_count(nested->scenario) ? cards_to_json(nested->scenario) : NULL);
}

static json_t *value_to_json(const Field *field, const Settings *settings, const void *value, Writer *writer)
{
    json_t *written = slips_written(writer->slips, field, value);
    if (written)
        return written;
    switch (field->type) {
    case FIELD_THROW:
        return json_string(throw_text(writer->scratch.arena, value));
    case FIELD_NAME:
        return json_string(((const Name *)value)->text);
    case FIELD_GRID:
        return grid_to_json(field, value);
    case FIELD_RECORD:
        return fields_to_json(field->fields, settings, value, writer);
    case FIELD_SCENARIO:
        return nested_to_json(field, value, writer);
    case FIELD_NOTATION:
        return notation_to_json(field, *(const Node *const *)value);
    case FIELD_LIST:
    case FIELD_NAMED:
        return list_to_json(field, settings, value, writer);
    default:
        return integer_to_json(field, settings, field_get(field, value), &writer->scratch);
    }
}

json_t *record_as_written(const Field *fields, const Settings *settings, const void *record, const Slips *slips)
{
    Arena arena = {0};
    json_t *json = fields_to_json(fields, settings, record, &(Writer){text_new(&arena), slips});
    arena_free(&arena);
    return json;
}

json_t *record_to_json(const Field *fields, const Settings *settings, const void *record)
{
    return record_as_written(fields, settings, record, NULL);
}

bool record_from_json(const Field *fields, const Settings *settings, const json_t *json, void *record, Error *error)
{
    Arena arena = {0};
    Entry layer = {.value = json_to_node(&arena, json, error)};
    bool read =
        layer.value && read_struct(&(Reader){&arena, settings, .error = error}, fields, (Entries){1, &layer}, record);
    arena_free(&arena);
    return read;
}

bool record_change(const Field *fields, const Settings *settings, void *record, size_t size, const char *change,
                   Error *error)
{
    Arena arena = {0};
    json_t *before = record_to_json(fields, settings, record);
    Entries layers = {0};
    void *after = arena_alloc(&arena, size);
    bool read = json_to_layers(&arena, before, &change, 1, &layers, error) &&
                read_struct(&(Reader){&arena, settings, .error = error}, fields, layers, after);
    for (const Field *field = fields; read && field->name; field++)
        memcpy((char *)record + field->offset, (char *)after + field->offset, field->size);
    json_decref(before);
    arena_free(&arena);
    return read;
}
