/* A rough throw in place of the book, so that a battle can be watched or tried with nobody at the table. */
#include "rules/ownbook/ownbook.h"

enum { MELEE_NEED = 4, SHOOTING_NEED = 5, MOST_GUESSING_DICE = 12 };

void ownbook_begin_guessing(const Settings *rules, State *state)
{
    (void)rules;
    EACH (Unit, unit, state->units)
        unit->strikes = unit->foe != NO_UNIT || unit->target != NO_UNIT;
}

/* It throws a die for every two hits that finish its enemy, so a fight lasts about as long whatever the book. */
static void strike(const Settings *rules, State *state, Unit *unit, Unit *enemy, Dice *dice, Log *log)
{
    const TroopType *type = type_of(rules, unit), *theirs = type_of(rules, enemy);
    bool melee = unit->foe != NO_UNIT;
    int need = melee ? MELEE_NEED + ownbook_is_shooter(type) : SHOOTING_NEED;
    need = clamp(need - (type->quality - QUALITY_AVERAGE) + ground_at(rules, state, enemy->square)->cover, 2, 6);
    int count = clamp((theirs->profile.hits + 1) / 2, 1, MOST_GUESSING_DICE);
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit));
    int hits = dice_hits(dice, side_of(unit), "guess", PLAIN_DICE((int16_t)count, 6), need);
    ownbook_add_hits(state, enemy, hits);
    log_event(log, RULE_GUESS, side_of(unit), piece_of(unit), piece_of(enemy), .from = spot_of(unit->square),
              .place = spot_of(enemy->square), .amount = hits, .need = need, .success = melee);
    if (enemy->hits < theirs->profile.hits)
        return;
    log_event(log, RULE_GONE, side_of(enemy), piece_of(enemy), .place = spot_of(enemy->square));
    ownbook_lose(state, enemy);
    ownbook_sort_out_fights(rules, state);
}

bool ownbook_guess(const Settings *rules, State *state, Dice *dice, Log *log)
{
    EACH (Unit, unit, state->units) {
        Unit *enemy = unit->strikes ? unit_of(state, unit->foe != NO_UNIT ? unit->foe : unit->target) : NULL;
        unit->strikes = false;
        if (enemy && side_of(enemy) != side_of(unit) && !is_blind(rules, enemy)) {
            strike(rules, state, unit, enemy, dice, log);
            return true;
        }
    }
    return false;
}
