#include "scenario/source.h"

#include "platform/files.h"
#include "rules/registry.h"
#include "scenario/fold.h"
#include "scenario/yaml/parse.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The length of a file's name without its extension, or both of them where Notepad has made it "x.yaml.txt". */
static size_t stem_length(const char *name)
{
    static const char *const extensions[] = {".txt", ".yaml", ".yml"};
    size_t length = strlen(name);
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        size_t size = strlen(extensions[i]);
        if (length > size && strncasecmp(name + length - size, extensions[i], size) == 0)
            length -= size;
    }
    return length;
}

Source source_file(Arena *arena, const char *path)
{
    char *name = arena_copy(arena, path_name(path), stem_length(path_name(path)));
    text_make_printable(name);
    path = arena_string(arena, path);
    return (Source){name, path, path, .folded = fold(arena, name)};
}

static int compare_sources(const void *left, const void *right)
{
    const Source *a = left, *b = right;
    int order = strcmp(a->folded, b->folded);
    return order ? order : strcmp(a->label, b->label);
}

static Sources sorted(Sources sources)
{
    if (sources.count > 1)
        qsort(sources.at, (size_t)sources.count, sizeof *sources.at, compare_sources);
    return sources;
}

Sources source_built_ins(Arena *arena)
{
    Sources sources = {0};
    for (const Embedded *file = built_in_scenarios; file->name; file++) {
        const char *label = arena_format(arena, SOURCE_BUILT_IN "%s", file->name);
        vector_add(arena, &sources, (Source){file->name, label, NULL, file->data, file->size, file->name});
    }
    return sorted(sources);
}

Sources source_reserved(Arena *arena)
{
    Sources all = source_built_ins(arena), reserved = {0};
    EACH (const Source, source, all)
        if (name_find(registry_reserved_names, source->name) >= 0)
            vector_add(arena, &reserved, *source);
    return reserved;
}

Sources source_built_ins_beside(Arena *arena, Sources own)
{
    Sources all = source_built_ins(arena), reserved = source_reserved(arena), left = {0};
    EACH (const Source, source, all)
        if (source_namesake(source, reserved, (Sources){0}) || !source_namesake(source, (Sources){0}, own))
            vector_add(arena, &left, *source);
    return left;
}

bool source_is_built_in(const Source *source)
{
    return !source->path && source->label && strncmp(source->label, SOURCE_BUILT_IN, strlen(SOURCE_BUILT_IN)) == 0;
}

static const char *join(Arena *arena, const char *folder, const char *name)
{
    return arena_format(arena, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}

Sources source_folder(Arena *arena, const char *folder)
{
    Sources sources = {0};
    Strings names = folder ? folder_list(arena, *folder ? folder : ".") : (Strings){0};
    for (int i = 0; i < names.count; i++) {
        const char *name = names.at[i], *path = join(arena, folder, name);
        if (name[0] != '.' && stem_length(name) < strlen(name) && file_kind(path) == FILE_REGULAR)
            vector_add(arena, &sources, source_file(arena, path));
    }
    return sorted(sources);
}

const Source *source_namesake(const Source *source, Sources built_in, Sources own)
{
    for (int i = 0; i < built_in.count + own.count; i++) {
        const Source *other = i < built_in.count ? &built_in.at[i] : &own.at[i - built_in.count];
        if (other != source && name_matches(other->folded, source->folded))
            return other;
    }
    return NULL;
}

Sources source_distinct(Arena *arena, const char *folder)
{
    Sources own = source_folder(arena, folder), built_in = source_built_ins_beside(arena, own), distinct = built_in;
    for (int i = 0; i < own.count; i++)
        if (!source_namesake(&own.at[i], built_in, own))
            vector_add(arena, &distinct, own.at[i]);
    return distinct;
}

typedef struct {
    Arena *arena;
    const char *name, *folded;
    Sources others, matches;
} Search;

static bool search_among(Search *search, Sources sources)
{
    EACH (const Source, source, sources) {
        vector_add(search->arena, &search->others, *source);
        if (name_matches(source->folded, search->folded) ||
            (source->path && strcasecmp(path_name(source->path), search->name) == 0))
            vector_add(search->arena, &search->matches, *source);
    }
    return search->matches.count > 0;
}

static bool search_path(Search *search, const char *path, bool may_be_a_pipe)
{
    FileKind kind = file_kind(path);
    if (kind != FILE_REGULAR && !(may_be_a_pipe && kind == FILE_SPECIAL))
        return false;
    vector_add(search->arena, &search->matches, source_file(search->arena, path));
    return true;
}

static bool search_beside(Search *search, const char *path)
{
    Arena *arena = search->arena;
    const char *folder = arena_copy(arena, path, (size_t)(path_name(path) - path));
    const char *name = search->name;
    return search_path(search, path_is_absolute(name) ? name : join(arena, folder, name), false) ||
           search_among(search, source_folder(arena, folder));
}

bool source_find(Arena *arena, const char *name, const Source *from, const char *folder, Source *found, Error *error)
{
    const char *stem = arena_copy(arena, path_name(name), stem_length(path_name(name)));
    Search search = {arena, name, fold(arena, name)};
    bool looks_like_a_file = strcmp(stem, name) != 0;
    bool ours_first = from && (source_is_built_in(from) || (from->folded && name_matches(from->folded, search.folded)));
    if (!search_among(&search, ours_first ? source_built_ins(arena) : source_reserved(arena)) &&
        !(!from && looks_like_a_file && search_path(&search, name, true)) &&
        !(from && from->path && search_beside(&search, from->path)) &&
        !search_among(&search, source_folder(arena, folder)) && !search_among(&search, source_built_ins(arena)) &&
        !(!from && search_path(&search, name, true))) {
        Guess guess = {.typed = fold(arena, stem)};
        EACH (const Source, other, search.others)
            guess_offer(&guess, other->name);
        return fail_guessing(error, &guess, "There is no scenario or file called \"%.200s\".", name);
    }
    if (search.matches.count > 1)
        return fail(error, "\"%s\" could be %s or %s. Rename one of them.", name, search.matches.at[0].label,
                    search.matches.at[1].label);
    *found = search.matches.at[0];
    return true;
}

bool source_fetch(Arena *arena, Source *source, Error *error)
{
    if (source->bytes)
        return true;
    FILE *file = file_open_to_read(source->path);
    if (!file)
        return fail(error, "%s: This cannot be opened: %s.", source->label, strerror(errno));
    Text bytes = text_new(arena);
    char block[BUFSIZ];
    for (size_t count; bytes.length <= MOST_BYTES && (count = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(&bytes, block, count);
    bool read = !ferror(file) || fail_system(error, "%s: This cannot be read: %s.", source->label, strerror(errno));
    fclose(file);
    source->bytes = bytes.data;
    source->size = bytes.length;
    return read;
}

bool source_is_missions(Arena *arena, Source *source)
{
    if (!name_matches(source->folded, SOURCE_MISSIONS) || !source_fetch(arena, source, NULL))
        return false;
    const Node *root = parse_file(arena, source->label, source->bytes, source->size, NULL, &(Error){0});
    return !root || root->kind != NODE_MAP ||
           !(node_get(root, "rules") || node_get(root, "extends") || node_get(root, "rulebook"));
}

bool source_is_same(const Source *a, const Source *b)
{
    return a->path && b->path ? file_is_same(a->path, b->path) : a->bytes == b->bytes;
}
