#include "workshop/sentences/book/draft.h"

#include "scenario/document.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/parse.h"
#include "workshop/sentences/book/forms.h"
#include "workshop/sentences/book/layer.h"
#include "workshop/sentences/graft.h"

enum { MOST_SET_ASIDE = 12 };

/* Judging */

/* A mistake that is met as the settings are prepared has a path, and no line. */
static void locate_by_path(Arena *arena, const Node *tree, Error *error)
{
    const Node *node = tree;
    const char *rest = error->path;
    while (*rest) {
        size_t length = strcspn(rest, ".");
        const char *step = arena_copy(arena, rest, length);
        int index = tree_index(arena, node, step);
        if (index < 0 && node == tree && part_of(part_of(tree, "settings"), step))
            index = tree_index(arena, node = part_of(tree, "settings"), step);
        if (index < 0)
            break;
        node = node->entries.at[index].value;
        rest += length + (rest[length] != '\0');
    }
    (void)fail_in(node->origin, error, "%s", error->message + error->sentence);
}

static bool plays(void *context, Arena *arena, const Node *tree, Error *error)
{
    (void)context;
    const Rulebook *book = rulebook_compile(arena, "rules", tree, error);
    if (!book)
        return false;
    const char *blank = book->rules.map_kit->blank;
    Entry layer = {.value = parse_file(arena, NULL, blank, strlen(blank), NULL, error)};
    if (layer.value && document_settle(arena, &book->rules, (Entries){1, &layer}, NULL, NULL, error))
        return true;
    locate_by_path(arena, tree, error);
    return false;
}

static bool declares(void *glossary, Arena *arena, const Node *tree, Error *error)
{
    return (*(Glossary **)glossary = glossary_of_tree(arena, tree, error)) != NULL;
}

/* Whatever is wrongly declared is set aside, so that the rest can still be put in English. */
static Glossary *glossary_despite_mistakes(Arena *arena, const Node *tree)
{
    const Node *least = parse_value(arena, NULL, "{types: {troops: }, terrain: {open: }, orders: {hold: }}", NULL);
    Glossary *glossary = NULL;
    for (int tries = 0; tree && tries < MOST_SET_ASIDE; tries++) {
        Node *whole = node_new(arena, NODE_MAP, tree->origin);
        EACH (const Entry, entry, tree->entries)
            if (!part_is_empty(entry->value))
                vector_add(arena, &whole->entries, *entry);
        EACH (const Entry, entry, least->entries)
            if (!node_get(whole, entry->folded))
                vector_add(arena, &whole->entries, *entry);
        Trail trail = fault_find(arena, (Judge){declares, &glossary}, whole, arena).trail;
        if (glossary)
            return glossary;
        json_t *edit = edit_remove((Trail){lesser(trail.count, 2), trail.at});
        tree = tree_edited(arena, whole, edit, NULL);
        json_decref(edit);
    }
    return glossary_of_tree(arena, least, &(Error){0});
}

void book_draft_study(BookDraft *draft)
{
    Sentences *sentences = &draft->sentences;
    sentences->fault = fault_find(sentences->arena, sentences->judge, sentences->tree, NULL);
    sentences->glossary = glossary_despite_mistakes(sentences->arena, sentences->tree);
}

/* Opening */

static bool find_scenario_base(Arena *arena, Source source, const char *folder, BookDraft *draft, Error *error)
{
    const Node *root = draft->layout.root, *own = node_get(root, "rulebook");
    draft->own = own && !node_is_blank(own) ? own : NULL;
    if (draft->own && (rulebook_is_whole(own) || (!node_get(root, "extends") && !node_get(root, "rules"))))
        return true;
    Scenario parent = {0};
    Layers layers;
    bool found =
        scenario_gather(source, node_keeping(arena, root, NAMES("extends", "rules")), folder, &parent, &layers,
                        error) &&
        (parent.rulebook || fail(error, "These rules are not a rulebook, so only their settings can be changed."));
    draft->base = found ? parent.rulebook : NULL;
    arena_adopt(arena, &parent.arena);
    scenario_free(&parent);
    return found;
}

static bool find_rulebook_base(Arena *arena, Source source, const char *folder, BookDraft *draft, Error *error)
{
    const Node *root = draft->layout.root, *parent = node_get(root, "extends");
    Node *own = node_new(arena, NODE_MAP, root->origin);
    EACH (const Entry, entry, root->entries)
        if (entry->value != parent)
            vector_add(arena, &own->entries, *entry);
    Gathered base = {0};
    if (parent && !(rules_gather(arena, parent, &source, folder, &base, error) &&
                    (base.tree || fail(error, "The %s rules are not a rulebook.", base.name))))
        return false;
    draft->own = own;
    draft->base = base.tree;
    return true;
}

bool book_draft_open(Arena *arena, Source source, const char *folder, BookDraft *draft, Error *error)
{
    *draft = (BookDraft){{arena, .grammar = &rulebook_grammar, .judge = {plays}}};
    if (!layout_read(arena, arena_copy(arena, source.bytes, source.size), &draft->layout, error))
        return false;
    if (draft->layout.root->kind != NODE_MAP)
        return fail(error, "This is not a scenario or a rulebook.");
    draft->in_scenario = !rulebook_is_file(draft->layout.root);
    if (!(draft->in_scenario ? find_scenario_base : find_rulebook_base)(arena, source, folder, draft, error))
        return false;
    const Node *tree = draft->own ? rulebook_changed(arena, draft->base, draft->own, error) : draft->base;
    draft->sentences.tree = tree;
    return tree && (tree_fits_sentences(tree) || fail(error, "This rulebook is too long to be shown as sentences."));
}

/* Writing */

/* The whole file, with this as what it says of its rulebook. */
static const Node *file_with(const BookDraft *draft, const Node *own)
{
    Arena *arena = draft->sentences.arena;
    const Node *root = draft->layout.root;
    if (draft->in_scenario)
        return tree_with(arena, root, "rulebook", own);
    Node *file = node_new(arena, NODE_MAP, root->origin);
    int extends = tree_index(arena, root, "extends"), count = own ? own->entries.count : 0;
    for (int i = 0; i <= count; i++) {
        if (extends >= 0 && i == lesser(extends, count))
            vector_add(arena, &file->entries, root->entries.at[extends]);
        if (i < count)
            vector_add(arena, &file->entries, own->entries.at[i]);
    }
    return file;
}

static bool has_a_move(const json_t *edits)
{
    for (size_t i = 0; i < json_array_size(edits); i++)
        if (json_object_get(json_array_get(edits, i), "move"))
            return true;
    return false;
}

const char *book_draft_edit(const BookDraft *draft, const json_t *edits, Error *error)
{
    Arena *arena = draft->sentences.arena;
    const Node *was = draft->sentences.tree, *now = sentences_edit(&draft->sentences, edits, error);
    if (!now || tree_same(was, now))
        return now ? draft->layout.raw : NULL;
    const Node *own = layer_revised(arena, draft->base, draft->own, was, now, has_a_move(edits));
    return graft_text(&draft->layout, file_with(draft, own), error);
}
