/* Throwing for a card, and making its changes. */
#include "lab/house.h"
#include "scenario/fold.h"
#include "scenario/record.h"

#include <string.h>

static bool applies(const CardEntry *entry, int total)
{
    return total >= entry->least && total <= entry->most;
}

static Scene scene_of(const Scenario *scenario, const State *state, Arena *arena)
{
    return rule_set_scene_offering(scenario->rules, scenario->settings, state, NULL, 0, arena);
}

/* A card for anybody's victory or defeat belongs to whoever had it. */
static int side_of(const House *house, const HouseCard *card)
{
    if (card->side != NO_SIDE || house->victor == NO_SIDE)
        return card->side;
    return card->when == WHEN_VICTORY ? house->victor : card->when == WHEN_DEFEAT ? other_side(house->victor) : NO_SIDE;
}

static bool was_engaged(const House *house, const ScenePiece *piece)
{
    for (int i = 0; i < house->engaged.count; i++)
        if (house->engaged.at[i] == piece->number)
            return true;
    return false;
}

static bool is_named(const ScenePiece *piece, const char *folded, Arena *arena)
{
    return name_matches(fold(arena, piece->label), folded) || name_matches(fold(arena, piece->name), folded) ||
           name_matches(piece->path, folded);
}

typedef struct {
    const House *house;
    const HouseCard *card;
    Dice *dice;
    Text *cue;
} Thrower;

/* Null once the throw that will be asked for has had its cue. */
static Text *start_cue(const Thrower *thrower)
{
    if (!thrower->cue || ((const Tape *)thrower->dice)->stopped)
        return NULL;
    text_cut(thrower->cue, 0);
    text_format(thrower->cue, "House rule, %s. ", thrower->card->name.text);
    return thrower->cue;
}

/* Several pieces of one name are diced for too. */
static int pick_piece(const Thrower *thrower, const CardEntry *entry, const Scene *scene, const json_t *position)
{
    int owner = side_of(thrower->house, thrower->card), side = entry->side != NO_SIDE ? entry->side : owner;
    const char *wanted = fold(scene->arena, entry->piece.text);
    VECTOR(int) numbers = {0};
    Text *cue = start_cue(thrower);
    text_add(cue, "Which piece?");
    for (int i = 0; i < scene->pieces.count && numbers.count < MOST_FACES; i++) {
        const ScenePiece *piece = &scene->pieces.at[i];
        if (!piece->path || !card_value_at(card_value_at(position, piece->path), entry->field.text))
            continue;
        if (entry->pick == PICK_NAMED ? !is_named(piece, wanted, scene->arena)
                                      : !piece->spot || (side != NO_SIDE && piece->side != side) ||
                                            (entry->pick == PICK_IN_BATTLE && !was_engaged(thrower->house, piece)))
            continue;
        vector_add(scene->arena, &numbers, piece->number);
        text_format(cue, "%s %d is %s", numbers.count > 1 ? "," : "", numbers.count, piece->label);
    }
    return numbers.count ? numbers.at[dice_pick(thrower->dice, owner, "the piece", numbers.count)] : 0;
}

/* Entries that dice for a piece in the same way mean the same piece. */
static int picked_already(const HouseCard *card, const CardThrow *thrown, int index)
{
    const CardEntry *entry = &card->table.at[index];
    for (int i = 0; i < index; i++)
        if (thrown->pieces[i] && card->table.at[i].side == entry->side &&
            name_matches(card->table.at[i].piece.key, entry->piece.key))
            return thrown->pieces[i];
    return 0;
}

CardThrow house_throw(const House *house, const Scenario *scenario, const State *state, Dice *dice, Text *cue,
                      Arena *arena)
{
    CardThrow thrown = {house_next_card(house, scenario)};
    const HouseCard *card = cards_at(scenario, thrown.card);
    Thrower thrower = {house, card, dice, cue};
    if (card->throws) {
        text_add(start_cue(&thrower), card->text.text);
        thrown.total = dice_sum(dice, side_of(house, card), "the card", &card->dice);
        thrown.total += card->add_tally ? house_tally(house, cards_tally_owner(scenario, card->tally.key)) : 0;
    }
    for (int i = 0; i < card->table.count; i++) {
        const CardEntry *entry = &card->table.at[i];
        if (entry->pick == PICK_NONE || !applies(entry, thrown.total) ||
            (thrown.pieces[i] = picked_already(card, &thrown, i)))
            continue;
        Scene scene = scene_of(scenario, state, arena);
        json_t *position = record_to_json(scenario->rules->state_fields, scenario->settings, state);
        thrown.pieces[i] = pick_piece(&thrower, entry, &scene, position);
        json_decref(position);
    }
    return thrown;
}

static void tell_differences(Text *told, Differences found, const char *path, const char *name)
{
    for (int i = 0; i < found.count; i++) {
        const char *rest = found.at[i].path;
        size_t length = strlen(path);
        bool own = length > 0 && strncmp(rest, path, length) == 0 && strchr(".", rest[length]);
        text_format(told, "%s%s%s%s: %s", i ? "; " : "", own ? name : "", own && rest[length] ? ", " : "",
                    own ? rest + length + (rest[length] != '\0') : rest, found.at[i].words);
    }
    text_add(told, found.count ? "." : "That is so already.");
}

