#include "scenario/difference.h"

#include "rules/registry.h"
#include "scenario/cards/cards.h"
#include "scenario/merge.h"

#include <ctype.h>
#include <string.h>

/* A list of plain values that is no longer than this reads best whole. */
enum { SHORT_LIST = 8 };

typedef struct {
    Arena *arena;
    Differences *found;
    const char *path;
    bool fixed;
    bool nested; /* within the rules for battles, each of which begins anew */
} Walk;

static void compare(Walk walk, const Field *field, const json_t *before, const json_t *after);

static bool needs_quotes(const char *text, bool nested)
{
    return !*text || strcmp(text, MERGE_REMOVE) == 0 || strpbrk(text, nested ? "[]{}\"'#:;,\\" : "\";") ||
           (nested ? !isalnum((unsigned char)*text) : strchr("[{'", *text) != NULL);
}

static void write_string(Text *text, const char *string, bool nested)
{
    if (!needs_quotes(string, nested)) {
        text_add(text, string);
        return;
    }
    text_add(text, "\"");
    for (; *string; string++)
        text_format(text, "%s%c", strchr("\"\\", *string) ? "\\" : "", *string);
    text_add(text, "\"");
}

static void write_value(Text *text, const json_t *json, bool nested)
{
    const char *key, *gap = "";
    size_t index;
    json_t *part;
    text_add(text, json_is_object(json) ? "{" : json_is_array(json) ? "[" : "");
    json_object_foreach ((json_t *)json, key, part) {
        text_add(text, gap);
        write_string(text, key, true);
        text_add(text, ": ");
        write_value(text, part, true);
        gap = ", ";
    }
    json_array_foreach (json, index, part) {
        text_add(text, index ? ", " : "");
        write_value(text, part, true);
    }
    text_add(text, json_is_object(json) ? "}" : json_is_array(json) ? "]" : "");
    if (json_is_string(json))
        write_string(text, json_string_value(json), nested);
    else if (json_is_number(json))
        text_format(text, "%.10g", json_number_value(json));
    else if (json_is_boolean(json))
        text_add(text, json_is_true(json) ? "yes" : "no");
}

static const char *value_text(Arena *arena, const json_t *json, bool nested)
{
    Text text = text_new(arena);
    write_value(&text, json, nested);
    return text.data;
}

/* Either may be null, for something that has been added or removed. */
static void report(Walk walk, const json_t *before, const json_t *after)
{
    Arena *arena = walk.arena;
    const char *value = after ? value_text(arena, after, false) : MERGE_REMOVE;
    const char *words = !after    ? "removed"
                        : !before ? arena_format(arena, "added, as %s", value)
                                  : arena_format(arena, "%s to %s", value_text(arena, before, false), value);
    vector_add(arena, walk.found,
               (Difference){walk.path, words, arena_format(arena, "%s=%s", walk.path, value), !before, walk.fixed});
}

static Walk into(Walk walk, const char *name)
{
    walk.path = arena_format(walk.arena, "%s%s%s", walk.path, *walk.path ? "." : "", name);
    return walk;
}

static Walk into_item(Walk walk, size_t index)
{
    return into(walk, arena_format(walk.arena, "%zu", index + 1));
}

static void compare_record(Walk walk, const Field *fields, const json_t *before, const json_t *after)
{
    for (const Field *field = fields; field->name; field++)
        compare(into(walk, field->name), field, json_object_get(before, field->name),
                json_object_get(after, field->name));
}

static const char *rules_named(const json_t *nested)
{
    return json_string_value(json_is_object(nested) ? json_object_get(nested, "rules") : nested);
}

/* A named list, written so that it replaces the one before and does not add to it. */
static const char *replacement_text(Arena *arena, const json_t *entries)
{
    const char *text = value_text(arena, entries, false);
    return json_object_size(entries) ? arena_format(arena, "{%s: %s, %s", MERGE_THE_REST, MERGE_REMOVE, text + 1)
                                     : text;
}

/* New rules start from their own defaults, whose named lists must give way too. */
static const char *new_rules_change(Walk walk, const RuleSet *rules, const json_t *nested)
{
    const json_t *settings = json_object_get(nested, "settings"), *cards = json_object_get(nested, "cards");
    Text text = text_new(walk.arena);
    text_format(&text, "%s={rules: %s, settings: {", walk.path, rules->name);
    for (const Field *field = rules->settings_fields; field->name; field++) {
        const json_t *value = json_object_get(settings, field->name);
        text_format(&text, "%s%s: %s", field == rules->settings_fields ? "" : ", ", field->name,
                    field->type == FIELD_NAMED ? replacement_text(walk.arena, value)
                                               : value_text(walk.arena, value, true));
    }
    text_format(&text, "}%s%s}", cards ? ", cards: " : "", cards ? value_text(walk.arena, cards, true) : "");
    return text.data;
}

static void compare_named(Walk walk, const Field *list, const json_t *before, const json_t *after);

static void compare_nested(Walk walk, const json_t *before, const json_t *after)
{
    const RuleSet *rules = registry_find(rules_named(after));
    const json_t *settings = json_object_get(after, "settings");
    if (rules != registry_find(rules_named(before))) {
        report(walk, before, after);
        Difference *found = &walk.found->at[walk.found->count - 1];
        found->words = arena_format(walk.arena, "%s to %s", rules_named(before), rules_named(after));
        if (rules)
            found->change = new_rules_change(walk, rules, after);
    } else if (rules) {
        walk.nested = true;
        compare_record(into(walk, "settings"), rules->settings_fields, json_object_get(before, "settings"), settings);
        compare_named(into(walk, "cards"), cards_fields, json_object_get(before, "cards"),
                      json_object_get(after, "cards"));
    }
}

