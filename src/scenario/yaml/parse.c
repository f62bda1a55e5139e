#include "scenario/yaml/parse.h"

#include "scenario/yaml/encoding.h"
#include "scenario/yaml/quotes.h"
#include "scenario/yaml/syntax.h"

#include <ctype.h>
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
    Warnings *warnings;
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
    return origin_prefix(origin_at(parser, mistake.line, mistake.column), parser->error);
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

/* Where a mark is in the text. Marks must be asked for in order. */
static const char *seek(Parser *parser, yaml_mark_t to)
{
    yaml_mark_t *mark = &parser->cursor_mark;
    while (*parser->cursor && (mark->line < to.line || (mark->line == to.line && mark->column < to.column))) {
        mark->line += *parser->cursor == '\n';
        mark->column = *parser->cursor == '\n' ? 0 : mark->column + 1;
        text_take(&parser->cursor);
    }
    return parser->cursor;
}

/* Just past the event's last character. */
static int event_end(Parser *parser, const Node *node)
{
    int end = (int)(seek(parser, parser->event.end_mark) - parser->text);
    while (end > node->start && strchr(" \n", parser->text[end - 1]))
        end--;
    return end;
}

/* Whether what follows a value is something like " #3", where a comment would be " # three". */
static bool is_cut_short(const char *end)
{
    const char *next = end + strspn(end, " \t");
    return next[0] == '#' && !strchr(" #\n", next[1]);
}

/* Whether quoted text has a backslash that was probably meant as one, as in "C:\new". */
static bool loses_a_backslash(const char *start, const char *end)
{
    for (const char *at = start; at < end; at++)
        if (*at == '\\' && !strchr("\\\"/uU\n", *++at))
            return true;
    return false;
}

/* The lines of a value without their indents. YAML would join them, and lose the rows of a map or a table. */
static char *keep_lines(Arena *arena, const char *start, const char *end)
{
    Text lines = text_new(arena);
    for (const char *at = start; at < end; at += *at == '\n' ? 1 + strspn(at + 1, " \t") : 1)
        text_add_bytes(&lines, at, 1);
    return lines.data;
}

/* From the | of a block to its first line. */
static Origin first_line(Origin bar, const char *start)
{
    const char *line = start + strcspn(start, "\n");
    line += strspn(line, "\n");
    return bar.line ? (Origin){bar.source, bar.line + 1, (int)strspn(line, " ") + 1} : bar;
}

static bool parse_text(Parser *parser, Node *node)
{
    const yaml_event_t *event = &parser->event;
    size_t length = event->data.scalar.length;
    yaml_scalar_style_t style = event->data.scalar.style;
    char *text = arena_copy(parser->arena, event->data.scalar.value, length);
    if (strlen(text) != length)
        return fail_in(node->origin, parser->error, "This has a control character in it. Take out the \\0.");
    const char *start = seek(parser, event->start_mark), *end = seek(parser, event->end_mark);
    node->text = text;
    node->quoted = style != YAML_PLAIN_SCALAR_STYLE;
    if (style == YAML_PLAIN_SCALAR_STYLE) {
        node->cut = is_cut_short(end);
        node->tight = start - parser->text >= 2 && start[-1] == ',' && isdigit((unsigned char)start[-2]);
        node->block = !event->data.scalar.anchor && event->end_mark.line > event->start_mark.line;
        quotes_take_off(node, node->block ? keep_lines(parser->arena, start, end) : text);
    } else if (style == YAML_LITERAL_SCALAR_STYLE) {
        node->block = true;
        node->origin = first_line(node->origin, start);
    } else if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE && loses_a_backslash(start, end)) {
        origin_warn(parser->arena, parser->warnings, node->origin,
                    "A backslash has a special meaning in \"double quotes\". To keep it, use 'single' ones.");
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
    Node *repeat = arena_copy(parser->arena, anchor->node, sizeof *repeat);
    repeat->start = (int)(seek(parser, parser->event.start_mark) - parser->text);
    repeat->end = event_end(parser, repeat);
    *result = repeat;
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
    Node *node = node_new(parser->arena, kind, here(parser));
    node->start = (int)(seek(parser, event->start_mark) - parser->text);
    node->anchor = anchor ? node : NULL;
    return node;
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
    Extent before = parser->total;
    parser->total.depth = depth;
    if (!grow(parser, (Extent){1, depth + (node->kind != NODE_TEXT)}))
        return false;
    if (node->kind == NODE_TEXT   ? !parse_text(parser, node)
        : node->kind == NODE_LIST ? !parse_list(parser, depth + 1, node)
                                  : !parse_map(parser, depth + 1, node))
        return false;
    node->bracketed = node->kind != NODE_TEXT && parser->event.end_mark.index > parser->event.start_mark.index;
    node->end = node->bracketed || node->entries.count == 0 ? event_end(parser, node)
                                                            : node->entries.at[node->entries.count - 1].value->end;
    Extent after = parser->total;
    if (node->anchor) {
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

/* libyaml compares each %TAG line with every other before it reports anything, which can take minutes. */
static bool check_no_tags(const Parser *parser)
{
    const char *text = parser->text, *tag = strncmp(text, "%TAG", strlen("%TAG")) == 0 ? text : strstr(text, "\n%TAG");
    if (!tag)
        return true;
    int line = origin_within(NULL, text, tag + 1).line;
    return fail_in(origin_at(parser, line, 1), parser->error, "Scenarios do not use tags. Take out this line.");
}

static bool parse_stream(Parser *parser, const Node **root)
{
    if (!check_no_tags(parser) || !advance_twice(parser))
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

static const Node *parse(Parser *parser)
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
            origin_warn(parser->arena, parser->warnings, parser->anchors.at[i].origin,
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
    return text ? parse(&(Parser){arena, source, true, text, error, warnings}) : NULL;
}

const Node *parse_value(Arena *arena, const char *source, const char *text, Error *error)
{
    return parse(&(Parser){arena, source, false, encoding_tidy(arena, text), error});
}
