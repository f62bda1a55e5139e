/* The contract between a rule set and the rest of the program. docs/programmers/adding-a-rule-set.md walks through it.
 *
 * Settings are read-only once prepared, and shared between threads. State is flat: fixed in size, without pointers,
 * and copied with memcpy; all that matters in it is in its field table or its `secrets`, because a saved game keeps
 * nothing else. Rules use no globals, I/O, clock, floating point or memory beyond the arenas that they are handed.
 *
 * A *step* runs from one decision to the next, and makes its throws inline. Whatever a player may be asked is held in
 * the state as a pending decision, even when it interrupts the other side's turn. Phases that nobody decides are cut
 * into small steps too, such as one enemy force. */
#pragma once

#include "kernel/battle.h"
#include "kernel/clerk.h"
#include "kernel/features.h"
#include "kernel/general.h"
#include "kernel/guide.h"
#include "kernel/kit.h"
#include "kernel/scene.h"
#include "kernel/sheet.h"

/* Who decides next: side 0, side 1, or one of these. */
enum {
    DECIDER_NOBODY = -1, /* the rules go on by themselves: apply NO_ORDER */
    DECIDER_BATTLE = -2, /* a battle awaits its result; a listed "quick" settles it by the campaign's own table */
    DECIDER_OVER = -3,
};

enum { MOST_REASONS = 8, MOST_MEASURES = 16, EVALUATION_WON = 10000 };

typedef struct {
    const char *id;   /* as in --player and JSON: "english" */
    const char *name; /* as in a sentence: "English" */
    bool automatic;   /* tables run it, and it decides nothing */
} Side;

typedef struct {
    int winner;    /* NO_SIDE for a draw */
    int reason;    /* its place in `reasons` */
    bool conceded; /* a person gave up: the game's result says so, in place of its reason */
} Outcome;

typedef struct {
    const char *name, *help;
    bool share; /* it runs from 0 to 1, and is shown as a percentage */
} Measure;

/* One game's part in a measure. Over many games its mean is the sum of the totals over the sum of the counts. So the
 * count is 1 for a plain figure, 0 where the game has nothing to say, and more for something that happens often. */
typedef struct {
    int total, count;
} Reading;

/* What lets search cut its trial games short. With none of it, they are played to the end. */
typedef struct {
    /* How well side 0 stands in a game that is not over, from -EVALUATION_WON to EVALUATION_WON... */
    int (*evaluate)(const Settings *settings, const State *state);
    /* ...after so many more turns than this one. Too few, and it puts off a fight that it should seek. */
    int turns_ahead;
    /* Where turns are long, a finer count to go by, such as the cards drawn so far. */
    int (*short_turn)(const Settings *settings, const State *state);
    /* Adds to an empty list what is worth noticing in a game that is not over, whoever decides. Once their weights have
     * been learned, search goes by them in place of `drill` and `evaluate`. */
    void (*features)(const Settings *settings, const State *state, FeatureList *list);
    const FeatureRun *feature_runs;
} SearchPart;

typedef struct Autoplay Autoplay;

