/* The things that a rulebook declares: settings, troops, ground, markers, counters and formations. */
#include "scenario/fold.h"
#include "workshop/sentences/book/forms.h"
#include "workshop/sentences/walk.h"

static const Situation of_settings = {.limited = true};
static const Situation of_type = {true, .limited = true, .reads = READS_TYPE};
static const Situation of_type_and_ground = {true, .limited = true, .reads = READS_TYPE | READS_GROUND};
static const Situation of_own = {true, .limited = true, .reads = READS_TYPE | READS_KEPT};
static const Situation of_own_and_ground = {true, .limited = true, .reads = READS_TYPE | READS_KEPT | READS_GROUND};

static const BoxPick yes_or_no[] = {{"yes", "yes"}, {"no", "no"}, {0}};

/* Things with values */

static const char *const engines_own[] = {"turns", "impassable", "restricted", "stops", "blocks_sight", NULL};

/* What kind of box it is follows from the value. */
static bool adapt_usual(Walk *walk, const Node *map, Slot *slot)
{
    const Node *value = part_of(map, "is"), *names = part_of(map, "one_of");
    const char *text = value ? fold(walk->arena, value->text) : "";
    Strings picks = {0};
    for (int i = 0; names && i < names->entries.count; i++)
        vector_add(walk->arena, &picks, names->entries.at[i].value->text);
    vector_add(walk->arena, &picks, NULL);
    if (names || name_find(NAMES("yes", "no", "true", "false"), text) >= 0) {
        slot->kind = SLOT_PICK;
        slot->plain_picks = picks.at;
        slot->picks = names ? NULL : yes_or_no;
    } else if (slot->kind == SLOT_NUMBER && strchr(text, 'd')) {
        slot->kind = SLOT_DICE;
    }
    return value || names;
}

static bool is_a_number(Walk *walk, const Node *map, Slot *slot)
{
    Slot usual = {.kind = SLOT_NUMBER};
    bool numeric = adapt_usual(walk, map, &usual) && usual.kind == SLOT_NUMBER;
    slot->stand_in = numeric ? part_of(map, "is")->text : NULL;
    return numeric || part_of(map, slot->key);
}

#define RENAMING "These rules follow a new name, but a scenario that uses the old one must be changed too."
#define NAME_SLOT \
    { \
        NULL, SLOT_KEY, "%", "Its name", .help = RENAMING \
    }
#define TRAIT_NAME_SLOT \
    { \
        NULL, SLOT_KEY, "%", "Its name", .help = RENAMING, .own_names = engines_own \
    }
#define RANGE_SLOTS \
    {"one_of", \
     SLOT_SEVERAL, \
     ", out of %", \
     .item = &(const Slot){NULL, SLOT_NAME, .label = "A name that it may be"}, \
     .offers = READY({"Another name", "other kind", .opens = ITSELF}), \
     .adds = "Add a name"}, \
        {"from", SLOT_NUMBER, ", at least %", "Its least", .adapt = is_a_number}, \
    { \
        "to", SLOT_NUMBER, ", at most %", "Its most", .adapt = is_a_number \
    }
#define WORDS_SLOTS \
    {"label", SLOT_TEXT, "\nThe sheet calls it %", "What the sheet calls it", .aside = true}, \
        {"says", SLOT_TEXT, "\nOf one that has it, the sheet says that it %", "What is said of one that has it", \
         .aside = true}, \
    { \
        "help", SLOT_TEXT, "\n%", "A sentence about it", .aside = true \
    }
#define MUST_SLOT(where) \
    { \
        "must", SLOT_BELOW, \
            .label = "A check on its value", .ready = "{be: yes, or: This value is not allowed.}", \
            .form = FORM({"be", SLOT_CONDITION, "a scenario is allowed only^%", "What must be so", .needed = true}, \
                         {"or", SLOT_WORDING, "\nOtherwise it is told %", "What is wrong", .needed = true}), \
            .situation = (where) \
    }
