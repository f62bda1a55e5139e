/* A rulebook: the rules of a battle on a grid, as scenario/rulebook/ has read them from a file. To everything else it
 * is one more RuleSet. docs/rulebooks.md says what each part means to a player. A game's house-rule cards have one
 * too, which holds only their phrases and the names that those may use. */
#pragma once

#include "house/step.h"
#include "wargame/deployment.h"

enum {
    MOST_BOOK_SETTINGS = 64,
    MOST_SETTING_DICE = 16,
    MOST_TYPE_TRAITS = 32,
    MOST_TYPE_DICE = 4,
    MOST_GROUND_TRAITS = 16,
    MOST_KEPT = 16, /* by a unit, and by a side */
    MOST_FORMATIONS = 6,
    MOST_BOOK_ORDERS = 16,
    MOST_TALLIES = 12,
    MOST_CARD_KINDS = 24,
    MOST_CARDS = 120,
    MOST_IN_HAND = 10,
    MOST_OPTIONS = 32,
    MOST_EVENTS = 68,
    MOST_ROLES = 8,
    MOST_TURNS = 99,
    MOST_MOVE = 12,
    MOST_COUNTER = 99,
    MOST_NUMBER = 9999,
};

/* Phrases */

/* Where the units that a phrase speaks of are held. Loops and counts take the places after these. */
enum { THE_UNIT, THE_TARGET, NOBODY = MOST_ROLES };

/* The word that one was written with. */
typedef enum { ROLE_UNIT, ROLE_TARGET, ROLE_OTHER } Role;

/* The values in hand that the engine sets. A rulebook's own follow, and the last are drill's. */
enum { VALUE_START, VALUE_CAME_BY, VALUE_HELD, VALUE_ORDER, VALUE_FACED, FIRST_OWN_VALUE, MOST_OWN_VALUES = 48 };

/* What a phrase depends on, besides the settings. */
enum {
    READS_TYPE = 1,   /* a unit's type or formation */
    READS_GROUND = 2, /* the ground that a unit is on */
    READS_KEPT = 4,
    READS_POSITION = 8,
    READS_VALUES = 16,
    READS_START = 32,
    READS_ORDER = 64,
};

/* `number` is the place of any trait or tally. */
typedef enum {
    FACT_SETTING,
    FACT_TURN,
    FACT_TALLY,
    /* Of the unit in `who`. */
    FACT_UNIT,
    FACT_TYPE,
    FACT_OF_TYPE,
    FACT_FORMATION,
    FACT_FACING,
    FACT_KEPT,
    FACT_STRENGTH,
    FACT_FULL_STRENGTH,
    FACT_LOST,
    FACT_ACTED,
    FACT_SECTION,
    FACT_DEPTH,
    /* Of the place in the first part, or else of that unit's. */
    FACT_GROUND,
    FACT_OF_GROUND,
    FACT_DEFENDED,
    FACT_OBJECTIVE,
    FACT_EMPTY,
    FACT_GAP,
    /* Between the first part and the second. */
    FACT_DISTANCE,
    FACT_BESIDE,
    FACT_IN_FRONT,
    FACT_AHEAD,
    FACT_BEHIND,
    FACT_SEES,
    FACT_ENTERS,
    /* Of that unit's side or else the side in hand; or of its enemy. */
    FACT_COUNT, /* those within the second part of the first that fit the third, each held in `number` */
    FACT_UNITS_LOST,
    FACT_UNITS_LEFT,
    FACT_PERCENT_LOST,
    FACT_SIDE_STRENGTH,
    FACT_STRENGTH_LOST,
    FACT_PERCENT_STRENGTH_LOST,
    FACT_OBJECTIVES,
    FACT_POINTS,
    FACT_ATTACKING,
    FACT_SIDE, /* only for a blank, or to say whose something is */
    FACT_SIDE_KEPT,
    /* What `prepare` puts in the place of a phrase that it has worked out for every case. */
    FACT_BY_TYPE,
    FACT_BY_GROUND,
} Fact;

/* Dice are numbered: those of the settings, those of each type, and then those that are written out. */
enum { FIRST_TYPE_DICE = MOST_SETTING_DICE, FIRST_WRITTEN_DICE = FIRST_TYPE_DICE + MOST_STOCKS * MOST_TYPE_DICE };

/* What a rulebook declares */

typedef enum { FOR_GOOD, UNTIL_ITS_TURN_ENDS, UNTIL_ITS_NEXT_TURN, FOR_TURNS } Lasting;
typedef enum { DICE_ANY, DICE_REPEATABLE, DICE_SINGLE } DiceUse;

