/* Sudden questions, which the general answers with a throw. The answer changes nothing: the player carries it out, and
 * tells of whatever comes of it. */
#include "rules/ownbook/ownbook.h"

enum { EVADES_UP_TO = 1, COUNTERCHARGES_FROM = 6, PURSUES_FROM = 4 };

/* Each needs one less on a d6 than the one before, from a 6. */
const char *const ownbook_chances[] = {"remote", "unlikely", "even", "likely", "near certain", NULL};

/* From -1 for one who likes safe plans to 2 for one who pursues as well as dares. It is a secret, so it is never among
 * the modifiers that are told. */
static int temper(const Settings *rules, const State *state, int side)
{
    if (!general_is_present(rules, state, side))
        return 0;
    const Character *general = &armies_of(rules)->repertoire.characters.at[state->secrets.minds.at[side].character];
    const struct Likes *likes = &general->likes;
    return (likes->daring > greater(likes->fair, likes->safe)) - (likes->safe > greater(likes->fair, likes->daring)) +
           general->pursues;
}

static int mettle(const Settings *rules, const State *state, const Unit *unit, Modifiers *modifiers)
{
    static const int8_t by_kind[UNIT_KINDS] = {
        [KIND_MISSILES] = -1, [KIND_SKIRMISHERS] = -3, [KIND_HORSE] = 2, [KIND_GUNS] = -1, [KIND_ARMOUR] = 1};
    static const char *const kinds[UNIT_KINDS] = {"for foot",  "for missile troops", "for skirmishers",
                                                  "for horse", "for guns",           "for armour"};
    const TroopType *type = type_of(rules, unit);
    int sum = modifier(modifiers, kinds[type->kind], by_kind[type->kind]);
    sum += modifier(modifiers, "for its quality", type->quality - QUALITY_AVERAGE);
    sum += modifier(modifiers, "for its hits", -is_battered(rules, unit));
    return sum + temper(rules, state, side_of(unit));
}

static const char *reason_to_stay(const Settings *rules, const State *state, const Unit *unit)
{
    return objective_in(rules, state, unit->square) != NO_OBJECTIVE ? "holds an objective"
           : ownbook_halted_by(rules, unit) >= 0                    ? "is in no state to move"
           : type_of(rules, unit)->kind == KIND_GUNS                ? "has guns to serve"
                                                                    : NULL;
}

static Reaction reaction(const Settings *rules, const Unit *unit, int total)
{
    UnitKind kind = type_of(rules, unit)->kind;
    bool light = kind == KIND_SKIRMISHERS || kind == KIND_HORSE || kind == KIND_MISSILES;
    if (total >= COUNTERCHARGES_FROM)
        return COUNTERCHARGES;
    return light && total <= EVADES_UP_TO + 2 * (kind == KIND_HORSE) ? EVADES : STANDS;
}

void ownbook_answer(const Settings *rules, const State *state, Order order, Dice *dice, Log *log)
{
    if (order.verb == CHANCE) {
        int need = 6 - order.arguments[0];
        bool yes = dice_at_least(dice, NO_SIDE, "chance", PLAIN_DICE(1, 6), need);
        log_event(log, RULE_CHANCE, NO_SIDE, .amount = order.arguments[0], .need = need, .success = yes);
        return;
    }
    const Unit *unit = unit_of(state, order.arguments[0]);
    int rule = order.verb == CHARGED ? RULE_REACTION : RULE_PURSUIT;
    const char *stays = reason_to_stay(rules, state, unit);
    if (stays) {
        log_event(log, rule, side_of(unit), piece_of(unit), .amount = STANDS, .detail = stays);
        return;
    }
    Modifiers modifiers = {0};
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit));
    int total = dice_sum(dice, side_of(unit), "reaction", PLAIN_DICE(1, 6));
    total += mettle(rules, state, unit, &modifiers);
    if (order.verb == CHARGED)
        total += modifier(&modifiers, "for its cover",
                          -(total > EVADES_UP_TO + 2 && ground_at(rules, state, unit->square)->cover) * 2);
    log_event(log, rule, side_of(unit), piece_of(unit), .amount = (int)reaction(rules, unit, total),
              .success = total >= PURSUES_FROM, .modifiers = &modifiers);
}
