/* Regiments: who fights, what a battle leaves of them, and how they recover. */
#include "rules/campaign/campaign.h"

/* So that one which has come to no harm is never taken for mauled. */
enum { MOST_SHORTFALL = 45 };

int campaign_regiment_count(const State *state, Group group)
{
    int count = 0;
    EACH (const Regiment, regiment, state->regiments)
        count += serves_in(regiment, group);
    return count;
}

int campaign_shortfall(const Settings *rules, const Regiment *regiment)
{
    Grade grade = grade_of(rules, regiment);
    int shortfall = (regiment->condition == CONDITION_WORN ? rules->service.worn : 0) +
                    (grade == GRADE_RAW       ? rules->service.raw
                     : grade == GRADE_VETERAN ? -rules->service.veteran
                                              : 0);
    return clamp(shortfall, 0, MOST_SHORTFALL);
}

/* The worn before the fit, the green before the seasoned, and then the last on the roster. */
static int weakest_of(const State *state, const Regiments *some)
{
    int weakest = 0;
    for (int i = 1; i < some->count; i++) {
        const Regiment *one = &state->regiments.at[some->at[i]], *other = &state->regiments.at[some->at[weakest]];
        if (!ranks_before((int[]){one->condition, -one->experience}, (int[]){other->condition, -other->experience}, 2))
            weakest = i;
    }
    return weakest;
}

static Regiments serving(const State *state, Group group)
{
    Regiments all = {0};
    for (int i = 0; i < state->regiments.count; i++)
        if (serves_in(&state->regiments.at[i], group))
            all.at[all.count++] = (int8_t)i;
    return all;
}

Regiments campaign_fighting(const Settings *rules, const State *state, Group group)
{
    Regiments all = serving(state, group);
    while (all.count > rules->most_units)
        items_remove(ITEMS(all), &all.at[weakest_of(state, &all)]);
    return all;
}

bool campaign_check_harm(const Settings *rules, const State *state, int regiment, Error *error)
{
    Regiments fighting =
        campaign_fighting(rules, state, group_at(rules, state, regiment_side(rules, regiment), state->field));
    return TIMES_IN(fighting, regiment) ||
           fail(error, "%s is not in the battle at %s.", regiment_name(rules, regiment), name_of(rules, state->field));
}

void campaign_stop(State *state, int index)
{
    Element *element = &state->elements.at[index];
    element->status = STATUS_STOPPED;
    element->ready = false;
    element->besieged = element->muddle = 0;
    EACH (Regiment, regiment, state->regiments)
        if (regiment->element == index)
            regiment->condition = CONDITION_LOST;
}

int campaign_strike_off(State *state, int element, int regiments)
{
    int done = 0;
    for (Regiments all = serving(state, group_of(element)); done < regiments && all.count > 0; done++) {
        int8_t *weakest = &all.at[weakest_of(state, &all)];
        state->regiments.at[*weakest].condition = CONDITION_LOST;
        items_remove(ITEMS(all), weakest);
    }
    EACH (Regiment, regiment, state->regiments) {
        if (done < -regiments && regiment->element == element && regiment->condition == CONDITION_LOST) {
            regiment->condition = CONDITION_FIT;
            done++;
        }
    }
    return done;
}

/* After a battle */

static int grade_bonus(const Settings *rules, const Regiment *regiment, Modifiers *modifiers)
{
    int bonus = (int)grade_of(rules, regiment) - GRADE_TRAINED;
    return modifier(modifiers, bonus > 0 ? "for veterans" : "for raw troops", bonus);
}

static int straggler_bonus(const Settings *rules, const State *state, int side, Result result, Modifiers *modifiers)
{
    int winner = result_winner(result), own = campaign_commander_of(state, group_at(rules, state, side, state->field));
    bool beaten = winner == other_side(side);
    const Character *leader = campaign_character_of(rules, state, own),
                    *enemy = campaign_character_of(
                        rules, state,
                        campaign_commander_of(state, group_at(rules, state, other_side(side), state->field)));
    int bonus = modifier(modifiers, "for holding the field", winner == side);
    bonus += modifier(modifiers, "in a rout", -(beaten && result_is_major(result)));
    bonus += modifier(modifiers, "for a hot pursuit", -(beaten && enemy && enemy->pursues));
    bonus += modifier(modifiers, "for a careful commander", campaign_is_careful(leader));
    return bonus + modifier(modifiers, "for his reputation", campaign_reputation(rules, state, own));
}

static void gather_stragglers(const Settings *rules, State *state, int index, Result result, Dice *dice, Log *log)
{
    Regiment *regiment = &state->regiments.at[index];
    int side = regiment_side(rules, index), need = rules->service.straggler_need;
    Modifiers modifiers = {0};
    int bonus = straggler_bonus(rules, state, side, result, &modifiers) + grade_bonus(rules, regiment, &modifiers);
    log_cue(log, RULE_STRAGGLERS, side, .amount = index);
    bool rallied = dice_at_least(dice, side, "stragglers", &rules->war_die, need - bonus);
    regiment->condition = rallied ? CONDITION_WORN : CONDITION_LOST;
    regiment->experience = (int8_t)(rallied ? regiment->experience : 0);
    log_event(log, RULE_STRAGGLERS, side, piece_of(state, regiment->element), .place = spot_of(state->field),
              .amount = index, .need = need, .success = rallied, .modifiers = &modifiers);
}

