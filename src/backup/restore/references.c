/* The places where one file names another: to extend it, for its rules, or to fight its battles by it. */
#include "backup/restore/restore.h"
#include "platform/files.h"
#include "scenario/fold.h"
#include "scenario/folder.h"
#include "scenario/yaml/emit.h"
#include "scenario/yaml/encoding.h"
#include "scenario/yaml/parse.h"

#include <string.h>
#include <strings.h>

typedef struct {
    const char *name;
    const char *start, *end; /* in the text, with any quotes */
} Reference;

typedef struct {
    Arena *arena;
    const char *text; /* null if it is not text */
    VECTOR(Reference) references;
    const char *tidy, *passed; /* the text as it was parsed; how far the references have come in `text`, */
    int passed_in_tidy;        /* and in that */
} Wording;

static const char *pass_to(Wording *wording, int to)
{
    wording->passed = encoding_follow(wording->passed, wording->tidy + wording->passed_in_tidy, wording->tidy + to);
    wording->passed_in_tidy = to;
    return wording->passed;
}

static void add_reference(Wording *wording, const Node *value)
{
    const char *start = pass_to(wording, value->start), *end = pass_to(wording, value->end);
    if (*start == '&') {
        start += strcspn(start, " \t\n");
        start += strspn(start, " \t\n");
    }
    while (end > start && strchr(" \t\n", end[-1]))
        end--;
    if (start < end)
        vector_add(wording->arena, &wording->references, (Reference){value->text, start, end});
}

/* What is repeated with * has been met already. */
static void gather(Wording *wording, const Node *root, const Node *node)
{
    EACH (const Entry, entry, node->entries) {
        const Node *value = entry->value;
        if (value->start >= wording->passed_in_tidy && value->end > value->start &&
            folder_entry_names_a_file(root, node, entry))
            add_reference(wording, value);
        if (folder_entry_may_hold_names(root, node, entry))
            gather(wording, root, value);
    }
}

static Wording wording_of(Arena *arena, const Source *source)
{
    Wording wording = {arena, folder_text(arena, source, &(Error){0})};
    const Node *root = wording.text ? parse_value(arena, NULL, wording.text, &(Error){0}) : NULL;
    if (root) {
        wording.tidy = encoding_tidy(arena, wording.text);
        wording.passed = wording.text;
        gather(&wording, root, root);
    }
    return wording;
}

/* With each reference that has a new name in place of its old one or, if there are no `names`, with a gap for each. */
static Text reworded(const Wording *wording, const char *const *names)
{
    Text text = text_new(wording->arena);
    const char *rest = wording->text;
    for (int i = 0; i < wording->references.count; i++) {
        const Reference *reference = &wording->references.at[i];
        if (names && !names[i])
            continue;
        text_add_bytes(&text, rest, (size_t)(reference->start - rest));
        if (names)
            emit_inline(&text, &(Node){NODE_TEXT, .quoted = true, .style = STYLE_PROSE, .text = names[i]}, true);
        rest = reference->end;
    }
    text_add(&text, rest);
    return text;
}

FileAbout *references_study(Arena *arena, OwnFile file, const Source *source)
{
    FileAbout *about = arena_alloc(arena, sizeof *about);
    about->file = file;
    if (!source)
        return about;
    Arena scratch = {0};
    Wording wording = wording_of(&scratch, source);
    about->digest = about->gist = text_digest(arena, source->bytes, source->size);
    if (wording.text && files_kind(&file) == KEPT_SCENARIOS) {
        Text gist = reworded(&wording, NULL);
        about->gist = text_digest(arena, gist.data, gist.length);
        EACH (const Reference, reference, wording.references)
            vector_add(arena, &about->references, arena_string(arena, reference->name));
    }
    arena_free(&scratch);
    return about;
}

void references_change(Arena *arena, Source *source, const char *const *references)
{
    Wording wording = wording_of(arena, source);
    Text text = reworded(&wording, references);
    source->bytes = text.data;
    source->size = text.length;
}

/* Where a path leads from a folder, which is empty or ends with /. Null if that is outside the scenarios folder. */
static const char *path_from(Arena *arena, const char *folder, const char *path)
{
    Text text = text_new(arena);
    text_add(&text, folder);
    for (size_t length; *path; path += length) {
        length = strcspn(path, "/");
        length += path[length] == '/';
        if (strncmp(path, "../", length) == 0 && length == strlen("../")) {
            if (text.length == 0)
                return NULL;
            text_cut(&text, text.length - 1);
            text_cut(&text, (size_t)(path_name(text.data) - text.data));
        } else if (strncmp(path, "./", strlen("./")) != 0) {
            text_add_bytes(&text, path, length);
        }
    }
    return text.data;
}

static FileAbout *find_by_name(FilesAbout files, const char *folder, const char *name, const char *folded)
{
    for (int i = 0; i < files.count; i++) {
        const OwnFile *file = &files.at[i]->file;
        const char *own = path_name(file->name);
        if ((name_matches(file->source.folded, folded) || strcasecmp(own, name) == 0) &&
            files_kind(file) == KEPT_SCENARIOS && (size_t)(own - file->name) == strlen(folder) &&
            strncmp(file->name, folder, strlen(folder)) == 0)
            return files.at[i];
    }
    return NULL;
}

static FileAbout *follow(Arena *arena, FilesAbout files, const FileAbout *from, const char *reference)
{
    const char *folded = fold(arena, reference), *name = from->file.name;
    const char *folder = arena_copy(arena, name, (size_t)(path_name(name) - name));
    if (source_among(source_reserved(arena), reference, folded))
        return NULL;
    const char *path = path_from(arena, folder, reference);
    for (int i = 0; path && i < files.count; i++)
        if (strcmp(files.at[i]->file.name, path) == 0)
            return files.at[i];
    FileAbout *beside = find_by_name(files, folder, reference, folded);
    return beside ? beside : find_by_name(files, "", reference, folded);
}

FileAbout *references_follow(FilesAbout files, const FileAbout *from, const char *reference)
{
    Arena arena = {0};
    FileAbout *found = follow(&arena, files, from, reference);
    arena_free(&arena);
    return found;
}
