#include "scenario/parse.h"

#include "scenario/encoding.h"
#include "scenario/syntax.h"

#include <jansson.h>
#include <string.h>

/* How large a tree would be with its aliases written out. */
typedef struct {
    int values, depth;
    size_t bytes;
} Extent;

typedef struct {
    const char *name;
    Origin origin;
    const Node *node; /* null until it ends */
    Extent extent;
    bool used;
} Anchor;

typedef struct {
    Arena *arena;
    const char *source;
    bool has_lines;
    const char *text;
    Error *error;
    yaml_parser_t yaml;
    yaml_event_t event;
    const char *cursor; /* follows the events through the text */
    yaml_mark_t cursor_mark;
    Extent total; /* its depth is the greatest within the node being read */
    VECTOR(Anchor) anchors;
    json_t *anchor_places; /* a hash table, from name to place in `anchors` */
} Parser;

static Origin origin_at(const Parser *parser, int line, int column)
{
    return parser->has_lines ? (Origin){parser->source, line, column} : (Origin){parser->source};
}

static Origin here(const Parser *parser)
{
    return origin_at(parser, (int)parser->event.start_mark.line + 1, (int)parser->event.start_mark.column + 1);
}

static bool advance(Parser *parser)
{
    yaml_event_delete(&parser->event);
    if (yaml_parser_parse(&parser->yaml, &parser->event))
        return true;
    Origin mistake = syntax_explain(&parser->yaml, parser->text, parser->error);
    origin_prefix(origin_at(parser, mistake.line, mistake.column), parser->error);
    return false;
}

static bool grow(Parser *parser, Extent more)
{
    Extent *total = &parser->total;
    *total = (Extent){total->values + more.values, greater(total->depth, more.depth), total->bytes + more.bytes};
    if (total->depth > MOST_DEPTH)
        return fail_in(here(parser), parser->error, "This is nested more than %d deep, the limit for a scenario.",
                       MOST_DEPTH);
    if (total->values > MOST_VALUES)
        return fail_in(here(parser), parser->error, "There are more than %d,000 values, the limit for a scenario.",
                       MOST_VALUES / 1000);
    if (total->bytes > MOST_BYTES)
        return fail_in(here(parser), parser->error, "This comes to more than %d MB, the limit for a scenario.",
                       MOST_MEGABYTES);
    return true;
}

/* Whether the event is followed by something like " #3", where a comment would be " # three". */
static bool is_cut_short(Parser *parser)
{
    yaml_mark_t *mark = &parser->cursor_mark, end = parser->event.end_mark;
    while (*parser->cursor && (mark->line < end.line || (mark->line == end.line && mark->column < end.column))) {
        mark->line += *parser->cursor == '\n';
        mark->column = *parser->cursor == '\n' ? 0 : mark->column + 1;
        parser->cursor += greater(text_character_size(parser->cursor), 1);
    }
    const char *next = parser->cursor + strspn(parser->cursor, " \t");
    return next[0] == '#' && !strchr(" #\n", next[1]);
}

/* Takes curly quotes off a value, unless it only happens to start and end with quotations: “Hal” and “Harry”. */
static void unquote(Node *node, char *text, size_t length)
{
    size_t mark = (size_t)encoding_curly_quote(text);
    if (mark == 0 || length < 2 * mark || !encoding_curly_quote(text + length - mark))
        return;
    for (size_t i = mark; i < length - mark; i++)
        if (memcmp(text + i, text, mark) == 0)
            return;
    text[length - mark] = '\0';
    node->text = text + mark;
    node->quoted = true;
}

static bool parse_text(Parser *parser, Node *node)
{
    size_t length = parser->event.data.scalar.length;
    yaml_scalar_style_t style = parser->event.data.scalar.style;
    char *text = arena_copy(parser->arena, parser->event.data.scalar.value, length);
    if (strlen(text) != length)
        return fail_in(node->origin, parser->error, "This has a control character in it. Take out the \\0.");
    node->text = text;
    node->quoted = style != YAML_PLAIN_SCALAR_STYLE;
    node->block = style == YAML_LITERAL_SCALAR_STYLE;
    if (!node->quoted) {
        node->cut = is_cut_short(parser);
        unquote(node, text, length);
    }
    return grow(parser, (Extent){.bytes = length});
}

static bool parse_node(Parser *parser, int depth, const Node **result);

static bool parse_list(Parser *parser, int depth, Node *list)
{
    while (advance(parser)) {
        if (parser->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        const Node *item;
        if (!parse_node(parser, depth, &item))
            return false;
        node_append(parser->arena, list, item);
    }
    return false;
}

static bool parse_map(Parser *parser, int depth, Node *map)
{
    while (advance(parser)) {
        if (parser->event.type == YAML_MAPPING_END_EVENT)
            return node_check_keys(map, parser->error);
        const Node *key, *value;
        if (!parse_node(parser, depth, &key))
            return false;
        parser->total.values--; /* a key is not a value */
        if (!advance(parser) || !parse_node(parser, depth, &value) ||
            !node_put(parser->arena, map, key, value, parser->error))
            return false;
    }
    return false;
}

static bool parse_alias(Parser *parser, int depth, const Node **result)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    const json_t *place = json_object_get(parser->anchor_places, name);
    if (!place)
        return fail_in(here(parser), parser->error,
                       "*%.60s repeats a value marked &%.60s, and there is none above. If it is text, put it in "
                       "\"quotes\".",
                       name, name);
    Anchor *anchor = &parser->anchors.at[json_integer_value(place)];
    if (!anchor->node)
        return fail_in(here(parser), parser->error,
                       "*%.60s is inside the value that it repeats, so it would never end. Write the value out.", name);
    anchor->used = true;
    *result = anchor->node;
    return grow(parser, (Extent){anchor->extent.values, depth + anchor->extent.depth, anchor->extent.bytes});
}

