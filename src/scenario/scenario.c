#include "scenario/scenario.h"

#include "kernel/map_kit.h"
#include "scenario/cards/ready.h"
#include "scenario/document.h"
#include "scenario/fold.h"
#include "scenario/merge.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/source.h"
#include "scenario/yaml/parse.h"

#include <string.h>

typedef struct {
    const ScenarioRequest *request; /* null for a nested scenario */
    Scenario *scenario;
    Arena *arena;
    Error *error;
    Shelf shelf;
    Layers layers;
    const Variant *variant; /* that was asked for */
} Loader;

static bool load_document(Loader *loader, Source source);

static void add_layer(Loader *loader, const Node *settings)
{
    vector_add(loader->arena, &loader->layers.settings, (Entry){.value = settings});
}

static void add_cards(Loader *loader, const Node *cards)
{
    vector_add(loader->arena, &loader->layers.cards, cards_layer(loader->arena, cards));
}

static bool check_no_circle(const Loader *loader, const Source *parent, Origin origin)
{
    for (int i = 0; i < loader->shelf.chain.count; i++) {
        if (!source_is_same(&loader->shelf.chain.at[i], parent))
            continue;
        Text circle = text_new(loader->arena);
        for (int j = i; j < loader->shelf.chain.count; j++)
            text_format(&circle, "%s extends ", loader->shelf.chain.at[j].name);
        return fail_in(origin, loader->error, "This goes round in a circle: %s%s. Extend a different scenario.",
                       circle.data, parent->name);
    }
    return loader->shelf.chain.count < MOST_DEPTH ||
           fail_in(origin, loader->error, "More than %d scenarios extend one another. Join some together.", MOST_DEPTH);
}

/* `from` is the scenario in which the name is written. */
static bool load_named(Loader *loader, const Source *from, const Node *node)
{
    const char *name;
    Source found;
    if (!node_read_prose(loader->arena, node, LONGEST_PROSE, &loader->scenario->warnings, &name, loader->error) ||
        !source_find(loader->arena, name, from, loader->shelf.folder, &found, loader->error))
        return origin_prefix(node->origin, loader->error);
    if (!loader->scenario->name)
        loader->scenario->name = found.name;
    return check_no_circle(loader, &found, node->origin) && load_document(loader, found);
}

/* A rulebook's own file can be played as it is, on an open table with a few units a side. */
static bool load_rulebook(Loader *loader, Source source, const Node *root)
{
    Scenario *scenario = loader->scenario;
    Gathered gathered;
    if (!rulebook_gather(loader->arena, &source, root, loader->shelf.folder, &gathered, loader->error) ||
        !(scenario->rules = rules_compile(loader->arena, gathered, loader->error)))
        return false;
    const char *blank = scenario->rules->map_kit->blank;
    scenario->rulebook = gathered.tree;
    scenario->title = rule_set_guide(scenario->rules)->title;
    scenario->about = rulebook_about(scenario->rules);
    scenario->credit = rulebook_credit(scenario->rules);
    add_layer(loader, parse_file(loader->arena, NULL, blank, strlen(blank), NULL, loader->error));
    return true;
}

/* Takes in a scenario's heading, variants and settings, after those of any that it extends. */
static bool load_tree(Loader *loader, Source source, const Node *root)
{
    static const char *const keys[] = {"format",   "extends",  "rules", "title",    "about", "credit",
                                       "settings", "variants", "cards", "rulebook", NULL};
    Scenario *scenario = loader->scenario;
    Error *error = loader->error;
    const Node *parent = node_get(root, "extends"), *settings = node_get(root, "settings"),
               *cards = node_get(root, "cards");
    vector_add(loader->arena, &loader->shelf.chain, source);
    if (rulebook_is_file(root))
        return load_rulebook(loader, source, root);
    if (!document_check(root, keys, error) || (parent && !load_named(loader, &source, parent)) ||
        !document_read_heading(scenario, root, &source, loader->shelf.folder, error) ||
        !document_read_variants(scenario, root, error))
        return false;
    if (settings)
        add_layer(loader, settings);
    if (cards && !node_is_blank(cards))
        add_cards(loader, cards);
    return true;
}

static bool load_document(Loader *loader, Source source)
{
    if (!source_fetch(loader->arena, &source, loader->error))
        return false;
    const Node *root =
        parse_file(loader->arena, source.label, source.bytes, source.size, &loader->scenario->warnings, loader->error);
    return root && load_tree(loader, source, root);
}

