#include "kernel/field.h"

#include "base/number.h"

#include <string.h>

int field_get(const Field *field, const void *value)
{
    if (field->size == sizeof(int8_t))
        return *(const int8_t *)value;
    return field->size == sizeof(int16_t) ? *(const int16_t *)value : *(const int32_t *)value;
}

void field_put(const Field *field, void *value, int number)
{
    if (field->size == sizeof(int8_t))
        *(int8_t *)value = (int8_t)number;
    else if (field->size == sizeof(int16_t))
        *(int16_t *)value = (int16_t)number;
    else
        *(int32_t *)value = number;
}

int field_count(const void *value)
{
    return *(const int *)value;
}

void field_set_count(void *value, int count)
{
    *(int *)value = count;
}

void *field_item(const Field *list, const void *value, int index)
{
    return (char *)value + list->first + (size_t)index * list->stride;
}

const Field *field_find(const Field *fields, const char *name)
{
    while (fields->name && !name_matches(fields->name, name))
        fields++;
    return fields->name ? fields : NULL;
}

const Name *field_name(const Field *field, const Settings *settings, int index)
{
    if (!field->names.stride)
        return field->name_at ? field->name_at(settings, index) : NULL;
    bool listed = index < field_count((const char *)settings + field->names.count);
    return listed ? (const Name *)((const char *)settings + field->names.first + (size_t)index * field->names.stride)
                  : NULL;
}

static bool is_unit(FieldUnit unit, const char *text)
{
    static const char *const endings[][6] = {
        [UNIT_NONE] = {NULL},
        [UNIT_NEED] = {"+", "or more", NULL},
        [UNIT_PERCENT] = {"%", "percent", "per cent", NULL},
        [UNIT_INCHES] = {"\"", "''", "in", "inch", "inches", NULL},
    };
    text += strspn(text, " ");
    for (const char *const *ending = endings[unit]; *ending; ending++)
        if (strcmp(*ending, text) == 0)
            return true;
    return *text == '\0';
}

static bool read_number(const Field *field, const char *text, int *number, Error *error)
{
    const char *rest = text;
    bool is_number = number_scan_fixed(&rest, field->decimals, number) && is_unit(field->unit, rest);
    if (is_number && *number >= field->least && *number <= field->most)
        return true;
    Arena arena = {0};
    Text range = text_new(&arena);
    field_write_range(field, &range);
    if (is_number)
        error_set(error, ERROR_INPUT, NULL, "%.60s is out of range. Use %s.", text, range.data);
    else
        error_set(error, ERROR_INPUT, NULL, "\"%.60s\" is not a %s. Use %s.", text,
                  field->decimals ? "number that can be used here" : "whole number", range.data);
    arena_free(&arena);
    return false;
}

static bool read_flag(const char *text, int *number, Error *error)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "n", "y", "0", "1", NULL};
    int index = text[0] == '-' ? -1 : name_find(words, text);
    *number = index % 2;
    return index >= 0 || fail(error, "\"%.60s\" is neither yes nor no.", text);
}

static bool read_reference(const Field *field, const Settings *settings, const char *text, int *number, Error *error)
{
    const Name *name;
    for (*number = 0; (name = field_name(field, settings, *number)); ++*number)
        if (name_matches(name->key, text))
            return true;
    for (*number = 0; field->aliases && (name = field->aliases(settings, *number)); ++*number)
        if (name_matches(name->key, text))
            return true;
    Guess guess = {.typed = text};
    for (int i = 0; (name = field->aliases ? field->aliases(settings, i) : field_name(field, settings, i)); i++)
        guess_offer(&guess, name->text);
    return fail_guessing(error, &guess, "\"%.60s\" is not %s here.", text, field->noun);
}

static bool scan_cell(const char **text, int *cell)
{
    int number;
    if (!number_scan(text, &number))
        return false;
    int column = number / 100 - 1, row = number % 100 - 1;
    *cell = cell_at(lesser(column, GRID_MOST), row);
    return column >= 0 && column < GRID_MOST && row >= 0 && row < GRID_MOST;
}

