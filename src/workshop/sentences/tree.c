#include "workshop/sentences/tree.h"

#include "base/number.h"
#include "scenario/fold.h"
#include "scenario/json.h"

#include <string.h>

/* Trails */

Trail trail_to(Arena *arena, Trail from, const char *step)
{
    Trail trail = {from.count + 1, arena_alloc(arena, (size_t)(from.count + 1) * sizeof *trail.at)};
    for (int i = 0; i < from.count; i++)
        trail.at[i] = from.at[i];
    trail.at[from.count] = step;
    return trail;
}

Trail trail_to_item(Arena *arena, Trail list, int index)
{
    return trail_to(arena, list, arena_format(arena, "%d", index + 1));
}

Trail trail_above(Trail trail)
{
    return (Trail){greater(trail.count - 1, 0), trail.at};
}

bool trail_within(Trail inner, Trail outer)
{
    for (int i = 0; i < outer.count; i++)
        if (i >= inner.count || strcmp(inner.at[i], outer.at[i]) != 0)
            return false;
    return true;
}

json_t *trail_json(Trail trail)
{
    return json_strings(trail.at, trail.count);
}

bool trail_read(Arena *arena, const json_t *json, Trail *trail, Error *error)
{
    *trail = (Trail){0};
    size_t count = json_array_size(json);
    for (size_t i = 0; i < count && count < MOST_DEPTH && json_is_string(json_array_get(json, i)); i++)
        vector_add(arena, trail, arena_string(arena, json_string_value(json_array_get(json, i))));
    return (count > 0 && (size_t)trail->count == count) ||
           fail(error, "An edit needs a \"path\": a list of fewer than %d names and numbers, as strings.", MOST_DEPTH);
}

/* Looking */

static int number_of(const char *step)
{
    int number;
    return number_scan(&step, &number) && !*step ? number : 0;
}

int tree_index(Arena *arena, const Node *node, const char *step)
{
    if (!node || node->kind != NODE_MAP)
        return node && number_of(step) <= node->entries.count ? number_of(step) - 1 : -1;
    const char *folded = fold(arena, step);
    for (int i = 0; i < node->entries.count; i++)
        if (name_matches(node->entries.at[i].folded, folded))
            return i;
    return -1;
}

const Node *tree_at(Arena *arena, const Node *root, Trail trail)
{
    for (int i = 0; root && i < trail.count; i++) {
        int index = tree_index(arena, root, trail.at[i]);
        root = index < 0 ? NULL : root->entries.at[index].value;
    }
    return root;
}

bool tree_same(const Node *a, const Node *b)
{
    if (a == b || !a || !b || a->kind != b->kind || a->entries.count != b->entries.count)
        return a == b;
    for (int i = 0; i < a->entries.count; i++)
        if (!tree_same(a->entries.at[i].key, b->entries.at[i].key) ||
            !tree_same(a->entries.at[i].value, b->entries.at[i].value))
            return false;
    return strcmp(a->text, b->text) == 0;
}

Node *tree_unplaced(Arena *arena, const Node *node)
{
    Node *copy = node_new(arena, node->kind, (Origin){0});
    copy->text = arena_string(arena, node->text);
    copy->style = node->bracketed ? STYLE_BRIEF : node->style;
    EACH (const Entry, entry, node->entries)
        vector_add(arena, &copy->entries,
                   (Entry){entry->key ? tree_unplaced(arena, entry->key) : NULL, entry->folded,
                           tree_unplaced(arena, entry->value)});
    return copy;
}

/* Changing */

typedef struct {
    Arena *arena;
    Trail trail;
    const Node *value;
    const char *rename;
    int move;
    bool inserts, first;
    Error *error;
} Change;

static bool fail_gone(const Change *change)
{
    return fail(change->error, "That part of the rules is no longer there.");
}

static bool fail_taken(const Change *change, const char *name)
{
    return fail(change->error, "Another is already called %.60s.", name);
}

static void move_entry(Node *holder, int from, int to)
{
    for (int way = to > from ? 1 : -1; from != to; from += way) {
        Entry passed = holder->entries.at[from + way];
        holder->entries.at[from + way] = holder->entries.at[from];
        holder->entries.at[from] = passed;
    }
}

static bool add_entry(const Change *change, Node *holder, const char *step, const Node *value, bool first)
{
    int place = holder->kind == NODE_LIST ? number_of(step) - 1 : first ? 0 : holder->entries.count;
    if (place < 0 || place > holder->entries.count)
        return fail_gone(change);
    if (holder->kind == NODE_LIST)
        node_append(change->arena, holder, value);
    else if (!node_put(change->arena, holder, node_text(change->arena, step, (Origin){0}), value, change->error))
        return false;
    move_entry(holder, holder->entries.count - 1, place);
    return true;
}

