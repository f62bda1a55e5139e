/* Orders and procedures. */
#include "scenario/fold.h"
#include "workshop/sentences/book/forms.h"
#include "workshop/sentences/walk.h"

static bool begin_order(Walk *walk, const Node *map, Slot *slot)
{
    (void)slot;
    walk->situation = part_of(map, "at") ? of_attack : of_order;
    return false;
}

static const Form need_form = {
    SLOTS({"that", SLOT_CONDITION, "%", "What must be so", .needed = true},
          {"or", SLOT_WORDING, "\nIf not, the player is told %", "What to say if it is not so", .aside = true},
          {"rule", SLOT_WORDING, "\nThe sheet says %", "Its words on the sheet", .aside = true}),
    .shorthand = "that"};

static const Form further_form = {SLOTS(
    {"by", SLOT_AMOUNT, "it may go further by %", "How much further", .needed = true},
    {"along", SLOT_CONDITION, ", if all the way %", "What must be so all the way", .needed = true},
    {"if", SLOT_CONDITION, "; but only if %", "A condition"},
    {"words", SLOT_TEXT, "\nThe log calls this %", "Its words in the log", .aside = true}, TITLE_SLOT, EVENT_SLOT)};

static const Form order_form = {
    SLOTS({NULL, SLOT_KEY, "a unit may be ordered to %", "Its name, in one word"}, {.adapt = begin_order},
          {"at", SLOT_PICK, ", aimed at %", "A target", .ready = "an enemy",
           .picks = PICKS({"an enemy", "an enemy"}, {"a friend", "a friend"})},
          {"to", SLOT_PICK, ", changing to %", "A change of facing or formation",
           .picks = PICKS({"another formation", "another formation"}, {"another facing", "another facing"})},
          {"when", SLOT_PICK, "\nIt happens %", "Have it happen by itself", .ready = "the turn closes",
           .picks = PICKS({"ordered", "when it is ordered"}, {"the turn closes", "by itself, as the turn closes"})},
          {"moves", SLOT_AMOUNT, "\nThe distance that it may move is %", "A move", .situation = &of_order},
          {"range", SLOT_AMOUNT, "\nIt reaches as far as %", "A range", .situation = &of_order},
          {"arc", SLOT_CONDITION, "\nThe target must be in front of it^%", "When the target must be in front",
           .picks = ALWAYS_OR_NEVER},
          {"sight", SLOT_CONDITION, "\nIt must see the target^%", "When it must see the target",
           .picks = ALWAYS_OR_NEVER},
          {"then", SLOT_SEVERAL, "\nAfterwards it may at once %", "A free order afterwards",
           .item = &(const Slot){NULL, SLOT_PICK, .label = "Which order", .names = ORDER_NAMES},
           .offers = READY({"$", "$", .names = ORDER_NAMES}), .adds = "Add a free order"},
          {"further", SLOT_BELOW, "A longer move", "A longer move", .ready = "{by: 1, along: yes}",
           .form = &further_form},
          {"prefer", SLOT_LIST, "For choice, it ends where", "Where it prefers to end",
           .form = FORM({ITSELF, SLOT_CONDITION, "%", "What it prefers", .needed = true}),
           .offers = READY({"A condition", "?", .opens = ITSELF}), .adds = "Add a preference"},
          {"needs", SLOT_LIST, "Only if", "A condition for giving it", .form = &need_form,
           .offers = READY({"A condition", "?", .opens = ITSELF}), .adds = "Add a condition"},
          {"steps", SLOT_STEPS, "What happens", .needed = true},
          {"help", SLOT_TEXT, "\n%", "A sentence of help", .aside = true},
          {"words", SLOT_TEXT, "\nThe log calls it %", "Its words in the log", .aside = true}, TITLE_SLOT,
          {"count", SLOT_TEXT, "\nThe lab counts it among the %", "Have the lab count it", .aside = true,
           .names = TALLY_NAMES},
          REPORT_SLOT),
    .forgets = true};

const Slot orders_slot = {
    "orders", SLOT_NAMED, .form = &order_form,
    .offers =
        READY({"A move", "{moves: 1}", .name = "march"},
              {"A shot at an enemy", "{at: an enemy, range: 3, steps: [{dice: d6, need: 5+, harms: target}]}",
               .name = "volley"},
              {"A charge", "{at: an enemy, moves: 2, steps: [{dice: d6, need: 4+, harms: target}]}", .name = "rush"},
              {"Help for a friend", "{at: a friend, steps: [{piece: target, regain: 1}]}", .name = "aid"},
              {"Something that a unit does where it stands", "{steps: [{regain: 1}]}", .name = "rest"},
              {"A turn on the spot", "{to: another facing}", .name = "wheel"},
              {"A change of formation", "{to: another formation}", .name = "reform"}),
    .adds = "Add an order"};

/* Procedures */

static const Node *procedure_in_full(Walk *walk, const Node *node)
{
    Node *map = node_new(walk->arena, NODE_MAP, node->origin);
    node_put(walk->arena, map, node_text(walk->arena, "steps", node->origin), node, NULL);
    return part_of(node, "takes") ? node : map;
}

static bool begin_procedure(Walk *walk, const Node *map, Slot *slot)
{
    (void)slot;
    const Node *takes = part_of(map, "takes");
    walk->situation = of_attack;
    for (int i = 0; takes && takes->kind == NODE_MAP && i < takes->entries.count; i++) {
        const char *kind = fold(walk->arena, takes->entries.at[i].value->text);
        walk_name_value(walk, takes->entries.at[i].folded,
                        name_matches(kind, "yes or no") ? KIND_FLAG
                        : name_matches(kind, "a place") ? KIND_PLACE
                                                        : KIND_NUMBER,
                        NULL);
    }
    return false;
}

static const Form taken_form = {
    SLOTS({NULL, SLOT_KEY, "%", "Its name"}, {ITSELF, SLOT_PICK, ", which is %", "What it is", .needed = true,
                                              .plain_picks = NAMES("a number", "yes or no", "a place")})};

static const Form procedure_form = {
    SLOTS({NULL, SLOT_KEY, "a unit may have to %", "Its name, best a verb"}, {.adapt = begin_procedure},
          {"takes", SLOT_NAMED, "It is given", "Something that it is given", .form = &taken_form,
           .offers = READY({"A number", "a number", .name = "amount", .unsettles = true},
                           {"Yes or no", "yes or no", .name = "severe", .unsettles = true},
                           {"A place", "a place", .name = "spot", .unsettles = true}),
           .adds = "Add something that it is given"},
          {"steps", SLOT_STEPS, "What happens", .needed = true}),
    .in_full = procedure_in_full, .forgets = true};

const Slot procedures_slot = {
    "procedures", SLOT_NAMED, .form = &procedure_form,
    .offers = READY({"A test of morale", "[{dice: 2d6, need: 6+, fail: [{retreat: 1}]}]", .name = "test its nerve"},
                    {"One with no steps yet", "[]", .name = "react"}),
    .adds = "Add a procedure"};
