#include "scenario/merge.h"

#include "base/number.h"
#include "scenario/slips.h"
#include "scenario/yaml/syntax.h"

#include <string.h>

bool merge_expect_map(const Reader *reader, const Value *value, const Node *node)
{
    if (node->kind == NODE_MAP || node_is_blank(node))
        return true;
    const char *hint = syntax_pair_hint(node->text);
    if (hint)
        return value_fail(reader, value, node, "This is not a name and a value. %s", hint);
    return value_fail(reader, value, node,
                      "This should be names with values, not %s. Write each as \"name: value\" on an indented line of "
                      "its own%s.",
                      node->kind == NODE_LIST ? "a list" : "a single value",
                      node->kind == NODE_LIST ? ", with no dash before it" : "");
}

/* The fix for a key that is no mere slip in spelling, or null. */
static const char *key_hint(const Value *value, const Entry *entry)
{
    static const char *const headings[] = {"format", "extends",  "rules", "title", "about",
                                           "credit", "variants", "cards", NULL};
    bool in_file = entry->key->origin.line > 0;
    if (entry->key->tight && node_is_blank(entry->value))
        return "Between brackets a comma ends a value, so write 7.5 for 7,5 and 5000 for 5,000.";
    if (!value->parent && name_find(headings, entry->folded) >= 0)
        return in_file ? "It is not a setting, so start it at the left margin." : "It can be changed only in a file.";
    if (!value->parent && name_matches(entry->folded, "settings"))
        return "Leave that word out.";
    if (in_file && strchr(entry->folded, '.'))
        return "In a file, give each name between the dots a line of its own, indented under the one before.";
    return syntax_pair_hint(entry->key->text);
}

static bool fail_unknown_key(const Reader *reader, const Field *fields, const Value *value, const Entry *entry)
{
    Guess guess = {.typed = entry->folded};
    for (const Field *field = fields; field->name; field++)
        guess_offer(&guess, field->name);
    error_set(reader->error, ERROR_INPUT, NULL, "There is no \"%s\" here.", entry->key->text);
    const char *hint = key_hint(value, entry);
    if (hint)
        error_append(reader->error, " %s", hint);
    else
        guess_advise(&guess, reader->error);
    if (!hint && guess.too_many && !guess_is_close(&guess))
        error_advise_typing(reader->error, "\"sandtable show\" lists every setting.");
    return value_blame(reader, value, entry->key);
}

bool merge_is_split_point(const Field *field, const Node *map, int index)
{
    const Node *half = map->entries.at[index].value;
    const Entry *next = &map->entries.at[index + 1];
    return field->type == FIELD_POINT && index + 1 < map->entries.count && half->kind == NODE_TEXT &&
           !strchr(half->text, ',') && node_is_blank(next->value) && strspn(next->folded, "0123456789.") > 0;
}

bool merge_record(const Reader *reader, const Field *fields, const Value *value, Values *parts)
{
    for (const Field *field = fields; field->name; field++)
        vector_add(reader->arena, parts, (Value){value, field->name});
    for (int i = 0; i < value->layers.count; i++) {
        const Node *layer = value->layers.at[i].value;
        if (!merge_expect_map(reader, value, layer))
            return false;
        for (int j = 0; j < layer->entries.count; j++) {
            const Entry *entry = &layer->entries.at[j];
            const Field *field = field_find(fields, entry->folded);
            if (!field) {
                if (fail_unknown_key(reader, fields, value, entry) || slips_forgive(reader))
                    continue;
                return false;
            }
            Entry whole = *entry;
            if (merge_is_split_point(field, layer, j)) {
                const char *point = arena_format(reader->arena, "%s,%s", whole.value->text, entry[1].key->text);
                whole.value = node_text(reader->arena, point, whole.value->origin);
                j++;
            }
            vector_add(reader->arena, &parts->at[field - fields].layers, whole);
        }
    }
    return true;
}

static int most_items(const Field *list)
{
    return list->type == FIELD_GRID ? GRID_MOST : list->most;
}

static const char *noun_of(const Field *list)
{
    return list->type == FIELD_GRID ? "rows" : list->noun ? list->noun : "items";
}

bool merge_fail_too_many(const Reader *reader, const Field *list, const Value *value, const Node *at)
{
    return value_fail(reader, value, at, "There are too many %s. Give %s %d.", noun_of(list),
                      list->least == most_items(list) ? "exactly" : "at most", most_items(list));
}

bool merge_check_enough(const Reader *reader, const Field *list, const Value *value, int count)
{
    int least = list->type == FIELD_GRID ? !list->fallback : list->least;
    return count >= least || value_fail(reader, value, NULL, "There are too few %s: %d. Give %s %d.", noun_of(list),
                                        count, least == most_items(list) ? "exactly" : "at least", least);
}

void merge_close_gaps(Values *items)
{
    int kept = 0;
    for (int i = 0; i < items->count; i++) {
        if (items->at[i].layers.count > 0) {
            items->at[kept] = items->at[i];
            items->at[kept].number = kept + 1;
            kept++;
        }
    }
    items->count = kept;
}

