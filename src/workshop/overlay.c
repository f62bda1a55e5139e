#include "workshop/overlay.h"

#include "scenario/cards/cards.h"
#include "scenario/cards/notation.h"
#include "scenario/fold.h"
#include "scenario/merge.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/sentences/graft.h"
#include "workshop/sentences/tree.h"

#include <string.h>
#include <utf8proc.h>

enum { SPARE_ENTRIES = 500 };

/* One value of the scenario. Any of its nodes may be null. */
typedef struct {
    const Layout *layout;
    const Field *field;
    const Node *old; /* what the file says */
    const Node *was, *now;
    const Node *under; /* what is inherited: null if only the fields' own defaults are, or else it may be `unknown` */
    bool needed;       /* it must stay in the file even if it says nothing new */
    bool item;         /* of a list, with or without a name */
} Part;

static const char rulebook_key[] = "rulebook";
static const Node unknown = {.text = ""}, remove_word = {.text = MERGE_REMOVE}, none_word = {.text = MERGE_NONE};

static Entries entries_of(const Node *node)
{
    return node ? node->entries : (Entries){0};
}

static const Node *item_of(const Node *list, int index)
{
    return index < entries_of(list).count ? list->entries.at[index].value : NULL;
}

static const Node *value_in(const Node *map, const char *folded)
{
    return map && map != &unknown ? node_get(map, folded) : map;
}

static int place_of(const Node *map, const char *folded)
{
    int place = map->entries.count - 1;
    while (place >= 0 && !name_matches(map->entries.at[place].folded, folded))
        place--;
    return place;
}

/* Whether the map has this entry's name, spelt in just the same way. */
static bool has_name(const Node *map, const Entry *entry)
{
    int place = map ? place_of(map, entry->folded) : -1;
    return place >= 0 && strcmp(map->entries.at[place].key->text, entry->key->text) == 0;
}

static bool same(const Node *a, const Node *b)
{
    if (!a || !b || b == &unknown || a->kind != b->kind || a->entries.count != b->entries.count)
        return a == b;
    for (int i = 0; i < a->entries.count; i++) {
        const Entry *left = &a->entries.at[i], *right = &b->entries.at[i];
        if (!same(left->key, right->key) || !same(left->value, right->value))
            return false;
    }
    return strcmp(a->text, b->text) == 0;
}

bool overlay_same(const Node *a, const Node *b)
{
    return same(a, b);
}

static NodeKind kind_of(const Field *field)
{
    return field->fields || field->type == FIELD_NAMED ? NODE_MAP
           : field->item || field->type == FIELD_GRID  ? NODE_LIST
                                                       : NODE_TEXT;
}

/* What does not fit, or is far too long for any list, is written as it is, and is then a mistake like any other. */
static bool fits(const Part *part)
{
    return part->now->kind == kind_of(part->field) && part->now->entries.count <= part->field->most + SPARE_ENTRIES;
}

static bool starts_empty(const Field *field)
{
    return !field->fallback || name_find((const char *[]){"[]", "{}", MERGE_NONE, NULL}, field->fallback) >= 0;
}

static const RuleSet *rules_in(Arena *arena, const Node *name, const Node *rulebook)
{
    return rulebook ? rules_compile(arena, (Gathered){name->text, rulebook}, NULL) : rules_find(arena, name->text);
}

/* A part of a value. A nested scenario becomes a record of its rules, their settings, and any rulebook that is not
 * built in. */
static Part part_from(const Part *whole, const Field *field, const Node *was, const Node *now, const Node *under)
{
    const Node *name = field->type == FIELD_SCENARIO ? value_in(now, "rules") : NULL;
    const RuleSet *rules = name ? rules_in(whole->layout->arena, name, value_in(now, "rulebook")) : NULL;
    if (rules) {
        Field table[] = {{.type = FIELD_SCENARIO}, {"rules"},      {"settings", RECORD(rules->settings_fields)},
                         cards_fields[0],          {rulebook_key}, {0}};
        Field *nested = arena_copy(whole->layout->arena, table, sizeof table);
        nested->fields = nested + 1;
        field = nested;
    }
    if (rules
            ? !same(name, value_in(under, "rules")) || !same(value_in(now, rulebook_key), value_in(under, rulebook_key))
            : !under && kind_of(field) != NODE_TEXT && !starts_empty(field))
        under = &unknown;
    return (Part){whole->layout, field, NULL, was, now, under, .item = whole->field->item};
}

