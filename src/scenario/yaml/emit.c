#include "scenario/yaml/emit.h"

#include "scenario/merge.h"
#include "scenario/yaml/quotes.h"

#include <string.h>

enum { WIDTH = 100, BRIEF_WIDTH = 120, STEP = 2 };

static size_t column_of(const Text *out)
{
    size_t column = 0;
    while (column < out->length && out->data[out->length - column - 1] != '\n')
        column++;
    return column;
}

/* The length of the character at `text` if it would not survive being read from a file, or 0. */
static int fragile_size(const char *text)
{
    static const char *const fragile[] = {"\t",     "\n",     "\r",           "\xC2\x85", "\u00A0",
                                          "\u2007", "\u2009", "\u200B",       "\u2028",   "\u2029",
                                          "\u202F", "\u3000", "\xEF\xBF\xBE", "\uFEFF",   "\xEF\xBF\xBF"};
    for (int i = 0; i < COUNT_OF(fragile); i++)
        if (strncmp(text, fragile[i], strlen(fragile[i])) == 0)
            return (int)strlen(fragile[i]);
    return (unsigned char)*text < ' ' || *text == '\x7F';
}

static bool is_fragile(const char *text)
{
    for (; *text; text++)
        if (fragile_size(text))
            return true;
    return false;
}

static bool needs_quotes(const char *text, bool in_brackets)
{
    size_t length = strlen(text);
    if (length == 0 || text[length - 1] == ' ' || text[length - 1] == ':' || quotes_curly(text))
        return true;
    if (strchr(" ?:,[]{}#&*!|>'\"%@`<", text[0]) || (text[0] == '-' && !(text[1] >= '0' && text[1] <= '9')))
        return true;
    return strstr(text, ": ") || strstr(text, " #") || (in_brackets && strpbrk(text, ",[]{}:?")) || is_fragile(text);
}

static void write_quoted(Text *out, const char *text)
{
    text_add(out, "\"");
    for (const char *false_end = quotes_false_end(text); *text;) {
        if (!fragile_size(text) && text != false_end) {
            text_add(out, *text == '"' || *text == '\\' ? "\\" : "");
            text_add_bytes(out, text++, 1);
            continue;
        }
        text_format(out, "\\u%04X", (unsigned)text_take(&text));
    }
    text_add(out, "\"");
}

static void write_text(Text *out, const char *text, bool in_brackets)
{
    if (needs_quotes(text, in_brackets))
        write_quoted(out, text);
    else
        text_add(out, text);
}

/* Whether it would turn into a keyword without them. In saved settings, "none" is never the whole of a list. */
static bool needs_its_quotes(const Node *node)
{
    return node->quoted &&
           (name_matches(node->text, MERGE_REMOVE) || (node->origin.source && name_matches(node->text, MERGE_NONE)));
}

void emit_inline(Text *out, const Node *node, bool in_brackets)
{
    if (node->kind == NODE_TEXT) {
        if (node->style == STYLE_QUOTED || needs_its_quotes(node))
            write_quoted(out, node->text);
        else if (!node_is_blank(node))
            write_text(out, node->text, in_brackets);
        return;
    }
    text_add(out, node->kind == NODE_LIST ? "[" : "{");
    for (int i = 0; i < node->entries.count; i++) {
        text_add(out, i ? ", " : "");
        emit_inline_entry(out, &node->entries.at[i]);
    }
    text_add(out, node->kind == NODE_LIST ? "]" : "}");
}

void emit_inline_entry(Text *out, const Entry *entry)
{
    if (entry->key) {
        write_text(out, entry->key->text, true);
        text_add(out, ": ");
    }
    emit_inline(out, entry->value, true);
}

/* Whether it holds only single values. */
static bool is_flat(const Node *node)
{
    EACH (const Entry, entry, node->entries)
        if (entry->value->kind != NODE_TEXT || entry->value->block)
            return false;
    return true;
}

