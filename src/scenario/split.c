/* Lists that are written as one piece of text. */
#include "kernel/throw.h"
#include "scenario/fold.h"
#include "scenario/merge.h"

#include <string.h>

enum { MOST_WORDS = 6 };

static const char spaces[] = " \t\n";
static const char digits[] = "0123456789";

/* Rows are lines. Those of a grid may also be words on one line. */
static const Node *split_rows(Arena *arena, const Node *text, int most)
{
    Node *rows = node_new(arena, NODE_LIST, text->origin);
    const char *separators = text->block ? "\n" : spaces;
    Origin origin = text->origin;
    for (const char *at = text->text; *at && rows->entries.count <= most;) {
        size_t length = strcspn(at, separators);
        if (length > 0)
            node_append(arena, rows, node_text(arena, arena_copy(arena, at, length), origin));
        origin.line += text->block && origin.line > 0;
        at += length + (at[length] != '\0');
    }
    return rows;
}

bool split_comma_is_in_number(const Field *item, const char *after)
{
    size_t count = strspn(after, digits);
    return item->type == FIELD_NUMBER && (item->decimals > 0 ? count > 0 : count == 3 && item->most >= 1000);
}

/* The length of the text up to a comma between items. Those in d{1,2,2} are not, nor those in "5,000 6,000". */
static size_t phrase_length(const Field *item, const char *text, bool has_spaces)
{
    bool in_braces = false;
    size_t length = 0;
    for (; text[length]; length++) {
        in_braces = text[length] == '{' || (in_braces && text[length] != '}');
        if (text[length] == ',' && !in_braces && !(has_spaces && split_comma_is_in_number(item, text + length + 1)))
            break;
        if (text[length] == '\n' && item->type == FIELD_NAME && length > 0 && text[length + 1])
            break;
    }
    return length;
}

static bool is_item(const Reader *reader, const Field *item, const char *text, size_t length)
{
    if (length > LONGEST_NAME)
        return false;
    const char *folded = fold(reader->arena, arena_copy(reader->arena, text, length));
    if (item->type == FIELD_THROW)
        return throw_read(reader->arena, folded, &(Throw){0}, NULL);
    return field_read(item, reader->settings, folded, &(int){0}, NULL);
}

/* The length of the longest run of words that makes one item, such as "Le Havre" or "4 or more"; else 0. */
static size_t longest_item(const Reader *reader, const Field *item, const char *phrase)
{
    size_t longest = 0, length = 0;
    for (int words = 0; words < MOST_WORDS && phrase[length]; words++) {
        length += strspn(phrase + length, spaces);
        length += strcspn(phrase + length, spaces);
        if (is_item(reader, item, phrase, length))
            longest = length;
    }
    return longest;
}

static void split_phrase(const Reader *reader, const Field *list, const char *phrase, bool has_commas, Node *items)
{
    while (*(phrase += strspn(phrase, spaces)) && items->entries.count <= list->most) {
        size_t length = list->item->type == FIELD_NAME ? strlen(phrase) : longest_item(reader, list->item, phrase);
        if (length == 0) /* a mistake, to be quoted as its author would divide it */
            length = has_commas ? strlen(phrase) : strcspn(phrase, spaces);
        const char *item = arena_copy(reader->arena, phrase, length);
        node_append(reader->arena, items, node_text(reader->arena, item, items->origin));
        phrase += length;
    }
}

bool split_is_none(const Reader *reader, const Field *list, const Node *text)
{
    if (!node_is_keyword(text, MERGE_NONE) || list->type == FIELD_GRID)
        return false;
    return list->type == FIELD_NAMED || !field_is_integer(list->item) ||
           !field_read(list->item, reader->settings, MERGE_NONE, &(int){0}, NULL);
}

const Node *split_list(const Reader *reader, const Field *list, const Node *text)
{
    if (list->type == FIELD_GRID || list->item->type == FIELD_LIST)
        return split_rows(reader->arena, text, list->type == FIELD_GRID ? GRID_MOST : list->most);
    Node *items = node_new(reader->arena, NODE_LIST, text->origin);
    bool has_commas = strchr(text->text, ',');
    bool has_spaces = strpbrk(text->text, spaces);
    for (const char *at = text->text; *at && items->entries.count <= list->most;) {
        size_t length = phrase_length(list->item, at, has_spaces);
        const char *phrase = arena_copy(reader->arena, at, length);
        if (!phrase[strspn(phrase, spaces)]) /* a gap, as in "1,,2", is an item with no value */
            node_append(reader->arena, items, node_text(reader->arena, "", items->origin));
        split_phrase(reader, list, phrase, has_commas && !strchr(phrase, ','), items);
        at += length + (at[length] != '\0');
    }
    return items;
}
