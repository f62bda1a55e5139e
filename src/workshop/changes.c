#include "workshop/changes.h"

#include "scenario/json.h"
#include "scenario/patch.h"
#include "workshop/overlay.h"
#include "workshop/sketch.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Source draft;
    const char *folder;
    Sketch sketch; /* of the draft as it stands */
    Renames *renames;
    Error *error;
} Writing;

/* `text` may be null, after a failure. */
static bool take_text(Writing *writing, const char *text)
{
    if (!text)
        return false;
    writing->draft.bytes = text;
    writing->draft.size = strlen(text);
    sketch_free(&writing->sketch);
    return sketch_open(writing->draft, writing->folder, &writing->sketch, writing->error);
}

static bool write_values(Writing *writing, const json_t *values, const json_t *changes)
{
    return take_text(
        writing, sketch_write(writing->arena, &writing->sketch, writing->draft.bytes, values, changes, writing->error));
}

/* One that is inherited would no longer fit, so the file gets a copy of its own. */
static const Node *with_variants(const Renamer *renamer, const Layout *layout, const Node *root)
{
    Arena *arena = renamer->arena;
    const Scenario *scenario = renamer->scenario;
    EACH (const Variant, variant, scenario->variants) {
        Node *body = node_new(arena, NODE_MAP, (Origin){0});
        body->style = STYLE_TALL;
        if (*variant->about)
            node_put(arena, body, node_text(arena, "about", body->origin), renamer_text(renamer, body, variant->about),
                     NULL);
        if (variant->rulebook)
            node_put(arena, body, node_text(arena, "rulebook", body->origin), variant->rulebook, NULL);
        node_put(arena, body, node_text(arena, "settings", body->origin), variant->settings, NULL);
        const Node *renamed = variant->inherited ? renamer_apply(renamer, body) : body;
        if (renamed != body && (scenario_variant_fits(scenario, variant, &(Error){0}) ||
                                !scenario_variant_fits(scenario, NULL, &(Error){0})))
            root = overlay_put_variant(layout, root, variant->name.text, renamed);
    }
    return root;
}

static const Node *with_old_settings(const Renamer *renamer, const Layout *layout, const Node *root)
{
    for (int i = 0; i < root->entries.count; i++)
        if (name_matches(root->entries.at[i].folded, "settings"))
            return renamer_with(renamer, root, root, i, node_get(layout->root, "settings"));
    return root;
}

static bool has_values(const Writing *writing, const json_t *wanted)
{
    const Node *values = json_to_node(writing->arena, writing->sketch.values, NULL);
    return values && overlay_same(values, json_to_node(writing->arena, wanted, NULL));
}

/* The name is changed wherever the text has it. What is inherited still has the old one, so the text is then made to
 * say whatever else it must. Where its words made sense only on top of what is inherited, as "3: remove" does, the
 * settings are instead changed as a form would change them. */
static bool write_renamed(Writing *writing, const Renamer *renamer, const Layout *layout, const json_t *wanted)
{
    int mistakes = writing->sketch.mistakes.count;
    const Node *root = with_variants(renamer, layout, renamer_apply(renamer, layout->root));
    const char *in_place = layout_revise(layout, root, writing->error);
    const char *by_form = layout_revise(layout, with_old_settings(renamer, layout, root), writing->error);
    if (take_text(writing, in_place) && write_values(writing, wanted, NULL) && has_values(writing, wanted) &&
        writing->sketch.mistakes.count <= mistakes)
        return true;
    return take_text(writing, by_form) && write_values(writing, wanted, NULL);
}

static bool write_rename(Writing *writing, Rename rename)
{
    Arena *arena = writing->arena;
    Error *error = writing->error;
    Renamer renamer = renamer_new(arena, &writing->sketch.scenario, rename);
    const Node *values = json_to_node(arena, writing->sketch.values, error);
    Layout layout;
    if (!values || !layout_read(arena, writing->draft.bytes, &layout, error))
        return false;
    const Node *wanted = renamer_apply(&renamer, values);
    if (wanted == values || !renamer_finds(&renamer, values))
        return fail(error, "There is no \"%.60s\" to rename.", rename.path.at[rename.path.count - 1]);
    if (renamer_clashes(&renamer, values))
        return fail(error, "Another is already called %s.", rename.name);
    vector_add(arena, writing->renames, rename);
    json_t *json = json_from_node(wanted);
    bool written = write_renamed(writing, &renamer, &layout, json);
    json_decref(json);
    return written;
}

