/* House-rule cards: rules of the player's own making, for any rule set. docs/house-rule-cards.md gives the format, and
 * cards/play.h plays them. */
#pragma once

#include "kernel/path.h"
#include "scenario/scenario.h"

enum { MOST_HOUSE_CARDS = 30, MOST_CARD_ENTRIES = 20, MOST_CARD_AMOUNT = 1000000 };

/* In the order in which cards that fall due together are played. */
typedef enum { WHEN_AFTER_BATTLE, WHEN_VICTORY, WHEN_DEFEAT, WHEN_TURN, WHEN_BEFORE_BATTLE, WHENS } When;

typedef enum { EFFECT_NONE, EFFECT_SETTING, EFFECT_TALLY, EFFECT_POSITION } Effect;
typedef enum { PICK_NONE, PICK_NAMED, PICK_ANY, PICK_IN_BATTLE, PICK_ALL } Pick;

/* cards.c says what the fields mean. */
typedef struct {
    Name on, text, setting, piece;
    int side;
    Name field, set;
    int add, subtract;
    /* Worked out from those. */
    int least, most; /* the totals that it is for */
    Effect effect;
    Pick pick;
} CardEntry;

static inline bool card_entry_applies(const CardEntry *entry, int total)
{
    return total >= entry->least && total <= entry->most;
}

typedef struct {
    Name name, text;
    When when;
    int every, side;
    Throw dice;
    Name tally;
    int tally_start;
    bool add_tally;
    LIST(CardEntry, MOST_CARD_ENTRIES) table;
    bool throws; /* some entry depends on the dice */
} HouseCard;

typedef struct HouseCards {
    LIST(HouseCard, MOST_HOUSE_CARDS) cards;
    Name side_ids[SIDES], side_names[SIDES];
    struct Versions *versions; /* scenario/cards/versions.h */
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

/* Whether a card is the first to name its tally. */
static inline bool cards_keeps_tally(const Scenario *scenario, int index)
{
    return cards_find_tally(scenario, cards_at(scenario, index)->tally.key) == index;
}

/* An object with each card under its name. */
json_t *cards_to_json(const Scenario *scenario);
/* Gives a scenario these cards, which may be null for none. On failure it keeps those that it had. */
bool cards_replace(Scenario *scenario, const json_t *cards, Error *error);
/* The same for cards that a player has written, with changes such as "Desertion.every=2" made to them. What they would
 * change must be there to be changed, in the scenario or in the `position` that its game has come to. */
bool cards_rewrite(Scenario *scenario, const State *position, const json_t *cards, Strings changes, Error *error);

/* changes.c */

/* The number that an entry leaves in place of `now`. */
int card_tally_after(const CardEntry *entry, int now);

/* What an entry does to one value. */
typedef struct {
    const char *value; /* as it would be typed */
    int from, to;      /* in tenths, if it takes one number to another; and otherwise both 0 */
} CardChange;

/* `now` is what the `path` leads to. Fails if there is no number there for the entry to add to. */
bool card_change(Arena *arena, const CardEntry *entry, Found now, const char *path, CardChange *change, Error *error);
/* A number of tenths, as it would be typed. */
const char *card_tenths(Arena *arena, int tenths);
/* Makes a new scenario, in which the entry's setting has this value, if a game can take that. On failure there is
 * nothing to free. */
bool card_change_setting(const Scenario *scenario, const CardEntry *entry, const char *value, Scenario *changed,
                         Error *error);

/* checks.c */

/* Whether a piece goes by this folded label, name or path. */
bool card_names_piece(const ScenePiece *piece, const char *folded, Arena *arena);
/* Whether the setting, the piece and the field that an entry names are there, and can take its change. `position` may
 * be null. */
bool card_check_target(const Scenario *scenario, const State *position, const CardEntry *entry, Error *error);
