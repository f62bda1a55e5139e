/* Which built-in scenario or rulebook a file began as. A copy does not say, and may have been made anywhere, so it is
 * known by its lines. */
#include "scenario/folder.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/parse.h"
#include "workshop/share/kin.h"
#include "workshop/versions/history.h"

#define SCENARIO "scenario "
#define RULEBOOK "rulebook "

static json_t *lines_of(Arena *arena, const char *text)
{
    json_t *lines = json_in_arena(arena, json_object());
    for (size_t length; *text; text += length + (text[length] == '\n'))
        if ((length = strcspn(text, "\n")))
            json_object_set_new_nocheck(lines, arena_copy(arena, text, length), json_true());
    return lines;
}

/* The one that has most of its own text among these lines, if that is more than half. */
static const char *copied_from(Arena *arena, const Embedded *files, const json_t *lines)
{
    const char *best = NULL, *line;
    size_t highest = 50;
    for (; files->name; files++) {
        size_t all = 1, shared = 0;
        json_t *own = lines_of(arena, files->data), *present;
        json_object_foreach (own, line, present) {
            all += strlen(line);
            shared += json_object_get(lines, line) ? strlen(line) : 0;
        }
        if (100 * shared / all > highest) {
            best = files->name;
            highest = 100 * shared / all;
        }
    }
    return best;
}

static const char *extended_rulebook(const Archive *archive, const Source *file)
{
    Sources kin = kin_of(archive->arena, *file, archive->folder);
    EACH (const Source, one, kin) {
        const Node *root = parse_file(archive->arena, one->label, one->bytes, one->size, NULL, &(Error){0});
        const Node *parent = root ? node_get(root, "extends") : NULL;
        if (parent && rulebook_built_in(parent->text))
            return rulebook_built_in(parent->text)->name;
    }
    return NULL;
}

const char *original_of(const Archive *archive, const Source *file, Snapshot now)
{
    Arena *arena = archive->arena;
    bool rulebook = rulebook_is_source(file);
    const char *name =
        copied_from(arena, rulebook ? built_in_rulebooks : built_in_scenarios, lines_of(arena, now.text));
    if (!name)
        name = rulebook ? extended_rulebook(archive, file) : now.scenario->based_on;
    return name ? arena_format(arena, "%s%s", rulebook ? RULEBOOK : SCENARIO, name) : NULL;
}

const char *original_in(VersionList versions)
{
    EACH (const Version, version, versions)
        if (*text_in(version->record, "original"))
            return text_in(version->record, "original");
    return NULL;
}

Snapshot original_load(const Archive *archive, const char *original)
{
    Arena *arena = archive->arena;
    const char *space = original ? strchr(original, ' ') : NULL;
    if (!space)
        return (Snapshot){""};
    const Embedded *file = strncmp(original, RULEBOOK, strlen(RULEBOOK)) == 0 ? built_in_rulebooks : built_in_scenarios;
    while (file->name && strcmp(file->name, space + 1) != 0)
        file++;
    if (!file->name)
        return (Snapshot){""};
    const char *label = arena_format(arena, SOURCE_BUILT_IN "%s", file->name);
    return (Snapshot){file->data,
                      history_load(archive, (Source){file->name, label, NULL, file->data, file->size, file->name})};
}
