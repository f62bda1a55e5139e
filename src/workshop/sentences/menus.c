/* The offers of a chooser. Each is tried on the tree before it is made. */
#include "scenario/json.h"
#include "scenario/merge.h"
#include "scenario/yaml/emit.h"
#include "scenario/yaml/parse.h"
#include "workshop/sentences/walk.h"

static const Trail anywhere;

json_t *menu_edits(const TreeSpot *spot)
{
    return spot->unwritten ? json_pack("[o]", edit_set(spot->holder->trail, json_from_node(spot->holder->map)))
                           : json_array();
}

json_t *menu_value(Arena *arena, const char *yaml)
{
    const Node *node = *yaml == '{' || *yaml == '[' ? parse_value(arena, NULL, yaml, NULL) : NULL;
    return node ? json_from_node(node) : json_string(yaml);
}

/* False if they cannot be made, or make a mistake within `within`. One that was there before does not count. */
static bool try_edits(const Walk *walk, const json_t *edits, Trail within, const char **warning)
{
    Arena scratch = {0};
    Sentences trial = *walk->of;
    trial.arena = &scratch;
    const Node *tree = sentences_edit(&trial, edits, NULL);
    Fault fault = tree ? fault_find(&scratch, trial.judge, tree, NULL) : (Fault){0};
    bool fresh = fault.words && !(trial.fault.words && strcmp(fault.words, trial.fault.words) == 0);
    bool allowed = tree && !(fresh && trail_within(fault.trail, within));
    *warning = fresh ? arena_string(walk->arena, fault.words) : NULL;
    arena_free(&scratch);
    return allowed;
}

static json_t *add_offer(Walk *walk, const char *words, const char *group, json_t *edits, const char *warning)
{
    json_t *offer = json_pack("{s:s, s:s*, s:o, s:s*}", "words", text_capitalised(walk->arena, prose_for(walk, words)),
                              "group", group, "edits", edits, "warning", warning);
    json_array_append_new(json_object_get(walk->chooser, "offers"), offer);
    return offer;
}

json_t *menu_offer(Walk *walk, const char *words, const char *group, json_t *edits, Trail within)
{
    const char *warning;
    if (try_edits(walk, edits, within, &warning))
        return add_offer(walk, words, group, edits, warning);
    json_decref(edits);
    return NULL;
}

void menu_add_removal(Walk *walk, const char *words, json_t *edits)
{
    const char *warning;
    if (!edits)
        return;
    try_edits(walk, edits, anywhere, &warning);
    json_object_set_new(add_offer(walk, words, NULL, edits, warning), "removes", json_true());
}

void menu_add_harmless_removal(Walk *walk, const char *words, json_t *edits)
{
    json_object_set_new(menu_offer(walk, words, NULL, edits, anywhere), "removes", json_true());
}

void menu_ask_name(json_t *offer, Trail trail)
{
    json_object_set_new(offer, "naming",
                        json_pack("{s:s, s:s, s:[{s:o, s:b}], s:s}", "kind", "name", "value", trail.at[trail.count - 1],
                                  "edits", "path", trail_json(trail), "carry", true, "field", "rename"));
}

const char *menu_fresh_name(Arena *arena, const Node *map, const char *wanted)
{
    const char *name = wanted;
    for (int number = 2; map && map->kind == NODE_MAP && tree_index(arena, map, name) >= 0; number++)
        name = arena_format(arena, "%s%s%d", wanted, strchr(wanted, ' ') ? " " : "", number);
    return name;
}

static json_t *with_set(json_t *edits, const Slot *slot, const TreeSpot *spot, json_t *value)
{
    json_t *edit = edit_set(spot->trail, value);
    if (slot->leads)
        json_object_set_new(edit, "first", json_true());
    json_array_append_new(edits, edit);
    return edits;
}

/* Parts that are left out */

/* Something that the part might be, to find whether it is allowed at all. */
static const char *stand_in(const Walk *walk, const Slot *slot)
{
    BoxPicks picks = box_picks(walk, slot->kind == SLOT_SEVERAL ? slot->item : slot);
    if (slot->stand_in)
        return slot->stand_in;
    if (slot->kind == SLOT_LIST || slot->kind == SLOT_STEPS)
        return slot->kind == SLOT_STEPS ? "[nothing]" : arena_format(walk->arena, "[%s]", slot->offers->value);
    if (slot->kind == SLOT_NAMED)
        return "{}";
    if (slot->kind >= SLOT_CONDITION && slot->kind <= SLOT_DICE)
        return slot->kind == SLOT_CONDITION ? "yes" : slot->kind == SLOT_DICE ? "d6" : "1";
    return picks.count > 0 ? picks.at[picks.count - 1].value : slot->kind == SLOT_NUMBER ? "1" : "something";
}

