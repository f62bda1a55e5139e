#include "scenario/nested.h"

#include "scenario/document.h"
#include "scenario/read.h"

static const char *const own_keys[] = {"extends", "rules", "rulebook", "settings", "cards", NULL};

/* A layer that says which scenario or rules it is for owes nothing to those before it. */
static bool starts_afresh(const Node *layer)
{
    return layer->kind == NODE_TEXT ? !node_is_blank(layer) : node_get(layer, "extends") || node_get(layer, "rules");
}

static bool read_heading(const Reader *reader, const Value *value, const Node *layer, Scenario *scenario,
                         Layers *layers)
{
    const Node *name = layer->kind == NODE_TEXT ? layer : node_get(layer, "extends");
    if (name && (name->kind != NODE_TEXT || node_is_blank(name)))
        return value_fail(reader, value, name, "This should be the name of a scenario.");
    if (name && !nested_gather(reader->shelf, name, scenario, layers, reader->error))
        return false;
    const Node *rules = node_get(layer, "rules");
    Source from = nested_source_of(reader->shelf, rules ? rules : layer);
    if (!document_read_rules(scenario, layer, &from, reader->shelf ? reader->shelf->folder : NULL, reader->error))
        return false;
    if (!name)
        scenario->name = scenario->rules->name;
    return (scenario->rules->staging && !scenario->rules->clerk) ||
           value_fail(reader, value, name ? name : rules,
                      "The %s rules cannot fight a campaign's battles. Name a scenario whose rules can.",
                      scenario->rules->name);
}

/* Whatever is not one of its own keys is a setting, so that "battle.turns" is short for "battle.settings.turns". */
static void add_layers(Arena *arena, const Node *layer, Layers *layers)
{
    Node *loose = node_new(arena, NODE_MAP, layer->origin);
    loose->dotted = layer->dotted;
    EACH (const Entry, entry, layer->entries) {
        if (name_matches(entry->folded, "settings"))
            vector_add(arena, &layers->settings, *entry);
        else if (name_matches(entry->folded, "cards") && !node_is_blank(entry->value))
            vector_add(arena, &layers->cards, cards_layer(arena, entry->value));
        else if (name_find(own_keys, entry->folded) < 0)
            vector_add(arena, &loose->entries, *entry);
    }
    if (loose->entries.count > 0)
        vector_add(arena, &layers->settings, (Entry){.value = loose});
}

/* The newest layer that starts afresh, or -1. */
static int first_that_counts(const Value *value)
{
    int first = value->layers.count - 1;
    while (first >= 0 && !starts_afresh(value->layers.at[first].value))
        first--;
    return first;
}

/* Cards can only be read against prepared settings. Where mistakes are being forgiven, that takes a sound copy. */
static bool read_cards(const Reader *reader, Scenario *scenario, const Layers *layers)
{
    if (layers->cards.count == 0 && reader->slips)
        return true;
    if (!reader->slips) {
        scenario->shelf = reader->shelf;
        return cards_read(scenario, layers->cards, reader->error);
    }
    const Settings *sketched = scenario->settings;
    scenario->settings = document_settle(&scenario->arena, scenario->rules, layers->settings, NULL, NULL, &(Error){0});
    if (scenario->settings)
        cards_read(scenario, layers->cards, &(Error){0});
    scenario->settings = sketched;
    return true;
}

bool nested_read(const Reader *reader, const Field *field, const Value *value, BattleRules *nested)
{
    int first = first_that_counts(value), last = value->layers.count - 1;
    for (int i = greater(first, 0); i <= last; i++)
        if (value->layers.at[i].value->kind == NODE_LIST)
            return value_fail(reader, value, value->layers.at[i].value, "This takes one scenario, not a list.");
    const Node *heading = first < 0 ? NULL : value->layers.at[first].value;
    bool is_word = heading && field->word && name_matches(heading->text, field->word);
    if (is_word && first == last) {
        *nested = (BattleRules){0};
        return true;
    }
    if (!heading || is_word)
        return value_fail(reader, value, NULL,
                          "This does not say which scenario it changes. Add \"extends:\" and the name of one.");

    Scenario *scenario = arena_alloc(reader->arena, sizeof *scenario);
    *scenario = (Scenario){.title = "", .about = "", .credit = ""};
    Layers layers = {0};
    bool found = read_heading(reader, value, heading, scenario, &layers);
    for (int i = first; found && i <= last; i++) {
        const Node *layer = value->layers.at[i].value;
        found = i == first || document_change_rulebook(scenario, node_get(layer, "rulebook"), reader->error);
        add_layers(&scenario->arena, layer, &layers);
    }
    scenario->title = "The rules for battles";
    scenario->about = "";
    if (found)
        scenario->settings =
            read_settings(reader, scenario->rules, &(Value){value, "settings", .layers = layers.settings});
    bool sound = scenario->settings && read_cards(reader, scenario, &layers);
    for (int i = 0; reader->warnings && i < scenario->warnings.count; i++)
        vector_add(reader->arena, reader->warnings, scenario->warnings.at[i]);
    arena_adopt(reader->arena, &scenario->arena);
    *nested = scenario->settings ? (BattleRules){scenario->rules, scenario->settings, scenario} : (BattleRules){0};
    return sound;
}
