#include "cards/card.h"

#include "cards/effects.h"
#include "kernel/tape.h"

#include <stdio.h>
#include <string.h>

static const Scene *scene_of(const Play *play, CardThrow *thrown)
{
    if (!thrown->scene.arena)
        thrown->scene = rule_set_pieces(play->rules, play->settings, play->state, thrown->arena);
    return &thrown->scene;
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
        return card_names_piece(piece, entry->piece.key, arena);
    return piece->spot && (entry->pick != PICK_IN_BATTLE || was_engaged(house, piece));
}

/* Those that an entry could fall on. A name that both sides use means those of its own. */
static Pieces pieces_for(const Play *play, CardThrow *thrown, const CardEntry *entry)
{
    const Scene *scene = scene_of(play, thrown);
    Found position = PATH_ROOT(play->rules->state_fields, play->state);
    int side = entry->side != NO_SIDE ? entry->side : side_of(&play->house, cards_at(play->scenario, thrown->card));
    Pieces found[2] = {{0}}; /* of that side, and of the other */
    EACH (const ScenePiece, piece, scene->pieces) {
        bool others = side != NO_SIDE && piece->side != side;
        if (piece->path && (!others || entry->pick == PICK_NAMED) &&
            is_within_reach(&play->house, entry, piece, thrown->arena) &&
            path_follow(path_follow(position, piece->path), entry->field.key).field)
            vector_add(thrown->arena, &found[others], piece);
    }
    return found[found[0].count == 0];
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

CardThrow card_throw(const Play *play, Dice *dice, Text *cue, Arena *arena)
{
    const House *house = &play->house;
    CardThrow thrown = {arena, house_next_card(house, play->scenario)};
    const HouseCard *card = cards_at(play->scenario, thrown.card);
    Thrower thrower = {house, card, dice, cue};
    if (card->throws) {
        text_add(start_cue(&thrower), card->text.text);
        thrown.total = dice_sum(dice, side_of(house, card), "the card", &card->dice);
        thrown.total += card->add_tally ? house->tallies[cards_find_tally(play->scenario, card->tally.key)] : 0;
    }
    for (int i = 0; i < card->table.count; i++) {
        const CardEntry *entry = &card->table.at[i];
        if (entry->pick != PICK_NONE && entry->pick != PICK_ALL && card_entry_applies(entry, thrown.total) &&
            !(thrown.pieces[i] = picked_already(card, &thrown, i)))
            thrown.pieces[i] = pick_piece(&thrower, pieces_for(play, &thrown, entry));
    }
    return thrown;
}

static void change_tally(const Effecting *effect, const CardEntry *entry)
{
    Play *play = effect->play;
    int owner = cards_find_tally(play->scenario, cards_at(play->scenario, effect->thrown->card)->tally.key);
    int before = play->house.tallies[owner], after = play->house.tallies[owner] = card_tally_after(entry, before);
    text_format(effect->told, "%s now %d (was %d).",
                text_capitalised(effect->thrown->arena, cards_at(play->scenario, owner)->tally.text), after, before);
}

static void refuse(const Effecting *effect, const char *why)
{
    CardCount *count = effect->count;
    text_format(effect->told, "The change cannot be made. %s", why);
    if (count->refused++ == 0)
        snprintf(count->why, sizeof count->why, "%s",
                 text_shortened(effect->thrown->arena, why, sizeof count->why - 1));
}

static void apply_to_piece(const Effecting *effect, const CardEntry *entry, int number)
{
    const ScenePiece *piece = scene_piece_numbered(scene_of(effect->play, effect->thrown), number);
    Error refusal;
    if (!piece)
        refuse(effect, entry->pick == PICK_NAMED
                           ? arena_format(effect->thrown->arena, "%s is not in play.", entry->piece.text)
                           : "There is no such piece in play.");
    else if (entry->effect == EFFECT_NONE)
        text_format(effect->told, "It falls on %s.", scene_piece_title(&effect->thrown->scene, piece));
    else if (!card_affect(effect, entry, piece, &refusal))
        refuse(effect, refusal.message);
}

static void apply_entry(const Effecting *effect, const CardEntry *entry, int number)
{
    Error refusal;
    bool words_alone = entry->pick == PICK_NONE && entry->effect == EFFECT_NONE;
    text_format(effect->told, "%s%s", entry->text.text, *entry->text.text && !words_alone ? " " : "");
    if (entry->pick == PICK_ALL) {
        Pieces all = pieces_for(effect->play, effect->thrown, entry);
        for (int i = 0; i < greater(all.count, 1); i++) {
            text_add(effect->told, i ? " " : "");
            apply_to_piece(effect, entry, all.count ? all.at[i]->number : 0);
        }
    } else if (entry->pick != PICK_NONE) {
        apply_to_piece(effect, entry, number);
    } else if (entry->effect == EFFECT_TALLY) {
        change_tally(effect, entry);
    } else if (!words_alone && !card_affect(effect, entry, NULL, &refusal)) {
        refuse(effect, refusal.message);
    }
}

void card_apply(Play *play, CardThrow *thrown, Strings *said)
{
    static const CardEntry count_one = {.text = {""}, .set = {""}, .add = 1, .effect = EFFECT_TALLY};
    CardCount *count = play->counts ? &play->counts[thrown->card] : &(CardCount){0};
    count->plays++;
    play->house.due &= ~(1U << thrown->card);
    /* The card is looked up afresh for each entry, since a change of setting replaces the scenario that holds it. */
    int entries = cards_at(play->scenario, thrown->card)->table.count;
    for (int i = 0; i < greater(entries, 1); i++) {
        const HouseCard *card = cards_at(play->scenario, thrown->card);
        if (entries ? !card_entry_applies(&card->table.at[i], thrown->total) : !*card->tally.text)
            continue;
        const CardEntry *entry = entries ? &card->table.at[i] : &count_one;
        bool changes_game = entry->effect == EFFECT_SETTING || entry->effect == EFFECT_POSITION;
        Text told = text_new(thrown->arena);
        apply_entry(&(Effecting){play, thrown, count, said ? &told : NULL}, entry, thrown->pieces[i]);
        if (changes_game)
            thrown->scene.arena = NULL;
        if (said)
            vector_add(thrown->arena, said, told.data);
    }
}
