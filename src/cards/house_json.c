/* What the cards remember, with everything under its name: for a saved game, and to outlast a change of cards. */
#include "cards/house.h"
#include "scenario/fold.h"

#include <string.h>

static const char *const timer_kinds[] = {"marker", "missed turn", "tally", "setting", "field", NULL};

/* Writing */

static json_t *unless_empty(json_t *json)
{
    if (json_array_size(json) + json_object_size(json) > 0)
        return json;
    json_decref(json);
    return NULL;
}

static void put(json_t *object, const char *key, json_t *value)
{
    if (value)
        json_object_set_new(object, key, value);
}

json_t *house_tallies_json(const House *house, const Scenario *scenario)
{
    json_t *tallies = json_object();
    for (int i = 0; i < cards_count(scenario); i++)
        if (cards_keeps_tally(scenario, i))
            json_object_set_new(tallies, cards_at(scenario, i)->tally.text, json_integer(house->tallies[i]));
    return tallies;
}

static json_t *due_json(const Due *due, const Scenario *scenario)
{
    return json_pack("{s:s*, s:s, s:i, s:b, s:i, s:i, s:i, s:i, s:b, s:i, s:i}", "card",
                     due->card == UPKEEP ? NULL : cards_at(scenario, due->card)->name.text, "when",
                     card_whens[due->when], "side", due->side, "ready", due->ready, "piece", due->piece, "target",
                     due->target, "losses", due->losses, "type", due->type, "leads", due->leads, "full_strength",
                     due->full_strength, "spot", due->spot);
}

static json_t *timer_json(const House *house, const Timer *timer)
{
    const char *words = house->words.at;
    return json_pack("{s:s, s:s, s:s, s:s, s:i, s:i, s:i}", "kind", timer_kinds[timer->kind], "card",
                     words + timer->card, "what", words + timer->what, "was", words + timer->was, "piece", timer->piece,
                     "until", timer->until, "amount", timer->amount);
}

/* The places in an array at which a bit is set. */
static json_t *places_with(const uint32_t *bits, int count, int bit)
{
    json_t *places = json_array();
    for (int i = 0; i < count; i++)
        if (bits[i] >> bit & 1)
            json_array_append_new(places, json_integer(i));
    return unless_empty(places);
}

static json_t *memory_json(const House *house, const HouseCard *card, int index)
{
    json_t *drawn = json_object();
    for (int i = 0; i < card->kinds.count; i++)
        put(drawn, card->kinds.at[i].name.text, house->drawn[index][i] ? json_integer(house->drawn[index][i]) : NULL);
    return unless_empty(json_pack("{s:o*, s:o*, s:o*, s:o*}", "times",
                                  house->times[index] ? json_integer(house->times[index]) : NULL, "spent",
                                  places_with(house->spent, SIDES + 1, index), "spent_on",
                                  places_with(house->spent_on, PIECE_NUMBERS, index), "drawn", unless_empty(drawn)));
}

static void add_pieces(json_t *json, const House *house, const HouseCards *cards)
{
    json_t *markers = json_object();
    for (int piece = 0; piece < PIECE_NUMBERS; piece++) {
        for (int i = 0; i < cards->markers.count; i++) {
            const char *name = cards->markers.at[i].text;
            if (house->markers[piece] >> i & 1 && !json_object_get(markers, name))
                json_object_set_new(markers, name, json_array());
            if (house->markers[piece] >> i & 1)
                json_array_append_new(json_object_get(markers, name), json_integer(piece));
        }
    }
    put(json, "markers", unless_empty(markers));
    put(json, "activated", house->activated ? json_integer(house->activated) : NULL);
    put(json, "fight", house->actor ? json_pack("[i, i]", house->actor, house->target) : NULL);
}

