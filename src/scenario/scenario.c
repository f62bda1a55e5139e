#include "scenario/scenario.h"

#include "scenario/document.h"
#include "scenario/fold.h"
#include "scenario/parse.h"
#include "scenario/source.h"

#include <string.h>

typedef struct {
    const ScenarioRequest *request;
    Scenario *scenario;
    Arena *arena;
    Error *error;
    Sources chain;  /* the scenario asked for, the one that it extends, and so on */
    Entries layers; /* of settings, oldest first */
} Loader;

static bool load_document(Loader *loader, Source source);

static void add_layer(Loader *loader, const Node *settings)
{
    vector_add(loader->arena, &loader->layers, (Entry){.value = settings});
}

static bool check_no_circle(const Loader *loader, const Source *parent, Origin origin)
{
    for (int i = 0; i < loader->chain.count; i++) {
        if (!source_is_same(&loader->chain.at[i], parent))
            continue;
        Text circle = text_new(loader->arena);
        for (int j = i; j < loader->chain.count; j++)
            text_format(&circle, "%s extends ", loader->chain.at[j].name);
        return fail_in(origin, loader->error, "This goes round in a circle: %s%s. Extend a different scenario.",
                       circle.data, parent->name);
    }
    return loader->chain.count < MOST_DEPTH ||
           fail_in(origin, loader->error, "More than %d scenarios extend one another. Join some together.", MOST_DEPTH);
}

static bool load_parent(Loader *loader, const Source *child, const Node *root)
{
    const char *name = NULL;
    if (!document_read_prose(loader->scenario, root, "extends", &name, loader->error))
        return false;
    if (!name)
        return true;
    Origin origin = node_get(root, "extends")->origin;
    Source parent;
    if (!source_find(loader->arena, name, child, loader->request->folder, &parent, loader->error)) {
        origin_prefix(origin, loader->error);
        return false;
    }
    return check_no_circle(loader, &parent, origin) && load_document(loader, parent);
}

/* Takes in a scenario's heading, variants and settings, after those of any that it extends. */
static bool load_document(Loader *loader, Source source)
{
    static const char *const keys[] = {"format", "extends",  "rules",    "title", "about",
                                       "credit", "settings", "variants", NULL};
    Scenario *scenario = loader->scenario;
    Error *error = loader->error;
    if (!source_fetch(loader->arena, &source, error))
        return false;
    vector_add(loader->arena, &loader->chain, source);
    const Node *root = parse_file(loader->arena, source.label, source.bytes, source.size, &scenario->warnings, error);
    if (!root || !document_check(root, keys, error) || !load_parent(loader, &source, root) ||
        !document_read_heading(scenario, root, error) || !document_read_variants(scenario, root, error))
        return false;
    const Node *settings = node_get(root, "settings");
    if (settings)
        add_layer(loader, settings);
    return true;
}

static bool check_variants(Loader *loader, const char *label)
{
    const Scenario *scenario = loader->scenario;
    for (int i = 0; i < scenario->variants.count; i++) {
        if (scenario->variants.at[i].inherited)
            continue;
        Arena scratch = {0};
        add_layer(loader, scenario->variants.at[i].settings);
        bool sound = document_settle(&scratch, scenario->rules, loader->layers, label, NULL, loader->error);
        loader->layers.count--;
        arena_free(&scratch);
        if (!sound) {
            error_append(loader->error, " (In the variant \"%s\".)", scenario->variants.at[i].name.text);
            return false;
        }
    }
    return true;
}

static bool take_variant(Loader *loader, const char *name)
{
    Scenario *scenario = loader->scenario;
    Guess guess = {.typed = fold(loader->arena, name)};
    for (int i = 0; i < scenario->variants.count; i++) {
        const Variant *variant = &scenario->variants.at[i];
        guess_offer(&guess, variant->name.text);
        if (name_matches(variant->name.key, guess.typed)) {
            add_layer(loader, variant->settings);
            vector_add(loader->arena, &scenario->changes, variant->name.text);
            return true;
        }
    }
    error_set(loader->error, ERROR_INPUT, NULL, "\"%.60s\" is not a variant of %s%s.", name, scenario->name,
              scenario->variants.count ? "" : ", which has none");
    return guess_advise(&guess, loader->error);
}

static bool take_change(Loader *loader, const char *change)
{
    Arena *arena = loader->arena;
    const char *source = arena_format(arena, "--set %.100s", change), *shown;
    const Node *layer = parse_change(arena, source, change, loader->error);
    if (!layer)
        return false;
    if (!node_read_prose(arena, &(Node){.text = change}, LONGEST_PROSE, NULL, &shown, loader->error)) {
        origin_prefix(layer->origin, loader->error);
        return false;
    }
    add_layer(loader, layer);
    vector_add(arena, &loader->scenario->changes, shown);
    return true;
}

static bool load(Loader *loader, Source source)
{
    const ScenarioRequest *request = loader->request;
    Scenario *scenario = loader->scenario;
    scenario->name = source.name;
    scenario->title = scenario->about = scenario->credit = "";
    if (!load_document(loader, source))
        return false;
    if (!*scenario->title)
        scenario->title = scenario->name;
    int own_layers = loader->layers.count;
    if (request->variant && !take_variant(loader, request->variant))
        return false;
    for (int i = 0; i < request->change_count; i++)
        if (!take_change(loader, request->changes[i]))
            return false;
    scenario->settings = document_settle(loader->arena, scenario->rules, loader->layers, source.label,
                                         &scenario->warnings, loader->error);
    loader->layers.count = own_layers;
    return scenario->settings && (!request->check_variants || check_variants(loader, source.label));
}

static bool load_or_free(const ScenarioRequest *request, Source source, Scenario *scenario, Error *error)
{
    if (load(&(Loader){request, scenario, &scenario->arena, error}, source))
        return true;
    scenario_free(scenario);
    return false;
}

bool scenario_load(const ScenarioRequest *request, Scenario *scenario, Error *error)
{
    *scenario = (Scenario){0};
    Source source;
    if (source_find(&scenario->arena, request->name, request->listed_only ? &(Source){0} : NULL, request->folder,
                    &source, error))
        return load_or_free(request, source, scenario, error);
    scenario_free(scenario);
    return false;
}

bool scenario_read(const ScenarioRequest *request, const char *bytes, size_t size, Scenario *scenario, Error *error)
{
    *scenario = (Scenario){0};
    Source file = source_file(&scenario->arena, request->name);
    return load_or_free(request, (Source){file.name, file.label, NULL, size ? bytes : "", size}, scenario, error);
}

void scenario_free(Scenario *scenario)
{
    arena_free(&scenario->arena);
    *scenario = (Scenario){0};
}
