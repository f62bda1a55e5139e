/* How a whole card reads: its moment, its condition, and its table or deck. */
#include "cards/words.h"
#include "scenario/fold.h"
#include "workshop/sentences/cards/forms.h"
#include "workshop/sentences/steps.h"

#define words(...) arena_format(walk->arena, __VA_ARGS__)

/* In the order in which they are offered. */
static const When moments[] = {WHEN_TURN,         WHEN_START,     WHEN_GIVEN_TURN, WHEN_BEFORE_BATTLE,
                               WHEN_AFTER_BATTLE, WHEN_VICTORY,   WHEN_DEFEAT,     WHEN_HIT,
                               WHEN_LOST,         WHEN_ACTIVATED, WHEN_MOVES,      WHEN_ATTACKS,
                               WHEN_SHOOTS,       WHEN_CHARGES,   WHEN_CAPTURE,    WHEN_BY_HAND};
_Static_assert(COUNT_OF(moments) == WHENS, "Each moment is offered.");

static const char *moment_words(const Walk *walk, When when)
{
    static const char *const own[WHENS] = {[WHEN_START] = "at the start",
                                           [WHEN_GIVEN_TURN] = "as a given turn opens",
                                           [WHEN_TURN] = "as each turn opens",
                                           [WHEN_BY_HAND] = "when you play it by hand"};
    const HouseCards *cards = card_context(walk)->cards;
    if (when == WHEN_HIT && !cards->book->counts_up)
        return words("when a %s is hit and loses %s", cards->terms.piece, cards->book->harm);
    if (when_has_unit(when))
        return words("when a %s%s", cards->terms.piece, card_whens[when] + strlen("a unit"));
    return own[when] ? own[when] : card_whens[when];
}

/* -1 if it has none that can be read. */
static int moment_of(const Walk *walk, const Node *card)
{
    return part_of(card, "when") ? name_find(card_whens, fold(walk->arena, part_of(card, "when")->text)) : -1;
}

static bool begin_card(Walk *walk, const Node *map, Slot *slot)
{
    int when = greater(moment_of(walk, map), -1);
    const Node *side = part_of(map, "side");
    HouseCard card = {.when = when < 0 ? WHEN_TURN : (When)when,
                      .side = side && !name_matches(side->text, "either") ? EACH_SIDE : NO_SIDE};
    (void)slot;
    walk->situation = (Situation){when_has_unit(card.when), when_has_target(card.when),
                                  .target_called = card_target_called(card.when), .side = card_has_side(&card)};
    if (when == WHEN_HIT)
        walk_name_value(walk, "losses", KIND_NUMBER, NULL);
    return false;
}

static bool adapt_moment(Walk *walk, const Node *map, Slot *slot)
{
    BoxPicks picks = {0};
    (void)map;
    for (int i = 0; i < WHENS; i++)
        vector_add(walk->arena, &picks,
                   (BoxPick){card_whens[moments[i]], moment_words(walk, moments[i]), "{turn: remove}"});
    slot->picks = picks_ended(walk->arena, picks);
    return true;
}

static bool adapt_turn(Walk *walk, const Node *map, Slot *slot)
{
    if (moment_of(walk, map) == WHEN_GIVEN_TURN)
        *slot = (Slot){"turn", SLOT_NUMBER, ", which is turn %", "Which turn", "1", .needed = true};
    return true;
}

static bool adapt_side(Walk *walk, const Node *map, Slot *slot)
{
    int when = moment_of(walk, map);
    bool is_theirs = when >= 0 && (when_has_unit((When)when) || when == WHEN_VICTORY || when == WHEN_DEFEAT);
    BoxPicks picks = whom_sides(walk);
    vector_add(walk->arena, &picks, (BoxPick){"either", is_theirs ? "either side" : "the whole game"});
    if (!is_theirs || (part_of(map, "side") && name_matches(part_of(map, "side")->text, "each")))
        vector_add(walk->arena, &picks, (BoxPick){"each", "each side"});
    slot->picks = picks_ended(walk->arena, picks);
    return true;
}

static bool has_table(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk;
    return part_of(map, slot->key) || !part_is_empty(part_of(map, "table"));
}

static bool has_deck(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return !part_is_empty(part_of(map, "deck"));
}

static bool has_tally(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk;
    return part_of(map, slot->key) || !part_is_empty(part_of(map, "tally"));
}

static bool name_score(Walk *walk, const Node *map, Slot *slot)
{
    (void)slot;
    walk->situation.throws = true;
    if (!part_is_empty(part_of(map, "table")))
        walk_name_value(walk, "score", KIND_NUMBER, NULL);
    return false;
}