#define UNTIL_SLOT(words) \
    { \
        "until", SLOT_PICK, words, "When it wears off", \
            .picks = PICKS({"its turn ends", "as its side's turn ends"}, \
                           {"its next turn", "as its side's next turn opens"}) \
    }
#define USUAL_SLOT(words) \
    { \
        "is", SLOT_NUMBER, words, "Its value", .needed = true, .adapt = adapt_usual \
    }
#define TRAIT_FORM(...) (&(const Form){SLOTS(TRAIT_NAME_SLOT, __VA_ARGS__, WORDS_SLOTS), .shorthand = "is"})
#define A_NAME "{is: ordinary, one_of: [ordinary, special]}"

const Form settings_form = {
    SLOTS({"settings", SLOT_NAMED, .needed = true,
           .form = TRAIT_FORM(USUAL_SLOT(" is %"), RANGE_SLOTS, MUST_SLOT(&of_settings)),
           .offers = READY({"A number", "1", .name = "bonus"}, {"A score to reach", "4+", .name = "to hit"},
                           {"A percentage", "50%", .name = "breaking point"}, {"Dice", "d6", .name = "morale dice"},
                           {"Yes or no", "no", .name = "night"}, {"One of several names", A_NAME, .name = "weather"},
                           {"The number of turns", "15", .name = "turns", .keeps_name = true}),
           .adds = "Add a setting"})};

const Form type_traits_form = {SLOTS(
    {"types_have", SLOT_NAMED, .needed = true,
     .form = TRAIT_FORM(USUAL_SLOT(" is usually %"), RANGE_SLOTS, MUST_SLOT(&of_type)),
     .offers = READY({"Yes or no", "no", .name = "elite"}, {"A number", "0", .name = "skill"},
                     {"A modifier, up or down", "+0", .name = "dash"}, {"A score to reach", "4+", .name = "morale"},
                     {"Dice", "d6", .name = "attack dice"}, {"One of several names", A_NAME, .name = "grade"}),
     .adds = "Add something that types have", .given_under = "types"})};

const Form ground_traits_form = {
    SLOTS({"ground_has", SLOT_NAMED, .needed = true, .form = TRAIT_FORM(USUAL_SLOT(" is usually %"), RANGE_SLOTS),
           .offers = READY({"Yes or no", "no", .name = "boggy"}, {"A number", "0", .name = "protection"},
                           {"One of several names", A_NAME, .name = "going"}),
           .adds = "Add something that ground has", .given_under = "terrain"})};

#define WEARS_OFF UNTIL_SLOT(", and goes back to that %")

const Form kept_form = {
    SLOTS({"markers", SLOT_NAMED, "Markers", .needed = true,
           .form = FORM({NULL, SLOT_KEY, "a unit may be marked %", "Its name"}, UNTIL_SLOT(", which comes off %"),
                        {"lasts", SLOT_NUMBER, ", which lasts % turns", "How many turns it lasts"},
                        {"look", SLOT_PICK, "\nIt is drawn as %", "How it is drawn", .aside = true,
                         .picks = PICKS({"none", "nothing at all"}), .plain_picks = marker_names},
                        WORDS_SLOTS),
           .offers = READY({"One that stays until it is cleared", "{}", .name = "shaken"},
                           {"One that comes off as its turn ends", "{until: its turn ends}", .name = "busy"},
                           {"One that lasts some turns", "{lasts: 2}", .name = "stunned"}),
           .adds = "Add a marker"},
          {"units_keep", SLOT_NAMED, "What each unit keeps", .needed = true,
           .form = TRAIT_FORM({"is", SLOT_AMOUNT, " starts as %", "Its value", .needed = true, .situation = &of_type,
                               .adapt = adapt_usual},
                              RANGE_SLOTS, WEARS_OFF,
                              {"in_army_list", SLOT_PICK, "\nAn army list %", "Let an army list give it",
                               .ready = "yes", .picks = YES_OR_NO("gives it, unit by unit", "does not give it")}),
           .offers = READY({"A number", "3", .name = "ammunition"}, {"Yes or no", "no", .name = "blooded"},
                           {"One of several names", A_NAME, .name = "quality"}),
           .adds = "Add a counter for units"},
          {"sides_keep", SLOT_NAMED, "What each side keeps", .needed = true,
           .form = TRAIT_FORM(USUAL_SLOT(" starts as %"), RANGE_SLOTS, WEARS_OFF),
           .offers = READY({"A number", "3", .name = "fate"}, {"Yes or no", "no", .name = "alerted"},
                           {"One of several names", A_NAME, .name = "mood"}),
           .adds = "Add a counter for sides"})};

