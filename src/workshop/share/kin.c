#include "workshop/share/kin.h"

#include "scenario/document.h"
#include "scenario/folder.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/layout.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const char *folder;
    const Source *from;
    const Node *root; /* its tree */
} Search;

/* The parts of a file that lead to the name of another scenario. */
typedef enum { PART_TOP, PART_VARIANTS, PART_VARIANT, PART_SETTINGS, PART_NAMING, PART_NAME, PART_OTHER } Part;

static Part part_within(Part whole, const Entry *entry)
{
    if (!entry->key)
        return PART_OTHER;
    if (whole == PART_VARIANTS)
        return PART_VARIANT;
    if (whole == PART_SETTINGS)
        return folder_key_names_a_scenario(entry->folded) ? PART_NAMING : PART_OTHER;
    if ((whole == PART_TOP || whole == PART_NAMING) && name_matches(entry->folded, "extends"))
        return PART_NAME;
    if ((whole == PART_TOP || whole == PART_VARIANT) && name_matches(entry->folded, "settings"))
        return PART_SETTINGS;
    return whole == PART_TOP && name_matches(entry->folded, "variants") ? PART_VARIANTS : PART_OTHER;
}

static bool names_own_file(const Search *search, Part part, const Node *value, Source *file)
{
    return (part == PART_NAMING || part == PART_NAME) && *value->text &&
           source_find(search->arena, value->text, search->from, search->folder, file, &(Error){0}) && file->path;
}

static void add_once(Arena *arena, Sources *kin, Source source)
{
    EACH (const Source, known, *kin)
        if (source_is_same(known, &source))
            return;
    const char *text = source_fetch(arena, &source, NULL) ? folder_text(arena, &source, NULL) : NULL;
    if (text)
        vector_add(arena, kin, (Source){source.name, source.label, source.path, text, strlen(text), source.folded});
}

/* As a scenario's "rules" does, or a rulebook's "extends". */
static bool names_rules(const Search *search, Part whole, const Entry *entry)
{
    return entry->key && (whole == PART_TOP || whole == PART_NAMING) &&
           name_matches(entry->folded, rulebook_is_file(search->root) ? "extends" : "rules");
}

static void gather(const Search *search, Part whole, const Node *node, Sources *kin)
{
    for (int i = 0; whole != PART_OTHER && i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        Part part = names_rules(search, whole, entry) ? PART_NAME : part_within(whole, entry);
        Source file;
        if (folder_entry_names_a_file(search->root, node, entry) && names_own_file(search, part, entry->value, &file))
            add_once(search->arena, kin, file);
        gather(search, part, entry->value, kin);
    }
}

Sources kin_of(Arena *arena, Source source, const char *folder)
{
    Sources kin = {0};
    add_once(arena, &kin, source);
    for (int i = 0; i < kin.count; i++) {
        Source from = kin.at[i];
        Arena scratch = {0};
        Layout layout;
        if (layout_read(&scratch, from.bytes, &layout, &(Error){0}))
            gather(&(Search){arena, folder, &from, layout.root}, PART_TOP, layout.root, &kin);
        arena_free(&scratch);
    }
    return kin;
}

static Node *in_place_of(Arena *arena, const Node *old, NodeKind kind, const char *text)
{
    return arena_copy(arena, &(Node){kind, .start = old->start, .end = old->end, .text = text}, sizeof(Node));
}

/* Adds to `cut`, the new form of a map, what is to stand for an entry that names one of the player's files. */
static void put_origin(const Search *search, const Node *map, Entry entry, Source file, Node *cut)
{
    Arena *arena = search->arena;
    Scenario named;
    if (!scenario_load_source(&(ScenarioRequest){.folder = search->folder}, file, &named, &(Error){0})) {
        vector_add(arena, &cut->entries, entry);
        return;
    }
    const Node *old = entry.value;
    const char *rules = arena_string(arena, named.rules->name);
    if (named.based_on) {
        entry.value = in_place_of(arena, old, NODE_TEXT, arena_string(arena, named.based_on));
    } else if (name_matches(entry.folded, "extends")) {
        entry = (Entry){in_place_of(arena, entry.key, NODE_TEXT, "rules"), "rules",
                        node_get(map, "rules") ? NULL : in_place_of(arena, old, NODE_TEXT, rules)};
    } else {
        Node *bare = in_place_of(arena, old, NODE_MAP, "");
        bare->style = STYLE_TALL;
        node_put(arena, bare, node_text(arena, "rules", old->origin), node_text(arena, rules, old->origin), NULL);
        entry.value = bare;
    }
    if (entry.value)
        vector_add(arena, &cut->entries, entry);
    scenario_free(&named);
}

/* The node itself, if it names none of the player's files. */
static const Node *cut_off(const Search *search, Part whole, const Node *node)
{
    if (whole == PART_OTHER || node->entries.count == 0)
        return node;
    Node *cut = arena_copy(search->arena, node, sizeof *node);
    cut->entries = (Entries){0};
    bool changed = false;
    EACH (const Entry, entry, node->entries) {
        Source file;
        Part part = part_within(whole, entry);
        bool names = names_own_file(search, part, entry->value, &file);
        const Node *value = cut_off(search, part, entry->value);
        if (names)
            put_origin(search, node, *entry, file, cut);
        else
            vector_add(search->arena, &cut->entries, (Entry){entry->key, entry->folded, value});
        changed = changed || names || value != entry->value;
    }
    return changed ? cut : node;
}

const char *kin_cut_off(Arena *arena, const Source *source, const char *folder)
{
    Layout layout;
    if (!layout_read(arena, source->bytes, &layout, &(Error){0}))
        return NULL;
    return layout_revise(&layout, cut_off(&(Search){arena, folder, source, layout.root}, PART_TOP, layout.root),
                         &(Error){0});
}

/* Adds to `known` each comment of a text that is not there yet, and its line to any `notes`. */
static void take_comments(const char *text, json_t *known, Text *notes)
{
    Arena scratch = {0};
    Layout layout;
    const char *marks = layout_read(&scratch, text, &layout, &(Error){0}) ? layout.marks : "";
    for (const char *mark = marks; (mark = strchr(mark, '#')); mark += strcspn(mark, "\n")) {
        const char *comment = layout.tidy + (mark - marks), *line = comment, *end = comment + strspn(mark, "#");
        const char *words = arena_copy(&scratch, comment, (size_t)(end - comment));
        if (json_object_get(known, words))
            continue;
        json_object_set_new(known, words, json_true());
        while (line > layout.tidy && line[-1] != '\n')
            line--;
        line += strspn(line, " \t");
        text_format(notes, "%s%.*s\n", line == comment ? "" : "# ", (int)(end - line), line);
    }
    arena_free(&scratch);
}

const char *kin_with_comments(Arena *arena, const char *text, Sources kin)
{
    json_t *known = json_object();
    Text whole = text_new(arena);
    text_format(&whole, "%s%s", text, *text && text[strlen(text) - 1] == '\n' ? "" : "\n");
    take_comments(text, known, NULL);
    EACH (const Source, source, kin) {
        Text notes = text_new(arena);
        take_comments(source->bytes, known, &notes);
        size_t length = whole.length;
        if (notes.length > 0)
            text_format(&whole, "\n# Notes from \"%s\", which went into this:\n%s", source->name, notes.data);
        if (whole.length > MOST_BYTES) {
            text_cut(&whole, length);
            break;
        }
    }
    json_decref(known);
    return whole.data;
}
