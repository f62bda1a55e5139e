#include "workshop/rename.h"

#include "scenario/fold.h"
#include "scenario/json.h"
#include "scenario/merge.h"

#include <string.h>

bool rename_check_name(const char *name, Error *error)
{
    if (strlen(name) > LONGEST_NAME)
        return fail(error, "This name is too long.");
    return name[strspn(name, "0123456789 ")] ||
           fail(error, "A name needs a letter, or it could be taken for a number.");
}

bool rename_read(Arena *arena, const json_t *json, Rename *rename, Error *error)
{
    const json_t *path = json_object_get(json, "path");
    const char *name = json_string_value(json_object_get(json, "rename"));
    *rename = (Rename){0};
    for (size_t i = 0; i < MOST_DEPTH && json_is_string(json_array_get(path, i)); i++)
        vector_add(arena, &rename->path, arena_string(arena, json_string_value(json_array_get(path, i))));
    if (!name || rename->path.count < 2 || (size_t)rename->path.count != json_array_size(path))
        return fail(error, "To rename something, give its \"path\", and its new name as \"rename\".");
    rename->name = text_on_one_line(arena, name);
    return rename_check_name(rename->name, error);
}

json_t *rename_json(Rename rename)
{
    return json_pack("{s:o, s:s}", "path", json_strings(rename.path.at, rename.path.count), "rename", rename.name);
}

/* Finding it */

static Name *entry_named(const Field *list, const void *value, const char *folded)
{
    for (int i = 0; i < field_count(value); i++)
        if (name_matches(((const Name *)field_item(list, value, i))->key, folded))
            return field_item(list, value, i);
    return NULL;
}

/* `keys` begin with "settings". */
static Name *thing_at(const RuleSet *rules, const Settings *settings, const char **keys, int count)
{
    const Field *field = &(Field){RECORD(rules->settings_fields)};
    const char *value = (const char *)settings;
    Name *entry = NULL;
    for (int i = 1; i < count && name_matches(keys[0], "settings"); i++) {
        const BattleRules *nested = field->type == FIELD_SCENARIO ? (const void *)value : NULL;
        if (nested)
            return nested->rules ? thing_at(nested->rules, nested->settings, keys + i, count - i) : NULL;
        entry = field->type == FIELD_NAMED ? entry_named(field, value, keys[i]) : NULL;
        field = entry ? field->item : field->fields ? field_find(field->fields, keys[i]) : NULL;
        if (!field)
            return NULL;
        value = (entry ? (const char *)entry : value) + field->offset;
    }
    return entry;
}

Renamer renamer_new(Arena *arena, const Scenario *scenario, Rename rename)
{
    Renamer renamer = {arena, scenario, .name = fold_name(arena, rename.name)};
    for (int i = 0; i < rename.path.count; i++)
        vector_add(arena, &renamer.path, fold(arena, rename.path.at[i]));
    renamer.thing = thing_at(scenario->rules, scenario->settings, renamer.path.at, renamer.path.count);
    return renamer;
}

static const char *old_name(const Renamer *renamer)
{
    return renamer->path.at[renamer->path.count - 1];
}

bool renamer_matches(const Renamer *renamer, const char *text)
{
    return name_matches(fold(renamer->arena, text), old_name(renamer));
}

static bool has_name(const Renamer *renamer, const Node *values, const char *folded)
{
    const Node *list = values, *cards = node_get(values, "cards");
    for (int i = 0; name_matches(renamer->path.at[0], "tallies") && i < cards->entries.count; i++) {
        const Node *tally = node_get(cards->entries.at[i].value, "tally");
        if (tally && name_matches(fold(renamer->arena, tally->text), folded))
            return true;
    }
    for (int i = 0; list && i < renamer->path.count - 1; i++)
        list = list->kind == NODE_MAP ? node_get(list, renamer->path.at[i]) : NULL;
    return list && list->kind == NODE_MAP && node_get(list, folded);
}

bool renamer_finds(const Renamer *renamer, const Node *values)
{
    return has_name(renamer, values, old_name(renamer));
}

bool renamer_clashes(const Renamer *renamer, const Node *values)
{
    return !renamer_matches(renamer, renamer->name.text) && has_name(renamer, values, renamer->name.key);
}

void renamer_finish(const Renamer *renamer)
{
    if (renamer->thing)
        *renamer->thing = renamer->name;
}

/* Sites */

Site site_within(Site site, const Field *field, const char *folded)
{
    Strings path = site.renamer->path;
    bool on_the_way = folded && site.depth >= 0 && site.depth < path.count && name_matches(path.at[site.depth], folded);
    return (Site){site.renamer, site.rules, site.settings, field, on_the_way ? site.depth + 1 : -1};
}

static Site settings_of(Site scenario)
{
    const Field whole = {RECORD(scenario.rules->settings_fields)};
    return site_within(scenario, arena_copy(scenario.renamer->arena, &whole, sizeof whole), "settings");
}

Site site_nested(Site site)
{
    const BattleRules *nested = (const void *)((const char *)site.settings + site.field->offset);
    site.rules = nested->rules;
    site.settings = nested->settings;
    return site.rules ? settings_of(site) : site;
}

/* A field gives away what it refers to by where the names that it may take lie. */
bool site_has_it(Site site)
{
    const Field *field = site.field;
    if (field->type == FIELD_NAMED && site.depth == site.renamer->path.count - 1)
        return true;
    for (int i = 0; site.renamer->thing; i++) {
        const void *name = field->places ? (const void *)field->places(site.settings, i)
                                         : (const void *)field_name(field, site.settings, i);
        if (!name || name == site.renamer->thing)
            return name;
    }
    return false;
}