static bool try_inline(Text *out, const Node *node)
{
    size_t start = out->length;
    text_add(out, node_is_blank(node) ? "" : " ");
    emit_inline(out, node, false);
    size_t width = node->style == STYLE_BRIEF ? BRIEF_WIDTH : WIDTH;
    if (node->entries.count == 0 || (column_of(out) <= width && !strstr(out->data + start, "\\u000A"))) {
        text_add(out, "\n");
        return true;
    }
    text_cut(out, start);
    return false;
}

static void write_wrapped_list(Text *out, int indent, const Node *list)
{
    text_add(out, " [");
    for (int i = 0; i < list->entries.count; i++) {
        size_t start = out->length;
        text_add(out, i ? ", " : "");
        emit_inline(out, list->entries.at[i].value, true);
        if (i > 0 && column_of(out) >= WIDTH) {
            text_cut(out, start);
            text_format(out, ",\n%*s", indent, "");
            emit_inline(out, list->entries.at[i].value, true);
        }
    }
    text_add(out, "]\n");
}

static void write_block(Text *out, int indent, const char *lines)
{
    text_add(out, " |\n");
    while (*(lines += strspn(lines, " \n"))) {
        int length = (int)strcspn(lines, "\n");
        text_format(out, "%*s%.*s\n", indent, "", length, lines);
        lines += length;
    }
}

/* Each line starts with `lead`, which ends in a space; those after the first with `hang` more spaces. */
static void write_wrapped(Text *out, const char *lead, int hang, const char *words)
{
    text_add(out, lead);
    for (bool first = true; *words; first = false) {
        size_t length = strcspn(words, " ");
        if (!first && column_of(out) + 1 + length > WIDTH)
            text_format(out, "\n%s%*s", lead, hang, "");
        else if (!first)
            text_add(out, " ");
        text_add_bytes(out, words, length);
        words += length + strspn(words + length, " ");
    }
    text_add(out, "\n");
}

void emit_value(Text *out, int indent, const Node *node, bool is_item)
{
    if (node->block) {
        write_block(out, indent, node->text);
        return;
    }
    if (node->style == STYLE_PROSE && column_of(out) + strlen(node->text) >= WIDTH && !is_fragile(node->text)) {
        text_add(out, " >-\n");
        write_wrapped(out, arena_format(out->arena, "%*s", indent, ""), 0, node->text);
        return;
    }
    bool tall = node->style == STYLE_TALL && node->entries.count > 0;
    if (!tall && (is_item || node->style == STYLE_BRIEF || is_flat(node)) && try_inline(out, node))
        return;
    if (!tall && node->kind == NODE_LIST && is_flat(node)) {
        write_wrapped_list(out, indent, node);
        return;
    }
    for (int i = 0; i < node->entries.count; i++) {
        if (i == 0)
            text_add(out, is_item ? " " : "\n");
        text_repeat(out, " ", i == 0 && is_item ? 0 : indent);
        emit_block_entry(out, indent, &node->entries.at[i]);
    }
}

void emit_block_entry(Text *out, int indent, const Entry *entry)
{
    if (entry->key)
        write_text(out, entry->key->text, false);
    text_add(out, entry->key ? ":" : "-");
    emit_value(out, indent + STEP, entry->value, !entry->key);
}

void emit_entry(Text *out, int indent, const char *key, const Node *value)
{
    text_repeat(out, " ", indent);
    emit_block_entry(out, indent, &(Entry){&(Node){.text = key}, .value = value});
}

void emit_prose(Text *out, int indent, const char *key, const char *prose)
{
    emit_entry(out, indent, key, &(Node){.style = STYLE_PROSE, .text = prose});
}

void emit_comment(Text *out, int indent, int inset, const char *words)
{
    write_wrapped(out, arena_format(out->arena, "%*s# %*s", indent, "", inset, ""), inset ? STEP : 0, words);
}
