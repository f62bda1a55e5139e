/* One box: what it reads as, and its chooser. */
#include "scenario/fold.h"
#include "scenario/json.h"
#include "scenario/yaml/emit.h"
#include "workshop/sentences/walk.h"

static bool is_phrase(const Slot *slot)
{
    return slot->kind >= SLOT_CONDITION && slot->kind <= SLOT_PHRASE;
}

BoxPicks box_picks(const Walk *walk, const Slot *slot)
{
    BoxPicks picks = names_listed(walk, slot->names);
    for (const BoxPick *pick = slot->picks; pick && pick->value; pick++)
        vector_add(walk->arena, &picks, *pick);
    for (const char *const *name = slot->plain_picks; name && *name; name++)
        vector_add(walk->arena, &picks,
                   (BoxPick){*name, prose_filled(walk->arena, text_spaced(walk->arena, *name), '-', " ")});
    return picks;
}

const BoxPick *box_picked(Arena *arena, BoxPicks picks, const char *text)
{
    const char *folded = fold(arena, text);
    folded = name_matches(folded, "true") ? "yes" : name_matches(folded, "false") ? "no" : folded;
    EACH (const BoxPick, pick, picks)
        if (name_matches(fold(arena, pick->value), folded))
            return pick;
    return NULL;
}

/* "5+" as "5 or more", and "1-2" as "1 to 2". */
static const char *scores_in_english(Arena *arena, const char *text)
{
    int length = (int)strlen(text);
    const char *dash = length > 1 ? strchr(text + 1, '-') : NULL;
    if (length > 1 && text[length - 1] == '+')
        return arena_format(arena, "%.*s or more", length - 1, text);
    return dash ? arena_format(arena, "%.*s to %s", (int)(dash - text), text, dash + 1) : text;
}

static const char *text_of(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    if (slot->kind == SLOT_KEY)
        return spot->trail.at[spot->trail.count - 1];
    if (spot->node && spot->node->kind != NODE_TEXT) {
        Text text = text_new(walk->arena);
        emit_inline(&text, spot->node, false);
        return text.data;
    }
    return spot->node && *spot->node->text ? spot->node->text : slot->usual ? slot->usual : "";
}

static const char *words_of(Walk *walk, const Slot *slot, const char *text)
{
    const BoxPick *pick = box_picked(walk->arena, box_picks(walk, slot), text);
    if (pick || !*text)
        return pick ? prose_for(walk, pick->words) : "…";
    switch (slot->kind) {
    case SLOT_KEY:
    case SLOT_NAME:
        return text_spaced(walk->arena, text);
    case SLOT_WORDING:
        return phrases_in_wording(walk, text);
    case SLOT_TEXT:
        return prose_filled(walk->arena, text, '|', " / ");
    case SLOT_SCORES:
        return scores_in_english(walk->arena, text);
    default:
        return is_phrase(slot) ? prose_for(walk, phrases_in_english(walk, slot, text)) : text;
    }
}

static const char *kind_of(const Slot *slot)
{
    static const char *const kinds[] = {
        [SLOT_KEY] = "name",      [SLOT_NAME] = "name",     [SLOT_TEXT] = "text", [SLOT_WORDING] = "text",
        [SLOT_NUMBER] = "number", [SLOT_SCORES] = "scores", [SLOT_PICK] = "pick", [SLOT_TICK] = "tick"};
    return is_phrase(slot) ? "phrase" : kinds[slot->kind];
}

/* What is typed goes into the last of the edits, under `field`. */
static void add_typing(Walk *walk, const Slot *slot, const TreeSpot *spot, const char *text)
{
    json_t *edits = menu_edits(spot);
    json_array_append_new(edits, json_pack("{s:o, s:b, s:b}", "path", trail_json(spot->trail), "first", slot->leads,
                                           "carry", slot->kind == SLOT_KEY || slot->kind == SLOT_NAME));
    bool plain = !spot->node || spot->node->kind == NODE_TEXT;
    json_object_set_new(walk->chooser, "typing",
                        json_pack("{s:s, s:s, s:o, s:s, s:o*}", "kind", kind_of(slot), "value", plain ? text : "",
                                  "edits", edits, "field", slot->kind == SLOT_KEY ? "rename" : "value", "blanks",
                                  slot->kind == SLOT_WORDING ? phrases_blanks(walk) : NULL));
}

static void fill_chooser(Walk *walk, const Slot *slot, const TreeSpot *spot, const char *text)
{
    bool picked = slot->kind == SLOT_PICK || slot->kind == SLOT_NAMING || (slot->kind == SLOT_KEY && slot->picks);
    if (slot->help)
        json_object_set_new(walk->chooser, "help", json_string(slot->help));
    menu_add_picks(walk, slot, spot);
    if (!picked)
        add_typing(walk, slot, spot, text);
    if (is_phrase(slot) && !picked)
        phrases_add_chooser(walk, slot, spot);
    if (is_phrase(slot))
        cases_add_offers(walk, slot, spot);
    menu_add_removal(walk, slot->usual ? "As usual" : "Leave this out", json_incref(spot->removal));
}

json_t *box_json(Walk *walk, const Slot *slot, const TreeSpot *spot, json_t *groups)
{
    const char *id = walk_id(walk, spot->trail, slot->kind == SLOT_KEY ? "name" : "box");
    const char *text = text_of(walk, slot, spot), *words = words_of(walk, slot, text);
    const Node *node = spot->node;
    if (walk_is_asked(walk, id, slot->label))
        fill_chooser(walk, slot, spot, text);
    bool nested = is_phrase(slot) && node && node->entries.count > 0;
    if (nested) {
        words = node->kind == NODE_LIST ? "as in these cases" : "as in this table";
        json_array_append_new(groups, cases_group(walk, slot, spot));
    }
    const Fault *fault = &walk->of->fault;
    bool at_key = fault->in_key && fault->trail.count == spot->trail.count;
    bool names_itself = slot->key && !*slot->key;
    bool blamed = slot->kind == SLOT_KEY ? at_key : node && !(at_key && names_itself);
    json_t *box = json_pack("{s:s, s:s, s:s, s:s*, s:o, s:o*, s:s*}", "id", id, "kind", kind_of(slot), "words", words,
                            "label", slot->label, "path", trail_json(spot->trail), "value",
                            node && !spot->unwritten && !nested ? json_from_node(node) : NULL, "mistake",
                            blamed ? walk_take_fault(walk, spot->trail) : NULL);
    if (slot->kind == SLOT_TICK) {
        bool ticked = name_find(NAMES("yes", "true"), fold(walk->arena, text)) >= 0;
        json_t *edits = menu_edits(spot);
        json_array_append_new(edits, edit_set(spot->trail, json_string(ticked ? "no" : "yes")));
        json_object_update_new(box,
                               json_pack("{s:s, s:b, s:o}", "words", slot->label, "ticked", ticked, "edits", edits));
    }
    return box;
}

json_t *box_of_verb(Walk *walk, const Slot *slot, const TreeSpot *spot, const BoxPick *verb)
{
    const char *id = walk_id(walk, spot->trail, "verb");
    bool asked = walk_is_asked(walk, id, slot->label);
    for (const BoxPick *other = slot->verbs; asked && other->value; other++) {
        json_t *edits = menu_edits(spot);
        json_array_append_new(edits, edit_rename(spot->trail, other->value));
        json_t *offer = menu_offer(walk, other->words, NULL, edits, spot->holder->trail);
        json_object_set_new(offer, "chosen", json_boolean(other == verb));
    }
    return json_pack("{s:s, s:s, s:s}", "id", id, "kind", "pick", "words", verb->words);
}
