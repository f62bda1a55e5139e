#include "support/pieces.h"

#include "kernel/path.h"
#include "support/conform.h"

#include <stdlib.h>

static PieceList list_of(const Pause *pause, const State *state)
{
    PieceList pieces = {0};
    pause->rules->piece_kit->list(pause->settings, state, &pieces);
    return pieces;
}

static const PieceFacts *find(const PieceList *pieces, int number)
{
    EACH (const PieceFacts, piece, *pieces)
        if (piece->number == number)
            return piece;
    return NULL;
}

/* The list */

static bool is_among(const Field *const *tables, const Field *table)
{
    while (*tables && *tables != table)
        tables++;
    return *tables != NULL;
}

static void check_piece(const Pause *pause, const PieceFacts *piece, const ScenePiece *shown)
{
    const PieceKit *kit = pause->rules->piece_kit;
    Found found = path_follow(PATH_ROOT(pause->rules->state_fields, pause->state), shown->path);
    conform(pause, piece->side == shown->side && piece->spot == (shown->veil == VEIL_AMBUSH ? 0 : shown->spot),
            "%s is misplaced", shown->path);
    conform(pause, found.value == piece->record && found.field->fields == piece->fields, "%s has another record",
            shown->path);
    conform(pause,
            is_among(kit->terms(pause->settings).fields, piece->fields) && kit->type(pause->settings, piece->type),
            "%s is not in the terms", shown->path);
    conform(pause, piece->strength >= 1 && piece->strength <= piece->full_strength, "%s has %d of %d", shown->path,
            piece->strength, piece->full_strength);
    conform(pause, piece->leads || !(shown->markers >> MARKER_LEADER & 1), "%s should lead", shown->path);
    int ground = kit->ground_at(pause->settings, pause->state, piece->spot);
    conform(pause, ground < 0 || kit->ground(pause->settings, ground), "%s is on no ground", shown->path);
    /* A campaign's scene also counts the units that a town would lend. */
    if (strcmp(pause->rules->name, "campaign") == 0)
        conform(pause, !piece->spot || piece->strength <= shown->strength, "%s is too strong", shown->path);
    else
        conform(pause, piece->strength == greater(shown->strength, 1), "%s has %d", shown->path, piece->strength);
}

static void check_list(const Pause *pause)
{
    Scene scene = rule_set_pieces(pause->rules, pause->settings, pause->state, pause->arena);
    PieceList pieces = list_of(pause, pause->state);
    int next = 0;
    EACH (const ScenePiece, shown, scene.pieces) {
        if (next < pieces.count && pieces.at[next].number == shown->number)
            check_piece(pause, &pieces.at[next++], shown);
        else
            conform(pause, !shown->spot || veil_is_blind(shown->veil) || pause->decider == DECIDER_OVER,
                    "%s is not listed", shown->path);
    }
    conform(pause, next == pieces.count, "piece %d is not in the scene", pieces.at[next].number);
}

/* Intents */

typedef struct {
    Log log;
    const Rule *rules;
    Event first_blow;
} Witness;

static void note_blow(Log *log, const Event *event)
{
    Witness *witness = (Witness *)log;
    if (witness->rules[event->rule].blow && !witness->first_blow.piece)
        witness->first_blow = *event;
}

static void check_intent(const Pause *pause)
{
    const PieceKit *kit = pause->rules->piece_kit;
    Intent intent = kit->intent(pause->settings, pause->state, pause->order);
    PieceList before = list_of(pause, pause->state);
    State *state = pause_copy(pause);
    Dice dice = dice_seeded(pause->random);
    Witness witness = {{note_blow}, pause->rules->rules};
    pause->rules->apply(pause->settings, state, pause->order, &dice, &witness.log);
    Event blow = witness.first_blow;
    /* A unit may attack from under a blind, and a blind is no target that a card could know of. */
    bool foggy = rule_set_has_fog(pause->rules, pause->settings);
    bool attacks = intent.kind == INTENT_SHOT || intent.kind == INTENT_CHARGE;

    if (intent.kind != INTENT_NONE) {
        const PieceFacts *piece = find(&before, intent.piece), *target = find(&before, intent.target);
        conform(pause, kit->terms(pause->settings).intents >> intent.kind & 1, "intent %d is not in the terms",
                intent.kind);
        conform(pause, piece && (piece->spot || (foggy && attacks)), "piece %d cannot act", intent.piece);
        conform(pause, !attacks || (target ? target->side != piece->side : foggy && !intent.target), "%d is no enemy",
                intent.target);
    }
    /* Under the player's own book, no action is seen coming. */
    if (pause->rules->campaign || pause->rules->clerk || !blow.piece || !blow.target)
        return;
    if (attacks)
        conform(pause, blow.piece == intent.piece || blow.target == intent.piece, "%d strikes, and not %d", blow.piece,
                intent.piece);
    else /* the blow must have waited for an answer */
        conform(pause, intent.kind == INTENT_NONE && pause->decider >= 0, "%d strikes with no intent", blow.piece);
}

