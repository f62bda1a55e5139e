#include "workshop/share/restate.h"

#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/overlay.h"
#include "workshop/share/likeness.h"
#include "workshop/sketch.h"

#include <string.h>

/* Writing one value can disturb another: a goal that is given as a town's name moves with the town. So the text is
 * read back, and whatever is still wrong is written outright. */
enum { MOST_PASSES = 3 };

static Source source_of(const char *name, const char *text)
{
    return (Source){name, SKETCH_LABEL, NULL, text, strlen(text)};
}

bool restate_load(const char *name, const char *text, Scenario *scenario, Error *error)
{
    return text && scenario_load_source(&(ScenarioRequest){0}, source_of(name, text), scenario, error);
}

static const char *fail_to_restate(Error *error)
{
    error_set(error, ERROR_INPUT, NULL, "It cannot be written as one file that plays the same game.");
    return NULL;
}

/* Blanks each text in `inherited` that has come out wrong, so that it no longer goes without saying. */
static void forget_wrong(json_t *inherited, const json_t *found, const json_t *wanted)
{
    const char *key;
    size_t index;
    json_t *part;
    if (!found || json_equal(found, wanted))
        return;
    json_string_set(inherited, "");
    json_object_foreach (inherited, key, part)
        forget_wrong(part, json_object_get(found, key), json_object_get(wanted, key));
    json_array_foreach (inherited, index, part)
        forget_wrong(part, json_array_get(found, index), json_array_get(wanted, index));
}

/* Words that made sense only on top of another file, as "7: remove" may, must go even if the value is right. */
static void forget_mistaken(Arena *arena, const Sketch *sketch)
{
    EACH (const Error, mistake, sketch->mistakes)
        json_object_del(json_object_get(sketch->values, "settings"),
                        arena_copy(arena, mistake->path, strcspn(mistake->path, ".")));
}

static const char *write_values(Arena *arena, const char *text, const Scenario *wanted, bool outright, Error *error)
{
    Sketch sketch;
    const char *written = NULL;
    if (sketch_open(source_of(wanted->name, text), NULL, &sketch, error) && sketch.scenario.rules == wanted->rules) {
        json_t *values = likeness_values(wanted);
        json_object_set(values, "variants", json_object_get(sketch.values, "variants"));
        if (outright) {
            forget_wrong(sketch.inherited, sketch.values, values);
            forget_mistaken(arena, &sketch);
        }
        written = sketch_write(arena, &sketch, text, values, NULL, error);
        json_decref(values);
    }
    sketch_free(&sketch);
    return written;
}

/* A rulebook that the text does not lead to already is written into it whole. */
static const char *with_rules(Arena *arena, const char *text, const Scenario *wanted, Error *error)
{
    Sketch sketch;
    Layout layout;
    bool right = sketch_open(source_of(wanted->name, text), NULL, &sketch, &(Error){0}) &&
                 sketch.scenario.rules == wanted->rules;
    sketch_free(&sketch);
    if (right || !rulebook_tree(wanted->rules) || !layout_read(arena, text, &layout, error) ||
        rulebook_is_file(layout.root))
        return text;
    return layout_revise(&layout, overlay_put_rules(&layout, wanted->rules), error);
}

const char *restate_values(Arena *arena, const char *text, const Scenario *wanted, Error *error)
{
    text = text ? with_rules(arena, text, wanted, error) : NULL;
    for (int pass = 0; text && pass <= MOST_PASSES; pass++) {
        Scenario found = {0};
        bool loads = restate_load(wanted->name, text, &found, error);
        bool right = loads && likeness_but_for_variants(&found, wanted);
        scenario_free(&found);
        if (right)
            return text;
        if (loads)
            fail_to_restate(error);
        text = pass < MOST_PASSES ? write_values(arena, text, wanted, pass > 0, error) : NULL;
    }
    return NULL;
}

/* One pass over a text's variants. */
typedef struct {
    Arena *arena;
    Scenario found; /* as the text stands */
    Layout layout;
    const Node *root; /* as it is to be */
} Revision;

static bool revision_begin(Revision *revision, const char *name, const char *text, Error *error)
{
    if (!text || !layout_read(revision->arena, text, &revision->layout, error))
        return false;
    revision->root = revision->layout.root;
    return restate_load(name, text, &revision->found, error);
}

static const char *revision_end(Revision *revision, Error *error)
{
    const char *text = layout_revise(&revision->layout, revision->root, error);
    scenario_free(&revision->found);
    return text;
}

/* Taking out one of the text's own may uncover an inherited one of that name, which the next pass finds. */
static void drop_variant(Revision *revision, const Variant *variant)
{
    static const Node removal = {.text = "remove"};
    revision->root = overlay_put_variant(&revision->layout, revision->root, variant->name.text,
                                         variant->inherited ? &removal : NULL);
}

