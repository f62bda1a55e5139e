#include "workshop/sentences/cards/draft.h"

#include "cards/words.h"
#include "scenario/cards/ready.h"
#include "scenario/cards/trial.h"
#include "scenario/document.h"
#include "scenario/json.h"
#include "workshop/sentences/cards/forms.h"
#include "workshop/sentences/cards/layer.h"
#include "workshop/sentences/graft.h"
#include "workshop/sketch.h"

static bool judge_cards(void *context, Arena *arena, const Node *tree, Error *error)
{
    const CardContext *of = context;
    return cards_try(arena, of->scenario, part_of(tree, "cards"), of->strict, error);
}

static const Node *cards_in(const CardsDraft *draft)
{
    return part_of(draft->sentences.tree, "cards");
}

static bool begin(Arena *arena, const Scenario *scenario, const Node *cards, CardsDraft *draft, Error *error)
{
    Node *tree = node_new(arena, NODE_MAP, (Origin){0});
    node_put(arena, tree, node_text(arena, "cards", (Origin){0}), cards, NULL);
    draft->sentences =
        (Sentences){arena, tree, &cards_grammar,
                    .judge = {judge_cards, arena_copy(arena, &(CardContext){scenario}, sizeof(CardContext))}};
    return tree_fits_sentences(tree) || fail(error, "These cards are too long to be shown as sentences.");
}

bool cards_draft_of_game(Arena *arena, const Scenario *scenario, const json_t *cards, CardsDraft *draft, Error *error)
{
    *draft = (CardsDraft){0};
    if (cards && !json_is_object(cards))
        return fail(error, "The cards must be an object, with each one under its name.");
    json_t *own = cards ? NULL : cards_to_json(scenario);
    const Node *tree = cards ? json_to_node(arena, cards, error) : cards_as_written(arena, own);
    tree = tree ? tree_copied(arena, tree) : NULL;
    json_decref(own);
    return tree && begin(arena, scenario, tree, draft, error);
}

bool cards_draft_of_text(Arena *arena, Source source, const char *folder, CardsDraft *draft, Error *error)
{
    *draft = (CardsDraft){0};
    Scenario bare;
    Sketch sketch;
    if (!layout_read(arena, arena_copy(arena, source.bytes, source.size), &draft->layout, error))
        return false;
    if (!scenario_load_source(&(ScenarioRequest){.folder = folder, .changes = NAMES("card=none"), .change_count = 1},
                              source, &bare, &(Error){0}))
        return fail(error, "The cards go by the rest of the scenario, so mend its mistake first.");
    arena_adopt(arena, &bare.arena);
    bool read = sketch_open(source, folder, &sketch, error);
    const Node *whole = NULL;
    if (read) {
        draft->own = part_of(draft->layout.root, "cards");
        draft->inherited = tree_copied(arena, cards_as_written(arena, json_object_get(sketch.inherited, "cards")));
        whole = tree_copied(arena, cards_as_written(arena, json_object_get(sketch.values, "cards")));
    }
    sketch_free(&sketch);
    return read && begin(arena, arena_copy(arena, &bare, sizeof bare),
                         cards_layer_shown(arena, draft->inherited, draft->own, whole), draft, error);
}

bool cards_draft_edit(CardsDraft *draft, const json_t *edits, const char **text, Error *error)
{
    Arena *arena = draft->sentences.arena;
    const Node *was = cards_in(draft), *tree = sentences_edit(&draft->sentences, edits, error);
    if (!tree)
        return false;
    const Node *now = part_of(tree, "cards");
    if (!now || now->kind != NODE_MAP)
        now = node_new(arena, NODE_MAP, (Origin){0});
    if (!begin(arena, ((CardContext *)draft->sentences.judge.context)->scenario, now, draft, error))
        return false;
    if (!text)
        return true;
    const Node *own = cards_layer_revised(arena, draft->inherited, draft->own, was, now);
    *text = tree_same(was, now) ? draft->layout.raw
                                : graft_text(&draft->layout, tree_with(arena, draft->layout.root, "cards", own), error);
    return *text;
}

/* Offers are tried by the hundred, and it is slow to see whether each setting can take its change. So that is left for
 * the one that is chosen. */
static CardContext *study(CardsDraft *draft)
{
    Sentences *sentences = &draft->sentences;
    CardContext *context = sentences->judge.context;
    context->strict = true;
    sentences->fault = fault_find(sentences->arena, sentences->judge, sentences->tree, NULL);
    context->strict = false;
    sentences->glossary = cards_glossary(sentences->arena, context->scenario, cards_in(draft), &context->cards);
    return context;
}

static json_t *ready_json(Arena *arena, const Scenario *scenario)
{
    ReadyRules rules = ready_rules(arena, scenario);
    json_t *list = json_array();
    EACH (const ReadyRule, rule, rules) {
        json_t *edits = json_array();
        EACH (const Entry, card, rule->cards->entries)
            json_array_append_new(edits,
                                  edit_insert(trail_to(arena, trail_to(arena, (Trail){0}, "cards"), card->key->text),
                                              json_from_node(card->value)));
        json_array_append_new(list, json_pack("{s:s, s:s, s:s, s:b, s:o}", "name", rule->name, "about", rule->about,
                                              "group", rule->group, "added", rule->added, "edits", edits));
    }
    return list;
}

json_t *cards_draft_json(CardsDraft *draft, Sheet *sheet)
{
    Arena *arena = draft->sentences.arena;
    const CardContext *context = study(draft);
    const Scenario *sound =
        draft->sentences.fault.words ? NULL : cards_try(arena, context->scenario, cards_in(draft), false, NULL);
    Scenario named = *context->scenario;
    named.cards = context->cards;
    if (sound)
        cards_sheet(sound, sheet);
    return json_pack("{s:o, s:o, s:o}", "cards", json_from_node(cards_in(draft)), "sentences",
                     sentences_json(&draft->sentences), "ready", ready_json(arena, &named));
}

json_t *cards_draft_chooser(CardsDraft *draft, const char *id)
{
    study(draft);
    return sentences_chooser(&draft->sentences, id);
}