json_t *house_to_json(const House *house, const Scenario *scenario)
{
    json_t *names = json_array(), *queue = json_array(), *timers = json_array(), *memory = json_object();
    EACH (const Due, due, house->due) {
        if (due->card != UPKEEP)
            json_array_append_new(names, json_string(cards_at(scenario, due->card)->name.text));
        json_array_append_new(queue, due_json(due, scenario));
    }
    EACH (const Timer, timer, house->timers)
        json_array_append_new(timers, timer_json(house, timer));
    for (int i = 0; i < cards_count(scenario); i++)
        put(memory, cards_at(scenario, i)->name.text, memory_json(house, cards_at(scenario, i), i));
    Arena arena = {0};
    json_t *json = json_pack(
        "{s:o, s:o, s:o*, s:o*, s:s*, s:o*, s:o*}", "due", names, "tallies", house_tallies_json(house, scenario),
        "queue", unless_empty(queue), "chained", house->chained ? json_integer(house->chained) : NULL, "held",
        house->holding ? order_text(&arena, scenario->rules->verbs, scenario->settings, house->held) : NULL, "timers",
        unless_empty(timers), "memory", unless_empty(memory));
    arena_free(&arena);
    if (scenario->cards)
        add_pieces(json, house, scenario->cards);
    return json;
}

/* Reading. What does not fit is left out, and the first such thing is the `fault`. */

typedef struct {
    Arena arena;
    const Scenario *scenario;
    House *house;
    const char *fault;
} Loader;

static bool fits(Loader *loader, bool sound, const char *fault)
{
    loader->fault = loader->fault || sound ? loader->fault : fault;
    return sound;
}

static int number_in(Loader *loader, const json_t *json, int least, int most)
{
    json_int_t number = json_integer_value(json);
    bool sound = (!json || json_is_integer(json)) && number >= least && number <= most;
    return fits(loader, sound, "A number that the cards keep is out of range.") ? (int)number : greater(least, 0);
}

