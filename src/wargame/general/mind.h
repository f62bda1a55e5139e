/* What a general has in mind. He sees any field as points, on which a cell of a grid or six inches of a measured table
 * is one LENGTH, and counts time in *beats*: the turns or cards on which his side acts. */
#pragma once

#include "wargame/armies.h"

enum { LENGTH = INCH, INCHES_A_LENGTH = 6, MOST_RESOLVES = 3, NO_WING = FIELD_WORD };

/* How a unit's drill is bound for the present. */
typedef enum {
    STANCE_FREE,     /* it fights as it thinks best */
    STANCE_MARCH,    /* it makes for its station */
    STANCE_HOLD,     /* it keeps to the best ground within a length of it */
    STANCE_STAND,    /* it keeps to the very place */
    STANCE_WITHDRAW, /* it makes for it, and fights only if it cannot get away */
} Stance;

typedef struct {
    int8_t id, stance;
    Point station;
} Duty;

typedef struct {
    Point from, via, post, aim; /* NO_POINT until the army is on the table, and for a `via` or `aim` that it lacks */
    bool rounded;               /* it has passed `via` */
    int8_t loosed;              /* the turn in which it had its cue, or 0 */
} Wing;

typedef enum { WHY_FIRST, WHY_FAILED, WHY_GROUND_LOST, WHY_NOBODY_CAME, WHY_ATTACK_SPENT } Why;

/* A plan, as he has fitted it to this army and this field. */
typedef struct {
    int8_t plan, turn, why;
    LIST(Wing, MOST_WINGS) wings;
    LIST(int8_t, MOST_UNITS) wing_of; /* by a unit's number in its army */
} Resolve;

typedef struct {
    LIST(Resolve, MOST_RESOLVES) resolves; /* the last is in force; with none, there is no general */
    int8_t character, forward, broke_off;
    int16_t beat;                  /* the last that he thought in */
    int16_t age, fighting;         /* beats since he took up his plan, and since its fighting began; 0 before it has */
    int16_t odds, fortune;         /* as the battle began, and as he took up his plan */
    Point enemy;                   /* the middle of the enemy's army, as he took up his plan */
    LIST(Duty, MOST_UNITS) duties; /* of those that are not free */
} Mind;

extern const Field mind_fields[];

static inline Mind mind_empty(void)
{
    return (Mind){0};
}
