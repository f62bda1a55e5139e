#include "wargame/general/situation.h"

#include "wargame/units.h"

static Offset turned(Compass forward, Offset at)
{
    switch (forward) {
    case NORTH:
        return (Offset){at.x, -at.y};
    case EAST:
        return (Offset){at.y, at.x};
    case SOUTH:
        return (Offset){-at.x, at.y};
    default:
        return (Offset){-at.y, -at.x};
    }
}

Offset situation_recall(const Situation *now, Point point)
{
    return turned(now->mind->forward, point_offset(point));
}

/* To be turned twice is to be turned back. */
Point situation_note(const Situation *now, Offset at)
{
    Offset within = {clamp(at.x, now->least.x, now->most.x), clamp(at.y, now->least.y, now->most.y)};
    return point_near(turned(now->mind->forward, within));
}

Offset situation_middle(const Bodies *bodies, Offset otherwise)
{
    Offset sum = {0};
    int count = 0;
    EACH (const Body, body, *bodies) {
        sum = body->placed ? (Offset){sum.x + body->at.x, sum.y + body->at.y} : sum;
        count += body->placed;
    }
    return count ? (Offset){sum.x / count, sum.y / count} : otherwise;
}

static void count_heads(Situation *now)
{
    const GeneralKit *kit = kit_of(now->settings)->general;
    Items units = units_of(now->settings, now->state);
    int worth[SIDES] = {FRESH * now->ground.awaited[0], FRESH * now->ground.awaited[1]};
    now->own.count = now->enemy.count = 0;
    for (int i = 0; i < *units.count; i++) {
        const Unit *unit = items_at(units, i);
        Body body = {(int8_t)id_of(unit)};
        Bodies *army = side_of(unit) == now->side ? &now->own : &now->enemy;
        if (!kit->size_up(now->settings, now->state, unit, &body))
            continue;
        worth[side_of(unit)] += is_blind(now->settings, unit) ? 0 : body.worth;
        if (army->count < MOST_UNITS && (body.placed || army == &now->own))
            army->at[army->count++] = body;
    }
    now->odds = lesser(100 * worth[now->side] / greater(worth[other_side(now->side)], 1), MOST_TOTAL);
}

/* Armies that have been set down by a scenario may face each other in any direction. */
static Compass way_to_the_enemy(const Situation *now)
{
    Offset middle = {now->ground.corner.x / 2, now->ground.corner.y / 2};
    Offset way = offset_between(situation_middle(&now->own, middle), situation_middle(&now->enemy, middle));
    if (now->hour.beat == DEPLOYING || offset_squared(way) < LENGTH * LENGTH)
        return compass_opposite(now->ground.home);
    if (abs(way.x) > abs(way.y))
        return way.x > 0 ? EAST : WEST;
    return way.y > 0 ? SOUTH : NORTH;
}

static void measure_gaps(Situation *now)
{
    EACH (Body, body, now->own) {
        int least = FAR_AWAY * FAR_AWAY;
        EACH (const Body, enemy, now->enemy)
            if (body->placed && !enemy->apart)
                least = lesser(least, offset_squared(offset_between(body->at, enemy->at)));
        body->gap = (int)square_root(least);
    }
}

void situation_take(Situation *now, bool afresh)
{
    Mind *mind = now->mind;
    now->ground.prizes.count = 0;
    kit_of(now->settings)->general->look_over(now->settings, now->state, now->side, &now->ground);
    count_heads(now);
    if (afresh) {
        mind->forward = (int8_t)way_to_the_enemy(now);
        mind->odds = (int16_t)now->odds;
    }
    EACH (Body, body, now->own)
        body->at = turned(mind->forward, body->at);
    EACH (Body, body, now->enemy)
        body->at = turned(mind->forward, body->at);
    EACH (Prize, prize, now->ground.prizes)
        prize->at = turned(mind->forward, prize->at);
    Offset corner = turned(mind->forward, now->ground.corner);
    now->least = (Offset){lesser(corner.x, 0), lesser(corner.y, 0)};
    now->most = (Offset){greater(corner.x, 0), greater(corner.y, 0)};
    now->centre = situation_middle(&now->own, (Offset){corner.x / 2, now->least.y});
    now->fortune = lesser(100 * now->odds / greater(mind->odds, 1), MOST_TOTAL);
    now->winning = now->ground.winner == now->side;
    now->hurried = choice_of_mission(now) == MISSION_ATTACK &&
                   now->ground.awaited[other_side(now->side)] > now->ground.awaited[now->side] + 1;
    now->hurried |= mind->resolves.count > 0 && is_a_sally(resolve_of(mind)->why);
    measure_gaps(now);
}
