/* Throwing for a card, and playing each entry that fits. */
#include "cards/effects.h"
#include "scenario/fold.h"
#include "scenario/record.h"

#include <stdio.h>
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

typedef VECTOR(const ScenePiece *) Pieces;

static bool is_within_reach(const House *house, const CardEntry *entry, const ScenePiece *piece, Arena *arena)
{
    if (entry->pick == PICK_NAMED)
        return card_names_piece(piece, fold(arena, entry->piece.text), arena);
    return piece->spot && (entry->pick != PICK_IN_BATTLE || was_engaged(house, piece));
}

/* Those that an entry could fall on. A name that both sides use means those of its own. */
static Pieces pieces_for(const House *house, const Scenario *scenario, const State *state, const HouseCard *card,
                         const CardEntry *entry, Arena *arena)
{
    Scene scene = scene_of(scenario, state, arena);
    json_t *position = record_to_json(scenario->rules->state_fields, scenario->settings, state);
    int side = entry->side != NO_SIDE ? entry->side : side_of(house, card);
    Pieces found[2] = {{0}}; /* of that side, and of the other */
    EACH (const ScenePiece, piece, scene.pieces)
        if (piece->path && card_value_at(card_value_at(position, piece->path), entry->field.text) &&
            is_within_reach(house, entry, piece, arena))
            vector_add(arena, &found[side != NO_SIDE && piece->side != side], piece);
    json_decref(position);
    return found[entry->pick == PICK_NAMED && found[0].count == 0];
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
static int pick_piece(const Thrower *thrower, Pieces pieces)
{
    int count = lesser(pieces.count, MOST_FACES);
    Text *cue = start_cue(thrower);
    text_add(cue, "Which piece?");
    for (int i = 0; i < count; i++)
        text_format(cue, "%s %d is %s", i ? "," : "", i + 1, pieces.at[i]->label);
    return count
               ? pieces.at[dice_pick(thrower->dice, side_of(thrower->house, thrower->card), "the piece", count)]->number
               : 0;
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
        if (entry->pick != PICK_NONE && entry->pick != PICK_ALL && applies(entry, thrown.total) &&
            !(thrown.pieces[i] = picked_already(card, &thrown, i)))
            thrown.pieces[i] = pick_piece(&thrower, pieces_for(house, scenario, state, card, entry, arena));
    }
    return thrown;
}

static void change_tally(CardPlay *play, const HouseCard *card, const CardEntry *entry, Text *told)
{
    const HouseCard *owner = cards_tally_owner(play->scenario, card->tally.key);
    int before = house_tally(play->house, owner), after = card_tally_after(entry, before);
    house_set_tally(play->house, owner, after, play->arena);
    text_format(told, "%s: %d to %d.", owner->tally.text, before, after);
}

static void refuse(CardPlay *play, const char *why, Text *told)
{
    text_format(told, "The change cannot be made. %s", why);
    if (play->hitches && play->hitches->refused++ == 0)
        snprintf(play->hitches->why, sizeof play->hitches->why, "%s",
                 text_shortened(told->arena, why, sizeof play->hitches->why - 1));
}

static void apply_to_piece(CardPlay *play, const CardEntry *entry, int number, Text *told)
{
    Scene scene = scene_of(play->scenario, play->state, told->arena);
    const ScenePiece *piece = scene_piece_numbered(&scene, number);
    Error refusal;
    if (!piece)
        refuse(play,
               entry->pick == PICK_NAMED ? arena_format(told->arena, "%s is not in play.", entry->piece.text)
                                         : "There is no such piece in play.",
               told);
    else if (entry->effect == EFFECT_NONE)
        text_format(told, "It falls on %s (%s).", piece->name, piece->label);
    else if (!card_affect(play, entry, piece, told, &refusal))
        refuse(play, refusal.message, told);
}

static void apply_entry(CardPlay *play, const HouseCard *card, const CardEntry *entry, int number, Text *told)
{
    Error refusal;
    text_format(told, "%s%s", entry->text.text, *entry->text.text ? " " : "");
    if (entry->pick == PICK_ALL) {
        Pieces all = pieces_for(play->house, play->scenario, play->state, card, entry, told->arena);
        for (int i = 0; i < greater(all.count, 1); i++) {
            text_add(told, i ? " " : "");
            apply_to_piece(play, entry, all.count ? all.at[i]->number : 0, told);
        }
    } else if (entry->pick != PICK_NONE) {
        apply_to_piece(play, entry, number, told);
    } else if (entry->effect == EFFECT_NONE) {
        text_cut(told, strlen(entry->text.text));
    } else if (entry->effect == EFFECT_TALLY) {
        change_tally(play, card, entry, told);
    } else if (!card_affect(play, entry, NULL, told, &refusal)) {
        refuse(play, refusal.message, told);
    }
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