static const Node *unplaced(Arena *arena, const Node *node)
{
    Node *copy = arena_copy(arena, node, sizeof *node);
    copy->start = copy->end = 0;
    return copy;
}

/* The text has the rules that the variant was written for, so its changes to them still hold. */
static void put_variant(Revision *revision, const Variant *variant, const Node *settings)
{
    Arena *arena = revision->arena;
    Node *body = node_new(arena, NODE_MAP, (Origin){0});
    Node about = {NODE_TEXT, .quoted = true, .style = STYLE_PROSE, .text = variant->about};
    body->style = STYLE_TALL;
    if (*variant->about)
        node_put(arena, body, node_text(arena, "about", body->origin), arena_copy(arena, &about, sizeof about), NULL);
    if (variant->rulebook)
        node_put(arena, body, node_text(arena, "rulebook", body->origin), unplaced(arena, variant->rulebook), NULL);
    if (!variant->rulebook || settings->entries.count > 0)
        node_put(arena, body, node_text(arena, "settings", body->origin), unplaced(arena, settings), NULL);
    revision->root = overlay_put_variant(&revision->layout, revision->root, variant->name.text, body);
}

/* What a variant must say to lead to the `wanted` settings, where its author's words led to those `found`, or to none.
 * The tree borrows its text from JSON that is added to `kept`. */
static const Node *variant_in_full(Revision *revision, const RuleSet *rules, const json_t *found, json_t *wanted,
                                   json_t *kept)
{
    Arena *arena = revision->arena;
    json_t *before = json_pack("{s:o}", "settings", scenario_settings(&revision->found));
    json_t *after = json_pack("{s:O}", "settings", wanted);
    json_array_append_new(kept, before);
    json_array_append_new(kept, after);
    forget_wrong(json_object_get(before, "settings"), found, wanted);
    /* Battles with no cards say nothing of them, which would leave those of the scenario's own battles in play. */
    const Field *nested = sketch_nested_field(&revision->found);
    json_t *battles = nested ? json_object_get(wanted, nested->name) : NULL;
    if (!json_object_get(battles, "cards"))
        json_object_set_new(battles, "cards", json_object());
    Layout empty;
    const Node *was = json_to_node(arena, before, NULL), *root = NULL;
    if (layout_read(arena, "format: 1\n", &empty, &(Error){0}))
        root = overlay_revise(&empty, rules->settings_fields, was, was, json_to_node(arena, after, NULL));
    const Node *settings = root ? node_get(root, "settings") : NULL;
    return settings ? settings : node_new(arena, NODE_MAP, (Origin){0});
}

static void revise_variants(Revision *revision, const Scenario *wanted, bool as_written, json_t *kept)
{
    EACH (const Variant, variant, revision->found.variants) {
        const Variant *model = likeness_variant(wanted, &variant->name);
        if (!model || !scenario_variant_fits(wanted, model, &(Error){0}))
            drop_variant(revision, variant);
    }
    EACH (const Variant, model, wanted->variants) {
        const Variant *variant = likeness_variant(&revision->found, &model->name);
        json_t *meant = scenario_variant_settings(wanted, model);
        json_t *found = variant ? scenario_variant_settings(&revision->found, variant) : NULL;
        if (meant && !(variant && likeness_of_values(found, meant) && strcmp(variant->about, model->about) == 0 &&
                       likeness_of_rules(&revision->found, variant, wanted, model))) {
            const RuleSet *rules = scenario_variant_rules(revision->arena, wanted, model);
            put_variant(revision, model,
                        as_written ? model->settings : variant_in_full(revision, rules, found, meant, kept));
        }
        json_decref(meant);
        json_decref(found);
    }
}

const char *restate_whole(Arena *arena, const char *text, const Scenario *wanted, Error *error)
{
    text = restate_values(arena, text, wanted, error);
    for (int pass = 0; pass <= MOST_PASSES; pass++) {
        Revision revision = {arena};
        if (!revision_begin(&revision, wanted->name, text, error))
            return NULL;
        json_t *kept = json_array();
        revise_variants(&revision, wanted, pass == 0, kept);
        bool right = revision.root == revision.layout.root;
        text = revision_end(&revision, error);
        json_decref(kept);
        if (right)
            return text;
    }
    return fail_to_restate(error);
}

static bool was_taken(const Scenario *played, const Variant *variant)
{
    return played->changes.count > 0 && strcmp(played->changes.at[0], variant->name.text) == 0;
}

const char *restate_without_spent_variants(Arena *arena, const char *text, const Scenario *played, Error *error)
{
    Revision revision = {arena};
    if (!revision_begin(&revision, played->name, text, error))
        return NULL;
    EACH (const Variant, variant, revision.found.variants)
        if (was_taken(played, variant) ||
            (!variant->inherited && !scenario_variant_fits(&revision.found, variant, &(Error){0})))
            drop_variant(&revision, variant);
    return revision_end(&revision, error);
}
