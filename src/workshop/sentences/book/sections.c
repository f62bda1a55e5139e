/* A rulebook's sections, and the sentences of its smaller parts. */
#include "workshop/sentences/book/forms.h"
#include "workshop/sentences/walk.h"

const Situation of_side = {0}, of_unit = {true}, of_order = {true, .in_order = true}, of_attack = {true, true, true};

static const Form about_form = {
    SLOTS({"rulebook", SLOT_TEXT, "these rules are called %", "Their title", .needed = true},
          {"about", SLOT_TEXT, "\nAbout them: %", "A few words about them", .needed = true},
          {"credit", SLOT_TEXT, "\nWhose work they are: %", "Whose work they are", .needed = true},
          {"format", SLOT_NUMBER, "\nThe file is in format %", .aside = true})};

/* The board */

static bool is_of_squares(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk;
    return part_of(map, slot->key) || !part_of(map, "cells") || !name_matches(part_of(map, "cells")->text, "hexes");
}

static const Form table_form = {
    SLOTS({NULL, SLOT_WORDS, "the table is made"},
          {"columns", SLOT_NUMBER, ", % across", "How many across", .stand_in = "12"},
          {"rows", SLOT_NUMBER, ", % deep", "How many deep", .stand_in = "8"},
          {"square", SLOT_NUMBER, ", with % inches to each", "The size of each, in inches", .stand_in = "4"},
          {"open", SLOT_PICK, "\nIts open ground is %", "Its open ground", .names = GROUND_NAMES},
          {"river", SLOT_PICK, "\nIts rivers are of %", "What its rivers are made of", .names = GROUND_NAMES},
          {"crossings", SLOT_SEVERAL, "\nThey are crossed by %", "What crosses its rivers",
           .item = &(const Slot){NULL, SLOT_PICK, .label = "Which ground", .names = GROUND_NAMES},
           .offers = READY({"$", "$", .names = GROUND_NAMES}), .adds = "Add a crossing"})};

static const Form board_form = {
    SLOTS({"board", SLOT_RECORD, .needed = true,
           .form = FORM({"cells", SLOT_PICK, "the board is of %", "Squares or hexes", "squares", .needed = true,
                         .picks = PICKS({"squares", "squares"}, {"hexes", "hexes", "{diagonals: remove}"})},
                        {"diagonals", SLOT_PICK, ", and a step %", "Diagonals", "no", .needed = true,
                         .picks = YES_OR_NO("may be diagonal", "is never diagonal"), .adapt = is_of_squares},
                        {"facing", SLOT_PICK, "\nUnits %", "Facing", "no", .needed = true,
                         .picks = YES_OR_NO("have a front, flanks and a rear", "face every way")},
                        {"zones_of_control", SLOT_PICK, "\nA move %", "Zones of control", "no", .needed = true,
                         .picks = YES_OR_NO("ends as soon as it is beside an enemy", "may go past an enemy")},
                        {"defences", SLOT_PICK, "\nA scenario may put out %", "Defences", .plain_picks = work_names},
                        {"look", SLOT_PICK, "\nIts look is %", "The look of the board", "antique", .needed = true,
                         .plain_picks = style_names},
                        {"table", SLOT_BELOW, "For a campaign's battles", "The table for a campaign's battles",
                         .ready = "{columns: 12, rows: 8}", .form = &table_form})})};

/* Terms, dice and tallies */

static const Node *term_in_full(Walk *walk, const Node *node)
{
    Node *map = node_new(walk->arena, NODE_MAP, node->origin);
    node_put(walk->arena, map, node_text(walk->arena, "is", node->origin), node, NULL);
    return part_of(node, "is") && !part_of(node, "by") ? node : map;
}

static bool adapt_term(Walk *walk, const Node *map, Slot *slot)
{
    if (glossary_read(walk->of->glossary, walk->situation, part_of(map, "is")->text, -1).kind == KIND_FLAG) {
        slot->kind = SLOT_CONDITION;
        slot->words = " means that %";
    }
    return true;
}

static const Form term_form = {
    SLOTS({NULL, SLOT_KEY, "%", "Its name"},
          {"is", SLOT_PHRASE, " is %", "What it means", .needed = true, .adapt = adapt_term},
          {"says", SLOT_TEXT, "\nThe sheet says that a unit %", "What is said of a unit that it fits", .aside = true},
          {"means", SLOT_WORDING, "\nThe sheet explains it as %", "Your own words for the sheet", .aside = true}),
    .in_full = term_in_full};

static const Form terms_form = {
    SLOTS({"terms", SLOT_NAMED, .needed = true, .form = &term_form, .situation = &of_attack,
           .offers = READY({"A condition", "?", .name = "worn"}, {"A number", "unit.strength", .name = "weight"},
                           {"A number that depends on a condition", "[{if: ?, is: 2}, {is: 1}]", .name = "bonus dice"},
                           {"A table by the distance", "{by: distance, 1: 4, 2-3: 2, 4+: 1}", .name = "effect"}),
           .adds = "Add a term"})};

