/* What the names in a card's phrases come to. A piece, or its place, is known by its number. */
#include "cards/run.h"

#include <string.h>

static void refresh(CardRun *run, PieceFacts *held)
{
    const PieceFacts *found = held->number ? play_piece(run->play, held->number) : NULL;
    held->strength = 0;
    held->record = NULL;
    if (found)
        *held = *found;
}

void run_take_up(CardRun *run, int role, int number)
{
    run->held[role] = (PieceFacts){(int16_t)number, NO_SIDE, -1};
    refresh(run, &run->held[role]);
}

void run_refresh(CardRun *run)
{
    run->play->listed = false;
    run->changed = true;
    run->scene.arena = NULL;
    for (int role = 0; role < MOST_ROLES; role++)
        refresh(run, &run->held[role]);
}

const PieceFacts *run_piece(const CardRun *run, PhraseId piece)
{
    return piece ? &run->held[run->scope.phrases[piece].who] : NULL;
}

const Scene *run_scene(CardRun *run)
{
    if (!run->scene.arena)
        run->scene = rule_set_pieces(run->play->rules, run->play->settings, run->play->state, &run->scratch);
    return &run->scene;
}

int run_side_for(const CardRun *run, const CardEntry *entry)
{
    if (entry->side == THE_ENEMY && run->due.side != NO_SIDE)
        return other_side(run->due.side);
    return entry->side == NO_SIDE ? run->due.side : entry->side < SIDES ? entry->side : NO_SIDE;
}

/* Fields */

/* In whole inches, where it has tenths. */
static int value_of(const Field *field, const void *record)
{
    int value = field && record ? field_get(field, (const char *)record + field->offset) : 0;
    return field && field->decimals ? value / INCH : value;
}

static int of_item(const CardRun *run, const Field *list, int index, const Trait *trait)
{
    const void *items = (const char *)run->play->settings + list->offset;
    return index >= 0 && index < field_count(items) ? value_of(&trait->field, field_item(list, items, index)) : 0;
}

static int of_record(const PieceFacts *piece, const char *name)
{
    return piece->record ? value_of(field_find(piece->fields, name), piece->record) : 0;
}

static int kept_by(const CardRun *run, const PieceFacts *piece, const Trait *trait)
{
    return trait->slot == KEPT_LEADER      ? piece->leads
           : trait->slot == KEPT_IN_RECORD ? of_record(piece, trait->field.name)
                                           : run->play->house.markers[piece->number] >> trait->slot & 1;
}

/* Places */

static const PieceFacts *at_place(CardRun *run, PhraseId place)
{
    static const PieceFacts nowhere = {0, NO_SIDE, -1};
    int number = phrase_value(&run->scope, place);
    for (int role = 0; number && role < MOST_ROLES; role++)
        if (run->held[role].number == number)
            return &run->held[role];
    const PieceFacts *piece = play_piece(run->play, number);
    return piece ? piece : &nowhere;
}

static int distance(const CardRun *run, const PieceFacts *a, const PieceFacts *b)
{
    return a->spot && b->spot ? run->cards->kit->distance(run->play->settings, run->play->state, a, b)
                              : PIECES_FAR_APART;
}

static int ground_under(const CardRun *run, const PieceFacts *piece)
{
    return piece->spot ? run->cards->kit->ground_at(run->play->settings, run->play->state, piece->spot) : -1;
}

static int gap(CardRun *run, const PieceFacts *piece)
{
    int least = PIECES_FAR_APART;
    EACH (const PieceFacts, other, *play_pieces(run->play))
        if (other->side != piece->side)
            least = lesser(least, distance(run, piece, other));
    return least;
}

static int of_place(CardRun *run, const Phrase *phrase)
{
    const PieceFacts *piece = phrase->parts[0] ? at_place(run, phrase->parts[0]) : &run->held[phrase->who];
    switch (phrase->fact) {
    case FACT_GROUND:
        return ground_under(run, piece);
    case FACT_OF_GROUND:
        return of_item(run, run->cards->ground_list, ground_under(run, piece),
                       &run->cards->book->ground_traits.at[phrase->number]);
    case FACT_GAP:
        return gap(run, piece);
    case FACT_BESIDE: {
        const PieceFacts *other = at_place(run, phrase->parts[1]);
        return other->number != piece->number && distance(run, piece, other) <= 1;
    }
    default:
        return distance(run, piece, at_place(run, phrase->parts[1]));
    }
}

