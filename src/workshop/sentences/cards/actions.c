/* How a card's steps read, where that is not as a rulebook's do; and those that are offered. */
#include "workshop/sentences/cards/forms.h"
#include "workshop/sentences/steps.h"

#define words(...) arena_format(walk->arena, __VA_ARGS__)

static bool is_one(const Node *map, const char *key)
{
    return strcmp(part_of(map, key)->text, "1") == 0;
}

/* In the game's own words: "loses 1 stand", "takes 3 hits". */
static bool adapt_harm(Walk *walk, const Node *map, Slot *slot)
{
    const Rulebook *book = card_context(walk)->cards->book;
    bool loses = strcmp(slot->key, "lose") == 0;
    slot->words = words(" %s %% %s",
                        book->counts_up ? loses ? "takes" : "sheds"
                        : loses         ? "loses"
                                        : "regains",
                        guide_harm_noun(walk->arena, book->rules.guide, is_one(map, slot->key)));
    return true;
}

static bool adapt_distance(Walk *walk, const Node *map, Slot *slot)
{
    const PieceTerms *terms = &card_context(walk)->cards->terms;
    if (terms->pace)
        slot->words = words(" falls back %% %s", is_one(map, slot->key) ? terms->pace : terms->paces);
    return true;
}

static bool adapt_missed(Walk *walk, const Node *map, Slot *slot)
{
    const char *text = part_of(map, slot->key)->text;
    (void)walk;
    slot->words = name_matches(text, "yes") || strstr(text, " turn") ? " misses %"
                  : is_one(map, slot->key)                           ? " misses % turn"
                                                                     : " misses % turns";
    return true;
}

static bool adapt_arrivals(Walk *walk, const Node *map, Slot *slot)
{
    BoxPicks picks = whom_sides(walk);
    vector_add(walk->arena, &picks, (BoxPick){"own", "the same side"});
    vector_add(walk->arena, &picks, (BoxPick){"enemy", "the other side"});
    slot->picks = picks_ended(walk->arena, picks);
    return !part_of(map, "piece");
}

static bool adapt_called(Walk *walk, const Node *map, Slot *slot)
{
    BoxPicks picks = {0};
    (void)map;
    EACH (const HouseCard, card, card_context(walk)->cards->cards)
        vector_add(walk->arena, &picks, (BoxPick){card->name.text, card->name.text});
    slot->picks = picks_ended(walk->arena, picks);
    return true;
}

static const Form card_lose = {SLOTS(PIECE_SLOT, {"lose", SLOT_AMOUNT, "", "How much", .adapt = adapt_harm}), "lose"};
static const Form card_regain = {SLOTS(PIECE_SLOT, {"regain", SLOT_AMOUNT, "", "How much", .adapt = adapt_harm}),
                                 "regain"};
static const Form card_retreat = {
    SLOTS(PIECE_SLOT, {"retreat", SLOT_AMOUNT, " falls back %", "How far it falls back", .adapt = adapt_distance},
          {"way", SLOT_PICK, ", going %", "Which way it goes",
           .picks = PICKS({"away", "away from its opponent"}, {"homeward", "towards its own edge"})},
          TRAPPED_SLOT),
    "retreat"};
static const Form card_miss_turn = {SLOTS(PIECE_SLOT, {"miss_turn", SLOT_AMOUNT, "", "How many turns it misses",
                                                       .picks = PICKS({"yes", "a turn"}), .adapt = adapt_missed}),
                                    "miss_turn"};
static const Form card_mark = {
    SLOTS(PIECE_SLOT, {"mark", SLOT_NAME, " is marked %", "The marker's name", .names = MARKER_NAMES}, TIME_SLOT),
    "mark"};
static const Form card_reinforce = {
    SLOTS({"side", SLOT_PICK, " %", "Whose they are", "own", .needed = true, .adapt = adapt_arrivals},
          {"how_many", SLOT_AMOUNT, " will be joined by %", "How many come", "1", .needed = true},
          {"reinforce", SLOT_PICK, " more of %", "Their type", .picks = PICKS({"any", "a type that is diced for"}),
           .names = TYPE_NAMES},
          {"edge", SLOT_PICK, ", from %", "Where they come on", "own", .needed = true,
           .picks = PICKS({"own", "their own edge"}, {"enemy", "the enemy's edge"}, {"a flank", "a flank, by the dice"},
                          {"any", "any edge, by the dice"}, {"north", "the north"}, {"east", "the east"},
                          {"south", "the south"}, {"west", "the west"})}),
    "reinforce"};
static const Form card_draw = {SLOTS({"draw", SLOT_PICK, " play the card %", "Which card", .adapt = adapt_called}),
                               "draw"};
static const Form card_shuffle = {SLOTS({"shuffle", SLOT_PICK, " %", "What happens", "yes",
                                         .picks = YES_OR_NO("the whole deck is shuffled", "the deck is not shuffled")}),
                                  "shuffle"};

const Form *const card_actions[] = {
    &throw_action, &each_action,     &card_lose,      &card_regain,    &remove_action, &card_retreat, &card_miss_turn,
    &card_mark,    &clear_action,    &card_reinforce, &setting_action, &field_action,  &tally_action, &set_action,
    &add_action,   &subtract_action, &card_draw,      &card_shuffle,   &let_action,    &stop_action,  &steps_action,
    NULL};

/* Whole steps */