static const Form dice_form = {
    SLOTS({"dice", SLOT_NAMED, .needed = true,
           .form = FORM({NULL, SLOT_KEY, "the % die", "Its name"},
                        {ITSELF, SLOT_SEVERAL, " has the faces %", .needed = true,
                         .item = &(const Slot){NULL, SLOT_NAME, .label = "This face"},
                         .offers = READY({"Another face", "blank", .opens = ITSELF}), .adds = "Add a face"}),
           .offers = READY({"A die with symbols", "[hit, hit, flag, miss, miss, miss]", .name = "combat"}),
           .adds = "Add a die"})};

static const Form tallies_form = {SLOTS(
    {"tallies", SLOT_NAMED, .needed = true,
     .form = FORM({NULL, SLOT_KEY, "%", "Its name"}, {ITSELF, SLOT_TEXT, ": %", "A sentence about it", .needed = true}),
     .offers = READY({"Something to count", "How often it happens in a game.", .name = "routs"}),
     .adds = "Add something to count"})};

/* Victory */

static bool may_be_won(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk;
    return part_of(map, slot->key) || !part_of(map, "draw");
}

#define MAJOR_SLOT(words) \
    { \
        "major", SLOT_CONDITION, words, "When it is a major victory", .picks = ALWAYS_OR_NEVER \
    }

static const Form result_form = {
    SLOTS({NULL, SLOT_KEY, "%", "Its name"},
          {"win", SLOT_CONDITION, ": a side wins^%", "When a side wins", .needed = true, .adapt = may_be_won},
          {"draw", SLOT_PICK, ": anything else is %", .picks = YES_OR_NO("a draw", "not a draw")},
          MAJOR_SLOT("\nIt is a major victory^%"), TITLE_SLOT,
          {"text", SLOT_WORDING, "\nThe game ends with %", "The last line of the game", .aside = true},
          {"report", SLOT_WORDING, "\nA report says %", "Its words in a report", .aside = true,
           .help = "It may have the blanks <winner>, <loser> and <prizes>."}),
    .shorthand = "win"};

#define ON_OBJECTIVES "{win: side.objectives > enemy.objectives}"
#define ON_UNITS "{win: side.units_left > enemy.units_left}"

static const Form victory_form = {SLOTS(
    {"victory", SLOT_RECORD, .needed = true,
     .form =
         FORM({NULL, SLOT_WORDS, "the battle ends after its last turn, or when a side has no units left"},
              {"ends", SLOT_CONDITION, "\nIt also ends when, of either side, %", "Another way for it to end"},
              MAJOR_SLOT("\nAny victory is a major one^%"),
              {"results", SLOT_PICK, "\nIt is won by %", "How it is won", "usual", .adapt = slot_is_not_there,
               .picks = PICKS({"usual", "more objectives, or else more units"},
                              {"{objectives: " ON_OBJECTIVES ", units: " ON_UNITS "}", "a list of my own"})},
              {"results", SLOT_NAMED, "The first of these that is true of just one side decides it",
               .form = &result_form, .adapt = slot_is_there,
               .offers = READY({"Breaking the enemy's army", "{win: enemy.percent_lost >= 50}", .name = "rout"},
                               {"Holding more objectives", ON_OBJECTIVES, .name = "ground held"},
                               {"Having more units left", ON_UNITS, .name = "survivors"},
                               {"Scoring more points", "{win: side.points > enemy.points}", .name = "points scored"},
                               {"Words for a draw", "{draw: yes, text: The battle is drawn.}", .name = "stalemate"}),
               .adds = "Add a result"})})};

/* The whole */

#define BLOCKS(...) ((const Block[]){__VA_ARGS__, {0}})

static const Section sections[] = {
    {"troops", "Troops",
     BLOCKS({"Types of troops", "Troops", &types_form, .bears_on_odds = true},
            {"What every type has", NULL, &type_traits_form,
             .help = "These do nothing until an order, a modifier or a step uses them."},
            {"Every unit", "The board", &units_form}, {"Markers and counters", NULL, &kept_form},
            {"Formations", NULL, &formations_form, .help = "The first is the usual one."})},
    {"board", "Board",
     BLOCKS({"The board", "The board", &board_form},
            {"Kinds of ground", "Terrain", &terrain_form, .help = "The first is the open one.", .bears_on_odds = true},
            {"What every kind of ground has", NULL, &ground_traits_form})},
    {"turn", "Turn", BLOCKS({"The turn", "The turn", &turn_form})},
    {"orders", "Orders",
     BLOCKS({"$", "$", .each = &orders_slot, .bears_on_odds = true},
            {"To $", "To $", .each = &procedures_slot, .bears_on_odds = true,
             .help = "A procedure is a list of steps with a name, which any order can use."},
            {"Dice with symbols", NULL, &dice_form})},
    {"terms", "Terms",
     BLOCKS({"Settings", NULL, &settings_form, .help = "Values with names, which a scenario or the lab can change."},
            {"Terms and tables", "Terms", &terms_form, .bears_on_odds = true,
             .help = "Conditions and numbers with names, for use in any rule."})},
    {"victory", "Victory", BLOCKS({"Victory", "Victory", &victory_form})},
    {"title", "Title", BLOCKS({"Title", NULL, &about_form}, {"What the lab counts", NULL, &tallies_form})},
    {0},
};

const Grammar rulebook_grammar = {sections, &step_form, (const Form *const[]){STEP_ACTIONS, NULL},
                                  (const Ready *const[]){ready_throws, ready_effects, ready_structures, NULL},
                                  (const ReadyPhrase *const[]){ready_conditions, ready_amounts, NULL}};
