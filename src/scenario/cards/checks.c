/* Whether what an entry of a card would change is there to be changed. */
#include "base/number.h"
#include "scenario/cards/cards.h"
#include "scenario/fold.h"

#include <string.h>

static bool can_take(const Scenario *scenario, const CardEntry *entry, const char *value, Error *error)
{
    Scenario changed;
    if (!card_change_setting(scenario, entry->setting.text, value, &changed, error))
        return false;
    scenario_free(&changed);
    return true;
}

static bool check_timed(const CardEntry *entry, const Field *field, Error *error)
{
    return !entry->timed || (field && field->type <= FIELD_THROW && !name_matches(entry->set.key, "remove")) ||
           fail(error, "Only a single value can be changed for a time.");
}

/* A sum stops at the setting's limit, so it is enough that the number can move at all. */
static bool check_setting(const Scenario *scenario, const CardEntry *entry, Arena *arena, Error *error)
{
    Found now = path_follow(PATH_ROOT(scenario->rules->settings_fields, scenario->settings), entry->setting.key);
    if (!now.field && !*entry->set.text)
        return fail(error, "There is no rule called \"%.200s\".", entry->setting.text);
    CardChange change;
    const char *set = entry->diced && card_tenths_in(now, &(int){0}) ? "" : entry->set.text;
    bool found =
        check_timed(entry, now.field, error) && card_change(arena, set, 0, now, entry->setting.text, &change, error);
    if (!found || *set)
        return found && can_take(scenario, entry, change.value, error);
    return can_take(scenario, entry, card_tenths(arena, change.from + 10), error) ||
           can_take(scenario, entry, card_tenths(arena, change.from - 10), NULL);
}

bool card_names_piece(const ScenePiece *piece, const char *folded, Arena *arena)
{
    return name_matches(fold(arena, piece->label), folded) || name_matches(fold(arena, piece->name), folded) ||
           (piece->path && name_matches(piece->path, folded));
}

typedef VECTOR(const ScenePiece *) Pieces;

static void add_pieces(const Scenario *scenario, const State *state, Arena *arena, Pieces *pieces)
{
    Scene scene = rule_set_scene_offering(scenario->rules, scenario->settings, state, NULL, 0, arena);
    EACH (const ScenePiece, piece, scene.pieces)
        if (piece->path)
            vector_add(arena, pieces, piece);
}

static bool check_piece(const Scenario *scenario, Pieces pieces, const CardEntry *entry, Arena *arena, Error *error)
{
    Strings names = {0};
    const Guide *guide = rule_set_guide(scenario->rules);
    Guess guess = {.typed = fold(arena, entry->piece.text)};
    for (int i = 0; i < pieces.count; i++) {
        if (card_names_piece(pieces.at[i], guess.typed, arena))
            return true;
        vector_add(arena, &names, pieces.at[i]->label);
        vector_add(arena, &names, pieces.at[i]->name);
    }
    if (guide->later_pieces)
        guide->later_pieces(scenario->settings, arena, &names);
    for (int i = 0; i < names.count; i++) {
        if (name_matches(fold(arena, names.at[i]), guess.typed))
            return true;
        guess_offer(&guess, names.at[i]);
    }
    if (names.count == 0)
        return fail(error, "This game has no pieces. Leave the piece out, and say what changes about the position.");
    return entry->pick != PICK_NAMED ||
           fail(error,
                "There is no piece called \"%.60s\". The nearest is \"%s\". Give a tag or a name, or write any or all.",
                entry->piece.text, guess.nearest);
}

static const Field *field_named(const Field *fields, Guess *guess)
{
    for (const Field *field = fields; field && field->name; field++) {
        guess_offer(guess, field->name);
        if (name_matches(field->name, guess->typed))
            return field;
    }
    return NULL;
}

/* The fields of the pieces that a part of the position holds, or null if it holds none. Those with an id may come
 * later. */
