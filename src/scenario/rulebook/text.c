/* Rulebooks as texts: finding one, writing one out, and saying how two differ. */
#include "scenario/fold.h"
#include "scenario/merge.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/emit.h"
#include "scenario/yaml/parse.h"

#include <string.h>

enum { MOST_NAMED = 3 };

bool rules_name_is_built_in(const char *name)
{
    Arena arena = {0};
    bool found = name_find(rules_names(&arena), fold(&arena, name)) >= 0;
    arena_free(&arena);
    return found;
}

const Embedded *rulebook_built_in(const char *name)
{
    Arena arena = {0};
    const char *folded = fold(&arena, name);
    const Embedded *file = built_in_rulebooks;
    while (file->name && !name_matches(file->name, folded))
        file++;
    arena_free(&arena);
    return file->name ? file : NULL;
}

/* In a scenario, the line has nothing after its colon, or else a bracket. */
static bool has_title_line(const char *text)
{
    static const char key[] = "rulebook:";
    for (const char *at = text; (at = strstr(at, key)); at++) {
        const char *title = at + strlen(key);
        if ((at == text || at[-1] == '\n') && !strchr("{#\r\n", title[strspn(title, " \t")]))
            return true;
    }
    return false;
}

bool rulebook_is_source(const Source *source)
{
    Arena arena = {0};
    const Node *root = parse_file(&arena, source->label, source->bytes, source->size, NULL, &(Error){0});
    bool is = root ? rulebook_is_file(root) : has_title_line(arena_copy(&arena, source->bytes, source->size));
    arena_free(&arena);
    return is;
}

const Node *rulebook_written_whole(Arena *arena, const Node *tree)
{
    Node *whole = node_new(arena, NODE_MAP, (Origin){0});
    whole->style = STYLE_TALL;
    node_put(arena, whole, node_text(arena, MERGE_THE_REST, whole->origin),
             node_text(arena, MERGE_REMOVE, whole->origin), NULL);
    EACH (const Entry, entry, tree->entries)
        vector_add(arena, &whole->entries, *entry);
    return whole;
}

void rules_emit(Text *out, int indent, const RuleSet *rules)
{
    emit_entry(out, indent, "rules", node_text(out->arena, rules->name, (Origin){0}));
    if (!rules_are_built_in(rules))
        emit_entry(out, indent, "rulebook", rulebook_written_whole(out->arena, rulebook_tree(rules)));
}

bool rules_are_akin(const RuleSet *a, const RuleSet *b)
{
    return a == b || (a && b && rulebook_tree(a) && rulebook_tree(b));
}

bool rulebook_parts_are_same(const Node *a, const Node *b)
{
    if (!a || !b || a->kind != b->kind || a->entries.count != b->entries.count)
        return a == b;
    for (int i = 0; i < a->entries.count; i++)
        if (!rulebook_parts_are_same(a->entries.at[i].key, b->entries.at[i].key) ||
            !rulebook_parts_are_same(a->entries.at[i].value, b->entries.at[i].value))
            return false;
    return strcmp(a->text, b->text) == 0;
}

/* The entries that one map has and the other lacks, or has otherwise. Either may be null. */
static Entries unlike(Arena *arena, const Node *before, const Node *after)
{
    Entries found = {0};
    for (int i = 0; after && after->kind == NODE_MAP && i < after->entries.count; i++)
        if (!before ||
            !rulebook_parts_are_same(node_get(before, after->entries.at[i].folded), after->entries.at[i].value))
            vector_add(arena, &found, after->entries.at[i]);
    for (int i = 0; before && before->kind == NODE_MAP && i < before->entries.count; i++)
        if (!after || !node_get(after, before->entries.at[i].folded))
            vector_add(arena, &found, before->entries.at[i]);
    return found;
}

static const char *part_text(Arena *arena, const Node *before, const Node *after, const char *part)
{
    static const char *const keys[] = {"types_have", "ground_has", "units_keep", "sides_keep", NULL};
    static const char *const labels[] = {"traits of troops", "traits of ground", "units' counters", "sides' counters"};
    if (name_find(keys, part) >= 0)
        return labels[name_find(keys, part)];
    Strings names = {0};
    Entries within = unlike(arena, node_get(before, part), node_get(after, part));
    if (name_find(NAMES("orders", "procedures", "types", "terrain", "markers", "formations"), part) >= 0)
        EACH (const Entry, entry, within)
            vector_add(arena, &names, text_spaced(arena, entry->key->text));
    return names.count > 0 && names.count <= MOST_NAMED
               ? arena_format(arena, "%s (%s)", part, text_listed(arena, names, ", "))
               : arena_string(arena, part);
}

const char *rulebook_difference(Arena *arena, const RuleSet *before, const RuleSet *after)
{
    const Node *was = rulebook_tree(before), *is = rulebook_tree(after);
    Strings parts = {0};
    Entries found = unlike(arena, was, is);
    EACH (const Entry, part, found)
        if (name_find(NAMES("format", "rulebook", "about", "credit"), part->folded) < 0)
            vector_add(arena, &parts, part_text(arena, was, is, part->folded));
    return parts.count > 0 ? arena_format(arena, "changed in its %s", text_listed(arena, parts, " and ")) : NULL;
}
