/* A change as it is typed after --set. */
#include "scenario/yaml/encoding.h"
#include "scenario/yaml/parse.h"
#include "scenario/yaml/quotes.h"

#include <string.h>

/* Puts `value` under a path of keys. A dot with a space after it belongs to a name, as in "St. Omer". */
static const Node *nest(Arena *arena, Origin origin, char *path, const Node *value, Error *error)
{
    for (size_t at = strlen(path) + 1; at-- > 0;) {
        if (at > 0 && (path[at - 1] != '.' || path[at] == ' '))
            continue;
        Node *map = node_new(arena, NODE_MAP, origin);
        map->dotted = true;
        if (!node_put(arena, map, node_text(arena, path + at, origin), value, error))
            return NULL;
        if (at > 0)
            path[at - 1] = '\0';
        value = map;
    }
    return value;
}

/* One line that starts with no bracket or quote is taken as it stands, so that a colon or a # needs no care. */
static const Node *read_value(Arena *arena, const char *source, const char *typed, Error *error)
{
    const char *tidy = encoding_tidy(arena, typed), *start = tidy + strspn(tidy, " \t\n");
    size_t length = strcspn(start, "\n");
    if (length > 0 && (strchr("[{\"'", *start) || start[length + 1]))
        return parse_value(arena, source, typed, error);
    Node *node = node_new(arena, NODE_TEXT, (Origin){source});
    quotes_take_off(node, arena_copy(arena, start, length));
    return node;
}

const Node *parse_change(Arena *arena, const char *source, const char *change, Error *error)
{
    Origin origin = {source};
    const char *equals = strchr(change, '=');
    if (!equals) {
        (void)fail_in(origin, error, "A change needs an = sign. Write it as NAME=VALUE.");
        return NULL;
    }
    const Node *value = read_value(arena, source, equals + 1, error);
    return value ? nest(arena, origin, arena_copy(arena, change, (size_t)(equals - change)), value, error) : NULL;
}
