/* The opponent. It looks first to the ship in most danger, weighs every course against the shots that it would give
 * up or gain, and risks more dice the less there is to lose by a turnover. */
#include "rules/galleons/appraise.h"

/* The peril above which a ship must turn, or had better; the cost of doing nothing; and what putting each trouble right
 * is worth. */
enum { ALARMING = 200, WORRYING = 40, DAWDLING = 45 };
static const int repair_worths[HURT_CAPTAIN] = {[HURT_FIRE] = 55, [HURT_RUDDER] = 25, [HURT_RIGGING] = 14};

typedef struct {
    const Settings *rules;
    const State *state;
    const Ship *ship;
    Text *reason;
} Captain;

typedef struct {
    const Ship *ship;
    int peril, urgency;
    bool engaged;
} Call;

static Call call_of(const Settings *rules, const State *state, const Ship *ship)
{
    Call call = {ship, .engaged = galleons_held_by(state, ship) || ship->fire};
    Voyage drift;
    galleons_plot(rules, state, ship, ship->heading, &drift);
    if (!galleons_held_by(state, ship))
        call.peril = galleons_peril(rules, state, ship, &drift);
    int nearest = TABLE_MOST;
    EACH_SHIP (enemy, state)
        if (is_enemy(enemy, ship))
            nearest = lesser(nearest, offset_distance(place_of(ship), place_of(enemy)));
    call.engaged |= nearest <= longest_range(rules);
    call.urgency = call.peril + (call.engaged ? 60 : 0) - nearest / INCH - 5 * ship->damage;
    return call;
}

static Order activate(const Settings *rules, const State *state, Text *reason)
{
    Call first = {0};
    int waiting = 0, alarmed = 0, engaged = 0;
    EACH_SHIP (ship, state) {
        if (!is_waiting(state, ship))
            continue;
        Call call = call_of(rules, state, ship);
        waiting++;
        alarmed += call.peril >= ALARMING;
        engaged += call.engaged;
        if (!first.ship || call.urgency > first.urgency)
            first = call;
    }
    if (!first.ship)
        return (Order){DONE};
    bool desperate = first.peril >= ALARMING;
    int count = rules->most_dice, safe = rules->turnover - 1;
    const char *why = desperate ? "is standing into danger, and must turn" : "needs every action that it can get";
    if (waiting == 1) {
        why = "is the last, so a turnover costs nothing";
    } else if (alarmed > desperate) {
        count = safe + desperate;
        why = "risks little, since another ship must turn too";
    } else if (!desperate && (!first.engaged || engaged > 2)) {
        count = safe + 1;
        why = "risks little, with other ships still to act";
    }
    /* A mishap could finish a cripple, and is not worth risking with no enemy near. */
    int sound = greater(rules->most_dice - first.ship->damage, 1);
    int most = desperate                                  ? count
               : !first.engaged && first.peril < WORRYING ? sound
               : is_crippled(rules, first.ship)           ? 2
                                                          : count;
    if (most < count)
        why = "is damaged, and wary of a mishap";
    text_format(reason, "%s %s", tag_of(rules, first.ship->id), why);
    return (Order){ACTIVATE, {first.ship->id, clamp(lesser(count, most), 1, rules->most_dice)}};
}

/* HURT_NONE if there is nothing to repair. */
static Hurt worst_trouble(const Ship *ship)
{
    for (Hurt hurt = 0; hurt < HURT_CAPTAIN; hurt++)
        if (*hurt_of(ship, hurt))
            return hurt;
    return HURT_NONE;
}

/* With repairs to compete for the actions. Its verb is PASS if nothing is worth doing. */
static Attack best_deed(const Ship *ship, const Attack *attacks, int actions)
{
    Hurt trouble = worst_trouble(ship);
    Attack best = attacks[actions];
    if (actions > 0 && trouble != HURT_NONE && repair_worths[trouble] + attacks[actions - 1].worth > best.worth)
        best = (Attack){repair_worths[trouble] + attacks[actions - 1].worth, REPAIR};
    if (best.worth == 0)
        best.verb = PASS;
    return best;
}

static Order do_deed(Captain captain, Attack deed)
{
    const Ship *ship = captain.ship;
    if (deed.verb == PASS) {
        text_add(captain.reason, "nothing more is worth an action");
        return (Order){PASS, {ship->id}};
    }
    if (deed.verb == REPAIR) {
        Hurt trouble = worst_trouble(ship);
        text_format(captain.reason, "the %s is its worst trouble", galleons_hurts[trouble]);
        return (Order){REPAIR, {ship->id, trouble}};
    }
    const char *target = tag_of(captain.rules, deed.target->id);
    if (deed.verb == GRAPPLE)
        text_format(captain.reason, "it has the better of %s hand to hand", target);
    else if (deed.rake != RAKE_NONE)
        text_format(captain.reason, "it can rake the %s of %s", deed.rake == RAKE_BOW ? "bow" : "stern", target);
    else
        text_format(captain.reason, "%s is the best target that bears", target);
    return (Order){deed.verb, {ship->id, deed.target->id}};
}

