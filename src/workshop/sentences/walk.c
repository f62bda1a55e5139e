/* Going through a tree by its grammar: sentences, their parts, and the lists under them. */
#include "workshop/sentences/walk.h"

#include "scenario/fold.h"
#include "scenario/json.h"

static void say_form(Walk *walk, Line *line, const Form *form, Trail trail, const Node *node, bool *shown);

const char *walk_id(const Walk *walk, Trail trail, const char *role)
{
    Text id = text_new(walk->arena);
    text_add(&id, role);
    for (int i = 0; i < trail.count; i++)
        text_format(&id, "/%s", trail.at[i]);
    return id.data;
}

bool walk_is_asked(Walk *walk, const char *id, const char *title)
{
    if (!walk->asked || walk->chooser || strcmp(walk->asked, id) != 0)
        return false;
    walk->chooser =
        json_pack("{s:s, s:[]}", "title", text_capitalised(walk->arena, title ? title : "Choose"), "offers");
    return true;
}

const char *walk_take_fault(Walk *walk, Trail trail)
{
    const Fault *fault = &walk->of->fault;
    if (!fault->words || walk->fault_shown || trail.count == 0 || !trail_within(fault->trail, trail))
        return NULL;
    walk->fault_shown = true;
    return fault->words;
}

void walk_name_value(Walk *walk, const char *name, Kind kind, const char *label)
{
    NamedValue value = {{fold(walk->arena, name), label, kind}, walk->situation.values};
    walk->situation.values = arena_copy(walk->arena, &value, sizeof value);
}

/* Places */

TreeSpot walk_spot(const Walk *walk, const Holder *holder, const char *key)
{
    int index = *key && holder->map && holder->map->kind == NODE_MAP ? tree_index(walk->arena, holder->map, key) : -1;
    for (int i = 0; !*key && holder->map && i < holder->map->entries.count; i++)
        holder->shown[i] = true;
    if (index >= 0)
        holder->shown[index] = true;
    const Entry *entry = index >= 0 ? &holder->map->entries.at[index] : NULL;
    if (!*key || (entry && entry->value == holder->node))
        return (TreeSpot){holder, holder->trail, holder->node};
    return (TreeSpot){holder, trail_to(walk->arena, holder->trail, entry ? entry->key->text : key),
                      entry ? entry->value : NULL, holder->map != holder->node};
}

static Holder holder_of(Walk *walk, const Form *form, Trail trail, const Node *node)
{
    Holder holder = {trail, node, node};
    if (node && form->in_full) {
        holder.map = form->in_full(walk, node);
    } else if (node && form->shorthand && node->kind != NODE_MAP) {
        Node *map = node_new(walk->arena, NODE_MAP, node->origin);
        node_put(walk->arena, map, node_text(walk->arena, form->shorthand, node->origin), node, NULL);
        holder.map = map;
    }
    holder.shown = arena_alloc(walk->arena, (size_t)(holder.map ? holder.map->entries.count : 0) + 1);
    return holder;
}

static json_t *removal_of(const TreeSpot *spot)
{
    json_t *edits = menu_edits(spot);
    json_array_append_new(edits, edit_remove(spot->trail));
    return edits;
}

/* Lists */

json_t *walk_group(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    const Node *node = spot->node;
    const Form *form = slot->kind == SLOT_STEPS ? walk->of->grammar->step : slot->form;
    bool named = slot->kind == SLOT_NAMED, fits = node && node->kind == (named ? NODE_MAP : NODE_LIST);
    json_t *sentences = json_array();
    bool throws = walk->situation.throws;
    walk->situation.throws |= slot->kind == SLOT_STEPS;
    for (int i = 0; fits && i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        Trail trail =
            named ? trail_to(walk->arena, spot->trail, entry->key->text) : trail_to_item(walk->arena, spot->trail, i);
        ListItem listed = {spot, i, node->entries.count, .given_under = slot->given_under};
        json_array_append_new(sentences, walk_sentence(walk, form, trail, entry->value, &listed, NULL));
    }
    if (!fits && !part_is_empty(node)) {
        static const Slot stray = {ITSELF, SLOT_TEXT, "%", "As it is written", .needed = true};
        const Form unknown = {SLOTS(stray)};
        ListItem listed = {spot, 0, 1, true};
        json_array_append_new(sentences,
                              walk_sentence(walk, named ? &unknown : form, spot->trail, node, &listed, NULL));
    }
    const char *id = walk_id(walk, spot->trail, "add"), *adds = slot->adds ? slot->adds : "Add a step";
    if (walk_is_asked(walk, id, adds)) {
        menu_add_items(walk, slot, spot);
        if (json_array_size(sentences) == 0 && spot->removal)
            menu_add_harmless_removal(walk, "Leave this out", json_incref(spot->removal));
    }
    walk->situation.throws = throws;
    return json_pack("{s:s*, s:o, s:{s:s, s:s}, s:s*}", "heading", slot->words, "sentences", sentences, "add", "id", id,
                     "words", adds, "mistake", walk_take_fault(walk, spot->trail));
}

