/* How each step reads, but for throws. */
#include "workshop/sentences/steps.h"

#include "scenario/fold.h"
#include "workshop/sentences/walk.h"

bool step_adapt_piece(Walk *walk, const Node *map, Slot *slot)
{
    if (walk->of->grammar->adapt_piece)
        return walk->of->grammar->adapt_piece(walk, map, slot);
    if (!walk->situation.target && !part_of(map, slot->key))
        *slot = (Slot){NULL, SLOT_WORDS, walk->situation.unit ? " it" : " the side"};
    return true;
}

/* Strength, markers and counters */

const Form lose_action = {SLOTS(PIECE_SLOT, {"lose", SLOT_AMOUNT, " loses % of its strength", "How much it loses"}),
                          "lose"};
const Form regain_action = {
    SLOTS(PIECE_SLOT, {"regain", SLOT_AMOUNT, " regains % of its strength", "How much it regains"}), "regain"};
const Form mark_action = {SLOTS(PIECE_SLOT, {"mark", SLOT_PICK, " is marked %", "Which marker", .names = MARKER_NAMES},
                                {"for", SLOT_AMOUNT, " for % turns", "For how many turns"}),
                          "mark"};
const Form clear_action = {
    SLOTS(PIECE_SLOT, {"clear", SLOT_PICK, " is no longer marked %", "Which marker", .names = MARKER_NAMES}), "clear"};

static bool adapt_changed_piece(Walk *walk, const Node *map, Slot *slot)
{
    return !part_of(map, "side") && step_adapt_piece(walk, map, slot);
}

static bool adapt_field(Walk *walk, const Node *map, Slot *slot)
{
    const Rulebook *book = glossary_book(walk->of->glossary);
    BoxPicks picks = {0};
    vector_add(walk->arena, &picks, (BoxPick){"acted", "order used up", "{add: remove, subtract: remove, set: yes}"});
    if (book->formations.count > 0)
        vector_add(
            walk->arena, &picks,
            (BoxPick){"formation", "formation",
                      arena_format(walk->arena, "{add: remove, subtract: remove, set: %s}", book->formation_names[0])});
    vector_add(walk->arena, &picks, (BoxPick){0});
    slot->names = part_of(map, "side") ? SIDE_COUNTER_NAMES : UNIT_COUNTER_NAMES;
    slot->picks = part_of(map, "side") ? NULL : picks.at;
    return true;
}

static const BoxPick yes_or_no[] = {{"yes", "yes"}, {"no", "no"}, {0}};

static bool adapt_new_value(Walk *walk, const Node *map, Slot *slot)
{
    const Rulebook *book = glossary_book(walk->of->glossary);
    const char *name = fold(walk->arena, part_of(map, "field")->text);
    const Trait *trait = names_trait(part_of(map, "side") ? book->side_traits : book->unit_traits, name);
    slot->plain_picks = trait ? trait->field.choices : name_matches(name, "formation") ? book->formation_names : NULL;
    if (slot->plain_picks) {
        slot->kind = SLOT_NAMING;
    } else if (trait ? trait->field.type == FIELD_FLAG : name_matches(name, "acted")) {
        slot->kind = SLOT_CONDITION;
        slot->picks = yes_or_no;
    }
    return true;
}

#define SIDES_PICKS PICKS({"own", "its side"}, {"enemy", "the enemy"})

const Form change_action = {
    SLOTS({"piece", SLOT_PICK, " %", "Which unit", "unit", .needed = true,
           .picks = PICKS({"unit", "it"}, {"target", "the target"}), .adapt = adapt_changed_piece},
          {"side", SLOT_PICK, " %", .picks = SIDES_PICKS},
          {"field", SLOT_PICK, " has its %", "What changes", .adapt = adapt_field},
          {"set", SLOT_AMOUNT, " & %", "The change", .needed = true,
           .verbs = PICKS({"set", "set to"}, {"add", "raised by"}, {"subtract", "lowered by"}),
           .adapt = adapt_new_value}),
    "field"};

const Form score_action = {SLOTS({"side", SLOT_PICK, " %", "Who scores", "own", .needed = true, .picks = SIDES_PICKS},
                                 {"score", SLOT_AMOUNT, " scores %", "How many points"}),
                           "score"};