static bool is_rename(const json_t *change)
{
    return json_object_get(change, "rename");
}

/* Those up to the next rename, from `*index` on. */
static bool write_run(Writing *writing, const json_t *changes, size_t *index)
{
    json_t *run = json_array(), *values = json_deep_copy(writing->sketch.values);
    while (*index < json_array_size(changes) && !is_rename(json_array_get(changes, *index)))
        json_array_append(run, json_array_get(changes, (*index)++));
    bool patched = patch_apply(values, run, writing->error);
    scenario_keep_rulebook_order(json_object_get(values, "settings"),
                                 json_object_get(writing->sketch.values, "settings"));
    bool written = patched && write_values(writing, values, run);
    json_decref(run);
    json_decref(values);
    return written;
}

/* The path in a campaign's values of one side of its battles. Empty if there is none. */
static Strings battle_side(Arena *arena, const Scenario *campaign, int side)
{
    const Field *nested = sketch_nested_field(campaign);
    const BattleRules *by = nested ? (const void *)((const char *)campaign->settings + nested->offset) : NULL;
    const char *name = by && by->rules ? by->rules->side(by->settings, side).name : NULL;
    Strings path = {0};
    for (const Field *list = name ? by->rules->settings_fields : NULL; list && list->name; list++) {
        const char *value = (const char *)by->settings + list->offset;
        if (list->type != FIELD_NAMED || side >= field_count(value) ||
            ((const Name *)field_item(list, value, side))->text != name)
            continue;
        const char *keys[] = {"settings", nested->name, "settings", list->name, arena_string(arena, name)};
        for (int i = 0; i < COUNT_OF(keys); i++)
            vector_add(arena, &path, keys[i]);
    }
    return path;
}

static const char *side_name(const Writing *writing, int side)
{
    const char *name = scenario_side(&writing->sketch.scenario, side).name;
    return arena_string(writing->arena, name ? name : "");
}

/* In a campaign's battles the sides are called what the rules for battles call them. A name that those cannot take,
 * such as one that is half typed, waits for the next. */
static bool rename_in_battles(Writing *writing, int side, const char *was)
{
    Rename rename = {battle_side(writing->arena, &writing->sketch.scenario, side), side_name(writing, side)};
    if (!*was || strcmp(was, rename.name) == 0 || rename.path.count == 0 || !rename_check_name(rename.name, NULL) ||
        strcmp(rename.path.at[rename.path.count - 1], rename.name) == 0)
        return true;
    Renamer renamer = renamer_new(writing->arena, &writing->sketch.scenario, rename);
    const Node *values = json_to_node(writing->arena, writing->sketch.values, writing->error);
    return values && (renamer_clashes(&renamer, values) || write_rename(writing, rename));
}

static bool write_all(Writing *writing, const json_t *changes)
{
    const char *sides[SIDES] = {side_name(writing, 0), side_name(writing, 1)};
    for (size_t index = 0; index < json_array_size(changes);) {
        Rename rename;
        const json_t *change = json_array_get(changes, index);
        index += is_rename(change);
        if (is_rename(change)
                ? !rename_read(writing->arena, change, &rename, writing->error) || !write_rename(writing, rename)
                : !write_run(writing, changes, &index))
            return false;
    }
    return rename_in_battles(writing, 0, sides[0]) && rename_in_battles(writing, 1, sides[1]);
}

const char *changes_write(Arena *arena, Source draft, const char *folder, const json_t *changes, Renames *renames,
                          Error *error)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(changes); i++)
        count += is_rename(json_array_get(changes, i));
    Writing writing = {arena, draft, folder, .renames = renames, .error = error};
    bool written =
        (json_is_array(changes) || fail(error, "\"changes\" is a list, each with a \"path\" and any \"value\".")) &&
        (count <= MOST_RENAMES_AT_ONCE || fail(error, "Rename at most %d things at once.", MOST_RENAMES_AT_ONCE)) &&
        take_text(&writing, draft.bytes) && write_all(&writing, changes);
    sketch_free(&writing.sketch);
    return written ? writing.draft.bytes : NULL;
}