static void gain_experience(const Settings *rules, State *state, int index, int more, Log *log)
{
    Regiment *regiment = &state->regiments.at[index];
    Grade before = grade_of(rules, regiment);
    regiment->experience = (int8_t)lesser(regiment->experience + more, MOST_COUNTED);
    if (grade_of(rules, regiment) != before)
        log_event(log, RULE_PROMOTION, regiment_side(rules, index), piece_of(state, regiment->element),
                  .amount = index);
}

/* It goes by the dice, to one that was not destroyed. A regiment keeps its latest few. */
static void award_honour(const Settings *rules, State *state, Regiments *standing, Dice *dice, Log *log)
{
    int side = regiment_side(rules, standing->at[0]);
    log_cue(log, RULE_HONOUR, side, .detail = standing);
    int8_t *chosen = &standing->at[dice_pick(dice, side, "honour", standing->count)];
    Regiment *regiment = &state->regiments.at[*chosen];
    if (regiment->honours.count == MOST_HONOURS)
        items_remove(ITEMS(regiment->honours), regiment->honours.at);
    regiment->honours.at[regiment->honours.count++] = state->field;
    log_event(log, RULE_HONOUR, side, piece_of(state, regiment->element), .place = spot_of(state->field),
              .amount = *chosen, .success = true);
    gain_experience(rules, state, *chosen, 1, log);
    items_remove(ITEMS(*standing), chosen);
}

void campaign_count_the_cost(const Settings *rules, State *state, int side, Result result, Dice *dice, Log *log)
{
    Regiments fought = campaign_fighting(rules, state, group_at(rules, state, side, state->field)), standing = {0};
    bool won = result_winner(result) == side;
    log_event(log, RULE_SERVICE, side, .place = spot_of(state->field), .amount = (int)result, .detail = &fought);
    EACH (const int8_t, index, fought) {
        Regiment *regiment = &state->regiments.at[*index];
        if (regiment->harm == HARM_DESTROYED) {
            gather_stragglers(rules, state, *index, result, dice, log);
            continue;
        }
        regiment->condition = regiment->harm == HARM_MAULED ? CONDITION_WORN : regiment->condition;
        standing.at[standing.count++] = *index;
    }
    EACH (const int8_t, index, standing)
        gain_experience(rules, state, *index, 1 + won, log);
    for (int i = 0; won && i <= result_is_major(result) && standing.count > 0; i++)
        award_honour(rules, state, &standing, dice, log);
}

/* Between battles */

static bool is_fed(const State *state, int index)
{
    const Element *element = &state->elements.at[index];
    return element->status == STATUS_MARCHING && !element->hunger && !element->besieged;
}

/* An element is at rest if it has neither marched nor fought since its side last moved. */
static void recover(const Settings *rules, State *state, int index, Dice *dice, Log *log)
{
    Regiment *regiment = &state->regiments.at[index];
    const Element *element = &state->elements.at[regiment->element];
    if (!is_fed(state, regiment->element) || element->still < 2 || campaign_is_embattled(rules, state, element->square))
        return;
    int side = state->side, need = rules->service.recovery_need;
    Modifiers modifiers = {0};
    int bonus = grade_bonus(rules, regiment, &modifiers) +
                modifier(&modifiers, "at a depot",
                         places_have(&army_of(rules, side)->depots, rules->squares[element->square].place));
    log_cue(log, RULE_REFIT, side, .amount = index);
    bool fit =
        dice_privately(dice, side, "recovery", &rules->war_die, need - bonus, is_veiled(state, regiment->element));
    regiment->condition = fit ? CONDITION_FIT : CONDITION_WORN;
    log_event(log, RULE_REFIT, side, piece_of(state, regiment->element), .place = spot_of(element->square),
              .amount = index, .need = need, .success = fit, .modifiers = &modifiers);
}

void campaign_refit(const Settings *rules, State *state, Dice *dice, Log *log)
{
    int every = rules->service.replacements_every;
    bool drafts = every != FIELD_WORD && state->turn % every == 0;
    for (int i = 0; i < state->regiments.count; i++) {
        Regiment *regiment = &state->regiments.at[i];
        if (regiment->condition == CONDITION_FIT || regiment_side(rules, i) != state->side)
            continue;
        if (regiment->condition == CONDITION_WORN) {
            recover(rules, state, i, dice, log);
        } else if (drafts && is_fed(state, regiment->element)) {
            drafts = false;
            regiment->condition = CONDITION_FIT;
            log_event(log, RULE_REPLACEMENT, state->side, piece_of(state, regiment->element), .amount = i,
                      .detail = &(Group){group_of(regiment->element)}, .secret = is_veiled(state, regiment->element));
        }
    }
}
