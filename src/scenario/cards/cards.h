/* House-rule cards: rules of the player's own making, for any rule set. Each is a moment, and then a rulebook's phrases
 * and steps. docs/house-rule-cards.md gives the format, and cards/play.h plays them. */
#pragma once

#include "kernel/path.h"
#include "kernel/piece_kit.h"
#include "scenario/scenario.h"
#include "scenario/yaml/node.h"

enum {
    MOST_HOUSE_CARDS = 30,
    MOST_CARD_ENTRIES = 20,
    MOST_CARD_AMOUNT = 1000000,
    MOST_CARD_TURNS = 999,
    MOST_OWN_MARKERS = MARKER_OF_BOOK - MARKER_OWN,
    MOST_DECK_KINDS = 24,
    MOST_IN_A_DECK = 120,
    MOST_SHARED_PICKS = 32,
};

/* In the order in which cards that fall due together are played. */
typedef enum {
    /* What has come of a step. */
    WHEN_HIT,
    WHEN_LOST,
    WHEN_CAPTURE,
    WHEN_AFTER_BATTLE,
    WHEN_VICTORY,
    WHEN_DEFEAT,
    /* As a turn opens. */
    WHEN_START,
    WHEN_GIVEN_TURN,
    WHEN_TURN,
    WHEN_BEFORE_BATTLE,
    /* Just before a unit does what it has been told. */
    WHEN_ACTIVATED,
    WHEN_MOVES,
    WHEN_ATTACKS,
    WHEN_SHOOTS,
    WHEN_CHARGES,
    WHEN_BY_HAND,
    WHENS
} When;

/* Indexed by When, and by Once. Each ends with null. */
extern const char *const card_whens[], *const card_onces[];

static inline bool when_is_before_order(When when)
{
    return when >= WHEN_ACTIVATED && when <= WHEN_CHARGES;
}

static inline bool when_has_unit(When when)
{
    return when <= WHEN_CAPTURE || when_is_before_order(when);
}

static inline bool when_has_target(When when)
{
    return when <= WHEN_LOST || (when >= WHEN_ATTACKS && when <= WHEN_CHARGES);
}

static inline bool when_has_battle(When when)
{
    return (when >= WHEN_AFTER_BATTLE && when <= WHEN_DEFEAT) || when == WHEN_BEFORE_BATTLE;
}

static inline bool when_opens_turn(When when)
{
    return when >= WHEN_START && when <= WHEN_TURN;
}

typedef enum { ONCE_NO, ONCE_IN_ALL, ONCE_A_SIDE, ONCE_A_UNIT } Once;

/* Besides a side's own number and NO_SIDE: a card's `side`, and then an entry's. */
enum { EACH_SIDE = SIDES, THE_ENEMY, BOTH_SIDES };

typedef enum { EFFECT_NONE, EFFECT_SETTING, EFFECT_TALLY, EFFECT_POSITION } Effect;
/* Those from PICK_NAMED on are loops. */
typedef enum { PICK_NONE, PICK_IN_HAND, PICK_NAMED, PICK_ANY, PICK_IN_BATTLE, PICK_ALL } Pick;

/* One step as it was written. Each of a card's own Steps has the place of its entry as its `rule`, and the length of
 * any "for" as its `condition`. */
typedef struct {
    int card;
    const char *on; /* the throws of its row, or the name of its kind of card; else null */
    Name text, setting, piece, field, set;
    int side; /* NO_SIDE for the card's */
    Effect effect;
    Pick pick;
    int tally;          /* the card that keeps the one that it changes */
    const Throw *diced; /* `set`, if that reads as dice */
    int row;            /* of the table, or else the one after its last */
    int shared_pick;    /* from 1, for entries that dice for the same piece; or 0 */
    bool by_scene;      /* it may fall on any piece that is shown, and not just on those in play */
    bool harms;         /* or mends, so that it passes over a piece that is immune */
    bool ahead;         /* it only dices for the piece of a later one */
    bool words_alone, timed, for_order;
} CardEntry;

/* A row of a card's table, or one kind of card in its deck. */
typedef struct {
    Name name;
    int copies;
    const struct Step *first;
} CardRow;

/* cards.c says what the fields mean. */
typedef struct {
    Name name, text;
    When when;
    int turn, every, side;
    Once once;
    Throw dice;
    Name tally;
    int tally_start;
    bool add_tally;
    const Node *condition, *modifiers, *table, *deck, *steps;

    /* Compiled from those. */
    int16_t holds; /* the phrase of its condition */
    const struct Step *first;
    const struct Throwing *throwing; /* for its table; null if no row depends on the dice */
    VECTOR(CardRow) rows, kinds;
    int values, picks; /* how many of each a play of it must begin with at nought */
    bool rows_overlap; /* two that are not alike fit the same throw */
    const Name *kind_names;
    const struct Step *own_steps; /* where those under `steps` begin */
} HouseCard;

