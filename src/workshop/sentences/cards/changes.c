/* How a change to a setting, a field or a tally reads, and which of those there are to change. */
#include "scenario/fold.h"
#include "scenario/json.h"
#include "scenario/yaml/emit.h"
#include "workshop/sentences/cards/forms.h"

#define words(...) arena_format(walk->arena, __VA_ARGS__)

enum { MOST_SETTINGS_OFFERED = 600 };

/* What there is to change */

/* A change that suits it, for BoxPick.with. */
static const char *first_change(Arena *arena, const Field *field, const json_t *now)
{
    if (field->type == FIELD_NUMBER)
        return "{set: remove, add: remove, subtract: 1}";
    const char *value = field->type == FIELD_FLAG ? json_is_true(now) ? "no" : "yes"
                        : json_is_string(now)     ? json_string_value(now)
                        : field->choices          ? field->choices[0]
                                                  : NULL;
    Text text = text_new(arena);
    if (value)
        emit_inline(&text, node_text(arena, value, (Origin){0}), true);
    return value ? arena_format(arena, "{add: remove, subtract: remove, set: %s}", text.data) : NULL;
}

static void add_leaves(Subject subject, BoxPicks *picks)
{
    Arena *arena = subject.arena;
    const Field *field = subject.field;
    const char *name, *with = field->type <= FIELD_THROW ? first_change(arena, field, subject.value) : NULL;
    json_t *part;
    if (field->fixed || picks->count == MOST_SETTINGS_OFFERED)
        return;
    if (with)
        vector_add(arena, picks,
                   (BoxPick){subject.path, subject_text(subject), with,
                             .group = *subject.owner ? text_capitalised(arena, subject.owner) : NULL});
    for (const Field *inner = field->fields; inner && inner->name; inner++)
        add_leaves(subject_part(subject, inner), picks);
    json_object_foreach (field->type == FIELD_NAMED ? (json_t *)subject.value : NULL, name, part)
        add_leaves(subject_entry(subject, name), picks);
    for (size_t i = 0; field->type == FIELD_LIST && i < json_array_size(subject.value); i++)
        add_leaves(subject_item(subject, (int)i), picks);
}

static const BoxPick *settings_offered(const Walk *walk)
{
    CardContext *context = card_context(walk);
    if (context->settings)
        return context->settings;
    BoxPicks picks = {0};
    json_t *values = scenario_settings(context->scenario);
    add_leaves(scenario_subject(walk->arena, context->scenario, values), &picks);
    json_decref(values);
    return context->settings = picks_ended(walk->arena, picks);
}

static void add_fields(Arena *arena, const Field *fields, BoxPicks *picks)
{
    for (const Field *field = fields; field->name; field++) {
        const char *with =
            field->type <= FIELD_CHOICE && !name_matches(field->name, "id") ? first_change(arena, field, NULL) : NULL;
        if (with && !box_picked(arena, *picks, field->name))
            vector_add(arena, picks, (BoxPick){field->name, subject_label(arena, field), with});
    }
}

static const BoxPick *fields_offered(const Walk *walk, bool of_piece)
{
    const CardContext *context = card_context(walk);
    BoxPicks picks = {0};
    for (const Field *const *table = context->cards->terms.fields; of_piece && table && *table; table++)
        add_fields(walk->arena, *table, &picks);
    if (!of_piece)
        add_fields(walk->arena, context->scenario->rules->state_fields, &picks);
    return picks_ended(walk->arena, picks);
}

static const char *first_step(const Walk *walk, const char *key, const BoxPick *picks, const char *piece)
{
    const BoxPick *pick = picks;
    while (pick->value && !strstr(pick->with, "subtract: 1"))
        pick++;
    if (!pick->value)
        return NULL;
    Text path = text_new(walk->arena);
    emit_inline(&path, node_text(walk->arena, pick->value, (Origin){0}), true);
    return words("{%s%s: %s, subtract: 1}", piece, key, path.data);
}

const char *changes_first_setting(Walk *walk)
{
    return first_step(walk, "setting", settings_offered(walk), "");
}

const char *changes_first_field(Walk *walk, const char *piece)
{
    return first_step(walk, "field", fields_offered(walk, piece), piece ? piece : "");
}

/* The sentences */

static bool adapt_setting(Walk *walk, const Node *map, Slot *slot)
{
    (void)map;
    slot->picks = settings_offered(walk);
    return true;
}

static bool is_of_a_piece(const Walk *walk, const Node *map)
{
    const char *field = fold(walk->arena, part_of(map, "field")->text);
    const CardContext *context = card_context(walk);
    return walk->situation.unit && (part_of(map, "piece") || cards_piece_field(context->cards, field) ||
                                    !field_find(context->scenario->rules->state_fields, field));
}

static bool adapt_owner(Walk *walk, const Node *map, Slot *slot)
{
    if (is_of_a_piece(walk, map))
        return whom_adapt_piece(walk, map, slot);
    *slot = (Slot){NULL, SLOT_WORDS, " the game"};
    return true;
}

static bool adapt_field(Walk *walk, const Node *map, Slot *slot)
{
    slot->picks = fields_offered(walk, is_of_a_piece(walk, map));
    return true;
}