void menu_add_slot(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    const char *value = prose_filled(walk->arena, slot->ready ? slot->ready : stand_in(walk, slot), '?', "yes");
    json_t *offer = menu_offer(walk, slot->label, slot->aside ? "Its words" : "Add to it",
                               with_set(menu_edits(spot), slot, spot, menu_value(walk->arena, value)), anywhere);
    if (!offer || slot->ready)
        return;
    const char *role = slot->kind >= SLOT_SEVERAL ? "add" : "box";
    json_object_update_new(offer, json_pack("{s:[], s:s}", "edits", "opens", walk_id(walk, spot->trail, role)));
}

/* What a box may be */

static json_t *pick_edits(Walk *walk, const Slot *slot, const TreeSpot *spot, const BoxPick *pick)
{
    Arena *arena = walk->arena;
    const Holder *holder = spot->holder;
    if (slot->kind == SLOT_KEY)
        return json_pack("[o]", edit_rename(spot->trail, pick->value));
    if (!pick->with && !pick->alone)
        return with_set(menu_edits(spot), slot, spot, menu_value(arena, pick->value));
    json_t *map = pick->alone || !holder->map ? json_object() : json_from_node(holder->map);
    json_t *with = menu_value(arena, pick->with ? pick->with : "{}"), *value;
    const char *key;
    json_object_set_new(map, slot->key, menu_value(arena, pick->value));
    json_object_foreach (with, key, value) {
        if (json_is_string(value) && strcmp(json_string_value(value), MERGE_REMOVE) == 0)
            json_object_del(map, key);
        else
            json_object_set(map, key, value);
    }
    json_decref(with);
    return json_pack("[o]", edit_set(holder->trail, map));
}

void menu_add_picks(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    BoxPicks picks = box_picks(walk, slot);
    const char *now = slot->kind == SLOT_KEY       ? spot->trail.at[spot->trail.count - 1]
                      : !part_is_empty(spot->node) ? spot->node->text
                                                   : slot->usual;
    const BoxPick *chosen = now ? box_picked(walk->arena, picks, now) : NULL;
    Trail within = spot->holder->trail.count > 1 && !slot->unsettles ? spot->holder->trail : spot->trail;
    EACH (const BoxPick, pick, picks) {
        if (pick == chosen)
            json_object_set_new(add_offer(walk, pick->words, pick->group, json_array(), NULL), "chosen", json_true());
        else
            menu_offer(walk, pick->words, pick->group, pick_edits(walk, slot, spot, pick), within);
    }
}

/* What can be added to a list */

const char *menu_as_yaml(Arena *arena, const char *text)
{
    Text yaml = text_new(arena);
    emit_inline(&yaml, node_text(arena, text, (Origin){0}), true);
    return yaml.data;
}

static json_t *ready_value(Walk *walk, const Ready *ready, const BoxPick *name)
{
    Arena *arena = walk->arena;
    const char *text = ready->value;
    bool bare = *text != '{' && *text != '[';
    if (strchr(text, '?')) {
        const char *condition = phrases_some_condition(walk);
        text = prose_filled(arena, text, '?', bare ? condition : menu_as_yaml(arena, condition));
    }
    json_t *value = menu_value(
        arena, name ? prose_filled(arena, text, '$', bare ? name->value : menu_as_yaml(arena, name->value)) : text);
    json_t *with = name && name->with ? menu_value(arena, name->with) : NULL, *part;
    const char *key;
    json_object_foreach (with, key, part)
        if (!json_is_string(part) || strcmp(json_string_value(part), MERGE_REMOVE) != 0)
            json_object_set(value, key, part);
    json_decref(with);
    return value;
}

Trail menu_put_in_list(Arena *arena, json_t *edits, const TreeSpot *list, json_t *value, bool first)
{
    const Node *node = list->node;
    bool listed = node && node->kind == NODE_LIST;
    int count = listed ? node->entries.count : !part_is_empty(node);
    if (!listed)
        json_array_append_new(edits,
                              edit_set(list->trail, count ? json_pack("[o]", json_from_node(node)) : json_array()));
    Trail trail = trail_to_item(arena, list->trail, first ? 0 : count);
    json_array_append_new(edits, edit_insert(trail, value));
    return trail;
}