typedef struct HouseCards {
    LIST(HouseCard, MOST_HOUSE_CARDS) cards;
    Name side_ids[SIDES + 1], side_names[SIDES + 1];
    struct Versions *versions; /* scenario/cards/versions.h */

    const PieceKit *kit; /* null if the game has no pieces */
    PieceTerms terms;
    const struct Rulebook *book;          /* the phrases, and the names that they may use */
    const Field *type_list, *ground_list; /* among the settings; either may be null */
    VECTOR(CardEntry) entries;
    LIST(Name, MOST_OWN_MARKERS) markers;
    unsigned moments; /* a bit for each When that some card has */
    bool may_foil;    /* one can cost a unit its order with no throw */
} HouseCards;

/* The one field, "cards". Where it is given Settings, they are cards_names. */
extern const Field cards_fields[];

static inline const Settings *cards_names(const HouseCards *cards)
{
    return (const Settings *)cards;
}

static inline int cards_count(const Scenario *scenario)
{
    return scenario->cards ? scenario->cards->cards.count : 0;
}

/* With the cards of a campaign's battles, which are numbered after its own. */
int cards_count_all(const Scenario *scenario);
/* The scenario that a card so numbered is written in. */
const Scenario *cards_owner(const Scenario *scenario, int index);

static inline const HouseCard *cards_at(const Scenario *scenario, int index)
{
    int own = cards_count(scenario);
    return &cards_owner(scenario, index)->cards->cards.at[index < own ? index : index - own];
}

/* The place of the card with that name, as written, or -1. */
int cards_find(const Scenario *scenario, const char *name);
/* The place of the first card that names a tally, given folded, or -1. */
int cards_find_tally(const Scenario *scenario, const char *folded);
/* The place of one of the cards' own markers, given folded, or -1. */
int cards_find_marker(const HouseCards *cards, const char *folded);

/* Whether a card is the first to name its tally. */
static inline bool cards_keeps_tally(const Scenario *scenario, int index)
{
    return cards_find_tally(scenario, cards_at(scenario, index)->tally.key) == index;
}

/* Whether it is always known whose it is. */
static inline bool card_has_side(const HouseCard *card)
{
    return card->side != NO_SIDE || when_has_unit(card->when) || card->when == WHEN_VICTORY ||
           card->when == WHEN_DEFEAT || card->when == WHEN_BY_HAND;
}

/* An object with each card under its name. */
json_t *cards_to_json(const Scenario *scenario);
/* The same as a file would have them, with nothing that goes without saying. It borrows the JSON's text. */
const Node *cards_as_written(Arena *arena, const json_t *cards);
/* Gives a scenario these cards, which may be null for none. On failure it keeps those that it had. */
bool cards_replace(Scenario *scenario, const json_t *cards, Error *error);
/* The same for cards that a player has written, with changes such as "Desertion.every=2" made to them. What they would
 * change must be there to be changed, in the scenario or in the `position` that its game has come to. */
bool cards_rewrite(Scenario *scenario, const State *position, const json_t *cards, Strings changes, Error *error);

/* names.c */

/* Whether a game has such a moment. */
bool cards_offer_moment(const Scenario *scenario, const HouseCards *cards, When when);
/* The field with this folded name that a piece may have, or null. */
const Field *cards_piece_field(const HouseCards *cards, const char *folded);

/* changes.c */

/* What an entry does to one value. */
typedef struct {
    const char *value; /* as it would be typed */
    int from, to;      /* in tenths, if it takes one number to another; and otherwise both 0 */
} CardChange;

/* Whether there is a number there, and if so what it is. */
bool card_tenths_in(Found now, int *tenths);
/* `now` is what the `path` leads to. It is `set` to that, or if that is empty has so many tenths added. Fails if there
 * is no number there to add to. */
bool card_change(Arena *arena, const char *set, int tenths, Found now, const char *path, CardChange *change,
                 Error *error);
/* A number of tenths, as it would be typed. */
const char *card_tenths(Arena *arena, int tenths);
/* Makes a new scenario, in which a setting has this value, if a game can take that. On failure there is nothing to
 * free. */
bool card_change_setting(const Scenario *scenario, const char *setting, const char *value, Scenario *changed,
                         Error *error);

/* checks.c */

/* Whether a piece goes by this folded label, name or path. */
bool card_names_piece(const ScenePiece *piece, const char *folded, Arena *arena);
/* Null if the setting, the piece and the field that an entry names are there, and can take its change; or else the key
 * that is at fault. `position` may be null. */
const char *card_check_target(const Scenario *scenario, const State *position, const CardEntry *entry, Error *error);
