#include "workshop/family.h"

#include "scenario/document.h"
#include "scenario/folder.h"
#include "scenario/json.h"
#include "workshop/layout.h"
#include "workshop/sketch.h"

#include <string.h>

static Source with_text(Source file, const char *text)
{
    file.bytes = text;
    file.size = strlen(text);
    return file;
}

/* Every other file that can be read, and any unsaved work on each. */
static Family others_of(Arena *arena, const char *folder, const Source *file, UnsavedWork unsaved)
{
    Family others = {0};
    Sources sources = source_folder(arena, folder);
    EACH (Source, source, sources) {
        if (source_is_same(source, file) || !source_fetch(arena, source, NULL))
            continue;
        const char *text = folder_text(arena, source, NULL);
        if (text)
            vector_add(arena, &others, (Relative){*source, NULL, text, text});
        EACH (Unsaved, work, unsaved) {
            Source draft = with_text(*source, work->text);
            if (strcmp(work->name, source->name) == 0 && folder_check_reach(arena, &draft, source, NULL))
                vector_add(arena, &others, (Relative){*source, work, work->text, work->text});
        }
    }
    return others;
}

static bool take_text(Arena *arena, Relative *relative, const char *text, Error *error)
{
    if (text)
        relative->after = arena_string(arena, text);
    else
        error_prefix(error, "Your scenario \"%s\" could not be changed to match. ", relative->file.name);
    return text;
}

/* The file's name */

typedef struct {
    Renamer renamer;
    const char *folder;
    const Source *file, *from;
    const Node *root; /* of `from` */
} Referrer;

static const Node *with_new_name(const Referrer *referrer, const Node *node)
{
    const Renamer *renamer = &referrer->renamer;
    const Node *renamed = node;
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        const Node *value = folder_entry_may_hold_names(referrer->root, node, entry)
                                ? with_new_name(referrer, entry->value)
                                : entry->value;
        Source found;
        if (folder_entry_names_a_file(referrer->root, node, entry) &&
            source_find(renamer->arena, value->text, referrer->from, referrer->folder, &found, &(Error){0}) &&
            source_is_same(&found, referrer->file))
            value = renamer_text(renamer, value, renamer->name.text);
        renamed = renamer_with(renamer, node, renamed, i, value);
    }
    return renamed;
}

bool family_rename_file(Arena *arena, const char *folder, const Source *file, const char *name, UnsavedWork unsaved,
                        Family *family, Error *error)
{
    Family others = others_of(arena, folder, file, unsaved);
    bool sound = true;
    for (int i = 0; sound && i < others.count; i++) {
        Arena scratch = {0};
        Relative *other = &others.at[i];
        Layout layout;
        if (layout_read(&scratch, other->before, &layout, &(Error){0})) {
            const Node *root = with_new_name(
                &(Referrer){{&scratch, .name = {name}}, folder, file, &other->file, layout.root}, layout.root);
            if (root != layout.root && (sound = take_text(arena, other, layout_revise(&layout, root, error), error)))
                vector_add(arena, family, *other);
        }
        arena_free(&scratch);
    }
    return sound;
}

/* Names within it */

static bool descends(const Scenario *scenario, const Source *file)
{
    EACH (const Source, source, scenario->shelf->chain)
        if (source->path && source_is_same(source, file))
            return true;
    return false;
}

static bool fights_by(Arena *arena, const char *folder, const Scenario *campaign, const Source *file)
{
    const Field *nested = sketch_nested_field(campaign);
    const BattleRules *by = nested ? (const void *)((const char *)campaign->settings + nested->offset) : NULL;
    Source source;
    Sketch sketch = {0};
    bool fights = by && by->rules && folder_find(arena, folder, by->scenario->name, &source, NULL) && source.path &&
                  sketch_open(source, folder, &sketch, &(Error){0}) && descends(&sketch.scenario, file);
    sketch_free(&sketch);
    return fights;
}

static Rename within(Arena *arena, const Field *nested, Rename rename)
{
    Rename inner = {.name = rename.name};
    vector_add(arena, &inner.path, "settings");
    vector_add(arena, &inner.path, nested->name);
    for (int i = 0; i < rename.path.count; i++)
        vector_add(arena, &inner.path, rename.path.at[i]);
    return inner;
}

