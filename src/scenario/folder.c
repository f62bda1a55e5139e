#include "scenario/folder.h"

#include "rules/registry.h"
#include "scenario/fold.h"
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

static void gather_paths(Arena *arena, const Node *node, Entries *paths)
{
    for (int i = 0; node && i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        if (entry->key && strchr(entry->value->text, '/') && folder_key_names_a_scenario(entry->folded))
            vector_add(arena, paths, *entry);
        gather_paths(arena, entry->value, paths);
    }
}

static Entries paths_in(Arena *arena, const Source *source)
{
    Entries paths = {0};
    if (source)
        gather_paths(arena, parse_file(arena, source->label, source->bytes, source->size, NULL, &(Error){0}), &paths);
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
                           "The workshop keeps to your scenarios folder. Put that scenario there too, and give just "
                           "its name.");
    }
    return true;
}