static bool rename_entry(const Change *change, Node *holder, int index)
{
    int namesake = tree_index(change->arena, holder, change->rename);
    if (holder->kind != NODE_MAP)
        return fail_gone(change);
    if (namesake >= 0 && namesake != index)
        return fail_taken(change, change->rename);
    if (!add_entry(change, holder, change->rename, holder->entries.at[index].value, false))
        return false;
    holder->entries.at[index] = holder->entries.at[--holder->entries.count];
    return true;
}

static bool change_entry(const Change *change, Node *holder, const char *step, int index)
{
    if (change->value && change->inserts && index >= 0 && holder->kind == NODE_MAP)
        return fail_taken(change, step);
    if (change->value && (change->inserts || index < 0))
        return add_entry(change, holder, step, change->value, change->first);
    if (index < 0 || index + change->move < 0 || index + change->move >= holder->entries.count)
        return fail_gone(change);
    if (change->rename)
        return rename_entry(change, holder, index);
    if (change->value)
        holder->entries.at[index].value = change->value;
    else
        move_entry(holder, index, change->move ? index + change->move : --holder->entries.count);
    return true;
}

static const Node *changed(const Change *change, const Node *node, int depth)
{
    const char *step = change->trail.at[depth];
    if (node && node->kind == NODE_TEXT && *node->text) {
        (void)fail_gone(change);
        return NULL;
    }
    Node *holder = node_new(change->arena, node && node->kind == NODE_LIST ? NODE_LIST : NODE_MAP, (Origin){0});
    holder->style = node && node->bracketed ? STYLE_BRIEF : STYLE_ANY;
    for (int i = 0; node && i < node->entries.count; i++)
        vector_add(change->arena, &holder->entries, node->entries.at[i]);
    int index = tree_index(change->arena, holder, step);
    if (depth == change->trail.count - 1)
        return change_entry(change, holder, step, index) ? holder : NULL;
    const Node *inner = changed(change, index < 0 ? NULL : holder->entries.at[index].value, depth + 1);
    if (inner && index >= 0)
        holder->entries.at[index].value = inner;
    return inner && (index >= 0 || add_entry(change, holder, step, inner, false)) ? holder : NULL;
}

const Node *tree_edited(Arena *arena, const Node *root, const json_t *edit, Error *error)
{
    const json_t *value = json_object_get(edit, "value");
    const char *rename = json_string_value(json_object_get(edit, "rename"));
    json_int_t move = json_integer_value(json_object_get(edit, "move"));
    Change change = {arena,
                     .rename = rename ? text_on_one_line(arena, rename) : NULL,
                     .move = (move > 0) - (move < 0),
                     .inserts = json_is_true(json_object_get(edit, "insert")),
                     .first = json_is_true(json_object_get(edit, "first")),
                     .error = error};
    if (!trail_read(arena, json_object_get(edit, "path"), &change.trail, error) ||
        (value && !(change.value = json_to_node(arena, value, error))))
        return NULL;
    change.value = value ? tree_unplaced(arena, change.value) : NULL;
    bool removes = !value && !rename && !move;
    return removes && !tree_at(arena, root, change.trail) ? root : changed(&change, root, 0);
}

json_t *edit_set(Trail trail, json_t *value)
{
    return json_pack("{s:o, s:o}", "path", trail_json(trail), "value", value);
}

json_t *edit_insert(Trail trail, json_t *value)
{
    return json_pack("{s:o, s:o, s:b}", "path", trail_json(trail), "value", value, "insert", true);
}

json_t *edit_remove(Trail trail)
{
    return json_pack("{s:o}", "path", trail_json(trail));
}

json_t *edit_rename(Trail trail, const char *key)
{
    return json_pack("{s:o, s:s}", "path", trail_json(trail), "rename", key);
}

const Node *tree_copied(Arena *arena, const Node *node)
{
    Node *copy = node_text(arena, arena_string(arena, node->text), (Origin){0});
    copy->kind = node->kind;
    EACH (const Entry, entry, node->entries)
        vector_add(arena, &copy->entries,
                   (Entry){entry->key ? tree_copied(arena, entry->key) : NULL, entry->folded,
                           tree_copied(arena, entry->value)});
    return copy;
}

const Node *tree_with(Arena *arena, const Node *map, const char *key, const Node *value)
{
    Node *changed = node_new(arena, NODE_MAP, map->origin);
    EACH (const Entry, entry, map->entries)
        if (value || !name_matches(entry->folded, key))
            vector_add(arena, &changed->entries,
                       (Entry){entry->key, entry->folded, name_matches(entry->folded, key) ? value : entry->value});
    if (value && !node_get(map, key))
        node_put(arena, changed, node_text(arena, key, map->origin), value, NULL);
    return changed;
}

static int count_values(const Node *node, int most)
{
    int count = 1;
    for (int i = 0; i < node->entries.count && count <= most; i++)
        count += count_values(node->entries.at[i].value, most - count);
    return count;
}

bool tree_fits_sentences(const Node *node)
{
    enum { MOST_VALUES_IN_SENTENCES = 20000 };
    return count_values(node, MOST_VALUES_IN_SENTENCES) <= MOST_VALUES_IN_SENTENCES;
}