/* Moving */

bool step_name_shortfall(Walk *walk, const Node *map, Slot *slot)
{
    (void)slot;
    if (part_of(map, "if_trapped"))
        walk_name_value(walk, "shortfall", KIND_NUMBER, NULL);
    return true;
}

const Form retreat_action = {
    SLOTS(PIECE_SLOT, {"retreat", SLOT_AMOUNT, " falls back %", "How far it falls back"},
          {"way", SLOT_PICK, ", going %", "Which way it goes",
           .picks = PICKS({"away", "away from the other unit"}, {"straight back", "straight back"},
                          {"homeward", "towards its own edge"}, {"as it came", "the way that it came"})},
          {"picked_by", SLOT_PICK, ", %", "Its owner picks where", .ready = "owner",
           .picks = PICKS({"owner", "where its owner picks"}, {"the rules", "as far from the enemy as it can"})},
          {"only_to", SLOT_CONDITION, ", but only to where %", "Where it may not go"}, TRAPPED_SLOT),
    "retreat"};

#define PLAIN_SLOT(key, does, does_not) \
    { \
        key, SLOT_PICK, " %", "What happens", "yes", .picks = YES_OR_NO(does, does_not) \
    }

const Form follow_up_action = {SLOTS(PIECE_SLOT, PLAIN_SLOT("follow_up", "follows up", "does not follow up")),
                               "follow_up"};
const Form turn_to_face_action = {
    SLOTS(PIECE_SLOT, PLAIN_SLOT("turn_to_face", "turns to face the other", "does not turn")), "turn_to_face"};
const Form remove_action = {SLOTS(PIECE_SLOT, PLAIN_SLOT("remove", "is destroyed", "is not destroyed")), "remove"};
const Form end_turn_action = {SLOTS(PLAIN_SLOT("end_turn", "its side's turn ends", "its side's turn goes on")),
                              "end_turn"};
const Form stop_action = {SLOTS(PLAIN_SLOT("stop", "the rest of the steps are skipped", "the steps go on")), "stop"};
const Form count_action = {
    SLOTS({"count", SLOT_TEXT, " the lab counts one more of the %", "What is counted", .names = TALLY_NAMES}), "count"};

/* Steps within steps */

static bool enter_loop(Walk *walk, const Node *map, Slot *slot)
{
    (void)slot;
    bool of_others = name_find(NAMES("friend", "enemy"), part_of(map, "each")->text) >= 0;
    walk->situation.target |= of_others && walk->situation.unit;
    walk->situation.unit = true;
    return true;
}

const Form each_action = {
    SLOTS({"each", SLOT_PICK, " for %", "Which units",
           .picks = PICKS({"unit", "each unit of the side"}, {"anyone", "each unit of either side"},
                          {"friend", "each friend, as the target"}, {"enemy", "each enemy, as the target"})},
          {"that", SLOT_CONDITION, ", if %", "Only some of them", .adapt = enter_loop},
          {"steps", SLOT_STEPS, .needed = true}),
    "each", .forgets = true};

static bool name_what_is_let(Walk *walk, const Node *map, Slot *slot)
{
    (void)slot;
    const Node *lets = part_of(map, "let");
    for (int i = 0; lets->kind == NODE_MAP && i < lets->entries.count; i++) {
        const Entry *entry = &lets->entries.at[i];
        Kind kind = glossary_read(walk->of->glossary, walk->situation, entry->value->text, -1).kind;
        walk_name_value(walk, entry->folded,
                        kind == KIND_PIECE  ? KIND_PLACE
                        : kind == KIND_DICE ? KIND_NUMBER
                                            : kind,
                        NULL);
    }
    return false;
}

const Form let_action = {
    SLOTS(
        {NULL, SLOT_WORDS, " for the steps that follow"},
        {"let", SLOT_NAMED,
         .form = FORM({NULL, SLOT_KEY, "%", "Its name"}, {ITSELF, SLOT_PHRASE, " stands for %", "What it stands for"}),
         .offers = READY({"A number", "1", .name = "margin"}, {"A condition", "?", .name = "lucky"}),
         .adds = "Name a value"},
        {.adapt = name_what_is_let}),
    "let"};