static Part part_named(const Part *whole, const Field *field, const char *folded)
{
    return part_from(whole, field, value_in(whole->was, folded), value_in(whole->now, folded),
                     value_in(whole->under, folded));
}

static bool goes_without_saying(const Part *part)
{
    const char *fallback = part->field->fallback;
    if (part->under || !fallback || !fits(part))
        return same(part->now, part->under);
    if (part->now->kind != NODE_TEXT)
        return !part->field->fields && part->now->entries.count == 0;
    size_t quote = *fallback == '"' || *fallback == '\'', length = strlen(part->now->text);
    return strlen(fallback) == length + 2 * quote && strncmp(fallback + quote, part->now->text, length) == 0;
}

/* What a nested scenario inherits depends on what the file says of it. */
static bool may_be_left_out(const Part *part)
{
    for (const Field *inner = part->field->fields; inner && inner->name; inner++)
        if (inner->type == FIELD_SCENARIO)
            return false;
    return !part->needed && part->field->type != FIELD_SCENARIO;
}

/* Whether changing, removing and adding names, with the new ones last, leaves them in the right order. */
static bool keeps_order(const Node *before, const Node *now)
{
    int next = 0;
    EACH (const Entry, entry, entries_of(before))
        if (has_name(now, entry) && !same(now->entries.at[next++].key, entry->key))
            return false;
    while (next < now->entries.count && !value_in(before, now->entries.at[next].folded))
        next++;
    return next == now->entries.count;
}

static Node *new_node(const Part *part, NodeKind kind, NodeStyle style, const char *text)
{
    Node node = {kind, .quoted = style >= STYLE_PROSE, .style = style, .text = text};
    return arena_copy(part->layout->arena, &node, sizeof node);
}

static const Node *in_place_of(const Part *part, const Node *old, const Node *value)
{
    if (value == old)
        return old;
    Node *placed = arena_copy(part->layout->arena, value, sizeof *value);
    placed->start = old->start;
    placed->end = old->end;
    return placed;
}

/* Changes an entry, or adds it at the end. With no value, it removes any. */
static void put(const Part *part, Node *map, const char *name, const Node *value)
{
    Arena *arena = part->layout->arena;
    int place = place_of(map, fold(arena, name));
    if (place < 0 && value)
        node_put(arena, map, new_node(part, NODE_TEXT, STYLE_PROSE, name), value, NULL);
    else if (value)
        map->entries.at[place].value = in_place_of(part, map->entries.at[place].value, value);
    else if (place >= 0)
        memmove(map->entries.at + place, map->entries.at + place + 1,
                (size_t)(--map->entries.count - place) * sizeof(Entry));
}

/* A map that may be changed, with the entries of any that there was. */
static Node *copy_of(const Part *part, const Node *old)
{
    Node *map = new_node(part, NODE_MAP, STYLE_TALL, "");
    for (int i = 0; old && old->kind == NODE_MAP && i < old->entries.count; i++)
        vector_add(part->layout->arena, &map->entries, old->entries.at[i]);
    return map;
}

/* Writing a value afresh, in the manner of any that it replaces. */

static const Node *written(const Part *part);

/* A row of a map has spaces between its symbols if the old ones had. */
static const Node *written_row(const Part *grid, const Node *row)
{
    const char *model = item_of(grid->old, 0) ? item_of(grid->old, 0)->text : grid->old ? grid->old->text : "";
    Text text = text_new(grid->layout->arena);
    for (const char *at = text_on_one_line(text.arena, row->text), *next = at; text_take(&next); at = next)
        text_format(&text, "%s%.*s", text.length && model[strcspn(model, " \n")] == ' ' ? " " : "", (int)(next - at),
                    at);
    return new_node(grid, NODE_TEXT, STYLE_QUOTED, text.data);
}

static const Node *written_item(const Part *list, const Node *item)
{
    if (!list->field->item)
        return written_row(list, item);
    Part part = part_from(list, list->field->item, NULL, item, NULL);
    return written(&part);
}

static bool is_word(const char *text)
{
    text += *text == '-';
    for (const char *next = text; *next;) {
        bool sign = next > text && strchr("+-", *next);
        if (!strchr("LN", *utf8proc_category_string(text_take(&next))) && !sign)
            return false;
    }
    return *text;
}

