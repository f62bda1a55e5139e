#include "scenario/yaml/node.h"

#include "scenario/fold.h"

#include <stdlib.h>
#include <string.h>

/* Nobody breaks a line this early for want of room. */
enum { SHORT_LINE = 40 };

Origin origin_within(const char *source, const char *text, const char *at)
{
    Origin origin = {source, 1, 1};
    for (; text < at; text_take(&text)) {
        origin.line += *text == '\n';
        origin.column = *text == '\n' ? 1 : origin.column + 1;
    }
    return origin;
}

bool origin_prefix(Origin origin, Error *error)
{
    if (origin.source && origin.line > 0)
        error_prefix(error, "%s:%d:%d: ", origin.source, origin.line, origin.column);
    else if (origin.source)
        error_prefix(error, "%s: ", origin.source);
    return false;
}

void origin_warn(Arena *arena, Warnings *warnings, Origin origin, const char *message)
{
    if (!warnings || warnings->count > MOST_WARNINGS)
        return;
    if (warnings->count == MOST_WARNINGS)
        message = "There are more warnings, from here on. Deal with those above to see them.";
    Error warning;
    (void)fail_in(origin, &warning, "%s", message);
    vector_add(arena, warnings, arena_string(arena, warning.message));
}

Node *node_new(Arena *arena, NodeKind kind, Origin origin)
{
    Node *node = arena_alloc(arena, sizeof *node);
    *node = (Node){.kind = kind, .origin = origin, .text = ""};
    return node;
}

Node *node_text(Arena *arena, const char *text, Origin origin)
{
    Node *node = node_new(arena, NODE_TEXT, origin);
    node->text = text;
    return node;
}

void node_append(Arena *arena, Node *list, const Node *value)
{
    vector_add(arena, &list->entries, (Entry){.value = value});
}

bool node_put(Arena *arena, Node *map, const Node *key, const Node *value, Error *error)
{
    if (key->kind != NODE_TEXT)
        return fail_in(key->origin, error, "Only a name can come before a colon. If this is text, put it in quotes.");
    if (strlen(key->text) > LONGEST_NAME)
        return fail_in(key->origin, error, "This name is too long. Use at most %d letters.", LONGEST_NAME);
    const char *folded = fold(arena, key->text);
    if (name_matches(folded, ""))
        return fail_in(key->origin, error, "A name is missing here.");
    if (node_is_keyword(key, "<<"))
        return fail_in(key->origin, error, "A scenario cannot merge with <<. Write the values out, or use extends.");
    vector_add(arena, &map->entries, (Entry){key, folded, value});
    return true;
}

typedef struct {
    const char *folded;
    int index;
} SortedKey;

static int compare_keys(const void *left, const void *right)
{
    const SortedKey *a = left, *b = right;
    int order = name_compare(a->folded, b->folded);
    return order ? order : a->index - b->index;
}

static bool fail_twice(const Node *first, const Node *again, Error *error)
{
    error_set(error, ERROR_INPUT, NULL, "\"%s\" is given twice", again->text);
    if (first->origin.line > 0)
        error_append(error, ", here and on line %d", first->origin.line);
    error_append(error, ". Keep only one.");
    return origin_prefix(again->origin, error);
}

bool node_check_keys(const Node *map, Error *error)
{
    int count = map->entries.count;
    if (count < 2)
        return true;
    SortedKey *keys = malloc((size_t)count * sizeof *keys);
    if (!keys)
        abort();
    for (int i = 0; i < count; i++)
        keys[i] = (SortedKey){map->entries.at[i].folded, i};
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    int first = 0, again = count;
    for (int i = 1; i < count; i++) {
        if (keys[i].index < again && name_matches(keys[i - 1].folded, keys[i].folded)) {
            first = keys[i - 1].index;
            again = keys[i].index;
        }
    }
    free(keys);
    return again == count || fail_twice(map->entries.at[first].key, map->entries.at[again].key, error);
}

Node *node_keeping(Arena *arena, const Node *map, const char *const *keys)
{
    Node *kept = node_new(arena, NODE_MAP, map->origin);
    EACH (const Entry, entry, map->entries)
        if (name_find(keys, entry->folded) >= 0)
            vector_add(arena, &kept->entries, *entry);
    return kept;
}

const Node *node_get(const Node *map, const char *name)
{
    for (int i = 0; map->kind == NODE_MAP && i < map->entries.count; i++)
        if (name_matches(map->entries.at[i].folded, name))
            return map->entries.at[i].value;
    return NULL;
}

bool node_is_blank(const Node *node)
{
    return node->kind == NODE_TEXT && !node->quoted && !*node->text;
}

bool node_is_keyword(const Node *node, const char *word)
{
    return !node->quoted && name_matches(node->text, word);
}

bool node_read_prose(Arena *arena, const Node *node, int longest, Warnings *warnings, const char **prose, Error *error)
{
    if (node->kind != NODE_TEXT)
        return fail(error, "This should be text. If it has a colon or brackets in it, put it in \"quotes\".");
    const char *line = text_on_one_line(arena, node->text);
    if (strlen(line) > (size_t)longest)
        return fail(error, "This is too long. Use at most %d letters.", longest);
    if (!text_is_printable(line))
        return fail(error, "This has a control character in it. Type it again, without any backslash.");
    if (node->cut)
        origin_warn(arena, warnings, node->origin,
                    "The # starts a comment, so the rest of this line is left out. To keep it, put the text in "
                    "\"quotes\".");
    if (node->block && !node->quoted && strcspn(node->text, "\n") < SHORT_LINE)
        origin_warn(arena, warnings, node->origin,
                    "The next line was read as more of this text. If it is a setting of its own, line it up with the "
                    "others and write it as \"name: value\". If not, put the text in \"quotes\".");
    *prose = line;
    return true;
}
