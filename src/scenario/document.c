#include "scenario/document.h"

#include "base/number.h"
#include "scenario/fold.h"
#include "scenario/merge.h"
#include "scenario/read.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/syntax.h"

static bool is_a_setting(const char *name)
{
    Arena arena = {0};
    bool found = false;
    for (const char *const *rules = rules_names(&arena); !found && *rules; rules++)
        found = field_find(rules_find(&arena, *rules)->settings_fields, name);
    arena_free(&arena);
    return found;
}

static bool check_keys(const Node *map, const char *const *keys, const char *what, Error *error)
{
    EACH (const Entry, entry, map->entries) {
        if (name_choose(keys, entry->folded, what, &(int){0}, error))
            continue;
        const char *hint = syntax_pair_hint(entry->key->text);
        if (hint)
            return fail_in(entry->key->origin, error, "This is not a name and a value. %s", hint);
        if (is_a_setting(entry->folded))
            return fail_in(entry->key->origin, error,
                           "\"%s\" is a setting. Put it under a line that says \"settings:\", and indent it further "
                           "than that line.",
                           entry->key->text);
        return origin_prefix(entry->key->origin, error);
    }
    return true;
}

static bool expect_map(const Node *node, const char *advice, Error *error)
{
    const char *hint = syntax_pair_hint(node->text);
    if (hint)
        return fail_in(node->origin, error, "This is not a name and a value. %s", hint);
    return node->kind == NODE_MAP || fail_in(node->origin, error, "%s", advice);
}

static bool check_format(const Node *format, Error *error)
{
    const char *rest = format->text;
    int number;
    if (!number_scan_fixed(&rest, 0, &number) || *rest || number < 1)
        return fail_in(format->origin, error, "This is not a format. Write \"format: %d\", or leave the line out.",
                       SCENARIO_FORMAT);
    return number <= SCENARIO_FORMAT ||
           fail_in(format->origin, error,
                   "This scenario is in format %d, and this Sandtable reads up to format %d. Get a later release.",
                   number, SCENARIO_FORMAT);
}

bool document_check(const Node *root, const char *const *keys, Error *error)
{
    if (node_is_blank(root))
        return fail_in(root->origin, error, "This file is empty. Start it with a line such as \"extends: NAME\".");
    if (!expect_map(root, "This is not a scenario. One has lines such as \"extends: NAME\" and \"title: TEXT\".",
                    error))
        return false;
    /* A later format may have keys that this one does not. */
    const Node *format = node_get(root, "format");
    return (!format || check_format(format, error)) && check_keys(root, keys, "a part of a scenario", error);
}

static bool read_prose(Scenario *scenario, const Node *node, const char **prose, Error *error)
{
    return node_read_prose(&scenario->arena, node, LONGEST_PROSE, &scenario->warnings, prose, error) ||
           origin_prefix(node->origin, error);
}

/* Leaves `prose` alone if the key is not there. */
static bool read_prose_under(Scenario *scenario, const Node *map, const char *key, const char **prose, Error *error)
{
    const Node *node = node_get(map, key);
    return !node || read_prose(scenario, node, prose, error);
}

static bool take_rules(Scenario *scenario, Gathered gathered, Error *error)
{
    const RuleSet *rules = rules_compile(&scenario->arena, gathered, error);
    if (rules) {
        scenario->rules = rules;
        scenario->rulebook = gathered.tree;
    }
    return rules;
}

/* A rulebook that is written out whole in a scenario with no `rules` goes by the scenario's name. */
static bool change_rulebook(Scenario *scenario, Gathered base, const Node *changes, Error *error)
{
    if (!changes || node_is_blank(changes))
        return !base.name || take_rules(scenario, base, error);
    if (base.name && !base.tree && !rulebook_is_whole(changes))
        return fail_in(changes->origin, error,
                       "The %s rules are not a rulebook, so only their settings can be changed. Take this out.",
                       base.name);
    Gathered changed = {base.name        ? base.name
                        : scenario->name ? scenario->name
                                         : "own rules",
                        rulebook_changed(&scenario->arena, base.tree, changes, error)};
    return changed.tree && take_rules(scenario, changed, error);
}

bool document_change_rulebook(Scenario *scenario, const Node *changes, Error *error)
{
    Gathered base = {scenario->rules ? scenario->rules->name : NULL, scenario->rulebook};
    return !changes || change_rulebook(scenario, base, changes, error);
}

