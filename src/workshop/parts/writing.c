/* layout_revise writes no comments of its own. So each graft goes in as a word that stands for it, whose line is then
 * replaced by the graft's own. */
#include "workshop/parts/writing.h"

#include "scenario/fold.h"
#include "scenario/merge.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/layout.h"

#include <string.h>

static size_t line_length(const char *line)
{
    size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

const char *writing_without_comments(Arena *arena, const char *text, const RulePart *part)
{
    Text kept = text_new(arena);
    for (const char *line = text; *line; line += line_length(line)) {
        const char *words = line + strspn(line, " ");
        if (*words != '#' || !strstr(part->text, arena_format(arena, " %.*s\n", (int)strcspn(words, "\r\n"), words)))
            text_add_bytes(&kept, line, line_length(line));
    }
    return kept.data;
}

/* So that nothing of what it replaces shows through. Another way of activation does that by itself. */
static Graft over_base(Arena *arena, Graft graft, const Node *under)
{
    if (!graft.value)
        return (Graft){.value = node_text(arena, MERGE_REMOVE, (Origin){0})};
    const Node *was = node_get(under, "by"), *is = node_get(graft.value, "by");
    if (under->kind != NODE_MAP || graft.value->kind != NODE_MAP || (was && is && !name_matches(was->text, is->text)))
        return graft;
    const char *lines = graft.lines && !graft.value->bracketed
                            ? arena_format(arena, "%s  %s: yes\n", graft.lines, RULEBOOK_AFRESH)
                            : NULL;
    return (Graft){.value = graft_put(arena, graft.value, NAMES(RULEBOOK_AFRESH), node_text(arena, "yes", (Origin){0})),
                   .lines = lines};
}

static bool is_within_brackets(const Node *node, const char *const *path)
{
    for (; node && *path; node = node_get(node, *path++))
        if (node->bracketed && node->entries.count > 0)
            return true;
    return false;
}

/* A comment at the end of that line goes above it. */
static const char *with_lines(Arena *arena, const char *text, const char *word, const char *lines)
{
    const char *found = strstr(text, word), *start = found;
    if (!found)
        return text;
    while (start > text && start[-1] != '\n')
        start--;
    const char *rest = found + strlen(word);
    int indent = (int)strspn(start, " ");
    Text out = text_new(arena);
    text_add_bytes(&out, text, (size_t)(start - text));
    rest += strspn(rest, " \t");
    if (*rest == '#')
        text_format(&out, "%*s%.*s\n", indent, "", (int)strcspn(rest, "\n"), rest);
    for (const char *line = lines; *line; line += line_length(line))
        text_format(&out, "%*s%.*s", indent, "", (int)line_length(line), line);
    text_add(&out, rest + line_length(rest));
    return out.data;
}

/* A part at the top that has come or gone leaves one blank line between its neighbours. */
static const char *spaced(Arena *arena, const char *text, const Layout *layout, const Node *root)
{
    EACH (const Entry, entry, root->entries) {
        const char *line = strstr(text, arena_format(arena, "\n%s:", entry->key->text));
        if (line && line > text && line[-1] != '\n' && !node_get(layout->root, entry->folded))
            text = arena_format(arena, "%.*s\n%s", (int)(line - text), text, line);
    }
    for (const char *gap; !strstr(layout->raw, "\n\n\n") && (gap = strstr(text, "\n\n\n"));)
        text = arena_format(arena, "%.*s%s", (int)(gap - text), text, gap + 1);
    return text;
}

/* Where a scenario's units stand is called by the kind of cell. */
static const Node *with_cells_called(Arena *arena, const Node *node, const char *noun, bool in_armies)
{
    Entries entries = {0};
    bool changed = false;
    for (int i = 0; node->kind == NODE_MAP && i < node->entries.count; i++) {
        Entry old = node->entries.at[i], entry = old;
        if (in_armies && entry.value->kind == NODE_TEXT && name_find(NAMES("square", "hex"), entry.folded) >= 0)
            entry = (Entry){node_text(arena, noun, entry.key->origin), noun, entry.value};
        entry.value = with_cells_called(arena, entry.value, noun, in_armies || name_matches(entry.folded, "armies"));
        changed |= entry.key != old.key || entry.value != old.value;
        vector_add(arena, &entries, entry);
    }
    if (!changed)
        return node;
    Node *copy = arena_copy(arena, node, sizeof *node);
    copy->entries = entries;
    return copy;
}

const char *writing_grafted(Arena *arena, const char *text, const Node *base, Grafts grafts, Error *error)
{
    Layout layout;
    if (!layout_read(arena, text, &layout, error))
        return NULL;
    const Node *root = layout.root;
    bool is_scenario = !rulebook_is_file(root);
    const char *digest = text_digest(arena, text, strlen(text));
    Strings words = {0}, lines = {0};
    EACH (const Graft, given, grafts) {
        const char *whole_path[GRAFT_DEPTH + 2] = {"rulebook"}, *const *path = whole_path + !is_scenario;
        memcpy((void *)(whole_path + 1), (const void *)given->path, sizeof given->path);
        const Node *under = graft_find(base, given->path);
        Graft graft = under ? over_base(arena, *given, under) : *given;
        if (is_scenario && graft.value && given->path[1] && name_matches(given->path[1], "cells"))
            root = with_cells_called(arena, root, name_matches(graft.value->text, "hexes") ? "hex" : "square", false);
        if (graft.value && graft.lines && !is_within_brackets(root, path)) {
            vector_add(arena, &words, arena_format(arena, "part%dof%s", words.count, digest));
            vector_add(arena, &lines, graft.lines);
            graft.value = node_text(arena, words.at[words.count - 1], (Origin){0});
        }
        root = graft_put(arena, root, path, graft.value);
    }
    if (!(text = layout_revise(&layout, root, error)))
        return NULL;
    text = spaced(arena, text, &layout, root);
    for (int i = 0; i < words.count; i++)
        text = with_lines(arena, text, words.at[i], lines.at[i]);
    return text;
}