/* Starts the node that the event begins, and notes its anchor if it has one. */
static Node *start_node(Parser *parser)
{
    const yaml_event_t *event = &parser->event;
    NodeKind kind = NODE_MAP;
    const yaml_char_t *anchor = event->data.mapping_start.anchor, *tag = event->data.mapping_start.tag;
    if (event->type == YAML_SCALAR_EVENT) {
        kind = NODE_TEXT;
        anchor = event->data.scalar.anchor;
        tag = event->data.scalar.tag;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        kind = NODE_LIST;
        anchor = event->data.sequence_start.anchor;
        tag = event->data.sequence_start.tag;
    }
    if (tag) {
        (void)fail_in(here(parser), parser->error,
                      "A ! starts a tag, which scenarios do not use. If it is text, put it in \"quotes\".");
        return NULL;
    }
    if (anchor) {
        const char *name = arena_string(parser->arena, (const char *)anchor);
        json_object_set_new(parser->anchor_places, name, json_integer(parser->anchors.count));
        vector_add(parser->arena, &parser->anchors, (Anchor){name, here(parser)});
    }
    return node_new(parser->arena, kind, here(parser));
}

/* Reads from the current event to the node's last. `depth` counts the lists and maps round it. */
static bool parse_node(Parser *parser, int depth, const Node **result)
{
    if (parser->event.type == YAML_ALIAS_EVENT)
        return parse_alias(parser, depth, result);
    int place = parser->anchors.count;
    Node *node = start_node(parser);
    if (!node)
        return false;
    bool anchored = parser->anchors.count > place;
    Extent before = parser->total;
    parser->total.depth = depth;
    if (!grow(parser, (Extent){1, depth + (node->kind != NODE_TEXT)}))
        return false;
    if (node->kind == NODE_TEXT   ? !parse_text(parser, node)
        : node->kind == NODE_LIST ? !parse_list(parser, depth + 1, node)
                                  : !parse_map(parser, depth + 1, node))
        return false;
    Extent after = parser->total;
    if (anchored) {
        parser->anchors.at[place].node = node;
        parser->anchors.at[place].extent =
            (Extent){after.values - before.values, after.depth - depth, after.bytes - before.bytes};
    }
    parser->total.depth = greater(before.depth, after.depth);
    *result = node;
    return true;
}

/* Moves past an event that opens or closes the stream or a document, to the one after it. */
static bool advance_twice(Parser *parser)
{
    return advance(parser) ? advance(parser) : false;
}

static bool parse_stream(Parser *parser, const Node **root)
{
    if (!advance_twice(parser))
        return false;
    if (parser->event.type == YAML_STREAM_END_EVENT) {
        *root = node_text(parser->arena, "", origin_at(parser, 1, 1));
        return true;
    }
    if (!advance(parser) || !parse_node(parser, 0, root) || !advance_twice(parser))
        return false;
    return parser->event.type == YAML_STREAM_END_EVENT ||
           fail_in(here(parser), parser->error,
                   "A second document starts here, and a file holds only one scenario. Take out the --- line.");
}

static const Node *parse(Parser *parser, Warnings *warnings)
{
    if (!yaml_parser_initialize(&parser->yaml))
        abort();
    yaml_parser_set_encoding(&parser->yaml, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser->yaml, (const unsigned char *)parser->text, strlen(parser->text));
    parser->cursor = parser->text;
    parser->anchor_places = json_object();
    const Node *root = NULL;
    bool parsed = parse_stream(parser, &root);
    json_decref(parser->anchor_places);
    yaml_event_delete(&parser->event);
    yaml_parser_delete(&parser->yaml);
    for (int i = 0; parsed && i < parser->anchors.count; i++) {
        if (!parser->anchors.at[i].used) {
            origin_warn(parser->arena, warnings, parser->anchors.at[i].origin,
                        "A word that starts with & marks a value for repeating, and is left out. To keep it, put the "
                        "text in \"quotes\".");
            break;
        }
    }
    return parsed ? root : NULL;
}

const Node *parse_file(Arena *arena, const char *source, const char *bytes, size_t size, Warnings *warnings,
                       Error *error)
{
    const char *text = encoding_decode(arena, source, bytes, size, warnings, error);
    return text ? parse(&(Parser){arena, source, true, text, error}, warnings) : NULL;
}

const Node *parse_value(Arena *arena, const char *source, const char *text, Error *error)
{
    return parse(&(Parser){arena, source, false, text, error}, NULL);
}

/* Puts `value` under a path of keys. A dot with a space after it belongs to a name, as in "St. Omer". */
static const Node *nest(Arena *arena, Origin origin, char *path, const Node *value, Error *error)
{
    for (size_t at = strlen(path) + 1; at-- > 0;) {
        if (at > 0 && (path[at - 1] != '.' || path[at] == ' '))
            continue;
        Node *map = node_new(arena, NODE_MAP, origin);
        if (!node_put(arena, map, node_text(arena, path + at, origin), value, error))
            return NULL;
        if (at > 0)
            path[at - 1] = '\0';
        value = map;
    }
    return value;
}

const Node *parse_change(Arena *arena, const char *source, const char *change, Error *error)
{
    Origin origin = {source};
    const char *equals = strchr(change, '=');
    if (!equals) {
        (void)fail_in(origin, error, "A change needs an = sign. Write it as NAME=VALUE.");
        return NULL;
    }
    const Node *value = parse_value(arena, source, equals + 1, error);
    return value ? nest(arena, origin, arena_copy(arena, change, (size_t)(equals - change)), value, error) : NULL;
}
