#include "scenario/folder.h"

#include "rules/registry.h"
#include "scenario/fold.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/encoding.h"
#include "scenario/yaml/parse.h"

#include <string.h>

const Source *source_among(Sources sources, const char *name, const char *folded)
{
    const Source *alike = NULL;
    EACH (const Source, source, sources) {
        if (strcmp(source->name, name) == 0)
            return source;
        if (!alike && name_matches(source->folded, folded))
            alike = source;
    }
    return alike;
}

bool folder_find(Arena *arena, const char *folder, const char *name, Source *found, Error *error)
{
    const char *folded = fold(arena, name);
    const Source *source = source_among(source_folder(arena, folder), name, folded);
    if (!source && !(source = source_among(source_built_ins(arena), name, folded)))
        return fail(error, "There is no scenario called \"%.200s\".", name);
    *found = *source;
    return source_fetch(arena, found, error);
}

const char *folder_text(Arena *arena, const Source *source, Error *error)
{
    const char *raw = encoding_convert(arena, source->name, source->bytes, source->size, error);
    if (!raw)
        return NULL;
    Text text = text_new(arena);
    for (const char *at = text_unmarked(raw), *next = at; *at; at = next) {
        int32_t character = text_take(&next);
        if (*at == '\r')
            text_add(&text, at[1] == '\n' ? "" : "\n");
        else if (character < 0)
            text_add(&text, "\uFFFD");
        else
            text_add_bytes(&text, at, (size_t)(next - at));
    }
    return text.data;
}

const char *folder_version(Arena *arena, const Source *source)
{
    return text_digest(arena, source->bytes, source->size);
}

bool folder_key_names_a_scenario(const char *key)
{
    const Field *setting = registry_setting(key);
    return setting ? setting->type == FIELD_SCENARIO : name_matches("extends", key);
}

bool folder_entry_names_a_file(const Node *root, const Node *map, const Entry *entry)
{
    if (!entry->key || !*entry->value->text)
        return false;
    if (rulebook_is_file(root))
        return map == root && name_matches("extends", entry->folded) && !rules_name_is_built_in(entry->value->text);
    if (!name_matches("rules", entry->folded))
        return folder_key_names_a_scenario(entry->folded);
    const Node *rulebook = node_get(map, "rulebook");
    return !(rulebook && rulebook_is_whole(rulebook)) && !rules_name_is_built_in(entry->value->text);
}

/* A variant may be called "rulebook" too. */
bool folder_entry_may_hold_names(const Node *root, const Node *map, const Entry *entry)
{
    return !entry->key || !name_matches("rulebook", entry->folded) || map == node_get(root, "variants");
}

static void gather_paths(Arena *arena, const Node *root, const Node *node, Entries *paths)
{
    for (int i = 0; node && i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        if (strchr(entry->value->text, '/') && folder_entry_names_a_file(root, node, entry))
            vector_add(arena, paths, *entry);
        if (folder_entry_may_hold_names(root, node, entry))
            gather_paths(arena, root, entry->value, paths);
    }
}

static Entries paths_in(Arena *arena, const Source *source)
{
    Entries paths = {0};
    const Node *root = source ? parse_file(arena, source->label, source->bytes, source->size, NULL, &(Error){0}) : NULL;
    gather_paths(arena, root, root, &paths);
    return paths;
}

const char *folder_whole_version(Arena *arena, const char *folder)
{
    Text versions = text_new(arena);
    Sources sources = source_folder(arena, folder);
    bool contained = true;
    for (int i = 0; contained && i < sources.count; i++) {
        Arena scratch = {0};
        Source source = sources.at[i];
        bool read = source_fetch(&scratch, &source, NULL);
        contained = !read || !memchr(source.bytes, '/', source.size) || paths_in(&scratch, &source).count == 0;
        text_format(&versions, "%s/%s/", source.path, read ? folder_version(&scratch, &source) : "");
        arena_free(&scratch);
    }
    return contained ? text_digest(arena, versions.data, versions.length) : NULL;
}

bool folder_check_reach(Arena *arena, const Source *source, const Source *before, Error *error)
{
    Entries paths = paths_in(arena, source), allowed = paths_in(arena, paths.count ? before : NULL);
    for (int i = 0; i < paths.count; i++) {
        const Node *path = paths.at[i].value;
        int same = 0;
        while (same < allowed.count && strcmp(allowed.at[same].value->text, path->text) != 0)
            same++;
        if (same == allowed.count)
            return fail_in(path->origin, error,
                           "The workshop keeps to your scenarios folder. Put that file there too, and give just its "
                           "name.");
    }
    return true;
}
