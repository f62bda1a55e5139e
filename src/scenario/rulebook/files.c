/* A rulebook in a file of its own, which may extend another. */
#include "rules/registry.h"
#include "scenario/fold.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/parse.h"

enum { MOST_EXTENDED = 12 };

typedef struct {
    Arena *arena;
    const char *folder;
    LIST(Source, MOST_EXTENDED) chain;
    Error *error;
} Search;

static bool gather_file(Search *search, const Source *source, const Node *root, Gathered *gathered);

bool rulebook_is_file(const Node *root)
{
    const Node *title = node_get(root, "rulebook");
    bool has_parts = node_get(root, "orders") || node_get(root, "types_have");
    return title ? title->kind == NODE_TEXT && !node_get(root, "rules") && (*title->text || has_parts) : has_parts;
}

static bool fail_unknown(Search *search, const Node *node, const char *name)
{
    Guess guess = {.typed = fold(search->arena, name)};
    for (const char *const *known = rules_names(search->arena); *known; known++)
        guess_offer(&guess, *known);
    Sources own = source_folder(search->arena, search->folder);
    Guess with_files = guess;
    EACH (const Source, source, own)
        guess_offer(&with_files, source->name);
    (void)fail_guessing(search->error, guess_is_close(&with_files) ? &with_files : &guess,
                        "\"%.60s\" is not a rule set, or a rulebook in your scenarios folder.", guess.typed);
    return origin_prefix(node->origin, search->error);
}

static bool gather_named(Search *search, const Node *node, const Source *from, Gathered *gathered)
{
    Arena *arena = search->arena;
    const char *name;
    if (!node_read_prose(arena, node, LONGEST_PROSE, NULL, &name, search->error))
        return origin_prefix(node->origin, search->error);
    if (name_find(rules_names(arena), fold(arena, name)) >= 0) {
        const RuleSet *rules = rules_find(arena, fold(arena, name));
        *gathered = rules ? (Gathered){rules->name, rulebook_tree(rules)} : (Gathered){0};
        return rules || fail_in(node->origin, search->error, "The built-in rulebook \"%s\" is broken.", name);
    }
    Source source;
    if (!source_find(arena, name, from ? from : &(Source){0}, search->folder, &source, &(Error){0}))
        return fail_unknown(search, node, name);
    if (!source_fetch(arena, &source, search->error))
        return false;
    const Node *root = parse_file(arena, source.label, source.bytes, source.size, NULL, search->error);
    if (root && !rulebook_is_file(root))
        return fail_in(node->origin, search->error, "\"%s\" is a scenario, and not a rulebook.%s", name,
                       search->chain.count ? "" : " To start from it, write \"extends\" in place of \"rules\".");
    EACH (const Source, earlier, search->chain)
        if (source_is_same(earlier, &source) || search->chain.count == MOST_EXTENDED)
            return fail_in(node->origin, search->error,
                           "These rulebooks extend one another in a circle, or more than %d deep.", MOST_EXTENDED);
    return root && gather_file(search, &source, root, gathered);
}

static bool gather_file(Search *search, const Source *source, const Node *root, Gathered *gathered)
{
    const Node *parent = node_get(root, "extends");
    Gathered base = {0};
    search->chain.at[search->chain.count++] = *source;
    if (parent && !gather_named(search, parent, source, &base))
        return false;
    if (parent && !base.tree)
        return fail_in(parent->origin, search->error, "The %s rules are not a rulebook, so they cannot be extended.",
                       base.name);
    Node *own = arena_copy(search->arena, root, sizeof *root);
    own->entries = (Entries){0};
    EACH (const Entry, entry, root->entries)
        if (entry->value != parent)
            vector_add(search->arena, &own->entries, *entry);
    *gathered = (Gathered){source->name, rulebook_changed(search->arena, base.tree, own, search->error)};
    return gathered->tree;
}

bool rules_gather(Arena *arena, const Node *node, const Source *from, const char *folder, Gathered *gathered,
                  Error *error)
{
    return gather_named(&(Search){arena, folder, .error = error}, node, from, gathered);
}

bool rulebook_gather(Arena *arena, const Source *source, const Node *root, const char *folder, Gathered *gathered,
                     Error *error)
{
    return gather_file(&(Search){arena, folder, .error = error}, source, root, gathered);
}