void check_pieces(const Pause *pause)
{
    check_list(pause);
    if (pause->decider != DECIDER_OVER)
        check_intent(pause);
}

/* Changes */

typedef struct {
    Pause pause;
    State *state;
    const PieceKit *kit;
    Random random;
    bool seen[PIECE_NUMBERS];
} Meddler;

static void check_harm(Meddler *meddler, const PieceFacts *piece)
{
    const Pause *pause = &meddler->pause;
    int amount = random_below(&meddler->random, 4) ? random_below(&meddler->random, 6) - 2 : 99;
    int lost = meddler->kit->units_lost(pause->settings, meddler->state, piece->side);
    int done = meddler->kit->harm(pause->settings, meddler->state, piece->number, amount);
    PieceList after = list_of(pause, meddler->state);
    const PieceFacts *now = find(&after, piece->number);
    conform(pause, done >= 0 && done <= abs(amount), "harm of %d comes to %d", amount, done);
    /* A campaign's force still fields the least that an army may have, whatever it has lost. */
    int shown = (piece->strength - (now ? now->strength : 0)) * (amount > 0 ? 1 : -1);
    conform(pause, shown == done || (pause->rules->campaign && shown >= 0 && shown < done),
            "harm of %d to %d is not the %d that is said", amount, piece->number, done);
    conform(pause, now || meddler->kit->units_lost(pause->settings, meddler->state, piece->side) > lost,
            "the loss of %d is not counted", piece->number);
}

static void check_retreat(Meddler *meddler, const PieceFacts *piece, const PieceFacts *threat)
{
    const Pause *pause = &meddler->pause;
    int paces = 1 + random_below(&meddler->random, 6);
    int gone = meddler->kit->retreat(pause->settings, meddler->state, piece->number, threat ? threat->spot : 0, paces);
    PieceList after = list_of(pause, meddler->state);
    const PieceFacts *now = find(&after, piece->number);
    conform(pause, gone >= 0 && gone <= paces && now && (now->spot != piece->spot) == (gone > 0),
            "a retreat of %d by %d comes to %d", paces, piece->number, gone);
}

static void check_arrival(Meddler *meddler, int side)
{
    const Pause *pause = &meddler->pause;
    int types = 0;
    while (meddler->kit->type(pause->settings, types))
        types++;
    int type = random_below(&meddler->random, types);
    int number = meddler->kit->arrive(pause->settings, meddler->state, side, type, random_below(&meddler->random, 4));
    if (number == 0)
        return;
    PieceList after = list_of(pause, meddler->state);
    const PieceFacts *now = find(&after, number);
    conform(pause, now && now->spot && now->side == side && now->type == type && now->strength == now->full_strength,
            "%d has not come on as it should", number);
    /* Agincourt's position forgets the forces that have come and gone. */
    conform(pause, !meddler->seen[number] || pause->rules->campaign, "%d has been in the game before", number);
}

/* Whatever it was about to do, it does not. */
static void check_rest(Meddler *meddler, int number)
{
    const Pause *pause = &meddler->pause;
    const RuleSet *rules = pause->rules;
    int turn = rules->turn(pause->settings, meddler->state);
    Intent before = meddler->kit->intent(pause->settings, meddler->state, pause->order);
    meddler->kit->rest(pause->settings, meddler->state, number);
    int decider = rules->pending(pause->settings, meddler->state);
    bool stands =
        pause->order.verb == NO_VERB
            ? decider == DECIDER_NOBODY
            : decider_gives_orders(decider) && rules->check_order(pause->settings, meddler->state, pause->order, NULL);
    if (before.piece == number && stands && turn == rules->turn(pause->settings, meddler->state))
        conform(pause, meddler->kit->intent(pause->settings, meddler->state, pause->order).piece != number,
                "%d acts, though it rests", number);
}