static bool adapt_steps(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk;
    slot->needed = part_is_empty(part_of(map, "table")) && part_is_empty(part_of(map, "deck"));
    slot->words = slot->needed ? NULL : "Then, in any case";
    return true;
}

#define NEW_ROW "{on: 1-2, steps: []}"
#define NEW_DECK "{All quiet: {copies: 5}, Something stirs: {steps: []}}"

static const Form card_form = {
    SLOTS({.adapt = begin_card},
          {"when", SLOT_PICK, "%", "When it is played", .needed = true, .unsettles = true, .adapt = adapt_moment},
          {"turn", SLOT_NUMBER, " from turn %", "Not before a certain turn", .ready = "2", .adapt = adapt_turn},
          {"every", SLOT_NUMBER, ", one time in every %", "Only every second or third time", .ready = "2"},
          {"side", SLOT_PICK, ", for %", "Whose card it is", "either", .needed = true, .unsettles = true,
           .adapt = adapt_side},
          {"if", SLOT_CONDITION, ", if %", "A condition", .invite = "if…"},
          {"dice", SLOT_DICE, ", throw %", "Which dice", "d6", .needed = true, .unsettles = true, .adapt = has_table},
          {"add_tally", SLOT_PICK, " %", "Add the tally to the throw", .ready = "yes",
           .picks = YES_OR_NO("and add the tally", "without the tally"), .adapt = has_tally},
          {NULL, SLOT_WORDS, ", draw one of these", .adapt = has_deck},
          {"once", SLOT_PICK, "\nIt is played %", "Once only", .ready = "yes",
           .picks = PICKS({"yes", "once only"}, {"for each side", "once for each side"},
                          {"for each unit", "once for each unit"}, {"no", "every time"})},
          {"tally", SLOT_TEXT, "\nIt keeps a tally called %", "A tally, to keep count", .help = "What is it called?"},
          {"tally_start", SLOT_NUMBER, ", which starts at %", "Where the tally starts", .adapt = has_tally},
          {"modifiers", SLOT_LIST, "Modifiers", "A modifier to its throw", .form = &modifier_form,
           .offers = ready_modifiers, .adds = "Add a modifier", .adapt = has_table},
          {.adapt = name_score},
          {"table", SLOT_LIST, NULL, "A table to throw on", .ready = "[" NEW_ROW "]", .form = &card_row_form,
           .offers = READY({"Another result", "{on: 6, steps: []}", .opens = "on", .unsettles = true}),
           .adds = "Add another result"},
          {"deck", SLOT_NAMED, NULL, "A deck to draw from", .ready = NEW_DECK, .form = &card_kind_form,
           .offers = READY({"A kind of card", "{steps: []}", .name = "Surprise"}), .adds = "Add a card to the deck"},
          {"steps", SLOT_STEPS, NULL, "Steps that follow in any case", .adapt = adapt_steps},
          {NULL, SLOT_KEY, "\nThe card is called %", "Its name", .aside = true},
          {"text", SLOT_WORDING, "\nIt says %", "The rule, in your own words", .invite = "Put it in your own words",
           .aside = true}),
    .forgets = true};

static bool offer_moments(Walk *walk, const Node *map, Slot *slot)
{
    VECTOR(Ready) offers = {0};
    (void)map;
    for (int i = 0; i < WHENS; i++)
        vector_add(walk->arena, &offers,
                   (Ready){moment_words(walk, moments[i]),
                           words("{when: %s, table: [" NEW_ROW "]}", card_whens[moments[i]]), "Throw dice",
                           .name = "My rule"});
    vector_add(walk->arena, &offers, (Ready){"a rule with no throw", "{when: each turn}", "Or", .name = "My rule"});
    vector_add(
        walk->arena, &offers,
        (Ready){"a deck to draw from", "{when: each turn, side: each, deck: " NEW_DECK "}", "Or", .name = "My deck"});
    vector_add(walk->arena, &offers, (Ready){0});
    slot->offers = offers.at;
    return true;
}

static const Slot cards_slot = {"cards", SLOT_NAMED, .form = &card_form, .adds = "Write a card",
                                .adapt = offer_moments};

const Grammar cards_grammar = {
    (const Section[]){{"cards", "Cards", (const Block[]){{"$", "House rule: $", .each = &cards_slot}, {0}}}, {0}},
    &card_step_form,
    card_actions,
    (const Ready *const[]){NULL},
    (const ReadyPhrase *const[]){ready_conditions, ready_amounts, NULL},
    .own_steps = card_steps_offered,
    .whom = &whom_form,
    .adapt_piece = whom_adapt_piece,
    .blanks = NAMES("unit", "target", "side"),
};