bool step_lacks_steps(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return !part_of(map, "steps");
}

static const Form option_form = {SLOTS({NULL, SLOT_KEY, "%", "The option's name"},
                                       {"if", SLOT_CONDITION, " (offered if %)", "When it is offered", .leads = true},
                                       {NULL, SLOT_WORDS, ":"}, {.kind = SLOT_ACTIONS}, MORE_STEPS_SLOT, LOG_SLOT,
                                       TITLE_SLOT, EVENT_SLOT),
                                 .shorthand = "steps"};

const Form choose_action = {
    SLOTS(PIECE_SLOT, {NULL, SLOT_WORDS, " has a choice, which its owner makes"},
          {"choose", SLOT_NAMED, .form = &option_form, .offers = READY({"An option", "[]", .name = "do nothing"}),
           .adds = "Add an option"}),
    "choose"};

/* A box for each thing that the procedure takes. */
static const Slot *given_slots(Walk *walk, const Node *map)
{
    (void)map;
    const Node *procedures = glossary_part(walk->of->glossary, "procedures");
    const Node *takes = part_of(part_of(procedures, fold(walk->arena, part_of(walk->outer, "do")->text)), "takes");
    VECTOR(Slot) slots = {0};
    for (int i = 0; takes && takes->kind == NODE_MAP && i < takes->entries.count; i++) {
        const Entry *entry = &takes->entries.at[i];
        bool flag = name_matches(entry->value->text, "yes or no"),
             number = name_matches(entry->value->text, "a number");
        vector_add(walk->arena, &slots,
                   (Slot){entry->key->text,
                          flag     ? SLOT_CONDITION
                          : number ? SLOT_AMOUNT
                                   : SLOT_PHRASE,
                          flag ? ", counting as $^%" : ", with % for its $", text_spaced(walk->arena, entry->key->text),
                          .needed = true, .picks = flag ? yes_or_no : NULL});
    }
    vector_add(walk->arena, &slots, (Slot){0});
    return slots.at;
}

const Form do_action = {SLOTS(PIECE_SLOT, {"do", SLOT_PICK, " must %", "Which procedure", .names = PROCEDURE_NAMES},
                              {"with", SLOT_RECORD, .needed = true, .form = &(const Form){.slots_for = given_slots}}),
                        "do"};

const Form steps_action = {SLOTS({"steps", SLOT_STEPS}), "steps"};

/* A whole step */

/* One word stands for an action that needs no more said, or for a procedure. */
const Node *step_in_full(Walk *walk, const Node *node)
{
    if (node->kind != NODE_TEXT)
        return node;
    Arena *arena = walk->arena;
    const char *word = fold(arena, node->text), *key = "do";
    for (const Form *const *action = walk->of->grammar->actions; *action; action++)
        key = name_matches((*action)->key, word) ? (*action)->key : key;
    const Node *value = strcmp(key, "do") == 0 ? node : node_text(arena, "yes", node->origin);
    Node *map = node_new(arena, NODE_MAP, node->origin);
    if (*word && !name_matches(word, "nothing"))
        node_put(arena, map, node_text(arena, key, node->origin), value, NULL);
    return map;
}

bool step_is_empty(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return map->entries.count == 0;
}

static bool is_just_else(const Node *map)
{
    const Node *otherwise = part_of(map, "else");
    return otherwise && !part_of(map, "if") && !part_of(map, "else_if") &&
           (node_is_blank(otherwise) || name_matches(otherwise->text, "yes"));
}

bool step_begins_otherwise(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return is_just_else(map);
}

bool step_ends_otherwise(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return !is_just_else(map) && (part_of(map, "if") || part_of(map, "else_if") || part_of(map, "else"));
}

const Form step_form = {SLOTS(STEP_OPENING_SLOTS, {.kind = SLOT_ACTIONS}, MORE_STEPS_SLOT, OTHERWISE_SLOT, LOG_SLOT,
                              TITLE_SLOT, EVENT_SLOT),
                        .in_full = step_in_full};
