#include "workshop/sentences/walk.h"

static json_t *block_json(Walk *walk, const Block *block, const char *id, const char *name, json_t *sentence)
{
    Arena *arena = walk->arena;
    const char *sheet = block->sheet ? text_capitalised(arena, prose_filled(arena, block->sheet, '$', name)) : NULL;
    return json_pack("{s:s, s:s, s:s*, s:s*, s:b, s:o}", "id", id, "title",
                     text_capitalised(arena, prose_filled(arena, block->title, '$', name)), "sheet", sheet, "help",
                     *name ? NULL : block->help, "odds", block->bears_on_odds, "sentence", sentence);
}

/* A block that folds for each entry, and then one with only the button that adds another. */
static void add_each(Walk *walk, const Block *block, const Holder *top, json_t *blocks)
{
    TreeSpot spot = walk_spot(walk, top, block->each->key);
    Slot each = *block->each;
    if (each.adapt)
        each.adapt(walk, top->map, &each);
    json_t *group = walk_group(walk, &each, &spot), *sentences = json_object_get(group, "sentences");
    bool named = spot.node && spot.node->kind == NODE_MAP;
    for (int i = 0; named && i < spot.node->entries.count; i++) {
        const char *name = spot.node->entries.at[i].key->text;
        Trail trail = trail_to(walk->arena, spot.trail, name);
        json_t *json = block_json(walk, block, walk_id(walk, trail, "block"), text_spaced(walk->arena, name),
                                  json_incref(json_array_get(sentences, (size_t)i)));
        json_object_update_new(json, json_pack("{s:o, s:b}", "path", trail_json(trail), "wrong",
                                               walk->of->fault.words && trail_within(walk->of->fault.trail, trail)));
        json_array_append_new(blocks, json);
    }
    if (named)
        json_array_clear(sentences);
    const char *id = walk_id(walk, spot.trail, "block");
    json_array_append_new(blocks, json_pack("{s:s, s:s*, s:{s:s, s:[], s:[], s:[o]}}", "id", id, "help", block->help,
                                            "sentence", "id", id, "runs", "aside", "groups", group));
}

static json_t *section_json(Walk *walk, const Section *section, const Holder *top)
{
    json_t *blocks = json_array();
    for (const Block *block = section->blocks; block->title; block++) {
        if (block->each) {
            add_each(walk, block, top, blocks);
            continue;
        }
        const char *id = arena_format(walk->arena, "block/%s", block->form->slots->key);
        json_t *sentence = walk_sentence(walk, block->form, top->trail, top->node, NULL, top->shown);
        json_array_append_new(blocks, block_json(walk, block, id, "", sentence));
    }
    return json_pack("{s:s, s:s, s:o}", "id", section->id, "label", section->label, "blocks", blocks);
}

static json_t *walk_all(Walk *walk)
{
    const Sentences *of = walk->of;
    Holder top = {{0}, of->tree, of->tree, arena_alloc(walk->arena, (size_t)of->tree->entries.count + 1)};
    json_t *sections = json_array();
    const char *at_fault = of->grammar->sections->id;
    for (const Section *section = of->grammar->sections; section->id; section++) {
        bool shown = walk->fault_shown;
        json_array_append_new(sections, section_json(walk, section, &top));
        at_fault = walk->fault_shown && !shown ? section->id : at_fault;
    }
    json_t *strays = walk_strays(walk, &top);
    if (strays)
        json_array_append_new(json_object_get(json_array_get(sections, 0), "blocks"),
                              block_json(walk, &(Block){"Not understood"}, "strays", "", strays));
    json_t *mistake = of->fault.words ? json_pack("{s:s, s:s}", "words", of->fault.words, "section", at_fault) : NULL;
    return json_pack("{s:o, s:o*}", "sections", sections, "mistake", mistake);
}

json_t *sentences_json(const Sentences *sentences)
{
    return walk_all(&(Walk){sentences, sentences->arena});
}

json_t *sentences_chooser(const Sentences *sentences, const char *id)
{
    Walk walk = {sentences, sentences->arena, .asked = id};
    json_decref(walk_all(&walk));
    return walk.chooser;
}

const Node *sentences_edit(const Sentences *sentences, const json_t *edits, Error *error)
{
    const Node *tree = sentences->tree;
    if (!json_is_array(edits) || json_array_size(edits) > MOST_EDITS) {
        (void)fail(error, "\"edits\" is a list of up to %d, each with a \"path\".", MOST_EDITS);
        return NULL;
    }
    for (size_t i = 0; tree && i < json_array_size(edits); i++)
        tree = fault_edit_carrying(sentences->arena, sentences->judge, tree, json_array_get(edits, i), error);
    return tree;
}
