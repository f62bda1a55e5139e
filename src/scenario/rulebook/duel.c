#include "scenario/rulebook/duel.h"

#include "rules/book/book.h"

bool rulebook_stage_duel(const Scenario *scenario, Duel *duel, Error *error)
{
    if (!book_of(scenario->rules))
        return fail(error, "These rules are not a rulebook. Their odds are shown with each order in a game.");
    book_stage_duel(scenario->settings, duel);
    return duel->circumstances.count > 0 || fail(error, "These rules have no order that is aimed at another unit.");
}