static void keep_shelf(Loader *loader)
{
    loader->shelf.layers = loader->layers;
    loader->shelf.rules = loader->scenario->rules;
    loader->shelf.rulebook = loader->scenario->rulebook;
    loader->scenario->shelf = arena_copy(loader->arena, &loader->shelf, sizeof loader->shelf);
}

bool scenario_gather(Source source, const Node *root, const char *folder, Scenario *scenario, Layers *layers,
                     Error *error)
{
    Loader loader = {NULL, scenario, &scenario->arena, error, {.folder = folder}};
    scenario->name = source.name;
    scenario->title = scenario->about = scenario->credit = "";
    bool loaded = load_tree(&loader, source, root);
    keep_shelf(&loader);
    *layers = loader.layers;
    return loaded;
}

/* A name in a --set is looked for as if the scenario asked for had it. */
Source nested_source_of(const Shelf *shelf, const Node *name)
{
    Source from = {0};
    for (int i = 0; shelf && i < shelf->chain.count; i++)
        if (i == 0 || name->origin.source == shelf->chain.at[i].label)
            from = shelf->chain.at[i];
    return from;
}

bool nested_gather(const Shelf *shelf, const Node *name, Scenario *scenario, Layers *layers, Error *error)
{
    Loader loader = {NULL, scenario, &scenario->arena, error, {.folder = shelf ? shelf->folder : NULL}};
    Source from = nested_source_of(shelf, name);
    for (int i = 0; shelf && i < shelf->chain.count; i++)
        vector_add(loader.arena, &loader.shelf.chain, shelf->chain.at[i]);
    bool loaded = load_named(&loader, &from, name);
    *layers = loader.layers;
    return loaded;
}

/* `settings` may be null. */
static bool try_variant(const Scenario *scenario, const Variant *variant, json_t **settings, Error *error)
{
    Scenario trial = *scenario;
    trial.arena = (Arena){0};
    trial.warnings = (Strings){0};
    trial.cards = NULL;
    Entries layers = {0};
    EACH (const Entry, layer, scenario->shelf->layers.settings)
        vector_add(&trial.arena, &layers, *layer);
    if (variant)
        vector_add(&trial.arena, &layers, (Entry){.value = variant->settings});
    trial.rules = scenario->shelf->rules;
    trial.rulebook = scenario->shelf->rulebook;
    trial.settings = document_change_rulebook(&trial, variant ? variant->rulebook : NULL, error)
                         ? document_settle(&trial.arena, trial.rules, layers, trial.shelf, NULL, error)
                         : NULL;
    bool fits = trial.settings && cards_read(&trial, trial.shelf->layers.cards, error);
    if (fits && settings)
        *settings = scenario_settings(&trial);
    arena_free(&trial.arena);
    return fits;
}

bool scenario_variant_fits(const Scenario *scenario, const Variant *variant, Error *error)
{
    return try_variant(scenario, variant, NULL, error);
}

json_t *scenario_variant_settings(const Scenario *scenario, const Variant *variant)
{
    json_t *settings = NULL;
    try_variant(scenario, variant, &settings, &(Error){0});
    return settings;
}

const RuleSet *scenario_variant_rules(Arena *holder, const Scenario *scenario, const Variant *variant)
{
    Scenario trial = {.rules = scenario->shelf->rules, .rulebook = scenario->shelf->rulebook};
    const RuleSet *rules =
        document_change_rulebook(&trial, variant->rulebook, &(Error){0}) ? rules_hold(holder, trial.rules) : NULL;
    scenario_free(&trial);
    return rules;
}

Variants scenario_offered_variants(Arena *arena, const Scenario *scenario)
{
    Variants offered = {0};
    EACH (const Variant, variant, scenario->variants)
        if (scenario_variant_fits(scenario, variant, &(Error){0}))
            vector_add(arena, &offered, *variant);
    return offered;
}

static bool check_variants(const Scenario *scenario, Error *error)
{
    EACH (const Variant, variant, scenario->variants) {
        if (!variant->inherited && !scenario_variant_fits(scenario, variant, error)) {
            error_append(error, " (In the variant \"%s\".)", variant->name.text);
            return false;
        }
    }
    return true;
}

static bool take_variant(Loader *loader, const char *name)
{
    Scenario *scenario = loader->scenario;
    Guess guess = {.typed = fold(loader->arena, name)};
    EACH (const Variant, variant, scenario->variants) {
        guess_offer(&guess, variant->name.text);
        if (name_matches(variant->name.key, guess.typed)) {
            loader->variant = variant;
            add_layer(loader, variant->settings);
            vector_add(loader->arena, &scenario->changes, variant->name.text);
            return document_change_rulebook(scenario, variant->rulebook, loader->error);
        }
    }
    return fail_guessing(loader->error, &guess, "\"%.60s\" is not a variant of %s%s.", name, scenario->name,
                         scenario->variants.count ? "" : ", which has none");
}