/* A list of several words, without its brackets; or else empty. */
static const char *as_words(Arena *arena, const Node *list, const char *gap)
{
    Text words = text_new(arena);
    EACH (const Entry, entry, list->entries) {
        if (list->entries.count < 2 || !is_word(entry->value->text))
            return "";
        text_format(&words, "%s%s", words.length ? gap : "", entry->value->text);
    }
    return words.data;
}

static const Node *written_list(const Part *part)
{
    Arena *arena = part->layout->arena;
    const Node *old = part->old ? part->old : &unknown;
    const Field *item = part->field->item;
    bool commas = strchr(old->text, ',') || (item && item->type == FIELD_NAME);
    const char *words = as_words(arena, part->now, commas ? ", " : " ");
    if (item && *words && !old->quoted && strpbrk(old->text, " ,"))
        return new_node(part, NODE_TEXT, STYLE_ANY, words);
    Node *list = new_node(part, NODE_LIST, item && kind_of(item) == NODE_TEXT ? STYLE_BRIEF : STYLE_TALL, "");
    Text lines = text_new(arena);
    bool as_lines = old->block && old->quoted && part->now->entries.count > 0;
    EACH (const Entry, entry, part->now->entries) {
        const Node *value = written_item(part, entry->value);
        const char *line = item ? as_words(arena, entry->value, " ") : value->text;
        node_append(arena, list, value);
        text_format(&lines, "%s\n", line);
        as_lines = as_lines && *line;
    }
    Node *block = new_node(part, NODE_TEXT, STYLE_ANY, lines.data);
    block->block = true;
    return as_lines ? block : list;
}

static const Node *written_names(const Part *part)
{
    const Node *now = part->now, *under = part->under;
    int gone = 0;
    EACH (const Entry, entry, entries_of(under))
        gone += !has_name(now, entry);
    bool afresh = under == &unknown || !keeps_order(under, now) || gone > now->entries.count || same(now, under);
    Node *map = copy_of(part, NULL);
    EACH (const Entry, entry, now->entries) {
        Part inner = part_named(part, part->field->item, entry->folded);
        if (afresh || !same(inner.now, inner.under))
            put(part, map, entry->key->text, written(&inner));
    }
    EACH (const Entry, entry, entries_of(under))
        if (!afresh && !has_name(now, entry))
            put(part, map, entry->key->text, &remove_word);
    if (afresh)
        put(part, map, MERGE_THE_REST, &remove_word);
    return now->entries.count > 0 ? map : &none_word;
}

/* Where the file has it already, only what differs is written. */
static const Node *written_notation(const Part *part)
{
    Arena *arena = part->layout->arena;
    const Node *tree =
        notation_written_over(arena, part->field, part->now, part->under == &unknown ? NULL : part->under);
    return !tree ? NULL : part->old ? graft_tree(arena, part->old, tree) : tree_unplaced(arena, tree);
}

static const Node *written(const Part *part)
{
    if (part->field->type == FIELD_NOTATION)
        return written_notation(part);
    if (part->now->kind == NODE_TEXT)
        return new_node(part, NODE_TEXT, STYLE_PROSE, text_on_one_line(part->layout->arena, part->now->text));
    if (!fits(part))
        return part->field->name == rulebook_key ? rulebook_written_whole(part->layout->arena, part->now) : part->now;
    if (!part->field->fields)
        return part->field->type == FIELD_NAMED ? written_names(part) : written_list(part);
    bool brief = part->item || (part->old && part->old->bracketed);
    Node *map = new_node(part, NODE_MAP, brief ? STYLE_BRIEF : STYLE_TALL, "");
    for (const Field *field = part->field->fields; field->name; field++) {
        Part inner = part_named(part, field, field->name);
        const Node *value = inner.now && !goes_without_saying(&inner) ? written(&inner) : NULL;
        if (value && (value->kind != NODE_MAP || value->entries.count > 0))
            put(part, map, field->name, value);
    }
    return map;
}

static const Node *rewritten(const Part *part)
{
    bool has_text = part->old && *part->old->text;
    return may_be_left_out(part) && goes_without_saying(part) && !has_text ? NULL : written(part);
}

/* Changing what the file says. Each of these gives null for a value that is to be left out. */

static const Node *revised(const Part *part);

static void revise_entry(Part inner, Node *map, const char *name, const char *folded)
{
    int place = place_of(map, folded);
    inner.old = place < 0 ? NULL : map->entries.at[place].value;
    const Node *value = revised(&inner);
    if (value != inner.old && place >= 0 && merge_is_split_point(inner.field, map, place))
        put(&inner, map, map->entries.at[place + 1].key->text, NULL);
    put(&inner, map, name, value);
}