/* A setting; something that a type or a kind of ground has; or something that a unit or a side keeps. */
typedef struct {
    Field field;
    int slot;         /* among its owner's numbers, or its dice */
    const char *says; /* of one that has this flag: "gives cover" */
    int usual;
    PhraseId start; /* for a unit's, in place of `usual` */
    Lasting lasting;
    int turns;
    bool is_marker;
    bool quiet; /* a marker that is neither drawn nor told of */
    int marker; /* how it is drawn, or -1 */
    int listed; /* its place in a Muster, or -1 */
    DiceUse use;
    PhraseId must;
    Wording refusal;
} Trait;

typedef VECTOR(Trait) Traits;

/* A look-up table, for the sheet. With no `columns`, there is one. */
typedef struct {
    PhraseId rows, columns;
    Strings row_names, column_names;
    VECTOR(PhraseId) cells;
} Chart;

/* A phrase with a name. It is read afresh wherever it is used; this reading is for the sheet. */
typedef struct {
    const char *name, *says;
    PhraseId phrase;
    bool of_side; /* it speaks of no unit */
    Wording means;
    Chart chart;
} BookTerm;

typedef struct {
    const char *name, *hint;
    PhraseId open_to;
    Ranks ranks; /* RANKS_NONE to be drawn as its type is */
} Formation;

typedef struct {
    Step *first;
    const char *name; /* a procedure's */
} Script;

typedef struct {
    PhraseId that;
    Wording refusal, rule; /* either may be empty */
} Requirement;

typedef enum { ORDER_PLAIN, ORDER_MOVE, ORDER_AT, ORDER_FORM, ORDER_FACE } OrderKind;
/* When a requirement can be judged. */
typedef enum { OF_UNIT, OF_TARGET, OF_ARRIVAL, REQUIREMENT_KINDS } RequirementKind;

typedef struct {
    int index;
    const char *name, *help;
    const char *words; /* "shoot at" */
    OrderKind kind;
    bool at_friend;
    bool idle;       /* it does nothing, and so costs nothing */
    bool compulsory; /* it is given by the rules, as a side's turn closes */
    VECTOR(Requirement) needs[REQUIREMENT_KINDS];
    PhraseId moves, range, arc, sight;
    LIST(PhraseId, 4) prefers;
    struct {
        PhraseId by, along, when;
        const char *words;
        int rule;
    } further;
    uint32_t then; /* a bit for each order that may follow it, free */
    Script script;
    int rule, tally;
    bool announced; /* by its first throw */
} BookOrder;

/* Step.manner for a retreat, and a flag to go with it. */
typedef enum { WAY_AWAY, WAY_STRAIGHT_BACK, WAY_AS_IT_CAME, WAY_HOMEWARD, WAY_PICKED = 8 } Way;
/* Step.subject for a change, unless it is a trait's place. A side's has no `piece`, but has `other` for the side. */
enum { CHANGE_OF_FORMATION = -1, CHANGE_OF_ACTED = -2, CHANGE_OF_POINTS = -3 };
/* Step.manner for a loop. */
typedef enum { EACH_UNIT, EACH_FRIEND, EACH_ENEMY, EACH_ANYONE } Each;

typedef struct {
    Name name;
    int copies;
    PhraseId that, units;
    bool ends_turn;
} BookCard;

/* What some faces of a pool of dice buy. */
typedef struct {
    const char *name, *faces_text;
    uint32_t faces, orders; /* a bit for each, with the 1 first */
    bool again;             /* the unit may have another order afterwards */
} Purchase;

/* How units come to act. Each way uses what it needs of this. */
typedef struct {
    const struct Activation *way;
    Script script; /* a throw, whose result is the first own value */
    PhraseId cost, groups, dice, how_many;
    int group_order;
    bool failure_ends_turn, again, names_units;
    LIST(BookCard, MOST_CARD_KINDS) cards;
    LIST(Purchase, MOST_PILES - 1) purchases;
    int rule, second_rule;
} Activating;

typedef struct {
    const char *name, *title, *report;
    PhraseId win, major; /* with no `win`, it is a draw */
    Wording text;
} Result;

/* The engine's own events, whose places in `rules` depend on what the rulebook uses. */
typedef enum {
    EVENT_ARMY_SIZE,
    EVENT_DICED_UNIT,
    EVENT_TURN,
    EVENT_DESTROYED,
    EVENT_END,
    EVENT_NOTE,
    BOOK_EVENTS
} BookEvent;

