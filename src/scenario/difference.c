#include "scenario/difference.h"

#include "scenario/cards/cards.h"
#include "scenario/merge.h"
#include "scenario/rulebook/rulebook.h"

#include <ctype.h>
#include <string.h>

/* A list of plain values that is no longer than this reads best whole. */
enum { SHORT_LIST = 8 };

/* No account of changes runs on much beyond this. */
enum { LONGEST_ACCOUNT = 2000 };

/* Either value is null for something that has been added or removed. */
typedef struct {
    Arena *arena;
    Differences *found;
    Subject was, is;
    const char *among; /* for an entry of a named list, the list's noun */
    bool fixed;
    bool nested; /* within the rules for battles, each of which begins anew */
} Walk;

static void compare(Walk walk);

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

static void report_as(Walk walk, const char *words, const char *value)
{
    Subject subject = walk.was.value ? walk.was : walk.is;
    vector_add(walk.arena, walk.found,
               (Difference){subject.path, subject_text(subject), subject.owner, words,
                            arena_format(walk.arena, "%s=%s", subject.path, value), !walk.was.value, walk.fixed});
}

static void report(Walk walk)
{
    Arena *arena = walk.arena;
    Subject was = walk.was, is = walk.is;
    const char *value = is.value ? value_text(arena, is.value, false) : MERGE_REMOVE;
    if (was.value && is.value) {
        report_as(walk, subject_change(was, is), value);
        return;
    }
    const char *label = (is.value ? is : was).label;
    Text words = text_new(arena);
    text_format(&words, "%s%s%s", label, *label ? " " : "", is.value ? "added" : "removed");
    if (walk.among)
        text_format(&words, " %s the %s", is.value ? "to" : "from", walk.among);
    if (is.value)
        text_format(&words, ": %s", subject_value(is));
    report_as(walk, words.data, value);
}

static Walk into(Walk walk, Subject was, Subject is)
{
    walk.was = was;
    walk.is = is;
    walk.among = NULL;
    return walk;
}

static Walk into_part(Walk walk, const Field *field)
{
    return into(walk, subject_part(walk.was, field), subject_part(walk.is, field));
}

/* Two rulebooks have tables of their own. What only one has is a change to the rulebook, and is told as that. */
static void compare_record(Walk walk)
{
    const Field *olds = walk.was.field->fields, *fields = walk.is.field->fields;
    for (const Field *field = fields; field->name; field++) {
        const Field *old = olds == fields ? field : field_find(olds, field->name);
        if (!old || old->type != field->type)
            continue;
        if (field->type >= FIELD_GRID ||
            !json_equal(json_object_get(walk.was.value, old->name), json_object_get(walk.is.value, field->name)))
            compare(into(walk, subject_part(walk.was, old), subject_part(walk.is, field)));
    }
}

/* A named list, written so that it replaces the one before and does not add to it. */
static const char *replacement_text(Arena *arena, const json_t *entries)
{
    const char *text = value_text(arena, entries, false);
    return json_object_size(entries) ? arena_format(arena, "{%s: %s, %s", MERGE_THE_REST, MERGE_REMOVE, text + 1)
                                     : text;
}

/* New rules start from their own defaults, whose named lists must give way too. */
static const char *new_rules_text(Walk walk, const RuleSet *rules, const json_t *nested)
{
    const json_t *settings = json_object_get(nested, "settings"), *cards = json_object_get(nested, "cards");
    Text text = text_new(walk.arena);
    const json_t *rulebook = json_object_get(nested, "rulebook");
    text_add(&text, "{rules: ");
    write_string(&text, rules->name, true);
    if (rulebook)
        text_format(&text, ", rulebook: %s", replacement_text(walk.arena, rulebook));
    text_add(&text, ", settings: {");
    for (const Field *field = rules->settings_fields; field->name; field++) {
        const json_t *value = json_object_get(settings, field->name);
        text_format(&text, "%s%s: %s", field == rules->settings_fields ? "" : ", ", field->name,
                    field->type == FIELD_NAMED ? replacement_text(walk.arena, value)
                                               : value_text(walk.arena, value, true));
    }
    text_format(&text, "}%s%s}", cards ? ", cards: " : "", cards ? value_text(walk.arena, cards, true) : "");
    return text.data;
}

static void compare_named(Walk walk);

/* A card is written in the names of fields, so it is only said that it has changed. */
static void compare_cards(Walk nested)
{
    int first = nested.found->count;
    nested.was.settings = nested.is.settings = NULL;
    compare_named(into_part(nested, cards_fields));
    for (int i = first; i < nested.found->count; i++) {
        Difference *card = &nested.found->at[i];
        if (strncmp(card->words, "removed", strlen("removed")) != 0)
            card->words = card->added ? "added to the cards" : "changed";
    }
}