/* Whether the names that stay are in their old order, with any new ones after them. */
static bool keeps_order(const json_t *before, const json_t *after)
{
    void *next = json_object_iter((json_t *)after);
    const char *name;
    json_t *entry;
    json_object_foreach ((json_t *)before, name, entry) {
        if (!json_object_get(after, name))
            continue;
        if (strcmp(json_object_iter_key(next), name) != 0)
            return false;
        next = json_object_iter_next((json_t *)after, next);
    }
    return true;
}

static void report_order(Walk walk, const json_t *after)
{
    Text words = text_new(walk.arena);
    const char *name;
    json_t *entry;
    json_object_foreach ((json_t *)after, name, entry)
        text_format(&words, "%s%s", words.length ? ", " : "now in the order ", name);
    const char *change = arena_format(walk.arena, "%s=%s", walk.path, replacement_text(walk.arena, after));
    vector_add(walk.arena, walk.found, (Difference){walk.path, words.data, change, false, walk.fixed});
}

/* A path would be cut at a dot or an = in a name, so a change gives such a name between braces. */
static void compare_entry(Walk walk, const Field *item, const char *name, const json_t *before, const json_t *after)
{
    int first = walk.found->count;
    compare(into(walk, name), item, before, after);
    for (int i = first; strpbrk(name, before && after ? "=;" : "=;.") && i < walk.found->count; i++) {
        Text key = text_new(walk.arena);
        write_string(&key, name, true);
        walk.found->at[i].change = arena_format(walk.arena, "%s={%s: %s}", walk.path, key.data,
                                                after ? value_text(walk.arena, after, true) : MERGE_REMOVE);
    }
}

static void compare_named(Walk walk, const Field *list, const json_t *before, const json_t *after)
{
    const char *name;
    json_t *entry;
    json_object_foreach ((json_t *)before, name, entry)
        compare_entry(walk, list->item, name, entry, json_object_get(after, name));
    json_object_foreach ((json_t *)after, name, entry)
        if (!json_object_get(before, name))
            compare_entry(walk, list->item, name, NULL, entry);
    if (!keeps_order(before, after))
        report_order(walk, after);
}

static int likeness(const json_t *one, const json_t *other)
{
    int same = 0;
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)one, key, value)
        same += json_equal(value, json_object_get(other, key));
    return same;
}

/* Whether one of the next `spare` records is more like `wanted` than the one at `index` is. */
static bool better_follows(const json_t *list, size_t index, size_t spare, const json_t *wanted)
{
    int own = likeness(json_array_get(list, index), wanted);
    for (size_t i = 1; i <= spare; i++)
        if (likeness(json_array_get(list, index + i), wanted) > own)
            return true;
    return false;
}

/* Taking a record out of the middle moves the rest up, and they have not changed for that. Removals come last, and from
 * the end, so that each number still holds when its turn comes. */
static void compare_items(Walk walk, const Field *item, const json_t *before, const json_t *after)
{
    size_t had = json_array_size(before), has = json_array_size(after), next = 0;
    VECTOR(size_t) gone = {0};
    for (size_t i = 0; i < had; i++) {
        size_t spare = had - i > has - next ? had - i - (has - next) : 0;
        if (next == has || better_follows(before, i, spare, json_array_get(after, next)))
            vector_add(walk.arena, &gone, i);
        else
            compare(into_item(walk, i), item, json_array_get(before, i), json_array_get(after, next++));
    }
    for (; next < has; next++)
        report(into_item(walk, next), NULL, json_array_get(after, next));
    for (int i = gone.count - 1; i >= 0; i--)
        report(into_item(walk, gone.at[i]), json_array_get(before, gone.at[i]), NULL);
}

static bool goes_by_item(const Field *list, const json_t *before, const json_t *after)
{
    size_t count = json_array_size(before);
    bool plain = list->type == FIELD_LIST && list->item->type < FIELD_GRID;
    return (list->type == FIELD_LIST && list->item->type == FIELD_RECORD) ||
           (count == json_array_size(after) && (!plain || count > SHORT_LIST));
}

static void compare(Walk walk, const Field *field, const json_t *before, const json_t *after)
{
    static const Field row = {.type = FIELD_NAME};
    walk.fixed |= field->fixed && !walk.nested;
    bool both = before && after;
    if (both && field->type == FIELD_RECORD)
        compare_record(walk, field->fields, before, after);
    else if (both && field->type == FIELD_SCENARIO)
        compare_nested(walk, before, after);
    else if (both && field->type == FIELD_NAMED)
        compare_named(walk, field, before, after);
    else if (both && json_is_array(before) && goes_by_item(field, before, after))
        compare_items(walk, field->type == FIELD_GRID ? &row : field->item, before, after);
    else if (!json_equal(before, after))
        report(walk, before, after);
}

Differences differences_between(Arena *arena, const Field *fields, const json_t *before, const json_t *after)
{
    Differences found = {0};
    compare_record((Walk){arena, &found, ""}, fields, before, after);
    return found;
}

bool differences_check_none_fixed(Differences found, Error *error)
{
    EACH (const Difference, difference, found)
        if (difference->fixed)
            return fail(error, "\"%s\" cannot change once a game has begun. Start a new game to change it.",
                        difference->path);
    return true;
}