static bool change_items(const Reader *reader, const Field *list, const Value *value, const Node *map, Values *items)
{
    bool *changed = arena_alloc(reader->arena, (size_t)(items->count + map->entries.count) + 1);
    EACH (const Entry, entry, map->entries) {
        if (node_is_blank(entry->value))
            return value_fail(reader, value, entry->key,
                              "\"%s\" has no value. Give it one, or write the whole list in [square brackets].",
                              entry->key->text);
        bool removing = node_is_keyword(entry->value, MERGE_REMOVE);
        const char *rest = entry->folded;
        int number;
        if (!number_scan(&rest, &number) || *rest)
            return value_fail(reader, value, entry->key,
                              "\"%s\" is not the number of an item. Change one by its number, from 1, or write the "
                              "whole list with \"- \" before each item.",
                              entry->key->text);
        if (number < 1 || number > items->count + !removing)
            return value_fail(reader, value, entry->key,
                              "There is no number %s: the list has %d, counted from 1. Use %d to add one.",
                              entry->folded, items->count, items->count + 1);
        if (changed[number])
            return value_fail(reader, value, entry->key, "Number %d is given twice. Keep only one.", number);
        changed[number] = true;
        if (number > items->count)
            vector_add(reader->arena, items, (Value){value});
        if (removing)
            items->at[number - 1].layers.count = 0;
        else
            vector_add(reader->arena, &items->at[number - 1].layers, *entry);
    }
    merge_close_gaps(items);
    return items->count <= most_items(list) || merge_fail_too_many(reader, list, value, map);
}

/* [7,5, 8,5] is not four numbers, though [7,5,8,5] is. */
static bool check_commas(const Reader *reader, const Field *list, const Value *value, const Node *node)
{
    const Node *doubtful = NULL;
    bool spaced = false;
    for (int i = 1; list->type == FIELD_LIST && i < node->entries.count; i++) {
        const Node *item = node->entries.at[i].value;
        spaced = spaced || !item->tight;
        if (!doubtful && item->tight && split_comma_is_in_number(list->item, item->text))
            doubtful = item;
    }
    return !doubtful || !spaced ||
           value_fail(reader, value, doubtful,
                      "The comma before this could be part of a number. Write 7.5 for 7,5 and 5000 for 5,000, and put "
                      "a space after each comma between numbers.");
}

/* The items of a list that was written as text, or null. */
static const Node *take_apart(const Reader *reader, const Field *list, const Value *value, const Node *text)
{
    bool is_list = list->type == FIELD_LIST, is_table = is_list && list->item->type == FIELD_LIST && text->block;
    if (node_is_blank(text))
        (void)value_fail(reader, value, text, "This has no value. Give one, or write [] for an empty list.");
    else if (is_list && list->item->type >= FIELD_GRID && !is_table)
        (void)value_fail(reader, value, text,
                         "This should be a list of %s. Write each on a line of its own after \"- \", or [] for none.",
                         noun_of(list));
    else if (is_list && !is_table && text->block && !text->quoted && text->text[0] == '-')
        (void)value_fail(reader, value, text,
                         "An item of a list needs a space after its dash, as in \"- 2\", or \"- -2\" for minus 2.");
    else
        return split_list(reader, list, text);
    return NULL;
}

static bool replace_items(const Reader *reader, const Field *list, const Value *value, const Node *node, Values *items)
{
    /* [E E D] has only spaces between its items. */
    const Node *only = node->entries.count == 1 ? node->entries.at[0].value : NULL;
    if (only && only->kind == NODE_TEXT && !only->quoted && !only->block && list->type == FIELD_LIST &&
        field_is_integer(list->item) && strchr(only->text, ' '))
        node = only;
    if (node->kind == NODE_TEXT)
        node = take_apart(reader, list, value, node);
    if (!node || !check_commas(reader, list, value, node))
        return false;
    if (node->entries.count > most_items(list))
        return merge_fail_too_many(reader, list, value, node->entries.at[most_items(list)].value);
    *items = (Values){0};
    for (int i = 0; i < node->entries.count; i++) {
        vector_add(reader->arena, items, (Value){value, .number = i + 1});
        vector_add(reader->arena, &items->at[i].layers, node->entries.at[i]);
    }
    return true;
}

bool merge_is_empty(const Reader *reader, const Field *list, const Node *node)
{
    return node->kind == NODE_TEXT ? split_is_none(reader, list, node) : node->entries.count == 0;
}

bool merge_list(const Reader *reader, const Field *list, const Value *value, Values *items)
{
    for (int i = 0; i < value->layers.count; i++) {
        const Node *layer = value->layers.at[i].value;
        if (merge_is_empty(reader, list, layer))
            *items = (Values){0};
        else if (!(layer->kind == NODE_MAP ? change_items : replace_items)(reader, list, value, layer, items))
            return false;
    }
    return merge_check_enough(reader, list, value, items->count);
}
