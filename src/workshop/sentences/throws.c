/* How a throw reads, with its modifiers and what follows from it. */
#include "scenario/fold.h"
#include "workshop/sentences/steps.h"
#include "workshop/sentences/walk.h"

const Form report_form = {
    SLOTS({"did", SLOT_TEXT, "\nA report says that it %", "What it did, in a report", .aside = true,
           .help = "Give several, with | between them, and a report takes turns with them."},
          {"as", SLOT_TEXT, "\nA report calls it %", "What it was, in a report", .aside = true})};

static bool divides(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return part_of(map, "divide") || part_of(map, "round");
}

const Form modifier_form = {SLOTS(
    CONDITION_SLOT,
    {"add", SLOT_AMOUNT, " & %", "The modifier", .needed = true,
     .verbs = PICKS({"add", "add"}, {"subtract", "subtract"}, {"times", "multiply by"}, {"divide", "divide by"},
                    {"at_least", "make it at least"}, {"at_most", "make it at most"})},
    {"round", SLOT_PICK, ", rounding %", "Which way to round", "up", .needed = true,
     .picks = PICKS({"up", "up"}, {"down", "down"}), .adapt = divides},
    {"to", SLOT_PICK, ", changing %", "What it changes",
     .picks = PICKS({"need", "the score to reach"}, {"dice", "the number of dice"}, {"hits", "the hits"},
                    {"score", "the score"})},
    {"text", SLOT_WORDING, "\nThe log gives the reason as %", "Its reason, for the log", .aside = true}, TITLE_SLOT,
    {"count", SLOT_TEXT, "\nThe lab counts it among the %", "Have the lab count it", .aside = true,
     .names = TALLY_NAMES},
    REPORT_SLOT)};

const Ready ready_modifiers[] = {
    {"Add 1, if…", "{if: ?, add: 1}", .opens = "if"},
    {"Subtract 1, if…", "{if: ?, subtract: 1}", .opens = "if"},
    {"Double it, if…", "{if: ?, times: 2}", .opens = "if"},
    {"Halve it, if…", "{if: ?, divide: 2}", .opens = "if"},
    {"Throw one more die, if…", "{if: ?, add: 1, to: dice}", .opens = "if"},
    {"Always add…", "{add: 1}", .opens = "add"},
    {"Always subtract…", "{subtract: 1}", .opens = "subtract"},
    {"Never less than 1", "{at_least: 1}"},
    {0},
};

/* What a throw brings to hand */

static void name_result(Walk *walk, const Node *throw, const char *usual, Kind kind, const char *label)
{
    const Node *name = part_of(throw, "name");
    walk_name_value(walk, name ? name->text : usual, kind, label);
}

static bool name_results(Walk *walk, const Node *map, Slot *slot)
{
    (void)slot;
    const Node *counts = part_of(map, "count_faces"), *label = part_of(map, "label"), *name = part_of(map, "name");
    bool handful = part_of(map, "how_many") != NULL;
    for (int i = 0; counts && counts->kind == NODE_MAP && i < counts->entries.count; i++)
        walk_name_value(walk, counts->entries.at[i].folded, KIND_NUMBER, NULL);
    if (part_of(map, "against")) {
        name_result(walk, map, "ours", KIND_NUMBER, "its score");
        name_result(walk, part_of(map, "against"), "theirs", KIND_NUMBER, "the target's score");
    } else if (part_of(map, "need") && !handful) {
        name_result(walk, map, "passed", KIND_FLAG,
                    name    ? arena_format(walk->arena, "“%s”", text_spaced(walk->arena, name->text))
                    : label ? label->text
                            : "this");
    } else if (!counts) {
        name_result(walk, map, part_of(map, "need") ? "hits" : "score", KIND_NUMBER, NULL);
    }
    if (part_of(part_of(map, "save"), "name"))
        name_result(walk, part_of(map, "save"), "", KIND_NUMBER, NULL);
    return false;
}

/* While its faces are being counted. */
static bool name_face(Walk *walk, const Node *map, Slot *slot)
{
    Arena *arena = walk->arena;
    const Node *faces = part_of(glossary_part(walk->of->glossary, "dice"), fold(arena, part_of(map, "dice")->text));
    Strings symbols = {0};
    for (int i = 0; faces && i < faces->entries.count; i++)
        strings_add_once(arena, &symbols, fold(arena, faces->entries.at[i].value->text));
    vector_add(arena, &symbols, NULL);
    NamedValue face = {{"face", "it", KIND_CHOICE, .choices = symbols.at}, walk->situation.values};
    Situation *counting = arena_copy(arena, &walk->situation, sizeof *counting);
    counting->values = arena_copy(arena, &face, sizeof face);
    counting->throws = false;
    slot->situation = counting;
    return true;
}