typedef struct RuleSet {
    const char *name;
    size_t settings_size, state_size;
    /* Each table ends with {0} or null. */
    const Field *settings_fields, *state_fields;
    const Verb *verbs;
    const Rule *rules;
    const char *const *reasons; /* the ways in which a game can end */
    const Measure *measures;
    /* The labels of the routine throws and draws, which a player with their own dice may leave to Sandtable. May be
     * null. */
    const char *const *small_throws;

    /* For rules that come from a rulebook, and otherwise null: what their settings begin as, before any are read. */
    void (*blank)(const struct RuleSet *rules, Settings *settings);
    /* Checks that the settings make sense together, naming the one at fault with fail_at, and works out whatever can
     * be known before play. Each field is already within its own range. */
    bool (*prepare)(Settings *settings, Arena *arena, Error *error);
    Side (*side)(const Settings *settings, int side);
    /* The opening position, into zeroed state. Anything to be diced is left to the first steps. */
    void (*set_up)(const Settings *settings, State *state);

    /* Who decides next. */
    int (*pending)(const Settings *settings, const State *state);
    /* Where a side or a battle is pending: from 1 to MOST_ORDERS legal orders. These are all that an automatic player
     * chooses from, so leave out any that only a person should give. On a measured table, list a useful few. */
    int (*list_orders)(const Settings *settings, const State *state, Order *orders);
    /* The one validator, where a side or a battle is pending. Each argument is already within its field's range. */
    bool (*check_order)(const Settings *settings, const State *state, Order order, Error *error);
    /* Makes one step with a legal order, and returns who decides next. `log` may be null. */
    int (*apply)(const Settings *settings, State *state, Order order, Dice *dice, Log *log);
    /* Makes steps until the game is over, a battle or a side with POLICY_STOP is pending, or the steps run out, and
     * returns who decides next. RULE_SET, in kernel/playout.h, writes it. */
    int (*playout)(const Settings *settings, State *state, Autoplay *playout);
    /* Once the game is over. `readings` has a place for each measure. */
    Outcome (*outcome)(const Settings *settings, const State *state, Reading *readings);

    /* What a step came to, in a few words: odds are merged on them. Returns whether the order did what it was for. */
    bool (*describe)(const Settings *settings, const State *before, Order order, const State *after, Text *text);
    /* Whether a step stopped short of its throw to ask the other side something, such as whether to take cover. Odds
     * then play on with drill's answer, so that they describe the result. May be null. */
    bool (*awaits_reply)(const Settings *settings, const State *before, const State *after);
    /* The rule set's own rule of thumb for the side that decides. `reason` may be null. */
    Order (*drill)(const Settings *settings, const State *state, Random *random, Text *reason);
    /* Adds to a scene that holds some legal orders, as a rule those listed, and nothing else. */
    void (*scene)(const Settings *settings, const State *state, Scene *scene);
    void (*sheet)(const Settings *settings, Sheet *sheet);
    /* The markers, cards and tracks of a printed kit. May be null. */
    void (*kit)(const Settings *settings, Kit *kit);

    /* What holds in every position. A saved or edited position has had only its fields' ranges checked, and whatever
     * passes here must be safe to play from. */
    bool (*invariants)(const Settings *settings, const State *state, Error *error);
    /* Draws the consequences of a player's having changed fields of a position by hand, such as joining forces that
     * now share a place. It runs before `invariants`, and leaves a sound position as it is. May be null. */
    void (*edit)(const Settings *settings, State *state);

    /* The number of the turn that is under way, from 1, or 0 before the first: house-rule cards go by it. They are
     * played as it begins, so the end of one side's turn must leave alone any mark that the other's units have acted.
     */
    int (*turn)(const Settings *settings, const State *state);

    /* Whether dice have yet to settle the ground or the armies, so that it is too soon to set out a table. May be null.
     */
    bool (*is_dicing)(const Settings *settings, const State *state);

    /* One record in the state that `state_fields` leaves out, for what a side keeps to itself. It is saved, and never
     * shown or edited. Any values within its fields' ranges must be safe to play from. May be null. */
    const Field *secrets;
    /* Wipes out all that only `side` knows, and leaves a position that can be played on. May be null. */
    void (*forget)(const Settings *settings, State *state, int side);
    /* Whether units are hidden under these settings. May be null. */
    bool (*has_fog)(const Settings *settings);
    /* Comes for each side before every step, until it returns true. It makes up the side's secrets as soon as it can,
     * from that side's own random numbers, and only once. It changes nothing else. May be null. */
    bool (*conceal)(const Settings *settings, State *state, int side, bool automatic, Random *random);

    /* The optional parts. */
    const GeneralPart *general;   /* null unless it is a land battle */
    const ClerkPart *clerk;       /* null unless the player's own book settles moving and fighting */
    const CampaignPart *campaign; /* null unless the game stops for battles */
    const BattlePart *staging;    /* null unless it can fight a campaign's battles */
    SearchPart search;
    const Guide *guide;               /* for playtests; may be null */
    const struct MapKit *map_kit;     /* kernel/map_kit.h, for the map editor; null without a board */
    const struct PieceKit *piece_kit; /* kernel/piece_kit.h, for house-rule cards; null without pieces */
    int lab_games; /* how many the lab plays unless told: about a second's worth, for drill on one core. 0 is 2,000. */
} RuleSet;