typedef struct Rulebook {
    RuleSet rules; /* first, so that it stands for the whole */
    const char *title, *about, *credit;

    Tiling tiling;
    Style style;
    bool has_facing, has_zones;
    int work; /* a Work, or -1 */

    Phrases phrases;
    uint64_t unknown; /* a bit for each Fact that they may not use */
    VECTOR(Throw) dice;
    Traits settings; /* the first is the limit of turns */
    Traits type_traits, ground_traits, unit_traits, side_traits;
    const char *const *type_names, *const *ground_names; /* folded */
    const char *formation_names[MOST_FORMATIONS + 1];
    VECTOR(BookTerm) terms;
    LIST(Formation, MOST_FORMATIONS) formations;
    LIST(Measure, MOST_TALLIES) tallies;

    /* Of a unit. Its strength is the first thing that it keeps. */
    PhraseId full_strength, all_round, sees_over_units, flies, individual, nimble, step_cost, drawn_as, grade;
    bool counts_up;
    const char *harm, *nimble_words;

    bool defender_first; /* or on a tie, if there is an initiative throw */
    Script initiative, opens, closes;
    Activating activation;
    LIST(BookOrder, MOST_BOOK_ORDERS) orders;
    VECTOR(Script) procedures;
    VECTOR(const Step *) questions; /* the steps at which a side may be asked */
    Strings options;

    PhraseId ends, major;
    LIST(Result, MOST_REASONS) results;

    VECTOR(Rule) events;
    VECTOR(Deed) deeds;
    VECTOR(Fortune) fortunes;
    VECTOR(ModifierTitle) modifier_titles;
    int event_at[BOOK_EVENTS];

    /* From book_finish. */
    BattleKit kit;
    int first_order, end_verb, concede_verb, own_verb, choose_verb, retreat_verb;
    bool has_compulsory, has_timers, keeps_points, keeps_strength_lost;
    int leader_slot; /* of the flag that makes a type a leader, or -1 */
} Rulebook;

static inline bool book_knows(const Rulebook *book, Fact fact)
{
    return !(book->unknown >> fact & 1);
}

/* The defaults of the settings that are lists, as a scenario would write them, and the settings of a bare scenario. */
typedef struct {
    const char *types, *terrain, *table, *blank;
} BookDefaults;

typedef enum { BY_EVERY_UNIT, BY_OBEYING, BY_POINTS, BY_DECK, BY_HAND, BY_POOL, BY_TURNS, BY_BAG } Activated;

/* Indexed by Activated; ends with null. */
extern const char *const book_activation_names[];
void book_activate_by(Arena *arena, Rulebook *book, Activated by);

/* Starts an empty one. */
Rulebook *book_new(Arena *arena);
/* The place of an event, which is added if it is new; or -1 if there are too many. */
int book_event(Arena *arena, Rulebook *book, const char *name, const char *title, bool blow);
/* Makes the tables and hooks of its RuleSet. */
void book_finish(Arena *arena, Rulebook *book, const char *name, BookDefaults defaults);
/* Null if the rules are written in C. */
const Rulebook *book_of(const RuleSet *rules);
/* Makes a position that waits for an order fit another rulebook, with the same board and armies. If `reactivated`, the
 * rest of the turn goes by the new way of activation. */
bool book_carry_over(const Settings *was, const Settings *rules, bool reactivated, State *state, Error *error);
struct Duel;
/* See kernel/duel.h. */
void book_stage_duel(const Settings *rules, struct Duel *duel);
/* The field tables of a type, and of a kind of ground. */
const Field *book_type_fields(Arena *arena, Rulebook *book);
const Field *book_ground_fields(Arena *arena, Rulebook *book);
/* Settings with no values, which serve only for book_in_english. */
Settings *book_unsettled(Arena *arena, const Rulebook *book);
/* A condition as a clause, or any other phrase as a noun, with each setting by its name. */
const char *book_in_english(Arena *arena, Settings *unsettled, PhraseId id, bool of_side);
/* "shoots at", for "shoot at". */
const char *book_third_person(Arena *arena, const char *words);

/* Phrases and steps in English. words/words.h has the rest. */

typedef struct Author Author;

#define CARD_THROW_LABEL "the card"

/* What differs where the steps are a card's. */
typedef struct {
    void *context;
    const char *unit;   /* "ship" */
    const char *target; /* "the attacker" */
    /* The words for a step of the card's own, or for a loop those that lead to its steps. Otherwise null. */
    const char *(*step)(void *context, const Step *step);
} Voice;

/* For one that has no settings, so that each is named and not given as its value. The voice must outlast it. */
Author *book_author_new(const Rulebook *book, const Voice *voice, Sheet *sheet);
/* "its move plus 1". */
const char *book_noun(Author *author, PhraseId id);
/* "the target is not in square". */
const char *book_clause(Author *author, PhraseId id);
/* The clause after some words that lead to it; or nothing, if it is left out or always holds. */
const char *book_proviso(Author *author, const char *lead, PhraseId id);
/* "it loses 1 point", with no full stop. Empty if they do nothing. */
const char *book_steps_in_brief(Author *author, const Step *first);
/* "1 point", for "points". */
const char *book_amount(Author *author, PhraseId amount, const char *things);
/* " (add 1 if it is in cover)", or nothing. */
const char *book_modifiers_in_line(Author *author, const Throwing *throwing);
/* Each adds sentences to a paragraph, which may be ended on the way to make room for a table. */
void book_write_steps(Author *author, Text *text, const Step *first);
/* Ends the paragraph. */
void book_flush(Author *author, Text *text);