/* A copy, for json_from_node, that outlives the sketch. */
static const Node *kept(Arena *arena, const Node *node)
{
    Node *copy = node_new(arena, node->kind, (Origin){0});
    copy->text = arena_string(arena, node->text);
    EACH (const Entry, entry, node->entries)
        vector_add(arena, &copy->entries,
                   (Entry){entry->key ? kept(arena, entry->key) : NULL, NULL, kept(arena, entry->value)});
    return copy;
}

/* `nested` is null unless it has the renamed things by way of its battles. */
static bool follow(Arena *arena, Sketch *sketch, const Field *nested, Renames renames, Relative *relative, Error *error)
{
    Arena *scratch = &sketch->scenario.arena;
    Layout layout;
    const Node *values = json_to_node(scratch, sketch->values, error);
    const Node *inherited = json_to_node(scratch, sketch->inherited, error);
    if (!values || !inherited || !layout_read(scratch, relative->before, &layout, error))
        return take_text(arena, relative, NULL, error);
    const Node *root = layout.root;
    EACH (const Rename, rename, renames) {
        Renamer renamer = renamer_new(scratch, &sketch->scenario, nested ? within(scratch, nested, *rename) : *rename);
        if (!renamer_finds(&renamer, inherited))
            continue;
        if (renamer_clashes(&renamer, values) && !renamer_clashes(&renamer, inherited))
            return fail(error, "Your scenario \"%s\" is made from this one, and has its own %s. Choose another name.",
                        relative->file.name, rename->name);
        root = renamer_apply(&renamer, root);
        values = renamer_apply(&renamer, values);
        inherited = renamer_apply(&renamer, inherited);
        renamer_finish(&renamer);
    }
    relative->generation = sketch->scenario.shelf->chain.count;
    relative->values = nested ? kept(arena, values) : NULL;
    return take_text(arena, relative, layout_revise(&layout, root, error), error);
}

bool family_rename_within(Arena *arena, const char *folder, const Source *file, Renames renames, UnsavedWork unsaved,
                          Family *family, Error *error)
{
    Family others = renames.count > 0 && file->path ? others_of(arena, folder, file, unsaved) : (Family){0};
    bool sound = true;
    for (int i = 0; sound && i < others.count; i++) {
        Relative *other = &others.at[i];
        Sketch sketch;
        if (sketch_open(with_text(other->file, other->before), folder, &sketch, &(Error){0})) {
            const Scenario *scenario = &sketch.scenario;
            if (descends(scenario, file))
                sound = follow(arena, &sketch, NULL, renames, other, error);
            else if (fights_by(arena, folder, scenario, file))
                sound = follow(arena, &sketch, sketch_nested_field(scenario), renames, other, error);
        }
        sketch_free(&sketch);
    }
    for (int generation = 1; generation <= MOST_DEPTH; generation++)
        EACH (const Relative, other, others)
            if (other->generation == generation)
                vector_add(arena, family, *other);
    return sound;
}

/* A campaign may inherit armies of troops that its own battles have just renamed. */
static bool keep_campaign(Arena *arena, const char *folder, Relative *relative, Error *error)
{
    Sketch sketch;
    const char *text = NULL;
    if (sketch_open(with_text(relative->file, relative->after), folder, &sketch, error)) {
        const char *battles = sketch_nested_field(&sketch.scenario)->name;
        json_t *values = json_from_node(relative->values);
        json_object_set(json_object_get(values, "settings"), battles,
                        json_object_get(json_object_get(sketch.values, "settings"), battles));
        text = sketch_write(arena, &sketch, relative->after, values, NULL, error);
        json_decref(values);
    }
    sketch_free(&sketch);
    return take_text(arena, relative, text, error);
}

static bool loads(const char *folder, Source file, const char *text)
{
    Scenario scenario;
    bool sound =
        scenario_load_source(&(ScenarioRequest){.folder = folder}, with_text(file, text), &scenario, &(Error){0});
    scenario_free(&scenario);
    return sound;
}

/* The name may have been changed back in the text since, and then it is the old words that fit. */
bool family_settle(Arena *arena, const char *folder, Relative *relative, Error *error)
{
    if (relative->values && !keep_campaign(arena, folder, relative, error))
        return false;
    if (strcmp(relative->after, relative->before) != 0 && !loads(folder, relative->file, relative->after) &&
        loads(folder, relative->file, relative->before))
        relative->after = relative->before;
    return true;
}