static const char *settled_text(const Pause *pause)
{
    State *copy = pause_copy(pause);
    Error error;
    conform(pause, rule_set_settle(pause->rules, pause->settings, copy, &error), "%s", error.message);
    return pause_text(pause, copy);
}

/* As often as not, to the piece that is about to act or to its target. */
static void meddle(Meddler *meddler, const PieceList *pieces)
{
    Pause *pause = &meddler->pause;
    Random *random = &meddler->random;
    Intent intent = meddler->kit->intent(pause->settings, meddler->state, pause->order);
    const PieceFacts *piece = find(pieces, random_below(random, 3) ? intent.piece : intent.target);
    const PieceFacts *other = &pieces->at[random_below(random, pieces->count)];
    piece = piece && random_below(random, 3) ? piece : &pieces->at[random_below(random, pieces->count)];
    bool was_settled = strcmp(settled_text(pause), pause_text(pause, pause->state)) == 0;

    int change = random_below(random, 4);
    pause->where = arena_format(pause->arena, "%s, change %d to piece %d", pause->where, change, piece->number);
    if (change == 0)
        check_harm(meddler, piece);
    else if (change == 1)
        check_rest(meddler, piece->number);
    else if (change == 2)
        check_retreat(meddler, piece, random_below(random, 3) ? other : NULL);
    else if (meddler->kit->arrive)
        check_arrival(meddler, other->side);

    const char *settled = settled_text(pause), *left = pause_text(pause, pause->state);
    conform(pause, !was_settled || strcmp(settled, left) == 0, "it leaves %s, which settles to %s", left, settled);
    pause->decider = pause->rules->pending(pause->settings, pause->state);
    check_list(pause);
    check_reload(pause);
    check_scene(pause);
    if (decider_gives_orders(pause->decider))
        check_listed_orders(pause);
}

static Order any_order(Meddler *meddler)
{
    const Pause *pause = &meddler->pause;
    if (!decider_gives_orders(pause->decider))
        return NO_ORDER;
    Player player = pause->decider >= 0 && random_below(&meddler->random, 4) ? PLAYER_DRILL : PLAYER_RANDOM;
    return player_choose(BOTH_PLAYERS(player), 0, &(Play){pause->rules, pause->settings, meddler->state},
                         &meddler->random, NULL);
}

void play_meddling(const Setup *setup, int changes)
{
    const RuleSet *rules = setup->scenario->rules;
    const Settings *settings = setup->scenario->settings;
    Arena lasting = {0}, arena = {0};
    State *state = rule_set_opening(rules, settings, &lasting);
    Meddler meddler = {{.rules = rules, .settings = settings, .state = state, .arena = &arena},
                       state,
                       rules->piece_kit,
                       random_stream(setup->seed, strlen(setup->name))};
    Pause *pause = &meddler.pause;
    Dice dice = dice_seeded(streams_of(setup->seed).dice);
    for (pause->decider = rules->pending(settings, state); pause->decider != DECIDER_OVER; pause->step++) {
        check(pause->step < MOST_STEPS, "%s does not end.", setup->name);
        PieceList pieces = list_of(pause, state);
        EACH (const PieceFacts, piece, pieces)
            meddler.seen[piece->number] = true;
        pause->order = any_order(&meddler);
        pause->random = dice.random;
        bool answering = pause->decider >= 0 && !meddler.kit->intent(settings, state, pause->order).kind;
        if (changes == 0 || pieces.count == 0 || random_below(&meddler.random, answering ? 3 : 8)) {
            pause->decider = rules->apply(settings, state, pause->order, &dice, NULL);
            continue;
        }
        pause->where = arena_format(&arena, "%s, seed %llu, step %d (%s)", setup->name, (unsigned long long)setup->seed,
                                    pause->step, order_text(&arena, rules->verbs, settings, pause->order));
        changes -= rules->turn(settings, state) > 0;
        meddle(&meddler, &pieces);
        arena_free(&arena);
    }
    arena_free(&lasting);
}