static void compare_nested(Walk walk)
{
    const RuleSet *rules = rules_from_json(walk.arena, walk.is.value);
    const RuleSet *old = rules_from_json(walk.arena, walk.was.value);
    if (rules != old) {
        const char *how = rules_are_akin(old, rules) && strcmp(old->name, rules->name) == 0
                              ? rulebook_difference(walk.arena, old, rules)
                              : NULL;
        report_as(walk,
                  how ? arena_format(walk.arena, "the rulebook for battles is %s", how)
                      : subject_change(walk.was, walk.is),
                  rules ? new_rules_text(walk, rules, walk.is.value) : value_text(walk.arena, walk.is.value, false));
    } else if (rules) {
        walk.nested = true;
        compare_record(into(walk, subject_battle_settings(walk.was), subject_battle_settings(walk.is)));
        compare_cards(walk);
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

/* A path would be cut at a dot or an = in a name, so a change gives such a name between braces. */
static void compare_entry(Walk list, const char *name)
{
    const json_t *before = json_object_get(list.was.value, name), *after = json_object_get(list.is.value, name);
    int first = list.found->count;
    Walk entry = into(list, subject_entry(list.was, name), subject_entry(list.is, name));
    entry.among = list.is.field->noun;
    compare(entry);
    for (int i = first; strpbrk(name, before && after ? "=;" : "=;.") && i < list.found->count; i++) {
        Text key = text_new(list.arena);
        write_string(&key, name, true);
        list.found->at[i].change = arena_format(list.arena, "%s={%s: %s}", list.was.path, key.data,
                                                after ? value_text(list.arena, after, true) : MERGE_REMOVE);
    }
}

static void compare_named(Walk walk)
{
    const json_t *before = walk.was.value, *after = walk.is.value;
    const char *name;
    json_t *entry;
    json_object_foreach ((json_t *)before, name, entry)
        compare_entry(walk, name);
    json_object_foreach ((json_t *)after, name, entry)
        if (!json_object_get(before, name))
            compare_entry(walk, name);
    if (!keeps_order(before, after))
        report_as(walk, arena_format(walk.arena, "%s now in the order %s", walk.is.label, subject_value(walk.is)),
                  replacement_text(walk.arena, after));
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
static void compare_items(Walk walk)
{
    const json_t *before = walk.was.value, *after = walk.is.value;
    int had = (int)json_array_size(before), has = (int)json_array_size(after), next = 0;
    VECTOR(int) gone = {0};
    for (int i = 0; i < had; i++) {
        size_t spare = (size_t)greater(had - i - (has - next), 0);
        if (next == has || better_follows(before, (size_t)i, spare, json_array_get(after, (size_t)next)))
            vector_add(walk.arena, &gone, i);
        else
            compare(into(walk, subject_item(walk.was, i), subject_item(walk.is, next++)));
    }
    for (; next < has; next++)
        report(into(walk, (Subject){.label = ""}, subject_item(walk.is, next)));
    for (int i = gone.count - 1; i >= 0; i--)
        report(into(walk, subject_item(walk.was, gone.at[i]), (Subject){.label = ""}));
}

static bool goes_by_item(const Field *list, const json_t *before, const json_t *after)
{
    size_t count = json_array_size(before);
    bool plain = list->type == FIELD_LIST && list->item->type < FIELD_GRID;
    return (list->type == FIELD_LIST && list->item->type == FIELD_RECORD) ||
           (count == json_array_size(after) && (!plain || count > SHORT_LIST));
}

static void compare(Walk walk)
{
    const Field *field = walk.is.field;
    const json_t *before = walk.was.value, *after = walk.is.value;
    walk.fixed |= field->fixed && !walk.nested;
    bool both = before && after;
    if (both && field->type == FIELD_RECORD)
        compare_record(walk);
    else if (both && field->type == FIELD_SCENARIO)
        compare_nested(walk);
    else if (both && field->type == FIELD_NAMED)
        compare_named(walk);
    else if (before == after || json_equal(before, after))
        return;
    else if (both && json_is_array(before) && field->type != FIELD_NOTATION && goes_by_item(field, before, after))
        compare_items(walk);
    else
        report(walk);
}

Differences differences_between(Subject before, Subject after)
{
    Differences found = {0};
    compare_record((Walk){before.arena, &found, before, after});
    return found;
}

void differences_add_rulebook(Arena *arena, const RuleSet *before, const RuleSet *after, Differences *found)
{
    const char *how = before != after ? rulebook_difference(arena, before, after) : NULL;
    if (how)
        vector_add(arena, found,
                   (Difference){"rulebook", "the rulebook itself", "",
                                arena_format(arena, "the rulebook itself is %s", how), "", .fixed = true});
}

bool differences_check_none_fixed(Differences found, Error *error)
{
    EACH (const Difference, difference, found)
        if (difference->fixed)
            return fail_path(error, difference->path,
                             "This cannot change once a game has begun. Start a new game to change it.");
    return true;
}

const char *difference_text(Arena *arena, const Difference *difference)
{
    return subject_sentence(arena, difference->owner, difference->words);
}

const char *differences_text(Arena *arena, Differences found)
{
    Text text = text_new(arena);
    int told = 0;
    for (; told < found.count && text.length < LONGEST_ACCOUNT; told++) {
        const Difference *one = &found.at[told];
        const char *words = text_shortened(arena, one->words, LONGEST_ACCOUNT);
        if (told > 0 && *one->owner && strcmp(one->owner, one[-1].owner) == 0)
            text_format(&text, ", %s", words);
        else
            text_format(&text, "%s%s", told ? "; " : "", subject_phrase(arena, one->owner, words));
    }
    if (told < found.count)
        text_format(&text, "; and %d more", found.count - told);
    return text.data;
}