static int16_t piece_in(Loader *loader, const json_t *json)
{
    return (int16_t)number_in(loader, json, 0, PIECE_NUMBERS - 1);
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int card_named(Loader *loader, const char *name)
{
    int card = cards_find(loader->scenario, name ? name : "");
    fits(loader, card >= 0, "A card is due that cannot be.");
    return card;
}

static Spot last_spot(const HouseCards *cards)
{
    return cards && cards->terms.measured ? spot_of(point_at(TABLE_MOST, TABLE_MOST)) : GRID_CELLS;
}

static void read_due(Loader *loader, const json_t *json)
{
    bool named = json_object_get(json, "card");
    int card = named ? card_named(loader, text_at(json, "card")) : UPKEEP;
    int when = name_find(card_whens, text_at(json, "when"));
    Due due = {(int8_t)card,
               (int8_t)when,
               (int8_t)number_in(loader, json_object_get(json, "side"), NO_SIDE, SIDES - 1),
               json_is_true(json_object_get(json, "ready")),
               piece_in(loader, json_object_get(json, "piece")),
               piece_in(loader, json_object_get(json, "target")),
               (int16_t)number_in(loader, json_object_get(json, "losses"), 0, INT16_MAX),
               (int8_t)number_in(loader, json_object_get(json, "type"), 0, INT8_MAX),
               json_is_true(json_object_get(json, "leads")),
               (int16_t)number_in(loader, json_object_get(json, "full_strength"), 0, INT16_MAX),
               number_in(loader, json_object_get(json, "spot"), 0, last_spot(loader->scenario->cards))};
    if (fits(loader, (card >= 0 || !named) && when >= 0 && loader->house->due.count < MOST_DUE,
             "A card is due that cannot be."))
        loader->house->due.at[loader->house->due.count++] = due;
}

static void read_timer(Loader *loader, const json_t *json)
{
    enum { MOST_TENTHS = 400000000 };
    House *house = loader->house;
    Timer timer = {(int8_t)name_find(timer_kinds, text_at(json, "kind")),
                   piece_in(loader, json_object_get(json, "piece")),
                   (int16_t)number_in(loader, json_object_get(json, "until"), 0, INT16_MAX),
                   (int16_t)house_word(house, text_at(json, "card")),
                   (int16_t)house_word(house, text_at(json, "what")),
                   (int16_t)house_word(house, text_at(json, "was")),
                   number_in(loader, json_object_get(json, "amount"), -MOST_TENTHS, MOST_TENTHS)};
    bool printable = text_is_printable(text_at(json, "card")) && text_is_printable(text_at(json, "what")) &&
                     text_is_printable(text_at(json, "was"));
    if (fits(loader,
             printable && timer.kind >= 0 && timer.card >= 0 && timer.what >= 0 && timer.was >= 0 &&
                 house->timers.count < MOST_TIMERS,
             "Something that a card has done for a time cannot be read."))
        house->timers.at[house->timers.count++] = timer;
}

static void read_memory(Loader *loader, const char *name, const json_t *json)
{
    House *house = loader->house;
    int index = cards_find(loader->scenario, name);
    if (!fits(loader, index >= 0, "Something is remembered of a card that is not there."))
        return;
    size_t i;
    json_t *place;
    house->times[index] = (int16_t)number_in(loader, json_object_get(json, "times"), 0, INT16_MAX - 1);
    json_array_foreach (json_object_get(json, "spent"), i, place)
        house->spent[number_in(loader, place, 0, SIDES)] |= 1U << index;
    json_array_foreach (json_object_get(json, "spent_on"), i, place)
        house->spent_on[piece_in(loader, place)] |= 1U << index;
    const HouseCard *card = cards_at(loader->scenario, index);
    for (int kind = 0; kind < card->kinds.count; kind++)
        house->drawn[index][kind] = (uint8_t)number_in(
            loader, json_object_get(json_object_get(json, "drawn"), card->kinds.at[kind].name.text), 0, MOST_IN_A_DECK);
}

static void read_pieces(Loader *loader, const json_t *json)
{
    House *house = loader->house;
    const HouseCards *cards = loader->scenario->cards;
    const char *name;
    size_t i;
    json_t *pieces, *piece;
    json_object_foreach (json_object_get(json, "markers"), name, pieces) {
        int marker = cards ? cards_find_marker(cards, fold(&loader->arena, name)) : -1;
        json_array_foreach (fits(loader, marker >= 0, "A piece has a marker that is on no card.") ? pieces : NULL, i,
                            piece)
            house->markers[piece_in(loader, piece)] |= (uint8_t)(1U << marker);
    }
    house->activated = piece_in(loader, json_object_get(json, "activated"));
    house->actor = piece_in(loader, json_array_get(json_object_get(json, "fight"), 0));
    house->target = piece_in(loader, json_array_get(json_object_get(json, "fight"), 1));
}

static void read_held(Loader *loader, const char *text)
{
    const Scenario *scenario = loader->scenario;
    House *house = loader->house;
    house->held = NO_ORDER;
    house->disturbed = house->holding = fits(loader,
                                             !*text || order_read(scenario->rules->verbs, scenario->settings,
                                                                  fold(&loader->arena, text), &house->held, NULL),
                                             "The order that waits for the cards cannot be read.");
}

bool house_from_json(const json_t *json, const Scenario *scenario, House *house, Error *error)
{
    Loader loader = {.scenario = scenario, .house = house};
    const json_t *queue = json_object_get(json, "queue");
    const char *name;
    size_t i;
    json_t *part;
    json_array_foreach (json_object_get(json, "due"), i, part) {
        int card = card_named(&loader, json_string_value(part));
        if (card >= 0 && !queue)
            house_add_due(house, house_due(house, scenario, card));
    }
    json_array_foreach (queue, i, part)
        read_due(&loader, part);
    json_object_foreach (json_object_get(json, "tallies"), name, part) {
        int owner = cards_find_tally(scenario, fold(&loader.arena, name));
        if (fits(&loader, owner >= 0, "A tally is on no card."))
            house->tallies[owner] = number_in(&loader, part, -MOST_CARD_AMOUNT, MOST_CARD_AMOUNT);
    }
    json_array_foreach (json_object_get(json, "timers"), i, part)
        read_timer(&loader, part);
    json_object_foreach (json_object_get(json, "memory"), name, part)
        read_memory(&loader, name, part);
    read_pieces(&loader, json);
    house->chained = number_in(&loader, json_object_get(json, "chained"), 0, MOST_CHAINED);
    if (json_object_get(json, "held"))
        read_held(&loader, text_at(json, "held"));
    arena_free(&loader.arena);
    return !loader.fault || fail(error, "%s", loader.fault);
}

void house_carry(House *house, const Scenario *before, const Scenario *after)
{
    json_t *json = house_to_json(house, before);
    House carried = house_new(after, NULL);
    carried.battles = house->battles;
    carried.victor = house->victor;
    memcpy(carried.victories, house->victories, sizeof carried.victories);
    memcpy(&carried.engaged, &house->engaged, sizeof carried.engaged);
    (void)house_from_json(json, after, &carried, NULL);
    json_decref(json);
    *house = carried;
}