static json_t *several_boxes(Walk *walk, Line *line, const Slot *slot, const TreeSpot *spot)
{
    json_t *runs = json_array();
    bool listed = spot->node && spot->node->kind == NODE_LIST;
    int count = listed ? spot->node->entries.count : !part_is_empty(spot->node);
    for (int i = 0; i < count; i++) {
        TreeSpot item = *spot;
        if (listed)
            item =
                (TreeSpot){spot->holder, trail_to_item(walk->arena, spot->trail, i), spot->node->entries.at[i].value};
        item.removal = count > 1 ? removal_of(&item) : json_incref(spot->removal);
        json_array_append_new(runs, box_json(walk, slot->item, &item, line->groups));
        json_array_append_new(runs, json_string(" "));
        json_decref(item.removal);
    }
    const char *id = walk_id(walk, spot->trail, "add");
    if (walk_is_asked(walk, id, slot->adds))
        menu_add_items(walk, slot, spot);
    json_array_append_new(runs, json_pack("{s:s, s:s, s:s}", "id", id, "kind", "add", "words", slot->adds));
    return runs;
}

/* Parts */

static void say_slots(Walk *walk, Line *line, const Form *form, const Holder *holder);
static void take_slots(Walk *walk, Line *line, const Form *form, const Holder *holder);

static bool takes_key(const Form *form, const char *key)
{
    for (const Slot *slot = form->slots; slot->key || slot->words || slot->adapt; slot++) {
        for (const BoxPick *verb = slot->verbs; verb && verb->value; verb++)
            if (name_matches(verb->value, key))
                return true;
        if (slot->key && name_matches(slot->key, key))
            return true;
    }
    return false;
}

static const Form *action_for(const Walk *walk, const Node *map, const char *key)
{
    for (const Form *const *action = walk->of->grammar->actions; *action; action++) {
        if (name_matches((*action)->key, key))
            return *action;
        if (node_get(map, (*action)->key) && takes_key(*action, key))
            return NULL;
    }
    return NULL;
}

/* The edits that take out an action, with the keys that no other has. */
static json_t *action_removal(const Walk *walk, const Holder *holder, const Form *action)
{
    json_t *edits = menu_edits(&(TreeSpot){holder, .unwritten = holder->map != holder->node});
    EACH (const Entry, entry, holder->map->entries) {
        if (!takes_key(action, entry->folded))
            continue;
        bool shared = false;
        EACH (const Entry, other, holder->map->entries) {
            const Form *rival = action_for(walk, holder->map, other->folded);
            shared |= rival && rival != action && takes_key(rival, entry->folded);
        }
        if (!shared)
            json_array_append_new(edits, edit_remove(trail_to(walk->arena, holder->trail, entry->key->text)));
    }
    return edits;
}

static void say_actions(Walk *walk, Line *line, const Holder *holder)
{
    bool first = true;
    if (walk->of->grammar->whom)
        take_slots(walk, line, walk->of->grammar->whom, holder);
    for (int i = 0; holder->map && holder->map->kind == NODE_MAP && i < holder->map->entries.count; i++) {
        const Form *action = action_for(walk, holder->map, holder->map->entries.at[i].folded);
        if (!action)
            continue;
        prose_add(&line->main, first ? "" : ", and", NULL, NULL, NULL);
        say_slots(walk, line, action, holder);
        first = false;
    }
}

static void say_below(Walk *walk, Line *line, const Slot *slot, const TreeSpot *spot)
{
    json_t *group = slot->kind != SLOT_BELOW
                        ? walk_group(walk, slot, spot)
                        : json_pack("{s:s*, s:[o]}", "heading", slot->words, "sentences",
                                    walk_sentence(walk, slot->form, spot->trail, spot->node,
                                                  spot->removal ? &(ListItem){spot, 0, 1, true} : NULL, NULL));
    json_array_append_new(line->groups, group);
}

