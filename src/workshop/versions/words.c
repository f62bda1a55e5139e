/* What differs between two versions: how they play, and then what else the file says. */
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/emit.h"
#include "scenario/yaml/parse.h"
#include "view/contrast/contrast.h"
#include "workshop/versions/history.h"

enum { MOST_LINES = 40, LONGEST_LINE = 700 };

#define add_line(arena, lines, ...) vector_add(arena, lines, arena_format(arena, __VA_ARGS__))

static const Node *root_of(Arena *arena, Snapshot snapshot)
{
    const Node *root = parse_file(arena, NULL, snapshot.text, strlen(snapshot.text), NULL, &(Error){0});
    return root ? root : node_new(arena, NODE_MAP, (Origin){0});
}

static const char *written(Arena *arena, const Node *node)
{
    Text text = text_new(arena);
    emit_inline(&text, node, true);
    return text.data;
}

/* Either may be null. One that is no longer written may now be inherited. */
static void add_variants(Arena *arena, const Node *before, const Node *after, bool inherits, Strings *lines)
{
    for (int i = 0; after && after->kind == NODE_MAP && i < after->entries.count; i++) {
        const Entry *entry = &after->entries.at[i];
        const Node *old = before ? node_get(before, entry->folded) : NULL;
        if (!old || strcmp(written(arena, old), written(arena, entry->value)) != 0)
            add_line(arena, lines, "The variant \"%s\" is %s", entry->key->text,
                     entry->value->kind == NODE_TEXT ? "gone"
                     : old                           ? "changed"
                                                     : "new");
    }
    for (int i = 0; !inherits && before && before->kind == NODE_MAP && i < before->entries.count; i++)
        if (!after || !node_get(after, before->entries.at[i].folded))
            add_line(arena, lines, "The variant \"%s\" is gone", before->entries.at[i].key->text);
}

/* One without a title goes by its file's name. */
static const char *title_of(const Scenario *scenario)
{
    return strcmp(scenario->title, scenario->name) != 0 ? scenario->title : "";
}

static void add_headings(Arena *arena, const Scenario *before, const Scenario *after, Strings *lines)
{
    if (strcmp(title_of(before), title_of(after)) != 0)
        add_line(arena, lines, "Title: now \"%s\" (was \"%s\")", after->title, before->title);
    if (strcmp(before->about, after->about) != 0)
        add_line(arena, lines, "Its description is changed");
    if (strcmp(before->credit, after->credit) != 0)
        add_line(arena, lines, "Its credit is changed");
}

Strings history_changes(Arena *arena, Snapshot before, Snapshot after)
{
    const Node *was = root_of(arena, before), *is = root_of(arena, after), *parent = node_get(is, "extends");
    Strings lines = contrast_scenarios(arena, before.scenario, after.scenario, !rulebook_is_file(is)), told = {0};
    if (lines.count == 0 && strcmp(history_plays(arena, before.scenario), history_plays(arena, after.scenario)) != 0)
        add_line(arena, &lines, "Its rules are written otherwise, but its sheet reads as it did");
    const Node *old_parent = node_get(was, "extends");
    bool new_parent = parent && !(old_parent && name_matches(parent->text, old_parent->text));
    add_variants(arena, node_get(was, "variants"), node_get(is, "variants"), new_parent, &lines);
    add_headings(arena, before.scenario, after.scenario, &lines);
    for (int i = 0; i < lesser(lines.count, MOST_LINES); i++) {
        char *line = arena_string(arena, text_shortened(arena, lines.at[i], LONGEST_LINE));
        text_make_printable(line);
        vector_add(arena, &told, line);
    }
    if (lines.count > MOST_LINES)
        add_line(arena, &told, "And %d more", lines.count - MOST_LINES);
    return told;
}