static bool read_cell(const Field *field, const Settings *settings, const char *text, int *number, Error *error)
{
    const char *rest = text;
    if (scan_cell(&rest, number) && !*rest)
        return true;
    Guess guess = {.typed = text};
    const Place *place;
    for (int i = 0; field->places && (place = field->places(settings, i)); i++) {
        *number = place->cell;
        if (name_matches(place->name.key, text))
            return true;
        guess_offer(&guess, place->name.text);
    }
    error_set(error, ERROR_INPUT, NULL, "\"%.60s\" is not a place on the map.", text);
    if (guess_is_close(&guess))
        return guess_advise(&guess, error);
    error_append(error, " Give %sits column and row, each from 01 to %d, as in 0311.",
                 guess.nearest ? "its name, or " : "", GRID_MOST);
    return false;
}

static bool read_edge(const char *text, int *number, Error *error)
{
    const char *rest = text;
    int first, second;
    if (scan_cell(&rest, &first)) {
        rest += strspn(rest, " -/");
        if (scan_cell(&rest, &second) && !*rest) {
            *number = edge_between((Cell)first, (Cell)second);
            return true;
        }
    }
    return fail(error, "\"%.60s\" is not an edge. Name the two places that it lies between, as in 0906-0907.", text);
}

bool field_read(const Field *field, const Settings *settings, const char *text, int *number, Error *error)
{
    if (field->word && name_matches(field->word, text)) {
        *number = FIELD_WORD;
        return true;
    }
    switch (field->type) {
    case FIELD_NUMBER:
        return read_number(field, text, number, error);
    case FIELD_FLAG:
        return read_flag(text, number, error);
    case FIELD_CHOICE:
        return name_choose(field->choices, text, "one of the choices", number, error);
    case FIELD_REFERENCE:
        return read_reference(field, settings, text, number, error);
    case FIELD_CELL:
        return read_cell(field, settings, text, number, error);
    case FIELD_POINT:
        return point_read(text, number) || fail(error,
                                                "\"%.60s\" is not a point on the table. Give its inches from the west "
                                                "edge and then from the north edge, as in 24,12.5.",
                                                text);
    case FIELD_BEARING:
        return bearing_read(text, number) ||
               fail(error, "\"%.60s\" is not a direction. Use n, ne, e and so on, or degrees clockwise from north.",
                    text);
    default:
        return read_edge(text, number, error);
    }
}

void field_write(const Field *field, const Settings *settings, int number, Text *text)
{
    if (field->word && number == FIELD_WORD)
        text_add(text, field->word);
    else if (field->type == FIELD_NUMBER)
        number_write_fixed(text, number, field->decimals);
    else if (field->type == FIELD_FLAG)
        text_add(text, number ? "yes" : "no");
    else if (field->type == FIELD_CHOICE)
        text_add(text, field->choices[number]);
    else if (field->type == FIELD_REFERENCE)
        text_add(text, field_name(field, settings, number)->text);
    else if (field->type == FIELD_CELL && field->cell_written && field->cell_written(settings, (Cell)number))
        text_add(text, field->cell_written(settings, (Cell)number));
    else if (field->type == FIELD_CELL)
        text_format(text, "%04d", cell_number((Cell)number));
    else if (field->type == FIELD_POINT)
        point_write(text, number);
    else if (field->type == FIELD_BEARING)
        bearing_write(text, number);
    else
        text_format(text, "%04d-%04d", cell_number(edge_first(number)), cell_number(edge_second(number)));
}

void field_write_range(const Field *field, Text *text)
{
    static const char *const units[] = {[UNIT_NONE] = "", [UNIT_NEED] = "", [UNIT_PERCENT] = "%", [UNIT_INCHES] = "\""};
    if (field->type == FIELD_NUMBER) {
        number_write_fixed(text, field->least, field->decimals);
        text_add(text, " to ");
        number_write_fixed(text, field->most, field->decimals);
        text_add(text, units[field->unit]);
    } else if (field->type == FIELD_FLAG) {
        text_add(text, "yes or no");
    } else if (field->type == FIELD_CHOICE) {
        for (int i = 0; field->choices[i]; i++)
            text_format(text, "%s%s", i == 0 ? "" : field->choices[i + 1] ? ", " : " or ", field->choices[i]);
    } else {
        return;
    }
    if (field->word)
        text_format(text, ", or %s", field->word);
}
