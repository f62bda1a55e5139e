/* Reading and checking cards. */
#include "scenario/cards/cards.h"

#include "base/number.h"
#include "scenario/cards/versions.h"
#include "scenario/document.h"
#include "scenario/fold.h"
#include "scenario/json.h"
#include "scenario/read.h"
#include "scenario/record.h"

#include <limits.h>
#include <string.h>

static const char *const whens[] = {[WHEN_AFTER_BATTLE] = "after a battle",   [WHEN_VICTORY] = "after a victory",
                                    [WHEN_DEFEAT] = "after a defeat",         [WHEN_TURN] = "each turn",
                                    [WHEN_BEFORE_BATTLE] = "before a battle", NULL};

static const Name *side_id(const Settings *names, int index)
{
    return index < SIDES ? &((const HouseCards *)names)->side_ids[index] : NULL;
}

static const Name *side_name(const Settings *names, int index)
{
    return index < SIDES ? &((const HouseCards *)names)->side_names[index] : NULL;
}

static const char *side_called(const Settings *names, int index)
{
    return index < SIDES ? side_name(names, index)->text : NULL;
}

#define WORDS(Struct, member) FIELD(Struct, member), .type = FIELD_NAME, .fallback = "\"\""
#define A_SIDE(Struct, otherwise) \
    FIELD(Struct, side), REFERENCE(side_id, "a side"), .aliases = side_name, .called = side_called, \
                                                       .word = (otherwise), .fallback = (otherwise)
#define AMOUNT(Struct, member) FIELD(Struct, member), NUMBER(-MOST_CARD_AMOUNT, MOST_CARD_AMOUNT), .fallback = "0"

static const Field entry_fields[] = {
    {FIELD(CardEntry, on), .type = FIELD_NAME, .fallback = "any", .label = "on a throw of",
     .help = "The throws that it is for: 6, 1-2, 5+ or any."},
    {WORDS(CardEntry, text), .label = "what happens", .help = "What happens, in your own words."},
    {WORDS(CardEntry, setting), .label = "rule to change", .help = "A rule to change, if any."},
    {WORDS(CardEntry, piece),
     .help =
         "A piece to change, by its tag or name. Or write \"all\"; or \"any\" or \"in the battle\" to dice for one."},
    {A_SIDE(CardEntry, "the card's"), .help = "The side that the pieces are from."},
    {WORDS(CardEntry, field), .label = "what to change",
     .help = "What to change about the piece or, with no piece, about the position."},
    {WORDS(CardEntry, set), .label = "set it to",
     .help = "Its new value. With nothing else to change, this and the next two change the tally."},
    {AMOUNT(CardEntry, add), .help = "What to add to it."},
    {AMOUNT(CardEntry, subtract), .help = "What to take from it."},
    {0},
};

static const Field card_fields[] = {
    {FIELD(HouseCard, text), .type = FIELD_NAME, .label = "the rule", .help = "The rule, in your own words."},
    {FIELD(HouseCard, when), CHOICE(whens), .help = "When it comes into play."},
    {FIELD(HouseCard, every), NUMBER(1, 999), .fallback = "1", .label = "how often",
     .help = "2 for every second time, and so on."},
    {A_SIDE(HouseCard, "either"), .help = "Whose card it is, and so whose victory or defeat."},
    {FIELD(HouseCard, dice), .type = FIELD_THROW, .fallback = "d6", .help = "What is thrown on its table."},
    {WORDS(HouseCard, tally), .help = "The name of a count to keep. Cards may share one."},
    {AMOUNT(HouseCard, tally_start), .label = "tally starts at", .help = "Where the tally starts."},
    {FIELD(HouseCard, add_tally), .type = FIELD_FLAG, .fallback = "no", .label = "add the tally to the throw",
     .help = "Whether to add the tally to the throw."},
    {LIST_OF(HouseCard, table, ITEM(CardEntry), RECORD(entry_fields)), .noun = "entries", .fallback = "[]",
     .help = "What may happen. Every entry that fits the throw applies."},
    {0},
};

const Field cards_fields[] = {
    {NAMED_LIST_OF(HouseCards, cards, ITEM(HouseCard), RECORD(card_fields)), .noun = "cards", .fallback = "{}",
     .help = "Rules of your own."},
    {0},
};

static bool skip_word(const char **text, const char *word)
{
    *text += strspn(*text, " ");
    bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) + strspn(*text + strlen(word), " ") : 0;
    return found;
}

