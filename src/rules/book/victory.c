/* When a battle ends, and who has won it. */
#include "rules/book/words/words.h"

static bool holds_for(const Settings *rules, const State *state, int side, PhraseId id)
{
    Context context;
    context_begin(&context, rules, state, side);
    return value_in(&context, id);
}

bool book_has_ended(const Settings *rules, const State *state)
{
    for (int side = 0; side < SIDES; side++)
        if (units_left(rules, state, side) == 0 || holds_for(rules, state, side, rules->book->ends))
            return true;
    return false;
}

/* The first result that fits one side alone, or that is a draw. A side with no units left does not win or draw against
 * one that has some. */
Outcome book_verdict(const Settings *rules, const State *state)
{
    const Rulebook *book = rules->book;
    if (is_conceded(state))
        return (Outcome){other_side(state->now.conceded), .conceded = true};
    bool stands[SIDES] = {units_left(rules, state, 0) > 0, units_left(rules, state, 1) > 0};
    int reason = 0;
    for (; book->results.at[reason].win; reason++) {
        bool first = holds_for(rules, state, 0, book->results.at[reason].win);
        if (first != holds_for(rules, state, 1, book->results.at[reason].win) && (stands[!first] || !stands[first]))
            return (Outcome){!first, reason};
    }
    return stands[0] == stands[1] ? (Outcome){NO_SIDE, reason} : (Outcome){stands[1], 0};
}

Outcome book_outcome(const Settings *rules, const State *state, Reading *readings)
{
    const Rulebook *book = rules->book;
    bool blows = false;
    EACH (const BookOrder, order, book->orders)
        blows |= order->kind == ORDER_AT && !order->at_friend && state->tallies[order->tally] > 0;
    *readings++ = (Reading){blows, 1};
    *readings++ = (Reading){state->now.turn, 1};
    for (int i = 0; i < book->tallies.count; i++)
        *readings++ = (Reading){state->tallies[i], 1};
    for (int side = 0; side < SIDES; side++)
        *readings++ = (Reading){state->sides.at[side].lost, 1};
    return book_verdict(rules, state);
}

static bool is_major(const Settings *rules, const State *state, Outcome outcome)
{
    PhraseId own = outcome.conceded ? NO_PHRASE : rules->book->results.at[outcome.reason].major;
    return outcome.winner != NO_SIDE && holds_for(rules, state, outcome.winner, own ? own : rules->book->major);
}

BattleReport book_report(const Settings *rules, const State *state)
{
    Outcome outcome = book_verdict(rules, state);
    return (BattleReport){
        outcome.winner, is_major(rules, state, outcome), {state->sides.at[0].lost, state->sides.at[1].lost}};
}

const char *book_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    Outcome outcome = book_verdict(rules, state);
    const Result *result = &rules->book->results.at[outcome.reason];
    if (outcome.conceded)
        return concession_text(arena, rules, outcome.winner);
    Context context;
    context_begin(&context, rules, state, greater(outcome.winner, 0));
    const char *text = book_wording(arena, &context, result->text, BY_TAG);
    if (outcome.winner == NO_SIDE)
        return *text ? text : "Neither side has won, and the battle is drawn.";
    const char *winner = armies_in_prose(arena, rules, outcome.winner);
    if (!value_in(&context, result->win))
        return arena_format(arena, "Victory to %s: the enemy has no units left.", winner);
    const char *margin = result->major && value_in(&context, result->major) ? " It is a major victory." : "";
    return *text ? arena_format(arena, "%s%s", text, margin)
                 : arena_format(arena, "%s: victory to %s.%s", result->title, winner, margin);
}