/* Changing a tree */

/* Of one that has entries, which may then be changed but not added to. */
static Node *copy_of(Arena *arena, const Node *node)
{
    Node *copy = arena_copy(arena, node, sizeof *node);
    copy->entries.at = arena_copy(arena, node->entries.at, (size_t)node->entries.count * sizeof(Entry));
    return copy;
}

const Node *renamer_with(const Renamer *renamer, const Node *old, const Node *so_far, int index, const Node *value)
{
    if (so_far->entries.at[index].value == value)
        return so_far;
    const Node *copy = so_far == old ? copy_of(renamer->arena, old) : so_far;
    copy->entries.at[index].value = value;
    return copy;
}

const Node *renamer_text(const Renamer *renamer, const Node *old, const char *text)
{
    Node node = {NODE_TEXT, .quoted = true, .style = STYLE_PROSE, .start = old->start, .end = old->end, .text = text};
    return arena_copy(renamer->arena, &node, sizeof node);
}

/* Whatever had the new name before has been removed, so what is said of it goes. */
const Node *renamer_key(const Renamer *renamer, const Node *map)
{
    if (map->kind != NODE_MAP || !node_get(map, old_name(renamer)))
        return map;
    Node *copy = copy_of(renamer->arena, map);
    copy->entries.count = 0;
    EACH (const Entry, entry, map->entries) {
        if (name_matches(entry->folded, old_name(renamer)))
            copy->entries.at[copy->entries.count++] = (Entry){renamer_text(renamer, entry->key, renamer->name.text),
                                                              fold(renamer->arena, renamer->name.text), entry->value};
        else if (!name_matches(entry->folded, renamer->name.key))
            copy->entries.at[copy->entries.count++] = *entry;
    }
    return copy;
}

static const Node *in_value(Site site, const Node *node);

static const Node *in_items(Site site, const Node *list)
{
    const Node *renamed = list;
    for (int i = 0; i < list->entries.count; i++) {
        const Entry *entry = &list->entries.at[i];
        if (!node_is_keyword(entry->value, MERGE_REMOVE))
            renamed = renamer_with(site.renamer, list, renamed, i,
                                   in_value(site_within(site, site.field->item, entry->folded), entry->value));
    }
    return site.field->type == FIELD_NAMED && site_has_it(site) ? renamer_key(site.renamer, renamed) : renamed;
}

/* A list with no brackets, or with no commas between them. It gets both if it changes. */
static const Node *in_words(Site site, const Node *list, const Node *words)
{
    Arena *arena = site.renamer->arena;
    const Node *items = split_list(&(Reader){arena, site.settings}, site.field, words);
    const Node *renamed = in_items(site, items);
    if (renamed == items)
        return list;
    Node node = {NODE_LIST,        .style = STYLE_BRIEF, .start = list->start,
                 .end = list->end, .text = "",           .entries = renamed->entries};
    return arena_copy(arena, &node, sizeof node);
}

static const Node *in_list(Site site, const Node *list)
{
    const Node *only = list->kind == NODE_LIST && list->entries.count == 1 ? list->entries.at[0].value : NULL;
    const Node *renamed = in_items(site, list), *words = only && !only->quoted ? only : list;
    bool splits = site.field->type == FIELD_LIST && field_is_integer(site.field->item) && words->kind == NODE_TEXT;
    return renamed == list && splits ? in_words(site, list, words) : renamed;
}

static const Node *in_member(Site record, const Entry *entry)
{
    const Field *field = field_find(record.field->fields, entry->folded);
    return field ? in_value(site_within(record, field, field->name), entry->value) : entry->value;
}

/* A nested one may have its settings with no heading above them. */
static const Node *in_scenario(Site scenario, Site settings, const Node *node, bool nested)
{
    const Node *renamed = node;
    for (int i = 0; settings.rules && node->kind == NODE_MAP && i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        const Node *value = entry->value;
        if (name_matches(entry->folded, "settings"))
            value = in_value(settings, value);
        else if (name_matches(entry->folded, "cards"))
            value = rename_in_cards(site_within(scenario, NULL, "cards"), settings, value);
        else if (nested)
            value = in_member(settings, entry);
        for (int j = 0; !nested && name_matches(entry->folded, "variants") && j < value->entries.count; j++)
            value = renamer_with(scenario.renamer, entry->value, value, j,
                                 in_scenario(scenario, settings, value->entries.at[j].value, false));
        renamed = renamer_with(scenario.renamer, node, renamed, i, value);
    }
    return renamed;
}

static const Node *in_value(Site site, const Node *node)
{
    const Renamer *renamer = site.renamer;
    if (site.field->type == FIELD_SCENARIO)
        return in_scenario(site, site_nested(site), node, true);
    if (site.field->item)
        return in_list(site, node);
    if (!site.field->fields)
        return site_has_it(site) && renamer_matches(renamer, node->text)
                   ? renamer_text(renamer, node, renamer->name.text)
                   : node;
    const Node *renamed = node;
    for (int i = 0; node->kind == NODE_MAP && i < node->entries.count; i++)
        renamed = renamer_with(renamer, node, renamed, i, in_member(site, &node->entries.at[i]));
    return renamed;
}

const Node *renamer_apply(const Renamer *renamer, const Node *root)
{
    Site whole = {renamer, renamer->scenario->rules, renamer->scenario->settings};
    return in_scenario(whole, settings_of(whole), root, false);
}