static const Node *revised_record(const Part *part)
{
    Node *map = copy_of(part, part->old);
    for (const Field *field = part->field->fields; field->name; field++)
        revise_entry(part_named(part, field, field->name), map, field->name, field->name);
    return map;
}

/* A nested scenario may be just a name, and may have its settings with or without "settings:" above them. */
static const Node *revised_nested(const Part *part)
{
    Node *map = copy_of(part, part->old), *settings = copy_of(part, node_get(map, "settings"));
    if (*part->old->text)
        put(part, map, "extends", part->old);
    Part all = part_named(part, &part->field->fields[1], "settings");
    for (const Field *field = all.field->fields; field->name; field++)
        revise_entry(part_named(&all, field, field->name), node_get(map, field->name) ? map : settings, field->name,
                     field->name);
    put(part, map, "settings", settings->entries.count > 0 ? settings : NULL);
    revise_entry(part_named(part, &part->field->fields[2], "cards"), map, "cards", "cards");
    return map;
}

static bool inherits(const Part *part, const Entry *entry)
{
    return value_in(part->under, entry->folded);
}

/* If one name of the file's own has changed and no other, changes it where it stands, and in `was`. */
static void rename_in_place(const Part *part, Node *map, Node *was)
{
    Entries now = part->now->entries;
    int moved = 0, last = 0;
    for (int i = 0; now.count == was->entries.count && i < now.count; i++) {
        if (!same(was->entries.at[i].key, now.at[i].key)) {
            moved++;
            last = i;
        }
    }
    int place = moved == 1 ? place_of(map, was->entries.at[last].folded) : -1;
    if (place < 0 || inherits(part, &was->entries.at[last]) || inherits(part, &now.at[last]))
        return;
    map->entries.at[place].key = was->entries.at[last].key = now.at[last].key;
    map->entries.at[place].folded = was->entries.at[last].folded = now.at[last].folded;
}

static const Node *revised_names(const Part *part)
{
    Node *map = copy_of(part, part->old), *was = copy_of(part, part->was);
    rename_in_place(part, map, was);
    bool afresh = node_get(map, MERGE_THE_REST), returning = false;
    EACH (const Entry, entry, part->now->entries)
        returning = returning || (!has_name(was, entry) && inherits(part, entry));
    if (part->now->entries.count == 0 || !keeps_order(was, part->now) ||
        (!afresh && (returning || part->under == &unknown)))
        return rewritten(part);
    EACH (const Entry, entry, part->now->entries) {
        Part inner = part_named(part, part->field->item, entry->folded);
        inner.was = node_get(was, entry->folded);
        inner.needed = afresh || !inherits(part, entry);
        revise_entry(inner, map, entry->key->text, entry->folded);
    }
    EACH (const Entry, entry, was->entries)
        if (!has_name(part->now, entry))
            put(part, map, entry->key->text, inherits(part, entry) && !afresh ? &remove_word : NULL);
    return map;
}

static const Node *revised_item(const Part *list, int index)
{
    const Node *old = item_of(list->old, index), *was = item_of(list->was, index), *now = item_of(list->now, index);
    if (!list->field->item)
        return same(was, now) ? old : in_place_of(list, old, written_row(list, now));
    Part item = part_from(list, list->field->item, was, now, NULL);
    item.old = old;
    item.needed = true;
    return in_place_of(list, old, revised(&item));
}

/* Items are added or removed just before those at the end that have not changed. */
static const Node *revised_list(const Part *part)
{
    int had = entries_of(part->was).count, has = part->now->entries.count, both = lesser(had, has), tail = 0;
    if (part->old->entries.count != had || has == 0 || (part->old->bracketed && had != has))
        return rewritten(part);
    while (tail < both && same(item_of(part->was, had - 1 - tail), item_of(part->now, has - 1 - tail)))
        tail++;
    Node *list = new_node(part, NODE_LIST, STYLE_ANY, "");
    for (int i = 0; i < has; i++)
        node_append(part->layout->arena, list,
                    i < both - tail  ? revised_item(part, i)
                    : i < has - tail ? written_item(part, item_of(part->now, i))
                                     : item_of(part->old, i + had - has));
    return list;
}