/* Types and ground: a box for each thing that they have, with the ticks last */

typedef VECTOR(Slot) Slots;

static Slot slot_of_trait(Arena *arena, const Trait *trait)
{
    const Field *field = &trait->field;
    Slot slot = {field->name,     SLOT_NUMBER,         ", $\u00A0%",   names_label(arena, trait),
                 field->fallback, .help = field->help, .needed = true, .plain_picks = field->choices};
    if (field->type == FIELD_THROW) {
        slot.kind = SLOT_DICE;
        slot.usual = prose_filled(arena, field->fallback, '"', "");
    } else if (field->type == FIELD_NUMBER) {
        slot.usual = arena_format(arena, "%s%s", field->fallback,
                                  field->unit == UNIT_NEED      ? "+"
                                  : field->unit == UNIT_PERCENT ? "%"
                                                                : "");
    } else {
        slot.kind = field->type == FIELD_FLAG ? SLOT_TICK : SLOT_PICK;
    }
    return slot;
}

static const Slot *slots_of_traits(Arena *arena, Traits traits, const Slot *own)
{
    Slots slots = {0};
    vector_add(arena, &slots, (Slot)NAME_SLOT);
    for (; own->key; own++)
        vector_add(arena, &slots, *own);
    EACH (const Trait, trait, traits)
        if (trait->field.type != FIELD_FLAG)
            vector_add(arena, &slots, slot_of_trait(arena, trait));
    const char *words = "\n%";
    EACH (const Trait, trait, traits) {
        if (trait->field.type != FIELD_FLAG)
            continue;
        vector_add(arena, &slots, slot_of_trait(arena, trait));
        slots.at[slots.count - 1].words = words;
        words = " %";
    }
    vector_add(arena, &slots, (Slot){0});
    return slots.at;
}

static const Slot *type_slots(Walk *walk, const Node *map)
{
    (void)map;
    return slots_of_traits(
        walk->arena, glossary_book(walk->of->glossary)->type_traits,
        SLOTS({"icon", SLOT_PICK, ": picture %", "Its picture", "musket", .needed = true, .plain_picks = icon_names}));
}

static const Slot *ground_slots(Walk *walk, const Node *map)
{
    (void)map;
    return slots_of_traits(walk->arena, glossary_book(walk->of->glossary)->ground_traits,
                           SLOTS({"symbol", SLOT_TEXT, ": letter %", "Its letter on a map", .needed = true},
                                 {"look", SLOT_PICK, ", drawn as %", "How it is drawn", "rough", .needed = true,
                                  .plain_picks = look_names}));
}

const Form types_form = {SLOTS(
    {"types", SLOT_NAMED, .needed = true,
     .form = &(const Form){.slots_for = type_slots, .button = "Add a special ability", .press = ability_add_offers},
     .offers = READY({"A type of troops", "{icon: musket}", .name = "militia"}), .adds = "Add a type"})};

static bool has_symbol(const Node *terrain, char symbol)
{
    for (int i = 0; terrain && i < terrain->entries.count; i++) {
        const Node *own = part_of(terrain->entries.at[i].value, "symbol");
        if (own && (*own->text == symbol || *own->text == symbol - 'a' + 'A'))
            return true;
    }
    return false;
}