/* Gives the game the position, once the rules have drawn its consequences and accepted it. */
static bool take_state(CardPlay *play, const Scenario *scenario, State *state, Error *error)
{
    if (!rule_set_settle(scenario->rules, scenario->settings, state, error))
        return false;
    play->state = arena_copy(play->arena, state, scenario->rules->state_size);
    return true;
}

static bool change_setting(CardPlay *play, const CardEntry *entry, Text *told, Error *error)
{
    const RuleSet *rules = play->scenario->rules;
    Scenario changed;
    if (!card_change_setting(play->scenario, entry, &changed, error))
        return false;
    State *state = arena_alloc(told->arena, rules->state_size);
    json_t *position = record_to_json(rules->state_fields, play->scenario->settings, play->state);
    bool fits = record_from_json(rules->state_fields, changed.settings, position, state, error) &&
                take_state(play, &changed, state, error);
    json_decref(position);
    if (!fits) {
        scenario_free(&changed);
        return false;
    }
    tell_differences(told, scenario_differences(told->arena, play->scenario, &changed), "", "");
    scenario_free(&play->revised);
    play->revised = changed;
    play->scenario = &play->revised;
    return true;
}

static bool try_change(CardPlay *play, const char *change, Arena *scratch, Error *error)
{
    const Scenario *scenario = play->scenario;
    const RuleSet *rules = scenario->rules;
    State *state = arena_copy(scratch, play->state, rules->state_size);
    return change && record_change(rules->state_fields, scenario->settings, state, rules->state_size, change, error) &&
           take_state(play, scenario, state, error);
}

/* Whether the entry would take away all the strength that a piece has. */
static bool wipes_out(const CardEntry *entry, const ScenePiece *piece, const json_t *value)
{
    return piece && piece->strength > 0 && json_is_integer(value) && json_integer_value(value) == piece->strength &&
           entry->subtract - entry->add >= piece->strength;
}

static bool change_position(CardPlay *play, const CardEntry *entry, const ScenePiece *piece, Text *told, Error *error)
{
    Arena *arena = told->arena;
    const Scenario *scenario = play->scenario;
    const Field *fields = scenario->rules->state_fields;
    const char *owner = piece ? piece->path : "", *field = entry->field.text;
    const char *path = arena_format(arena, "%s%s%s", owner, *owner && *field ? "." : "", field);
    json_t *before = record_to_json(fields, scenario->settings, play->state);
    bool made = try_change(play, card_change(arena, entry, before, path, error), arena, error) ||
                (wipes_out(entry, piece, card_value_at(before, path)) &&
                 (try_change(play, arena_format(arena, "%s=0", path), arena, NULL) ||
                  try_change(play, arena_format(arena, "%s=remove", owner), arena, NULL)));
    json_t *after = record_to_json(fields, scenario->settings, play->state);
    if (made)
        tell_differences(told, differences_between(arena, fields, before, after), owner,
                         piece ? arena_format(arena, "%s (%s)", piece->name, piece->label) : "");
    json_decref(before);
    json_decref(after);
    return made;
}

static void change_tally(CardPlay *play, const HouseCard *card, const CardEntry *entry, Text *told)
{
    const HouseCard *owner = cards_tally_owner(play->scenario, card->tally.key);
    int before = house_tally(play->house, owner), after = card_tally_after(entry, before);
    house_set_tally(play->house, owner, after, play->arena);
    text_format(told, "%s: %d to %d.", owner->tally.text, before, after);
}

static void apply_entry(CardPlay *play, const HouseCard *card, const CardEntry *entry, int number, Text *told)
{
    Scene scene = number ? scene_of(play->scenario, play->state, told->arena) : (Scene){0};
    const ScenePiece *piece = scene_piece_numbered(&scene, number);
    Error refusal;
    text_format(told, "%s%s", entry->text.text, *entry->text.text ? " " : "");
    if (entry->pick != PICK_NONE && !piece)
        text_add(told, "There is no such piece.");
    else if (entry->effect == EFFECT_NONE && piece)
        text_format(told, "It falls on %s (%s).", piece->name, piece->label);
    else if (entry->effect == EFFECT_NONE)
        text_cut(told, strlen(entry->text.text));
    else if (entry->effect == EFFECT_TALLY)
        change_tally(play, card, entry, told);
    else if (!(entry->effect == EFFECT_SETTING ? change_setting(play, entry, told, &refusal)
                                               : change_position(play, entry, piece, told, &refusal)))
        text_format(told, "The change cannot be made. %s", refusal.message);
}

void house_apply(CardPlay *play, const CardThrow *thrown)
{
    static const CardEntry count_one = {.text = {""}, .set = {""}, .add = 1, .effect = EFFECT_TALLY};
    Arena scratch = {0};
    play->house->due &= ~(1U << thrown->card);
    /* The card is looked up afresh for each entry, since a change of setting replaces the scenario that holds it. */
    int entries = cards_at(play->scenario, thrown->card)->table.count;
    for (int i = 0; i < greater(entries, 1); i++) {
        const HouseCard *card = cards_at(play->scenario, thrown->card);
        if (entries ? !applies(&card->table.at[i], thrown->total) : !*card->tally.text)
            continue;
        Text told = text_new(&scratch);
        apply_entry(play, card, entries ? &card->table.at[i] : &count_one, thrown->pieces[i], &told);
        vector_add(play->arena, &play->said, arena_string(play->arena, told.data));
    }
    arena_free(&scratch);
}