static const Field *field_changed(const Walk *walk, const Node *map)
{
    const CardContext *context = card_context(walk);
    const Scenario *scenario = context->scenario;
    if (part_of(map, "setting")) {
        const char *path = fold(walk->arena, part_of(map, "setting")->text);
        Found root = PATH_ROOT(scenario->rules->settings_fields, scenario->settings);
        const Field *field = path_follow(root, path).field;
        return field == root.field ? NULL : field;
    }
    const char *name = fold(walk->arena, part_of(map, "field")->text);
    return is_of_a_piece(walk, map) ? cards_piece_field(context->cards, name)
                                    : field_find(scenario->rules->state_fields, name);
}

static const BoxPick *values_of(const Walk *walk, const Field *field)
{
    const Settings *settings = card_context(walk)->scenario->settings;
    Subject subject = {walk->arena, settings, .field = field};
    BoxPicks picks = {0};
    const Name *name;
    if (field->type == FIELD_FLAG) {
        vector_add(walk->arena, &picks, (BoxPick){"yes", "yes"});
        vector_add(walk->arena, &picks, (BoxPick){"no", "no"});
    }
    for (int i = 0; field->type == FIELD_CHOICE && field->choices[i]; i++)
        vector_add(walk->arena, &picks, (BoxPick){field->choices[i], subject_number(subject, i)});
    for (int i = 0; field->type == FIELD_REFERENCE && (name = field_name(field, settings, i)); i++)
        vector_add(walk->arena, &picks, (BoxPick){name->text, subject_number(subject, i)});
    return picks.count > 0 ? picks_ended(walk->arena, picks) : NULL;
}

/* What it is set to is a value as it is typed, and no phrase. */
static bool adapt_value(Walk *walk, const Node *map, Slot *slot)
{
    const Field *field = field_changed(walk, map);
    if (!part_of(map, "set"))
        return true;
    slot->kind = SLOT_NUMBER;
    if (!field || field->type == FIELD_NUMBER)
        return true;
    const BoxPick *picks = values_of(walk, field);
    *slot = (Slot){"set", picks ? SLOT_PICK : SLOT_TEXT, " set to %", "Its new value", .needed = true, .picks = picks};
    return true;
}

bool changes_adapt_time(Walk *walk, const Node *map, Slot *slot)
{
    static const BoxPick for_order[] = {{"this order", "this order"}, {0}};
    const Node *time = part_of(map, "for");
    (void)walk;
    slot->picks = for_order;
    if (time && (name_matches(time->text, "this order") || strstr(time->text, " turn")))
        slot->words = ", for %";
    else if (time && strcmp(time->text, "1") == 0)
        slot->words = ", for % turn";
    return true;
}

static bool adapt_tally(Walk *walk, const Node *map, Slot *slot)
{
    BoxPicks picks = {0};
    (void)map;
    EACH (const HouseCard, card, card_context(walk)->cards->cards)
        if (*card->tally.text && !box_picked(walk->arena, picks, card->tally.text))
            vector_add(walk->arena, &picks, (BoxPick){card->tally.text, card->tally.text});
    slot->picks = picks_ended(walk->arena, picks);
    return true;
}

static bool is_a_removal(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk, (void)slot;
    return part_of(map, "piece") && name_matches(part_of(map, "set")->text, "remove");
}

static bool is_no_removal(Walk *walk, const Node *map, Slot *slot)
{
    return !is_a_removal(walk, map, slot);
}

#define VALUE_SLOT(hook) \
    { \
        "set", SLOT_AMOUNT, " & %", "The change", \
            .needed = true, .verbs = PICKS({"set", "set to"}, {"add", "raised by"}, {"subtract", "lowered by"}), \
            .adapt = (hook) \
    }

const Form setting_action = {
    SLOTS({"setting", SLOT_PICK, " the rule % is", "Which rule changes", .adapt = adapt_setting},
          VALUE_SLOT(adapt_value), TIME_SLOT),
    "setting"};
const Form field_action = {
    SLOTS({"piece", SLOT_PICK, " %", "Whom it falls on", "unit", .needed = true, .adapt = adapt_owner},
          {"field", SLOT_PICK, " has its %", "What changes", .adapt = adapt_field}, VALUE_SLOT(adapt_value), TIME_SLOT),
    "field"};
const Form tally_action = {
    SLOTS({"tally", SLOT_PICK, " the tally % is", "Which tally", .adapt = adapt_tally}, VALUE_SLOT(NULL), TIME_SLOT),
    "tally"};

#define OWN_TALLY_SLOTS SLOTS({NULL, SLOT_WORDS, " the card's tally is"}, VALUE_SLOT(NULL), TIME_SLOT)

const Form set_action = {SLOTS({"set", SLOT_PICK, " it %", "What happens", .picks = PICKS({"remove", "is taken off"}),
                                .adapt = is_a_removal},
                               {NULL, SLOT_WORDS, " the card's tally is", .adapt = is_no_removal},
                               VALUE_SLOT(is_no_removal), TIME_SLOT),
                         "set"};
const Form add_action = {OWN_TALLY_SLOTS, "add"}, subtract_action = {OWN_TALLY_SLOTS, "subtract"};