/* A list that the file changes by the numbers of its items. */
static const Node *revised_numbers(const Part *part)
{
    EACH (const Entry, entry, part->old->entries)
        if (entry->folded[strspn(entry->folded, "0123456789")] || entry->folded[0] == '0' ||
            node_is_keyword(entry->value, MERGE_REMOVE))
            return rewritten(part);
    if (!part->field->item || part->now->entries.count < entries_of(part->was).count)
        return rewritten(part);
    Node *map = copy_of(part, part->old);
    for (int i = 0; i < part->now->entries.count; i++) {
        const char *number = arena_format(part->layout->arena, "%d", i + 1);
        const Node *under = item_of(part->under, i);
        Part item = part_from(part, part->field->item, item_of(part->was, i), item_of(part->now, i), under);
        item.needed = !under;
        revise_entry(item, map, number, number);
    }
    return map;
}

static const Node *revised(const Part *part)
{
    const Field *field = part->field;
    const Node *old = part->old;
    if (same(part->was, part->now))
        return old;
    if (!part->now ||
        (old && may_be_left_out(part) && same(part->now, part->under) && !layout_has_comments(part->layout, old)))
        return NULL;
    if (!old || part->now->kind == NODE_TEXT || !fits(part))
        return rewritten(part);
    if (field->type == FIELD_SCENARIO)
        return part->under == &unknown ? rewritten(part) : revised_nested(part);
    if (old->entries.count == 0 || old->kind == NODE_LIST)
        return old->kind == NODE_LIST && part->now->kind == NODE_LIST ? revised_list(part) : rewritten(part);
    const Node *value = field->fields                ? revised_record(part)
                        : field->type == FIELD_NAMED ? revised_names(part)
                                                     : revised_numbers(part);
    /* Empty brackets change nothing in a record, but they would empty a list. */
    bool emptied = value && value->kind == NODE_MAP && value->entries.count == 0;
    return emptied && !field->fields ? rewritten(part) : emptied && !part->needed ? NULL : value;
}

const Node *overlay_put_variant(const Layout *layout, const Node *root, const char *name, const Node *body)
{
    Part file = {layout};
    Node *map = copy_of(&file, root), *variants = copy_of(&file, node_get(root, "variants"));
    put(&file, variants, name, body);
    put(&file, map, "variants", variants->entries.count > 0 ? variants : NULL);
    return map;
}

const Node *overlay_put_rules(const Layout *layout, const RuleSet *rules)
{
    Part file = {layout};
    Node *map = copy_of(&file, layout->root);
    put(&file, map, "rules", new_node(&file, NODE_TEXT, STYLE_PROSE, rules->name));
    put(&file, map, rulebook_key, NULL);
    put(&file, map, rulebook_key, rulebook_written_whole(layout->arena, rulebook_tree(rules)));
    return map;
}

static const Node *without_lost_variants(const Part *file, const Node *root)
{
    Part variants = part_named(file, &(Field){0}, "variants");
    EACH (const Entry, entry, entries_of(variants.was))
        if (!value_in(variants.now, entry->folded))
            root = overlay_put_variant(file->layout, root, entry->key->text,
                                       inherits(&variants, entry) ? &remove_word : NULL);
    return root;
}

const Node *overlay_revise(const Layout *layout, const Field *settings, const Node *inherited, const Node *was,
                           const Node *now)
{
    if (!inherited || !was || !now)
        return NULL;
    const Field headings[] = {{"format"},     {"extends"}, {"rules"},      {"title"},
                              {"about"},      {"credit"},  {rulebook_key}, {"settings", RECORD(settings)},
                              cards_fields[0]};
    Part file = {layout, &(Field){0}, layout->root, was, now, inherited};
    Node *map = copy_of(&file, file.old);
    /* A new heading goes after the last of those that come before it. */
    for (int i = 0, next = 0; i < COUNT_OF(headings); i++) {
        const char *name = headings[i].name;
        int count = map->entries.count;
        if (node_get(was, name))
            revise_entry(part_named(&file, &headings[i], name), map, name, name);
        Entry *entries = map->entries.at;
        if (map->entries.count > count) {
            Entry added = entries[count];
            memmove(entries + next + 1, entries + next, (size_t)(count - next) * sizeof *entries);
            entries[next] = added;
        }
        next = 0;
        for (int earlier = 0; earlier <= i; earlier++)
            next = greater(next, place_of(map, headings[earlier].name) + 1);
    }
    return without_lost_variants(&file, map);
}
