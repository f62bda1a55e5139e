/* Reading and checking cards. */
#include "scenario/cards/cards.h"

#include "scenario/cards/compile.h"
#include "scenario/cards/notation.h"
#include "scenario/cards/trial.h"
#include "scenario/cards/versions.h"
#include "scenario/document.h"
#include "scenario/fold.h"
#include "scenario/json.h"
#include "scenario/read.h"
#include "scenario/record.h"
#include "scenario/slips.h"

#include <string.h>

const char *const card_whens[] = {[WHEN_HIT] = "a unit is hit",
                                  [WHEN_LOST] = "a unit is lost",
                                  [WHEN_CAPTURE] = "a unit takes an objective",
                                  [WHEN_AFTER_BATTLE] = "after a battle",
                                  [WHEN_VICTORY] = "after a victory",
                                  [WHEN_DEFEAT] = "after a defeat",
                                  [WHEN_START] = "the start",
                                  [WHEN_GIVEN_TURN] = "a given turn",
                                  [WHEN_TURN] = "each turn",
                                  [WHEN_BEFORE_BATTLE] = "before a battle",
                                  [WHEN_ACTIVATED] = "a unit is activated",
                                  [WHEN_MOVES] = "a unit moves",
                                  [WHEN_ATTACKS] = "a unit attacks",
                                  [WHEN_SHOOTS] = "a unit shoots",
                                  [WHEN_CHARGES] = "a unit charges",
                                  [WHEN_BY_HAND] = "by hand",
                                  NULL};
const char *const card_onces[] = {"no", "yes", "for each side", "for each unit", NULL};

static const Name *side_id(const Settings *names, int index)
{
    return index <= EACH_SIDE ? &((const HouseCards *)names)->side_ids[index] : NULL;
}

static const Name *side_name(const Settings *names, int index)
{
    return index <= EACH_SIDE ? &((const HouseCards *)names)->side_names[index] : NULL;
}

static const char *side_called(const Settings *names, int index)
{
    return index <= EACH_SIDE ? side_name(names, index)->text : NULL;
}

#define NOTATION(key, member, nothing) \
    .name = (key), .offset = offsetof(HouseCard, member), .size = sizeof(void *), .type = FIELD_NOTATION, \
    .fallback = (nothing)

static const Field card_fields[] = {
    {FIELD(HouseCard, text), .type = FIELD_NAME, .fallback = "\"\"", .label = "the rule",
     .help = "The rule, in your own words."},
    {FIELD(HouseCard, when), CHOICE(card_whens), .help = "When it comes into play."},
    {FIELD(HouseCard, turn), NUMBER(1, MOST_CARD_TURNS), .fallback = "1",
     .help = "Which turn is given, or the first that counts."},
    {FIELD(HouseCard, every), NUMBER(1, 999), .fallback = "1", .label = "how often",
     .help = "2 for every second time, and so on."},
    {FIELD(HouseCard, once), CHOICE(card_onces), .fallback = "no", .label = "once only",
     .help = "Whether it is played only once."},
    {FIELD(HouseCard, side), REFERENCE(side_id, "a side"), .aliases = side_name, .called = side_called,
     .word = "either", .fallback = "either", .help = "Whose card it is, and so whose unit, victory or defeat."},
    {NOTATION("if", condition, "\"\""), .label = "condition", .help = "What must be so for it to be played."},
    {FIELD(HouseCard, dice), .type = FIELD_THROW, .fallback = "d6", .help = "What is thrown on its table."},
    {NOTATION("modifiers", modifiers, "[]"), .help = "What is added to that throw, and when."},
    {FIELD(HouseCard, tally), .type = FIELD_NAME, .fallback = "\"\"",
     .help = "The name of a count to keep. Cards may share one."},
    {FIELD(HouseCard, tally_start), NUMBER(-MOST_CARD_AMOUNT, MOST_CARD_AMOUNT), .fallback = "0",
     .label = "tally starts at", .help = "Where the tally starts."},
    {FIELD(HouseCard, add_tally), .type = FIELD_FLAG, .fallback = "no", .label = "add the tally to the throw",
     .help = "Whether to add the tally to the throw."},
    {NOTATION("table", table, "[]"), .most = MOST_CARD_ENTRIES, .noun = "entries",
     .help = "What may happen: steps, each with the throws that it is \"on\". Every one that fits applies."},
    {NOTATION("deck", deck, "{}"),
     .help = "In place of a table, cards to draw: each a name, its \"copies\" and a step."},
    {NOTATION("steps", steps, "[]"), .help = "What happens then, in order."},
    {0},
};

const Field cards_fields[] = {
    {NAMED_LIST_OF(HouseCards, cards, ITEM(HouseCard), RECORD(card_fields)), .noun = "cards", .fallback = "{}",
     .help = "Rules of your own."},
    {0},
};

static HouseCards *new_cards(Arena *arena, const Scenario *scenario)
{
    HouseCards *cards = arena_alloc(arena, sizeof *cards);
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(scenario, i);
        cards->side_ids[i] = fold_name(arena, side.id ? side.id : "?");
        cards->side_names[i] = fold_name(arena, side.name ? side.name : "?");
    }
    cards->side_ids[EACH_SIDE] = cards->side_names[EACH_SIDE] = (Name){"each", "each"};
    return cards;
}

HouseCards *cards_sketch(Arena *arena, const Scenario *scenario, Entries layers, Slips *slips)
{
    HouseCards *cards = new_cards(arena, scenario);
    const char *source = scenario->shelf ? scenario->shelf->chain.at[0].label : NULL;
    (void)read_struct(&(Reader){arena, cards_names(cards), source, .error = &(Error){0}, .slips = slips}, cards_fields,
                      layers, cards);
    return cards;
}