/* Beside a whole rulebook, "rules" is only its name. */
bool document_read_rules(Scenario *scenario, const Node *map, const Source *from, const char *folder, Error *error)
{
    const Node *name = node_get(map, "rules"), *changes = node_get(map, "rulebook");
    if (!name)
        return document_change_rulebook(scenario, changes, error);
    Gathered named = {0};
    if (changes && rulebook_is_whole(changes))
        return read_prose(scenario, name, &named.name, error) && change_rulebook(scenario, named, changes, error);
    if (!rules_gather(&scenario->arena, name, from, folder, &named, error))
        return false;
    if (scenario->rules && name_matches(scenario->rules->name, named.name))
        return document_change_rulebook(scenario, changes, error);
    if (scenario->rules && !(scenario->rulebook && named.tree))
        return fail_in(name->origin, error, "The scenario that this extends uses the %s rules. Leave this line out.",
                       scenario->rules->name);
    return change_rulebook(scenario, named, changes, error);
}

bool document_read_heading(Scenario *scenario, const Node *root, const Source *from, const char *folder, Error *error)
{
    if (!document_read_rules(scenario, root, from, folder, error))
        return false;
    if (!scenario->rules)
        return fail_in(root->origin, error,
                       "This does not say which game it is for. Add \"extends:\" and the name of a scenario, or "
                       "\"rules:\" and the name of a rule set.");
    return read_prose_under(scenario, root, "title", &scenario->title, error) &&
           read_prose_under(scenario, root, "about", &scenario->about, error) &&
           read_prose_under(scenario, root, "credit", &scenario->credit, error);
}

static bool read_variant(Scenario *scenario, const Entry *entry, Error *error)
{
    static const char *const keys[] = {"about", "settings", "rulebook", NULL};
    const Node *body = entry->value;
    const char *name, *about = "";
    if (!expect_map(body, "A variant needs \"settings:\" indented under its name, and may have \"about:\".", error) ||
        !check_keys(body, keys, "a part of a variant", error) || !read_prose(scenario, entry->key, &name, error) ||
        !read_prose_under(scenario, body, "about", &about, error))
        return false;
    const Node *settings = node_get(body, "settings");
    if (!settings)
        settings = node_new(&scenario->arena, NODE_MAP, body->origin);
    Variant variant = {fold_name(&scenario->arena, name), about, settings, node_get(body, "rulebook")};
    EACH (Variant, known, scenario->variants) {
        if (name_matches(known->name.key, variant.name.key)) {
            *known = variant;
            return true;
        }
    }
    if (scenario->variants.count == MOST_VARIANTS)
        return fail_in(entry->key->origin, error, "There are too many variants. Give at most %d.", MOST_VARIANTS);
    vector_add(&scenario->arena, &scenario->variants, variant);
    return true;
}

static void remove_variant(Scenario *scenario, const Entry *entry)
{
    int kept = 0;
    EACH (const Variant, known, scenario->variants)
        if (!name_matches(known->name.key, entry->folded))
            scenario->variants.at[kept++] = *known;
    if (kept == scenario->variants.count)
        origin_warn(&scenario->arena, &scenario->warnings, entry->key->origin, "There is no such variant to remove.");
    scenario->variants.count = kept;
}

bool document_read_variants(Scenario *scenario, const Node *root, Error *error)
{
    EACH (Variant, known, scenario->variants)
        known->inherited = true;
    const Node *variants = node_get(root, "variants");
    if (!variants || node_is_blank(variants))
        return true;
    if (!expect_map(variants, "Each variant needs a name and a colon, on an indented line of its own.", error))
        return false;
    EACH (const Entry, entry, variants->entries) {
        if (node_is_keyword(entry->value, MERGE_REMOVE))
            remove_variant(scenario, entry);
        else if (!read_variant(scenario, entry, error))
            return false;
    }
    return true;
}

const Settings *document_settle(Arena *arena, const RuleSet *rules, Entries layers, const Shelf *shelf,
                                Warnings *warnings, Error *error)
{
    const char *source = shelf ? shelf->chain.at[0].label : NULL;
    return read_settings(&(Reader){arena, NULL, source, warnings, error, .shelf = shelf}, rules,
                         &(Value){.layers = layers});
}