static const Field *fields_of_pieces(const Field *part, Pieces pieces)
{
    const Field *fields = (part->item ? part->item : part)->fields;
    for (int i = 0; i < pieces.count; i++)
        if (scene_path_within(pieces.at[i]->path, part->name))
            return fields;
    return fields && field_find(fields, "id") ? fields : NULL;
}

static Guess next_name(const char **path, Arena *arena)
{
    size_t length = strcspn(*path, ".");
    Guess guess = {.typed = arena_copy(arena, *path, length)};
    *path += length + ((*path)[length] == '.');
    return guess;
}

static const Field *find_field(const Scenario *scenario, Pieces pieces, const CardEntry *entry, Arena *arena,
                               Error *error)
{
    const char *path = fold(arena, entry->field.text), *owner = entry->pick ? "A piece" : "The position";
    Guess guess = next_name(&path, arena);
    const Field *field = entry->pick ? NULL : field_named(scenario->rules->state_fields, &guess);
    for (const Field *part = scenario->rules->state_fields; entry->pick && !field && part->name; part++)
        field = field_named(fields_of_pieces(part, pieces), &guess);
    for (const char *last = ""; field && *path;) {
        last = field->name ? field->name : last;
        owner = arena_format(arena, "\"%s\"", last);
        guess = next_name(&path, arena);
        uint64_t place;
        field = !field->item ? field_named(field->fields, &guess)
                : number_read_unsigned(guess.typed, &place) && place >= 1 && place <= (uint64_t)field->most
                    ? field->item
                    : NULL;
    }
    if (field)
        return field;
    error_set(error, ERROR_INPUT, NULL, "%s has no \"%.60s\".", owner, guess.typed);
    if (guess.nearest && !guess.too_many && !guess_is_close(&guess))
        error_advise_typing(error, "Choose from: %s.", guess.known);
    else
        guess_advise(&guess, error);
    return NULL;
}

static bool check_field(const Scenario *scenario, Pieces pieces, const CardEntry *entry, Arena *arena, Error *error)
{
    const Field *field = find_field(scenario, pieces, entry, arena, error);
    if (!field || !check_timed(entry, field, error))
        return false;
    if (!*entry->set.text)
        return field->type == FIELD_NUMBER ||
               fail(error, "\"%.60s\" is not a number, so it can only be set.", subject_label(arena, field));
    return !field_is_integer(field) || (entry->diced && field->type == FIELD_NUMBER) ||
           (!field->name && name_matches(entry->set.key, "remove")) ||
           field_read(field, scenario->settings, fold(arena, entry->set.text), &(int){0}, error);
}

static const char *find_fault(const Scenario *scenario, const State *position, const CardEntry *entry, Arena *arena,
                              Error *error)
{
    if (entry->effect == EFFECT_SETTING) {
        if (check_setting(scenario, entry, arena, error))
            return NULL;
        subject_explain(scenario_subject(arena, scenario, NULL), error);
        return "setting";
    }
    Pieces pieces = {0};
    if (entry->pick != PICK_NONE) {
        add_pieces(scenario, rule_set_opening(scenario->rules, scenario->settings, arena), arena, &pieces);
        if (position)
            add_pieces(scenario, position, arena, &pieces);
        if (!check_piece(scenario, pieces, entry, arena, error))
            return "piece";
    }
    if (!*entry->field.text)
        return entry->effect != EFFECT_POSITION || check_timed(entry, NULL, error) ? NULL : "for";
    return check_field(scenario, pieces, entry, arena, error) ? NULL : "field";
}

const char *card_check_target(const Scenario *scenario, const State *position, const CardEntry *entry, Error *error)
{
    Arena arena = {0};
    Scenario bare = *scenario; /* its cards are still being read */
    bare.cards = NULL;
    const char *fault = find_fault(&bare, position, entry, &arena, error);
    arena_free(&arena);
    return fault;
}