/* Sides */

static int count_near(CardRun *run, const Phrase *phrase, int side)
{
    PieceFacts centre = phrase->parts[0] ? *at_place(run, phrase->parts[0]) : (PieceFacts){0};
    int reach = phrase_value(&run->scope, phrase->parts[1]), count = 0;
    EACH (const PieceFacts, piece, *play_pieces(run->play)) {
        if (piece->side != side || !piece->spot || piece->number == centre.number ||
            (phrase->parts[0] && distance(run, &centre, piece) > reach))
            continue;
        run->held[phrase->number] = *piece;
        count += phrase_holds(&run->scope, phrase->parts[2]);
    }
    return count;
}

static int objectives_of(const CardRun *run, int side)
{
    HeldPlaces places = {0};
    int count = 0;
    run->cards->kit->objectives(run->play->settings, run->play->state, &places);
    EACH (const HeldPlace, place, places)
        count += place->holder == side;
    return count;
}

static int of_side(CardRun *run, const Phrase *phrase)
{
    int side = phrase->who == NOBODY ? run->due.side : run->held[phrase->who].side, left = 0, strength = 0;
    if (side == NO_SIDE || !run->cards->kit)
        return 0;
    side = phrase->of_enemy ? other_side(side) : side;
    if (phrase->fact == FACT_COUNT)
        return count_near(run, phrase, side);
    if (phrase->fact == FACT_OBJECTIVES)
        return objectives_of(run, side);
    EACH (const PieceFacts, piece, *play_pieces(run->play)) {
        left += piece->side == side;
        strength += piece->side == side ? piece->strength : 0;
    }
    int lost = run->cards->kit->units_lost(run->play->settings, run->play->state, side);
    return phrase->fact == FACT_UNITS_LEFT     ? left
           : phrase->fact == FACT_UNITS_LOST   ? lost
           : phrase->fact == FACT_PERCENT_LOST ? 100 * lost / greater(lost + left, 1)
                                               : strength;
}

static int of_piece(const CardRun *run, const Phrase *phrase)
{
    const Rulebook *book = run->cards->book;
    const PieceFacts *piece = &run->held[phrase->who];
    switch (phrase->fact) {
    case FACT_TYPE:
        return piece->type;
    case FACT_OF_TYPE:
        return of_item(run, run->cards->type_list, piece->type, &book->type_traits.at[phrase->number]);
    case FACT_FORMATION:
        return of_record(piece, "formation");
    case FACT_KEPT:
        return kept_by(run, piece, &book->unit_traits.at[phrase->number]);
    case FACT_STRENGTH:
        return piece->strength;
    case FACT_FULL_STRENGTH:
        return piece->full_strength;
    case FACT_LOST:
        return piece->number && !piece->record;
    default:
        return piece->number;
    }
}

static int card_fact(Scope *scope, const Phrase *phrase)
{
    CardRun *run = (CardRun *)scope;
    const Play *play = run->play;
    if (phrase->fact == FACT_SETTING) {
        const Trait *trait = &run->cards->book->settings.at[phrase->number];
        return trait->slot >= 0 ? play->house.tallies[trait->slot] : value_of(&trait->field, play->settings);
    }
    return phrase->fact == FACT_TURN    ? play->rules->turn(play->settings, play->state)
           : phrase->fact == FACT_TALLY ? play->house.tallies[phrase->number]
           : phrase->fact < FACT_GROUND ? of_piece(run, phrase)
           : phrase->fact < FACT_COUNT  ? of_place(run, phrase)
                                        : of_side(run, phrase);
}

void run_begin(CardRun *run, Play *play, Due due)
{
    run->play = play;
    run->cards = play->scenario->cards;
    run->card = due.card == UPKEEP ? NULL : &run->cards->cards.at[due.card];
    run->due = due;
    run->scope.phrases = run->card ? run->cards->book->phrases.at : NULL;
    run->scope.fact = card_fact;
    run->scope.divided_by_nought = false;
    run->scope.values[FIRST_OWN_VALUE] = due.losses;
    for (int role = THE_TARGET + 1; role < MOST_ROLES; role++)
        run->held[role].number = 0;
    run->held[THE_UNIT] = (PieceFacts){due.piece, due.side, due.type, 0, due.full_strength, due.spot, due.leads};
    refresh(run, &run->held[THE_UNIT]);
    run_take_up(run, THE_TARGET, due.target);
}