static Order fight_hand_to_hand(Captain captain)
{
    const Ship *ship = captain.ship;
    bool outmatched = false;
    EACH_SHIP (enemy, captain.state) {
        if (enemy->grappled != ship->id && ship->grappled != enemy->id)
            continue;
        outmatched |= galleons_would_board(captain.rules, enemy, ship);
        if (!captain.state->boarded && !galleons_would_board(captain.rules, enemy, ship)) {
            text_format(captain.reason, "it is a match for %s hand to hand", tag_of(captain.rules, enemy->id));
            return (Order){BOARD, {ship->id, enemy->id}};
        }
    }
    if (!outmatched)
        return do_deed(captain, best_deed(ship, (Attack[MOST_READ + 1]){{0}}, captain.state->actions));
    text_add(captain.reason, "it would lose a boarding action");
    return (Order){CUT, {ship->id}};
}

typedef struct {
    int worth, turn;
    Attack before, after; /* what it does before it sails, and what it hopes to do after */
    int peril;
} Plan;

/* `here` holds the attacks that it could make before sailing. */
static void weigh_course(Captain captain, const Chase *chase, const Attack *here, int turn, Plan *best)
{
    const Settings *rules = captain.rules;
    const State *state = captain.state;
    int cost = galleons_turn_cost(rules, captain.ship, turn), spare = state->actions - cost;
    Voyage voyage;
    if (spare < 0 || !galleons_plot(rules, state, captain.ship, point_wrap(captain.ship->heading + turn), &voyage))
        return;
    Ship moved = *captain.ship;
    moved.at = tabletop_nearest(&rules->table, voyage.end.centre);
    moved.heading = (int8_t)voyage.heading;
    Attack there[MOST_READ + 1];
    galleons_attacks(rules, state, &moved, voyage.leaves ? 0 : spare, there);
    int peril = galleons_peril(rules, state, captain.ship, &voyage);
    int worth = galleons_station(rules, state, &moved, chase) - peril - cost;
    /* Lying still with no shot to take would be as good a plan on every later turn, so it must not be the best. */
    if (voyage.run == 0 && turn == 0 && !here[spare].target)
        worth -= DAWDLING;
    for (int early = 0; early <= spare; early++) {
        Attack before = here[early], after = best_deed(&moved, there, voyage.leaves ? 0 : spare - early);
        /* A grapple would stop it sailing, and one broadside cannot fire twice. */
        if (early > 0 && (!before.target || before.verb == GRAPPLE))
            continue;
        if (before.target && after.target && after.verb != GRAPPLE &&
            galleons_aspect(captain.ship, before.target).starboard == galleons_aspect(&moved, after.target).starboard)
            after = (Attack){0};
        if (worth + before.worth + after.worth > best->worth)
            *best = (Plan){worth + before.worth + after.worth, turn, before, after, peril};
    }
}

static void explain_course(Captain captain, const Chase *chase, const Plan *plan)
{
    const Settings *rules = captain.rules;
    const Ship *ship = captain.ship;
    Voyage drift;
    galleons_plot(rules, captain.state, ship, ship->heading, &drift);
    const Attack *after = &plan->after;
    if (galleons_peril(rules, captain.state, ship, &drift) >= plan->peril + WORRYING) {
        const Feature *hazard = drift.reef ? drift.reef : drift.land;
        text_format(captain.reason, "to keep %s%s",
                    drift.leaves ? "on the table"
                    : hazard     ? "off "
                                 : "sea room",
                    hazard && !drift.leaves ? hazard->name.text : "");
    } else if (after->target) {
        text_format(captain.reason, "to %s %s",
                    after->verb == GRAPPLE ? "come alongside"
                    : after->rake          ? "rake"
                                           : "bring a broadside to bear on",
                    tag_of(rules, after->target->id));
    } else if (!chase->quarry) {
        text_add(captain.reason, "there is no enemy left");
    } else {
        int direct = point_nearest(offset_bearing(place_of(ship), chase->goal));
        bool far = offset_distance(place_of(ship), chase->goal) > chase->range + 4 * INCH;
        const char *aim = galleons_speed(rules, captain.state, ship, direct) == 0 && far ? "beat to windward after"
                          : far || galleons_would_board(rules, ship, chase->quarry)      ? "close with"
                                                                                         : "work for a shot at";
        text_format(captain.reason, "to %s %s", aim, tag_of(rules, chase->quarry->id));
        if (chase->rounding)
            text_format(captain.reason, ", round %s", chase->rounding->name.text);
    }
}

static Order set_course(Captain captain, const Attack *here)
{
    int actions = captain.state->actions;
    int most = lesser(galleons_turn_rate(captain.rules, captain.ship) * actions, ROSE / 2);
    if (here[actions].verb == GRAPPLE)
        return do_deed(captain, here[actions]);
    Chase chase = galleons_chase(captain.rules, captain.state, captain.ship);
    Plan best = {INT32_MIN};
    /* Straight on first, and then ever wider to each side, so that a tie goes to the lesser turn. */
    for (int i = 0; i <= 2 * most; i++)
        weigh_course(captain, &chase, here, i % 2 ? (i + 1) / 2 : -i / 2, &best);
    if (best.before.target)
        return do_deed(captain, best.before);
    if (captain.reason)
        explain_course(captain, &chase, &best);
    return order_to_sail(captain.ship, best.turn);
}

Order galleons_drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    Captain captain = {rules, state, ship_with(state, state->active), reason};
    if (!captain.ship)
        return activate(rules, state, reason);
    if (galleons_held_by(state, captain.ship))
        return fight_hand_to_hand(captain);
    Attack here[MOST_READ + 1];
    galleons_attacks(rules, state, captain.ship, state->actions, here);
    if (captain.ship->sailed)
        return do_deed(captain, best_deed(captain.ship, here, state->actions));
    return set_course(captain, here);
}