static void say_slot(Walk *walk, Line *line, const Slot *slot, const TreeSpot *spot, const BoxPick *verb)
{
    Prose *prose = slot->aside ? &line->aside : &line->main;
    if (slot->kind >= SLOT_BELOW) {
        say_below(walk, line, slot, spot);
    } else if (slot->own_names && name_find(slot->own_names, spot->trail.at[spot->trail.count - 1]) >= 0) {
        prose_add(prose, "$", text_spaced(walk->arena, spot->trail.at[spot->trail.count - 1]), NULL, NULL);
    } else if (slot->kind == SLOT_RECORD) {
        const Node *outer = walk->outer;
        walk->outer = spot->holder->map;
        prose_add(prose, slot->words ? slot->words : "", slot->label, NULL, NULL);
        say_form(walk, line, slot->form, spot->trail, spot->node, NULL);
        walk->outer = outer;
        if (line->asked && spot->removal && slot->label)
            menu_add_removal(walk, arena_format(walk->arena, "Leave out: %s", slot->label), json_incref(spot->removal));
    } else {
        json_t *verb_box = verb ? box_of_verb(walk, slot, spot, verb) : NULL;
        json_t *box = slot->kind == SLOT_SEVERAL ? several_boxes(walk, line, slot, spot)
                                                 : box_json(walk, slot, spot, line->groups);
        const char *text = spot->node ? spot->node->text : slot->usual ? slot->usual : "";
        bool plain = (spot->node && spot->node->kind != NODE_TEXT) || name_find(NAMES("yes", "no"), text) >= 0;
        prose_add(prose, prose_filled(walk->arena, slot->words, '^', plain ? ": " : " if "), slot->label, box,
                  verb_box);
    }
}

/* One that is left out is gone through unseen, if it may be what has been asked for. */
static void offer_slot(Walk *walk, Line *line, const Slot *slot, const TreeSpot *spot)
{
    line->offers = true;
    if (line->asked)
        menu_add_slot(walk, slot, spot);
    if (slot->invite)
        prose_add(slot->aside ? &line->aside : &line->main, slot->aside ? "\n%" : " %", NULL,
                  json_pack("{s:s, s:s, s:s, s:s}", "id", walk_id(walk, spot->trail, "box"), "kind", "empty", "words",
                            slot->invite, "label", slot->label),
                  NULL);
    if (!walk->asked || walk->chooser || slot->ready || slot->kind == SLOT_RECORD || slot->kind == SLOT_BELOW)
        return;
    Line unseen = {prose_new(walk->arena), prose_new(walk->arena), json_array()};
    say_slot(walk, &unseen, slot, spot, NULL);
    json_decref(json_pack("[o, o, o]", unseen.main.runs, unseen.aside.runs, unseen.groups));
}

static void take_slot(Walk *walk, Line *line, const Form *form, const Holder *holder, Slot slot)
{
    const BoxPick *verb = slot.verbs;
    while (verb && verb->value && !part_of(holder->map, verb->value))
        verb++;
    verb = verb && !verb->value ? slot.verbs : verb;
    TreeSpot spot = slot.kind == SLOT_KEY ? (TreeSpot){holder, holder->trail}
                                          : walk_spot(walk, holder, verb ? verb->value : slot.key);
    if (spot.node && form->key && slot.key && name_matches(form->key, slot.key))
        spot.removal = action_removal(walk, holder, form);
    else if (spot.node && !slot.needed && spot.trail.count > holder->trail.count)
        spot.removal = removal_of(&spot);
    Situation outer = walk->situation;
    walk->situation = slot.situation ? *slot.situation : outer;
    if (spot.node || slot.usual || slot.needed || slot.kind == SLOT_KEY)
        say_slot(walk, line, &slot, &spot, verb);
    else if (slot.label)
        offer_slot(walk, line, &slot, &spot);
    walk->situation = slot.situation ? outer : walk->situation;
    json_decref(spot.removal);
}

