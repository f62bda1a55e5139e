/* Whom a step falls on: each of some pieces, one that is named, or one that is diced for. */
#include "cards/run.h"

static void add(PieceNumbers *numbers, int number)
{
    if (numbers->count < MOST_LISTED_PIECES && number < PIECE_NUMBERS)
        numbers->at[numbers->count++] = (int16_t)number;
}

static bool is_within_reach(const House *house, const CardEntry *entry, Spot spot, int number)
{
    bool engaged = entry->pick != PICK_IN_BATTLE;
    EACH (const int, piece, house->engaged)
        engaged |= *piece == number;
    return spot && engaged;
}

/* A name that both sides use means those of its own. */
static void find_in_scene(CardRun *run, const CardEntry *entry, PieceNumbers *found)
{
    const Play *play = run->play;
    Found position = PATH_ROOT(play->rules->state_fields, play->state);
    int side = run_side_for(run, entry);
    PieceNumbers others = {0};
    EACH (const ScenePiece, piece, run_scene(run)->pieces) {
        bool theirs = side != NO_SIDE && piece->side != side;
        bool fits = entry->pick == PICK_NAMED
                        ? card_names_piece(piece, entry->piece.key, &run->scratch)
                        : !theirs && is_within_reach(&play->house, entry, piece->spot, piece->number);
        if (piece->path && fits && path_follow(path_follow(position, piece->path), entry->field.key).field)
            add(theirs ? &others : found, piece->number);
    }
    if (found->count == 0)
        *found = others;
}

static void find_in_play(CardRun *run, const CardEntry *entry, PieceNumbers *found)
{
    int side = run_side_for(run, entry);
    EACH (const PieceFacts, piece, *play_pieces(run->play))
        if ((side == NO_SIDE || piece->side == side) && !(entry->harms && piece->immune) &&
            is_within_reach(&run->play->house, entry, piece->spot, piece->number))
            add(found, piece->number);
}

static void keep_those_that_fit(CardRun *run, const Step *loop, PieceNumbers *found)
{
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        run_take_up(run, loop->subject, found->at[i]);
        if (phrase_holds(&run->scope, loop->condition))
            found->at[kept++] = found->at[i];
    }
    found->count = kept;
}

/* Several pieces of one name are diced for too. */
static int dice_for_one(CardRun *run, const PieceNumbers *found)
{
    int count = lesser(found->count, MOST_FACES);
    Text room, *cue = count > 1 ? story_cue(run, &room, 0) : NULL;
    text_add(cue, "Which piece?");
    for (int i = 0; cue && i < count; i++) {
        const ScenePiece *piece = scene_piece_numbered(run_scene(run), found->at[i]);
        text_format(cue, "%s %d is %s", i ? "," : "", i + 1, piece ? piece->label : "?");
    }
    if (cue)
        run->story->cue.text = cue->data;
    return count ? found->at[dice_pick(run->steps.dice, run->due.side, "the piece", count)] : 0;
}

static void find(CardRun *run, const Step *loop, PieceNumbers *found)
{
    const CardEntry *entry = run_entry(run, loop);
    (entry->by_scene ? find_in_scene : find_in_play)(run, entry, found);
    if (loop->condition)
        keep_those_that_fit(run, loop, found);
    if (entry->pick == PICK_ALL)
        return;
    run->picks[entry->shared_pick].piece = found->at[0] = (int16_t)dice_for_one(run, found);
    run->picks[entry->shared_pick].row = (int16_t)entry->row;
    found->count = found->at[0] != 0;
}

static void pick(CardRun *run, const Step *loop, PieceNumbers *found)
{
    const CardEntry *entry = run_entry(run, loop);
    int number = entry->shared_pick ? run->picks[entry->shared_pick].piece : 0;
    if (number) {
        found->at[0] = (int16_t)number;
        found->count = entry->row >= run->picks[entry->shared_pick].row;
    } else {
        find(run, loop, found);
    }
    if (entry->ahead)
        found->count = 0;
    else if (found->count == 0 && !entry->by_scene)
        run_say(run, "No %s fits, so nothing comes of it.", run->cards->terms.piece);
    else if (found->count == 0)
        run_refuse(run, entry->pick == PICK_NAMED ? arena_format(&run->scratch, "%s is not in play.", entry->piece.text)
                                                  : "There is no such piece in play.");
}

/* A rulebook's loops. With no side in hand, they go through both. */
static void find_each(CardRun *run, const Step *loop, PieceNumbers *found)
{
    const PieceFacts *unit = run_piece(run, loop->piece);
    int side = unit ? unit->side : run->due.side;
    EACH (const PieceFacts, piece, *play_pieces(run->play)) {
        bool fits =
            loop->manner == EACH_ANYONE || side == NO_SIDE || (piece->side == side) != (loop->manner == EACH_ENEMY);
        if (fits && piece->spot && (loop->manner != EACH_FRIEND || !unit || piece->number != unit->number))
            add(found, piece->number);
    }
}

bool run_next_piece(CardRun *run, const Step *loop, bool again)
{
    PieceNumbers *pieces = &run->loops[loop->subject].pieces;
    int *next = &run->loops[loop->subject].next;
    if (!again) {
        pieces->count = *next = 0;
        (loop->manner == EACH_PICKED ? pick : find_each)(run, loop, pieces);
    }
    while (*next < pieces->count) {
        run_take_up(run, loop->subject, pieces->at[(*next)++]);
        if (run->held[loop->subject].record || (loop->manner == EACH_PICKED && run_entry(run, loop)->by_scene))
            return true;
    }
    return false;
}
