#include "scenario/read.h"

#include "kernel/throw.h"
#include "scenario/cards/notation.h"
#include "scenario/defaults.h"
#include "scenario/fold.h"
#include "scenario/merge.h"
#include "scenario/nested.h"
#include "scenario/slips.h"

#include <ctype.h>
#include <string.h>

static bool read_value(const Reader *reader, const Field *field, Value *value, void *target);

static const Node *newest(const Value *value)
{
    return value->layers.at[value->layers.count - 1].value;
}

/* Fails if this is the value that read_blame is looking for. Its parts have had their turn already. */
static bool is_innocent(const Reader *reader, const Value *value, const void *target, size_t size)
{
    return !reader->culprit || (uintptr_t)reader->culprit - (uintptr_t)target >= size ||
           value_blame(reader, value, NULL);
}

/* Refuses a number that would be read, but perhaps not as it was meant. */
static bool check_thousands(const Field *field, const char *text, Error *error)
{
    static const char digits[] = "0123456789";
    if (field->type != FIELD_NUMBER || field->decimals > 0 || field->most < 1000)
        return true;
    size_t whole = strspn(text, digits);
    if (text[0] == '0' && whole == 3)
        return fail(error, "%s looks like the end of a larger number. In a list, write 5000 for 5,000.", text);
    if (text[whole] == '.' && strspn(text + whole + 1, digits) == 3)
        return fail(error, "The point in %s could mark thousands or decimals. Write the number without it.", text);
    return true;
}

static bool read_integer(const Reader *reader, const Field *field, const Node *node, const char *folded, void *target)
{
    int number;
    if (!check_thousands(field, folded, reader->error))
        return false;
    if (field_read(field, reader->settings, folded, &number, reader->error)) {
        field_put(field, target, number);
        return true;
    }
    if (node->block && !node->quoted)
        error_append(reader->error, " The next line was read as more of this value: check how far it is indented.");
    else if (field->decimals > 0 && strchr(folded, ','))
        error_append(reader->error, " Write decimals with a point, as in 7.5.");
    return false;
}

static bool read_text(const Reader *reader, const Field *field, const Node *node, void *target)
{
    Error *error = reader->error;
    bool optional = field->type == FIELD_NAME && field->fallback && !field->fallback[strspn(field->fallback, "\"'")];
    if (node_is_blank(node) && !optional)
        return fail(error, "This has no value. Give it one%s.", node->cut ? ", in \"quotes\" if it starts with #" : "");
    if (field->type == FIELD_NAME) {
        const char *prose;
        if (!node_read_prose(reader->arena, node, LONGEST_PROSE, reader->warnings, &prose, error))
            return false;
        *(Name *)target = fold_name(reader->arena, prose);
        return true;
    }
    if (field->type == FIELD_POINT && node->kind == NODE_LIST && node->entries.count == 2)
        node = node_text(
            reader->arena,
            arena_format(reader->arena, "%s,%s", node->entries.at[0].value->text, node->entries.at[1].value->text),
            node->origin);
    if (node->kind != NODE_TEXT)
        return fail(error, "This takes a single value, not %s.",
                    node->kind == NODE_LIST ? "a list" : "names with values of their own");
    if (strlen(node->text) > LONGEST_NAME)
        return fail(error, "This is too long to be a single value.");
    const char *folded = fold(reader->arena, node->text);
    if (field->type == FIELD_THROW)
        return (field->hitting ? throw_read_hitting : throw_read)(reader->arena, folded, target, error);
    return read_integer(reader, field, node, folded, target);
}

static bool fail_symbol(const Reader *reader, const Field *field, const Value *row, const char *symbol, int column)
{
    Text legend = text_new(reader->arena);
    int count = (int)strlen(field->symbols);
    for (int i = 0; i < count; i++) {
        text_separate(&legend, i, count, " or ");
        text_format(&legend, "%c", field->symbols[i]);
        if (field->choices)
            text_format(&legend, " (%s)", field->choices[i]);
    }
    return value_fail(reader, row, NULL, "\"%s\", in column %d of this row, is not a symbol of the map. Use %s.",
                      text_initial(reader->arena, symbol), column + 1, legend.data);
}

static bool read_row(const Reader *reader, const Field *field, const Value *value, Grid *grid)
{
    const Node *node = newest(value);
    if (node->kind != NODE_TEXT || !*node->text)
        return value_fail(reader, value, NULL, "This should be a row of symbols. Try putting it in \"quotes\".");
    if (strlen(node->text) > 4 * GRID_MOST)
        return value_fail(reader, value, NULL, "There are too many columns. Give at most %d.", GRID_MOST);
    int row = grid->rows++, column = 0;
    /* Folding also undoes a word processor's turning three dots into one character. */
    for (const char *at = fold(reader->arena, node->text); *(at += strspn(at, " ")); at++) {
        const char *symbol = strchr(field->symbols, *at);
        if (!symbol && !(symbol = strchr(field->symbols, toupper((unsigned char)*at))))
            return fail_symbol(reader, field, value, at, column);
        if (column == GRID_MOST)
            return value_fail(reader, value, NULL, "There are too many columns. Give at most %d.", GRID_MOST);
        grid->at[cell_at(column++, row)] = (uint8_t)(symbol - field->symbols);
    }
    if (column == 0)
        return value_fail(reader, value, NULL, "This row is empty. Fill it in, or take it out.");
    if (row > 0 && column != grid->columns)
        return value_fail(reader, value, NULL, "This row has %d symbol%s, and the first has %d. Make them the same.",
                          column, plural(column), grid->columns);
    grid->columns = column;
    return true;
}