/* The throw */

static bool adapt_thrower(Walk *walk, const Node *map, Slot *slot)
{
    return !part_of(map, "thrown_by") && step_adapt_piece(walk, map, slot);
}

static bool is_alike(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return !part_of(map, "against") || (part_of(map, "against")->kind == NODE_TEXT && *part_of(map, "against")->text);
}

static bool is_unlike(Walk *walk, const Node *map, Slot *slot)
{
    return !is_alike(walk, map, slot);
}

static bool adapt_outcome(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk;
    if (part_of(map, "how_many") || part_of(map, "count_faces"))
        slot->words = strcmp(slot->key, "pass") == 0 ? "If there is any hit" : "If there is no hit";
    return true;
}

#define RESULT_SLOT \
    { \
        "name", SLOT_NAME, "\nLater steps know the result as %", "A name for its result" \
    }
#define OWN_DICE_SLOT \
    { \
        "dice", SLOT_DICE, " with %", "Other dice" \
    }

static const Form save_form = {
    SLOTS({NULL, SLOT_WORDS, "the one that is hit throws for each hit"}, OWN_DICE_SLOT,
          {"need", SLOT_NEED, ", and cancels it on %", "The score that saves", .needed = true}, RESULT_SLOT,
          MODIFIERS_SLOT, LABEL_SLOT, LOG_SLOT)};

static const Form rival_form = {SLOTS({NULL, SLOT_WORDS, "the target throws too"}, OWN_DICE_SLOT, HOW_MANY_SLOT,
                                      KEEP_SLOT, NEED_SLOT, RESULT_SLOT, MODIFIERS_SLOT, LABEL_SLOT, LOG_SLOT)};

static const Form row_form = {SLOTS({"on", SLOT_SCORES, "on %,", "On which scores", .needed = true}, CONDITION_SLOT,
                                    {.kind = SLOT_ACTIONS}, MORE_STEPS_SLOT, LOG_SLOT, TITLE_SLOT, EVENT_SLOT)};

static const Form count_form = {SLOTS({NULL, SLOT_WORDS, "a die counts among the"},
                                      {NULL, SLOT_KEY, " %", "The name of the count"},
                                      {ITSELF, SLOT_CONDITION, " if %", "Which dice count", .needed = true})};

const Form throw_action = {
    SLOTS({"piece", SLOT_PICK, " %", "Who throws", "unit", .needed = true,
           .picks = PICKS({"unit", "it"}, {"target", "the target"}), .adapt = adapt_thrower},
          {"thrown_by", SLOT_PICK, " %", .picks = PICKS({"unit", "it"}, {"target", "the target"})},
          {"dice", SLOT_DICE, " throws %", "Which dice", .names = SYMBOL_DICE_NAMES}, HOW_MANY_SLOT, KEEP_SLOT,
          NEED_SLOT,
          {"against", SLOT_PICK, ", against %", "A throw against it by the target", .ready = "alike",
           .picks = PICKS({"alike", "the same throw by the target"}, {"{dice: d6}", "a different throw by the target"}),
           .adapt = is_alike},
          {"harms", SLOT_PICK, ", and % loses the result from its strength", "Who is harmed by it",
           .picks = PICKS({"target", "the target"}, {"unit", "it"})},
          RESULT_SLOT, LABEL_SLOT, MODIFIERS_SLOT,
          {"count_faces", SLOT_NAMED, "What the faces count as", .form = &count_form,
           .offers = READY({"Another count", "?", .name = "flags"}), .adds = "Add a count", .adapt = name_face},
          {"against", SLOT_BELOW, "Against it", .form = &rival_form, .adapt = is_unlike},
          {"save", SLOT_BELOW, "A save", "A throw to save", .ready = "{need: 5+}", .form = &save_form},
          {.adapt = name_results},
          {"pass", SLOT_STEPS, "On a success", "What happens on a success", .adapt = adapt_outcome},
          {"fail", SLOT_STEPS, "On a failure", "What happens on a failure", .adapt = adapt_outcome},
          {"win", SLOT_STEPS, "If it scores more", "What happens if it wins"},
          {"lose", SLOT_STEPS, "If the target scores more", "What happens if it loses"},
          {"tie", SLOT_STEPS, "On a tie", "What happens on a tie"},
          {"table", SLOT_LIST, "By its score", "A table of results", .form = &row_form,
           .offers = READY({"A row", "{on: 6, steps: []}", .opens = "on"}), .adds = "Add a row"}),
    "dice"};