/* A new kind takes the first letter that is free. */
static bool offer_ground(Walk *walk, const Node *map, Slot *slot)
{
    char symbol = 'a';
    while (symbol < 'z' && has_symbol(part_of(map, slot->key), symbol))
        symbol++;
    Ready offers[2] = {
        {"A kind of ground", arena_format(walk->arena, "{symbol: %c, look: rough}", symbol), .name = "heath"}};
    slot->offers = arena_copy(walk->arena, offers, sizeof offers);
    return true;
}

const Form terrain_form = {
    SLOTS({"terrain", SLOT_NAMED, .needed = true, .form = &(const Form){.slots_for = ground_slots},
           .adds = "Add a kind of ground", .adapt = offer_ground})};

/* Units and formations */

static const Form strength_form = {
    SLOTS({"full", SLOT_AMOUNT, "a unit's full strength is %", "Its full strength", "1", .needed = true,
           .situation = &of_type},
          {"takes", SLOT_NAME, ", counted & %", "What is counted", "hits", .needed = true,
           .verbs = PICKS({"takes", "up, as it takes"}, {"has", "down, as it loses"})})};

const Form units_form = {SLOTS(
    {"units", SLOT_RECORD, .needed = true,
     .form = FORM(
         {"strength", SLOT_PICK, "a unit is destroyed by %", "What destroys a unit", "one", .adapt = slot_is_not_there,
          .picks = PICKS({"one", "one hit"}, {"{full: 4, takes: hits}", "hits that mount up"},
                         {"{full: 4, has: figures}", "losing all its figures"})},
         {"strength", SLOT_RECORD, .label = "Strength, so that one hit destroys a unit", .form = &strength_form,
          .adapt = slot_is_there},
         {"step_cost", SLOT_AMOUNT, "\nEach step of a move costs %", "What a step of a move costs",
          .situation = &of_type_and_ground},
         {"enters_restricted", SLOT_CONDITION, "\nIt may enter restricted ground^%", "Who may enter restricted ground",
          .picks = ALWAYS_OR_NEVER, .situation = &of_type},
         {"moves_over_units", SLOT_CONDITION, "\nIt may pass over other units^%", "Who may pass over other units",
          .picks = ALWAYS_OR_NEVER, .situation = &of_own},
         {"all_round", SLOT_CONDITION, "\nIt has no flanks^%", "When it has no flanks", .picks = ALWAYS_OR_NEVER,
          .situation = &of_own_and_ground},
         {"sees_over_units", SLOT_CONDITION, "\nIt sees over other units^%", "When it sees over other units",
          .picks = ALWAYS_OR_NEVER, .situation = &of_own_and_ground},
         {"individual", SLOT_CONDITION, "\nIt is one figure with a name^%", "Who is one figure with a name",
          .picks = ALWAYS_OR_NEVER, .situation = &of_type},
         {"drawn_as", SLOT_NAMING, "\nThe way it is drawn is %", "How it is drawn", .plain_picks = ranks_names,
          .situation = &of_own},
         {"stars", SLOT_AMOUNT, "\nThe stars on its counter are %", "Stars on its counter", .situation = &of_own})})};

const Form formations_form = {SLOTS(
    {"formations", SLOT_PICK, "units have %", "Formations", "none", .adapt = slot_is_not_there,
     .picks = PICKS({"none", "no formations"}, {"{line: {}, column: {}}", "formations, such as line and column"})},
    {"formations", SLOT_NAMED, .adapt = slot_is_there,
     .form = FORM(
         {NULL, SLOT_KEY, "a unit may be in %", "Its name", .help = RENAMING},
         {"if", SLOT_CONDITION, "^%", "Who may form it", .leads = true, .situation = &of_type},
         {"hint", SLOT_TEXT, "\nIts button says %", "A hint for its button", .aside = true},
         {"drawn_as", SLOT_PICK, "\nIt is drawn as %", "How it is drawn", .aside = true, .plain_picks = ranks_names}),
     .offers = READY({"A formation", "{}", .name = "square"}), .adds = "Add a formation"})};