static bool read_grid(const Reader *reader, const Field *field, const Value *value, Grid *grid)
{
    Values rows = {0};
    if (!merge_list(reader, field, value, &rows))
        return false;
    grid->rows = 0;
    for (int i = 0; i < rows.count; i++)
        if (!read_row(reader, field, &rows.at[i], grid))
            return false;
    for (int i = 0; reader->culprit && i < rows.count; i++)
        for (int column = 0; column < grid->columns; column++)
            if (!is_innocent(reader, &rows.at[i], &grid->at[cell_at(column, i)], 1))
                return false;
    return true;
}

static bool read_record(const Reader *reader, const Field *fields, const Value *value, void *record)
{
    Values parts = {0};
    if (!merge_record(reader, fields, value, &parts) && !slips_forgive(reader))
        return false;
    for (int i = 0; i < parts.count; i++)
        if (!read_value(reader, &fields[i], &parts.at[i], (char *)record + fields[i].offset))
            return false;
    return true;
}

static bool read_list(const Reader *reader, const Field *list, const Value *value, void *target)
{
    Values items = {0};
    if (!(list->type == FIELD_NAMED ? merge_named : merge_list)(reader, list, value, &items) && !slips_forgive(reader))
        return false;
    items.count = lesser(items.count, list->most);
    field_set_count(target, items.count);
    /* Names come first, so that an entry can refer to a later one. */
    for (int i = 0; list->type == FIELD_NAMED && i < items.count; i++)
        *(Name *)field_item(list, target, i) = fold_name(reader->arena, items.at[i].name);
    for (int i = 0; i < items.count; i++) {
        char *item = field_item(list, target, i);
        if (!read_value(reader, list->item, &items.at[i], item + list->item->offset) ||
            !is_innocent(reader, &items.at[i], item, list->stride))
            return false;
    }
    return true;
}

/* Puts the field's default under what was written, where it could show through. */
static bool add_default(const Reader *reader, const Field *field, Value *value)
{
    if (!field->fallback || field->type == FIELD_NOTATION || (field->type < FIELD_GRID && value->layers.count > 0))
        return true;
    const Node *fallback = default_of(reader->arena, field, reader->error);
    if (!fallback)
        return value_blame(reader, value, NULL);
    if (node_is_blank(fallback) && field->type >= FIELD_GRID && field->type != FIELD_RECORD)
        fallback = node_new(reader->arena, NODE_LIST, fallback->origin);
    Entries layers = {0};
    vector_add(reader->arena, &layers, (Entry){.value = fallback});
    for (int i = 0; i < value->layers.count; i++)
        vector_add(reader->arena, &layers, value->layers.at[i]);
    value->layers = layers;
    return true;
}

static bool fail_missing(const Reader *reader, const Field *field, const Value *value)
{
    const Value *owner = value->parent;
    if (owner->slip_for)
        return value_fail(reader, owner, NULL, "This is a new name, so it needs \"%s\". Did you mean \"%s\"?",
                          value->name, owner->slip_for);
    return value_fail(reader, value, NULL, "This is needed, and is missing.%s%s", field->help ? " " : "",
                      field->help ? field->help : "");
}

static bool read_by_type(const Reader *reader, const Field *field, const Value *value, void *target)
{
    if (field->type == FIELD_RECORD)
        return read_record(reader, field->fields, value, target);
    if (field->type == FIELD_NOTATION)
        return notation_read(reader, field, value, target);
    if (value->layers.count == 0)
        return fail_missing(reader, field, value);
    if (field->type == FIELD_SCENARIO)
        return nested_read(reader, field, value, target);
    if (field->type == FIELD_GRID)
        return read_grid(reader, field, value, target);
    if (field->type == FIELD_LIST || field->type == FIELD_NAMED)
        return read_list(reader, field, value, target);
    return read_text(reader, field, newest(value), target) || value_blame(reader, value, NULL);
}

static bool read_value(const Reader *reader, const Field *field, Value *value, void *target)
{
    if (!add_default(reader, field, value) || !read_by_type(reader, field, value, target))
        return slips_forgive_value(reader, field, value, target);
    return is_innocent(reader, value, target, field->size);
}

bool read_struct(const Reader *reader, const Field *fields, Entries layers, void *record)
{
    return read_record(reader, fields, &(Value){.layers = layers}, record);
}

/* Reading again, with an eye out for the culprit, spares every sound scenario the cost of a map of its addresses. */
void read_blame(const Reader *reader, const Field *fields, const Value *value, void *record)
{
    if (!reader->error)
        return;
    Reader search = *reader;
    search.warnings = NULL;
    search.culprit = reader->error->culprit;
    if (!search.culprit || read_record(&search, fields, value, record))
        value_blame(&search, value, NULL);
    reader->error->culprit = NULL;
}

const Settings *read_settings(const Reader *reader, const RuleSet *rules, const Value *value)
{
    Settings *settings = arena_alloc(reader->arena, rules->settings_size);
    if (rules->blank)
        rules->blank(rules, settings);
    Reader own = *reader;
    own.settings = settings;
    own.culprit = NULL;
    if (!read_record(&own, rules->settings_fields, value, settings))
        return NULL;
    if (reader->slips || rules->prepare(settings, reader->arena, reader->error))
        return settings;
    memset(settings, 0, rules->settings_size);
    if (rules->blank)
        rules->blank(rules, settings);
    read_blame(&own, rules->settings_fields, value, settings);
    return NULL;
}