static void add_ready(Walk *walk, const Slot *slot, const TreeSpot *list, const Ready *ready, const BoxPick *name)
{
    Arena *arena = walk->arena;
    json_t *edits = menu_edits(list);
    Trail named = {0}, trail;
    BoxPick declared;
    if (ready->declares) {
        declared = (BoxPick){menu_fresh_name(arena, node_get(walk->of->tree, ready->declares), ready->name), ""};
        name = &declared;
        named = trail_to(arena, trail_to(arena, named, ready->declares), declared.value);
        json_array_append_new(edits, edit_insert(named, menu_value(arena, ready->declared)));
    }
    Trail needed = ready->needs ? trail_to(arena, (Trail){.at = list->trail.at, .count = 2}, ready->needs) : anywhere;
    bool lacks = ready->needs && part_is_empty(tree_at(arena, walk->of->tree, needed));
    if (lacks)
        json_array_append_new(edits, edit_set(needed, json_string(ready->declared)));
    if (slot->kind == SLOT_NAMED) {
        trail =
            trail_to(arena, list->trail, menu_fresh_name(arena, ready->keeps_name ? NULL : list->node, ready->name));
        named = ready->keeps_name ? named : trail;
        json_array_append_new(edits, edit_insert(trail, ready_value(walk, ready, name)));
    } else {
        trail = menu_put_in_list(arena, edits, list, ready_value(walk, ready, name), ready->first);
    }
    const char *words = name ? prose_filled(arena, ready->words, '$', name->words) : ready->words;
    json_t *offer = menu_offer(walk, words, ready->group, edits, ready->unsettles ? trail : anywhere);
    if (named.count > 0) {
        menu_ask_name(offer, named);
    } else if (lacks) {
        json_object_set_new(offer, "opens", json_string(walk_id(walk, needed, "box")));
    } else if (ready->opens) {
        trail = *ready->opens ? trail_to(arena, trail, ready->opens) : trail;
        json_object_set_new(offer, "opens", json_string(walk_id(walk, trail, "box")));
    }
}

static void add_all_ready(Walk *walk, const Slot *slot, const TreeSpot *list, const Ready *offers)
{
    for (const Ready *ready = offers; ready && ready->words; ready++) {
        BoxPicks names = names_listed(walk, ready->names);
        EACH (const BoxPick, name, names)
            add_ready(walk, slot, list, ready, name);
        if (!ready->names)
            add_ready(walk, slot, list, ready, NULL);
    }
}

void menu_add_items(Walk *walk, const Slot *slot, const TreeSpot *list)
{
    for (const Ready *const *steps = walk->of->grammar->steps; slot->kind == SLOT_STEPS && *steps; steps++)
        add_all_ready(walk, slot, list, *steps);
    if (slot->kind == SLOT_STEPS && walk->of->grammar->own_steps)
        add_all_ready(walk, slot, list, walk->of->grammar->own_steps(walk));
    add_all_ready(walk, slot, list, slot->offers);
}

/* Moving and removing */

static json_t *item_removal(const Walk *walk, const ListItem *listed, Trail trail)
{
    Arena *arena = walk->arena;
    json_t *edits = listed->count == 1 && listed->list->removal ? json_copy(listed->list->removal)
                    : listed->lone                              ? json_pack("[o]", edit_set(trail, json_array()))
                                                                : json_pack("[o]", edit_remove(trail));
    const Node *givers = listed->given_under ? node_get(walk->of->tree, listed->given_under) : NULL;
    for (int i = 0; givers && givers->kind == NODE_MAP && i < givers->entries.count; i++) {
        Trail giver = trail_to(arena, trail_to(arena, anywhere, listed->given_under), givers->entries.at[i].key->text);
        json_array_append_new(edits, edit_remove(trail_to(arena, giver, trail.at[trail.count - 1])));
    }
    return edits;
}

void menu_add_moves(Walk *walk, const ListItem *listed, Trail trail, const Node *node)
{
    static const char group[] = "The whole of it";
    Arena *arena = walk->arena;
    const TreeSpot *list = listed->list;
    for (int way = -1; way <= 1; way += 2)
        if (listed->index + way >= 0 && listed->index + way < listed->count)
            menu_offer(walk, way < 0 ? "Move up" : "Move down", group,
                       json_pack("[{s:o, s:i}]", "path", trail_json(trail), "move", way), anywhere);
    if (!listed->lone) {
        bool named = list->node->kind == NODE_MAP;
        Trail copy = named ? trail_to(arena, list->trail, menu_fresh_name(arena, list->node, trail.at[trail.count - 1]))
                           : trail_to_item(arena, list->trail, listed->index + 1);
        json_t *offer =
            menu_offer(walk, "Make a copy", group, json_pack("[o]", edit_insert(copy, json_from_node(node))), anywhere);
        if (named)
            menu_ask_name(offer, copy);
    }
    menu_add_removal(walk, "Remove", item_removal(walk, listed, trail));
}