static void take_slots(Walk *walk, Line *line, const Form *form, const Holder *holder)
{
    const Slot *slots = form->slots_for ? form->slots_for(walk, holder->map) : form->slots;
    for (; slots->key || slots->kind || slots->words || slots->adapt; slots++) {
        Slot slot = *slots;
        if (slot.adapt && !slot.adapt(walk, holder->map, &slot))
            continue;
        if (slot.kind == SLOT_ACTIONS)
            say_actions(walk, line, holder);
        else if (slot.kind == SLOT_WORDS)
            prose_add(slot.aside ? &line->aside : &line->main, slot.words ? slot.words : "", slot.label, NULL, NULL);
        else
            take_slot(walk, line, form, holder, slot);
    }
}

static void say_slots(Walk *walk, Line *line, const Form *form, const Holder *holder)
{
    Situation outer = walk->situation;
    take_slots(walk, line, form, holder);
    outer.values = form->forgets ? outer.values : walk->situation.values;
    walk->situation = outer;
}

/* What the reader will not understand is still shown, so that it can be taken out. */
static void say_strays(Walk *walk, Line *line, const Holder *holder, bool whole)
{
    Slot slot = {ITSELF, SLOT_TEXT, "\n$: %", "Not understood"};
    if (holder->map && holder->map->kind != NODE_MAP) {
        if (whole && !part_is_empty(holder->map))
            take_slot(walk, line, &(Form){0}, holder, slot);
        return;
    }
    for (int i = 0; holder->map && i < holder->map->entries.count; i++) {
        slot.key = holder->map->entries.at[i].key->text;
        slot.label = text_spaced(walk->arena, slot.key);
        if (!holder->shown[i])
            take_slot(walk, line, &(Form){0}, holder, slot);
    }
}

static bool is_about_itself(const Form *form)
{
    for (const Slot *slot = form->slots; slot && (slot->key || slot->kind || slot->words || slot->adapt); slot++)
        if (slot->key && !*slot->key)
            return true;
    return false;
}

static void say_form(Walk *walk, Line *line, const Form *form, Trail trail, const Node *node, bool *shown)
{
    Holder holder = holder_of(walk, form, trail, node);
    holder.shown = shown ? shown : holder.shown;
    say_slots(walk, line, form, &holder);
    if (!shown)
        say_strays(walk, line, &holder, !is_about_itself(form));
}

/* Sentences */

static json_t *line_json(Walk *walk, Line *line, const char *id, bool has_menu, Trail trail)
{
    bool leads_on = json_array_size(line->groups) > 0 && !json_object_get(json_array_get(line->groups, 0), "heading");
    return json_pack("{s:s, s:b, s:o, s:o, s:o, s:s*}", "id", id, "menu", has_menu, "runs",
                     prose_end(&line->main, leads_on ? ":" : "."), "aside", prose_end(&line->aside, "."), "groups",
                     line->groups, "mistake", walk_take_fault(walk, trail));
}

json_t *walk_sentence(Walk *walk, const Form *form, Trail trail, const Node *node, const ListItem *listed, bool *shown)
{
    const char *id = walk_id(walk, trail, shown ? arena_format(walk->arena, "menu %s", form->slots->key) : "menu");
    Line line = {prose_new(walk->arena), prose_new(walk->arena), json_array(), walk_is_asked(walk, id, "This rule")};
    say_form(walk, &line, form, trail, node, shown);
    if (line.asked && listed)
        menu_add_moves(walk, listed, trail, node);
    json_t *json = line_json(walk, &line, id, line.offers || listed, trail);
    if (!form->button)
        return json;
    id = walk_id(walk, trail, "button");
    if (walk_is_asked(walk, id, form->button))
        form->press(walk, trail);
    json_object_set_new(json, "button", json_pack("{s:s, s:s}", "id", id, "words", form->button));
    return json;
}

json_t *walk_strays(Walk *walk, const Holder *holder)
{
    Line line = {prose_new(walk->arena), prose_new(walk->arena), json_array()};
    say_strays(walk, &line, holder, false);
    json_t *json = line_json(walk, &line, walk_id(walk, holder->trail, "strays"), false, holder->trail);
    if (json_array_size(json_object_get(json, "runs")) > 0)
        return json;
    json_decref(json);
    return NULL;
}

bool slot_is_there(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk;
    return !part_is_empty(part_of(map, slot->key));
}

bool slot_is_not_there(Walk *walk, const Node *map, Slot *slot)
{
    return !slot_is_there(walk, map, slot);
}