/* Whether there is an order to give. */
static inline bool decider_gives_orders(int decider)
{
    return decider >= 0 || decider == DECIDER_BATTLE;
}

/* Lets any general of a side that is about to decide bring his plan up to date. */
static inline void rule_set_think(const RuleSet *rules, const Settings *settings, State *state, int side,
                                  Random *random)
{
    if (rules->general)
        rules->general->think(settings, state, side, random);
}

/* The rules that can fight a campaign's battles; all null if there are none. */
static inline BattleRules battle_rules_of(const RuleSet *rules, const Settings *settings)
{
    return rules->campaign ? rules->campaign->rules(settings) : (BattleRules){0};
}

/* Whether a legal order gives a campaign the result of its pending battle. */
static inline bool rule_set_settles_battle(const RuleSet *rules, const Settings *settings, const State *state,
                                           Order order)
{
    return rules->campaign && rules->pending(settings, state) == DECIDER_BATTLE &&
           (order.verb == NO_VERB || !rules->verbs[order.verb].preliminary);
}

/* Whether a player could give an order with this verb, under these settings. */
bool rule_set_has_verb(const RuleSet *rules, const Settings *settings, const Verb *verb);
/* Never null, though all of its parts may be. */
const Guide *rule_set_guide(const RuleSet *rules);
/* What a guide counts strength in, to agree with an amount: "point of damage", "stands". The second has the amount too.
 */
const char *guide_harm_noun(Arena *arena, const Guide *guide, int amount);
const char *guide_harm_text(Arena *arena, const Guide *guide, int amount);
/* One of the `reasons` in words: "An army breaks". Null past the last, and for one that only a person brings about. */
const char *rule_set_ending(const RuleSet *rules, int reason);
/* The place of a rule in the rule set's table, or -1. */
int rule_set_find_rule(const RuleSet *rules, const char *name);
State *rule_set_opening(const RuleSet *rules, const Settings *settings, Arena *arena);
/* For a position that has been read afresh from its fields: gives it the secrets of the one that it stands for. */
void rule_set_keep_secrets(const RuleSet *rules, const State *from, State *to);
bool rule_set_has_fog(const RuleSet *rules, const Settings *settings);
/* A position as it is known to some sides, with a bit for each. It is a copy, unless there is nothing to forget. */
const State *rule_set_known_to(const RuleSet *rules, const Settings *settings, const State *state, unsigned sides,
                               Arena *arena);
/* For a position that has been changed by hand: runs `edit`, and then `invariants`. */
bool rule_set_settle(const RuleSet *rules, const Settings *settings, State *state, Error *error);
Scene rule_set_scene(const RuleSet *rules, const Settings *settings, const State *state, Arena *arena);
/* The same, with these legal orders in place of those that are listed. */
Scene rule_set_scene_offering(const RuleSet *rules, const Settings *settings, const State *state, const Order *orders,
                              int count, Arena *arena);
/* A scene that is sure to have only its pieces, and may be much quicker to make. */
Scene rule_set_pieces(const RuleSet *rules, const Settings *settings, const State *state, Arena *arena);
/* A scene that is `in_words`, and offers no orders. */
Scene rule_set_scene_in_words(const RuleSet *rules, const Settings *settings, const State *state, Arena *arena);