static bool take_change(Loader *loader, const char *change)
{
    Arena *arena = loader->arena;
    const char *source = arena_format(arena, "--set %.100s", change), *shown;
    const Node *layer = parse_change(arena, source, change, loader->error);
    if (!layer)
        return false;
    if (!node_read_prose(arena, &(Node){.text = change}, LONGEST_PROSE, NULL, &shown, loader->error))
        return origin_prefix(layer->origin, loader->error);
    const Node *card = node_get(layer, "card");
    (card ? add_cards : add_layer)(loader, card ? card : layer);
    vector_add(arena, &loader->scenario->changes, shown);
    return true;
}

/* "--set card=NAME" stands for the cards of a ready rule, which can be made only once those before it have been read.
 */
static bool read_cards(Loader *loader)
{
    Entries *layers = &loader->layers.cards;
    for (int i = 0; i < layers->count; i++) {
        const Node *name = node_get(layers->at[i].value, "cards");
        ReadyRule rule;
        if (name->kind != NODE_TEXT || name->origin.line > 0 || !*name->text || node_is_keyword(name, MERGE_NONE))
            continue;
        if (!cards_read(loader->scenario, (Entries){i, layers->at}, loader->error))
            return false;
        if (!ready_rule_find(loader->arena, loader->scenario, name->text, &rule, loader->error))
            return origin_prefix(name->origin, loader->error);
        layers->at[i] = cards_layer(loader->arena, rule.cards);
    }
    return cards_read(loader->scenario, *layers, loader->error);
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
    for (int i = 1; i < loader->shelf.chain.count && !scenario->based_on; i++)
        if (source_is_built_in(&loader->shelf.chain.at[i]) && !source_is_built_in(&source))
            scenario->based_on = loader->shelf.chain.at[i].name;
    if (request->folder)
        loader->shelf.folder = arena_string(loader->arena, request->folder);
    keep_shelf(loader);
    if (request->variant && !take_variant(loader, request->variant))
        return false;
    for (int i = 0; i < request->change_count; i++)
        if (!take_change(loader, request->changes[i]))
            return false;
    scenario->settings = document_settle(loader->arena, scenario->rules, loader->layers.settings, scenario->shelf,
                                         &scenario->warnings, loader->error);
    if (scenario->settings && read_cards(loader))
        return !request->check_variants || check_variants(scenario, loader->error);
    const Variant *variant = loader->variant;
    if (variant && variant->inherited && !scenario_variant_fits(scenario, variant, &(Error){0}) &&
        scenario_variant_fits(scenario, NULL, &(Error){0}))
        return fail(loader->error, "The variant \"%s\" does not fit %s, whose changes it was not written for.",
                    variant->name.text, scenario->name);
    return false;
}

/* The scenario's arena may already hold the source. */
static bool load_or_free(const ScenarioRequest *request, Source source, Scenario *scenario, Error *error)
{
    if (load(&(Loader){request, scenario, &scenario->arena, error, {.folder = request->folder}}, source))
        return true;
    scenario_free(scenario);
    return false;
}

bool scenario_load_source(const ScenarioRequest *request, Source source, Scenario *scenario, Error *error)
{
    *scenario = (Scenario){0};
    return load_or_free(request, source, scenario, error);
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

bool scenario_load_standard(const Scenario *scenario, Scenario *standard)
{
    ScenarioRequest request = {scenario->based_on ? scenario->based_on : scenario->name, .listed_only = true};
    if (scenario_load(&request, standard, &(Error){0}) && !rules_are_akin(standard->rules, scenario->rules))
        scenario_free(standard);
    return standard->rules;
}

void scenario_free(Scenario *scenario)
{
    arena_free(&scenario->arena);
    *scenario = (Scenario){0};
}

BattleRules scenario_battle_rules(const Scenario *scenario)
{
    return battle_rules_of(scenario->rules, scenario->settings);
}

bool scenario_find_side(const Scenario *scenario, const char *typed, int *side, Error *error)
{
    Arena arena = {0};
    const char *ids[SIDES + 1] = {scenario_side(scenario, 0).id, scenario_side(scenario, 1).id};
    const char *wanted = fold(&arena, typed);
    for (int i = 0; i < SIDES && name_find(ids, wanted) < 0; i++)
        if (name_matches(fold(&arena, scenario_side(scenario, i).name), wanted))
            wanted = ids[i];
    bool known = name_choose(ids, wanted, "a side in this game", side, error);
    arena_free(&arena);
    return known;
}