static bool is_only_words(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    for (const Form *const *action = card_actions; *action; action++)
        if (part_of(map, (*action)->key))
            return false;
    return part_of(map, "text") || part_of(map, "piece");
}

static bool is_blank_card(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return !map || map->entries.count == (part_of(map, "copies") != NULL);
}

#define BODY_SLOTS \
    {.kind = SLOT_ACTIONS}, {NULL, SLOT_WORDS, " it is for you to apply", .adapt = is_only_words}, MORE_STEPS_SLOT
#define SAYS_SLOT \
    { \
        "text", SLOT_WORDING, "\nThe card says %", "Your own words for it", .aside = true \
    }

const Form card_step_form = {SLOTS(STEP_OPENING_SLOTS, BODY_SLOTS, OTHERWISE_SLOT, SAYS_SLOT), .in_full = step_in_full};
const Form card_row_form = {
    SLOTS({"on", SLOT_SCORES, "on %,", "On which scores", "any", .needed = true, .picks = PICKS({"any", "any throw"})},
          CONDITION_SLOT, BODY_SLOTS, SAYS_SLOT)};
const Form card_kind_form = {SLOTS({NULL, SLOT_KEY, "%", "Its name"},
                                   {"copies", SLOT_NUMBER, ", % in the deck:", "How many of it", "1", .needed = true},
                                   CONDITION_SLOT, {NULL, SLOT_WORDS, " nothing happens", .adapt = is_blank_card},
                                   BODY_SLOTS, SAYS_SLOT)};

/* What is offered. Each is tried before it is shown, so this need not ask what the game or the moment allows. */

typedef VECTOR(Ready) Offers;

static void offer_effects(Walk *walk, Offers *offers, const char *group, const char *who, const char *piece)
{
    const HouseCards *cards = card_context(walk)->cards;
    const char *field = changes_first_field(walk, piece);
    const Ready effects[] = {
        {words("%s %s", cards->book->counts_up ? "takes" : "loses", cards->book->harm), "lose: 1"},
        {"falls back", cards->terms.measured ? "retreat: 3" : "retreat: 1"},
        {"misses a turn", "miss_turn: yes"},
        {"gets a marker", "mark: rattled", .opens = "mark"},
        {"is no longer marked $", "clear: $", .names = MARKER_NAMES},
        {"regains strength", "regain: 1"},
        {"is destroyed", "remove: yes"},
    };
    for (int i = 0; i < COUNT_OF(effects); i++)
        vector_add(walk->arena, offers,
                   (Ready){words("%s %s", who, effects[i].words), words("{%s%s}", piece, effects[i].value), group,
                           effects[i].names, .opens = effects[i].opens});
    if (field)
        vector_add(walk->arena, offers,
                   (Ready){words("%s changes in some other way", who), field, group, .opens = "field"});
}

static void offer_others(Walk *walk, Offers *offers)
{
    static const char game[] = "The game", more[] = "More";
    const HouseCards *cards = card_context(walk)->cards;
    const char *setting = changes_first_setting(walk), *field = changes_first_field(walk, NULL);
    const char *side = walk->situation.side ? "" : words("side: %s, ", cards->side_ids[0].key);
    const Ready others[] = {
        {"Reinforcements come on", words("{%sreinforce: any, edge: any}", side), game},
        {"A rule changes", setting, game, .opens = "setting"},
        {"Something else about the game changes", walk->situation.unit ? NULL : field, game, .opens = "field"},
        {"A tally goes up, to keep count", "{add: 1}", game, .needs = "tally", .declared = "Count"},
        {"The whole deck is shuffled", "{shuffle: yes}", game},
        {"Some words, which you apply yourself", "{text: Something happens.}", more, .opens = "text"},
        {"A test, to pass or fail", "{dice: 2d6, need: 7+, pass: [], fail: []}", more},
        {"Something that happens only if…", "{if: ?, steps: []}", more, .opens = "if"},
        {"Something that happens otherwise", "{else: yes, steps: []}", more},
        {words("Steps for each %s", cards->terms.piece), "{each: unit, steps: []}", more},
        {"Skip the rest, if…", "{if: ?, stop: yes}", more, .opens = "if"},
    };
    for (int i = 0; i < COUNT_OF(others); i++)
        if (others[i].value)
            vector_add(walk->arena, offers, others[i]);
    EACH (const HouseCard, card, cards->cards)
        if (!strpbrk(card->name.text, "$?"))
            vector_add(walk->arena, offers,
                       (Ready){words("Play the card \"%s\"", card->name.text),
                               words("{draw: %s}", menu_as_yaml(walk->arena, card->name.text)), more});
}

const Ready *card_steps_offered(Walk *walk)
{
    const char *kind = card_context(walk)->cards->terms.piece;
    Offers offers = {0};
    if (walk->situation.unit)
        offer_effects(walk, &offers, words("The %s", kind), "it", "");
    if (walk->situation.target)
        offer_effects(walk, &offers, text_capitalised(walk->arena, walk->situation.target_called), "the target",
                      "piece: target, ");
    offer_effects(walk, &offers, words("One %s that was in the battle", kind), words("a %s in the battle", kind),
                  "piece: in the battle, ");
    if (!walk->situation.unit && card_context(walk)->cards->kit)
        offer_effects(walk, &offers, words("Any %s, picked at random", kind), words("a %s", kind), "piece: any, ");
    offer_others(walk, &offers);
    vector_add(walk->arena, &offers, (Ready){0});
    return offers.at;
}