/* Cards that were saved are not held to `strict`, so that a game always opens. */
static bool read_cards(Scenario *scenario, const State *position, Entries layers, bool strict, Error *error)
{
    Arena *arena = &scenario->arena;
    Error unwanted;
    error = error ? error : &unwanted;
    HouseCards *cards = new_cards(arena, scenario);
    Reader reader = {arena, cards_names(cards), NULL, scenario->shelf ? &scenario->warnings : NULL, error};
    if (!read_struct(&reader, cards_fields, layers, cards))
        return false;
    if (!cards_compile(arena, scenario, position, strict, cards, error)) {
        if (error->culprit)
            read_blame(&reader, cards_fields, &(Value){.layers = layers}, cards);
        return false;
    }
    cards->versions = versions_new(arena);
    scenario->cards = cards;
    return true;
}

Entry cards_layer(Arena *arena, const Node *cards)
{
    Node *layer = node_new(arena, NODE_MAP, cards->origin);
    node_put(arena, layer, node_text(arena, "cards", cards->origin), cards, NULL);
    return (Entry){.value = layer};
}

bool cards_read(Scenario *scenario, Entries layers, Error *error)
{
    return read_cards(scenario, NULL, layers, scenario->shelf != NULL, error);
}

static Entries only_layer(Arena *arena, const Node *cards)
{
    Entries layers = {0};
    if (cards)
        vector_add(arena, &layers, cards_layer(arena, cards));
    return layers;
}

const Scenario *cards_try(Arena *arena, const Scenario *scenario, const Node *cards, bool strict, Error *error)
{
    Scenario trial = *scenario;
    trial.arena = (Arena){0};
    trial.shelf = NULL;
    bool sound = read_cards(&trial, NULL, only_layer(arena, cards), strict, error);
    arena_adopt(arena, &trial.arena);
    return sound ? arena_copy(arena, &trial, sizeof trial) : NULL;
}

Glossary *cards_glossary(Arena *arena, const Scenario *scenario, const Node *cards, const HouseCards **read)
{
    HouseCards *sketched = cards_sketch(arena, scenario, only_layer(arena, cards), &(Slips){0});
    BookReader reader = cards_reader(arena, scenario, sketched, NULL);
    *read = sketched;
    return glossary_of_reader(&reader);
}

bool cards_rewrite(Scenario *scenario, const State *position, const json_t *cards, Strings changes, Error *error)
{
    if (cards && !json_is_object(cards))
        return fail(error, "The cards must be an object, with each one under its name.");
    Arena scratch = {0};
    json_t *root = json_pack("{s:O*}", "cards", cards);
    Entries layers = {0};
    Strings paths = {0};
    for (int i = 0; i < changes.count; i++)
        vector_add(&scratch, &paths, arena_format(&scratch, "cards.%s", changes.at[i]));
    bool sound = json_to_layers(&scratch, root, paths.at, paths.count, &layers, error) &&
                 read_cards(scenario, position, layers, position != NULL, error);
    json_decref(root);
    arena_free(&scratch);
    return sound;
}

bool cards_replace(Scenario *scenario, const json_t *cards, Error *error)
{
    return cards_rewrite(scenario, NULL, cards, (Strings){0}, error);
}

json_t *cards_to_json(const Scenario *scenario)
{
    if (!scenario->cards)
        return json_object();
    json_t *root = record_to_json(cards_fields, cards_names(scenario->cards), scenario->cards);
    json_t *cards = json_incref(json_object_get(root, "cards"));
    json_decref(root);
    return cards;
}

static const Node *without_defaults(Arena *arena, const Field *field, const Node *node)
{
    if (node->kind == NODE_TEXT)
        return node;
    Node *copy = node_new(arena, node->kind, node->origin);
    for (int i = 0; i < node->entries.count; i++) {
        Entry entry = node->entries.at[i];
        const Field *part = field->item ? field->item : field_find(field->fields, entry.folded);
        entry.value = (part->type == FIELD_NOTATION ? notation_tidied : without_defaults)(arena, part, entry.value);
        if (!entry.value)
            continue;
        bool empty = !*entry.value->text && entry.value->entries.count == 0;
        if (!part->fallback || (!empty && strcmp(part->fallback, entry.value->text) != 0))
            vector_add(arena, &copy->entries, entry);
    }
    return copy;
}

const Node *cards_as_written(Arena *arena, const json_t *cards)
{
    const Node *whole = json_to_node(arena, cards, NULL);
    return whole ? without_defaults(arena, cards_fields, whole) : node_new(arena, NODE_MAP, (Origin){0});
}

int cards_count_all(const Scenario *scenario)
{
    const Scenario *battles = scenario_battle_rules(scenario).scenario;
    return cards_count(scenario) + (battles ? cards_count(battles) : 0);
}

const Scenario *cards_owner(const Scenario *scenario, int index)
{
    return index < cards_count(scenario) ? scenario : scenario_battle_rules(scenario).scenario;
}

int cards_find(const Scenario *scenario, const char *name)
{
    for (int i = 0; i < cards_count(scenario); i++)
        if (strcmp(cards_at(scenario, i)->name.text, name) == 0)
            return i;
    return -1;
}

int cards_find_tally(const Scenario *scenario, const char *folded)
{
    for (int i = 0; *folded && i < cards_count(scenario); i++)
        if (name_matches(cards_at(scenario, i)->tally.key, folded))
            return i;
    return -1;
}