static bool read_totals(Arena *arena, CardEntry *entry, Error *error)
{
    const char *rest = fold(arena, entry->on.text);
    entry->least = INT_MIN;
    entry->most = INT_MAX;
    if (strcmp(rest, "any") == 0)
        return true;
    int first;
    bool read = number_scan_fixed(&rest, 0, &first);
    if (read && (skip_word(&rest, "or less") || skip_word(&rest, "or lower"))) {
        entry->most = first;
    } else if (read && (skip_word(&rest, "+") || skip_word(&rest, "or more") || skip_word(&rest, "or higher"))) {
        entry->least = first;
    } else if (read) {
        entry->least = entry->most = first;
        if (skip_word(&rest, "or"))
            read = number_scan_fixed(&rest, 0, &entry->most) && entry->most == first + 1;
        else if (skip_word(&rest, "-") || skip_word(&rest, "to"))
            read = number_scan_fixed(&rest, 0, &entry->most) && entry->most >= first;
    }
    return (read && !*rest) ||
           fail_at(error, &entry->on, "\"%.60s\" is not a run of throws. Write 6, 1-2, 5+, 3 or less, or any.",
                   entry->on.text);
}

static bool is_whole_number(const char *text)
{
    int number;
    return number_scan_fixed(&text, 0, &number) && !*text;
}

static bool read_effect(const HouseCard *card, CardEntry *entry, Error *error)
{
    bool piece = *entry->piece.text, field = *entry->field.text, setting = *entry->setting.text;
    int ways = (*entry->set.text != '\0') + (entry->add != 0) + (entry->subtract != 0);
    entry->effect = setting                    ? EFFECT_SETTING
                    : field || (piece && ways) ? EFFECT_POSITION
                    : ways                     ? EFFECT_TALLY
                                               : EFFECT_NONE;
    entry->pick = !piece                                            ? PICK_NONE
                  : name_matches(entry->piece.key, "any")           ? PICK_ANY
                  : name_matches(entry->piece.key, "all")           ? PICK_ALL
                  : name_matches(entry->piece.key, "in the battle") ? PICK_IN_BATTLE
                                                                    : PICK_NAMED;
    if (setting && (piece || field))
        return fail_at(error, entry, "An entry changes one thing. Give the rule an entry of its own.");
    if (ways > 1 || (ways == 0 && entry->effect != EFFECT_NONE))
        return fail_at(error, entry, "Say how it changes, with just one of set, add and subtract.");
    if (entry->effect == EFFECT_NONE && !*entry->text.text && !piece)
        return fail_at(error, entry, "This entry does nothing. Give it some text, or something to change.");
    if (entry->effect == EFFECT_POSITION && !field && !name_matches(entry->set.key, "remove"))
        return fail_at(error, entry, "Say what changes about the piece, or set it to \"remove\".");
    if (entry->effect == EFFECT_TALLY && !*card->tally.text)
        return fail_at(error, entry, "Say what it is that changes, or give the card a tally.");
    if (entry->effect == EFFECT_TALLY && *entry->set.text && !is_whole_number(entry->set.text))
        return fail_at(error, &entry->set, "A tally is a whole number.");
    return entry->pick != PICK_IN_BATTLE || card->when != WHEN_TURN ||
           fail_at(error, &entry->piece, "A card for each turn has no battle. Write \"any\", or name a piece.");
}

static bool check_card(const Scenario *scenario, const State *position, HouseCard *card, Arena *arena, bool strict,
                       Error *error)
{
    if (card->when != WHEN_TURN && !scenario->rules->campaign)
        return fail_at(error, &card->when, "That is for a campaign. In this game, write \"each turn\".");
    if (card->add_tally && !*card->tally.text)
        return fail_at(error, &card->add_tally, "This card has no tally to add. Give it one.");
    EACH (CardEntry, entry, card->table) {
        if (!read_totals(arena, entry, error) || !read_effect(card, entry, error) ||
            (strict && !card_check_target(scenario, position, entry, error)))
            return false;
        if (strict && !card->add_tally &&
            (entry->most < throw_least(&card->dice) || entry->least > throw_most(&card->dice)))
            return fail_at(error, &entry->on, "%s cannot come to %s. Change this, or the card's dice.",
                           throw_text(arena, &card->dice), entry->on.text);
        card->throws |= entry->least != INT_MIN || entry->most != INT_MAX;
    }
    return true;
}

void cards_name_side(Arena *arena, HouseCards *cards, int index, Side side)
{
    cards->side_ids[index] = fold_name(arena, side.id);
    cards->side_names[index] = fold_name(arena, side.name);
}

/* Cards that were saved are not held to `strict`, so that a game always opens. */
static bool read_cards(Scenario *scenario, const State *position, Entries layers, bool strict, Error *error)
{
    Arena *arena = &scenario->arena;
    HouseCards *cards = arena_alloc(arena, sizeof *cards);
    for (int i = 0; i < SIDES; i++)
        cards_name_side(arena, cards, i, scenario_side(scenario, i));
    Reader reader = {arena, cards_names(cards), NULL, scenario->shelf ? &scenario->warnings : NULL, error};
    if (!read_struct(&reader, cards_fields, layers, cards))
        return false;
    EACH (HouseCard, card, cards->cards) {
        if (!check_card(scenario, position, card, arena, strict, error)) {
            read_blame(&reader, cards_fields, &(Value){.layers = layers}, cards);
            return false;
        }
    }
    cards->versions = cards->cards.count > 0 ? versions_new(arena) : NULL;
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
