/* At a real table, the steps that a player has yet to carry out are given to them a round at a time: as many as can be
 * seen to before they next look at the screen. */
#pragma once

#include "view/chores.h"
#include "view/view.h"

typedef enum {
    HOLD_NONE, /* it reaches the present, and can stand above the next question */
    HOLD_FIGURES,
    HOLD_SETTING_OUT, /* a table is to be laid, so there are no chores */
    HOLD_BATTLE_OVER, /* the last round of a campaign's battle */
} Hold;

typedef struct {
    int revision; /* once it is done, the table stands as after this step */
    Hold hold;
    Chores chores;
    Scene scene; /* at that step */
} Round;

/* The round that follows step `since`, which is 0 before the table is laid. With `all`, it goes on for as long as the
 * same table is in use. It lives in the view's arena. */
bool round_after(const View *view, int since, bool all, Round *round, Error *error);
json_t *round_json(const Round *round);

typedef struct {
    int set_out; /* the step at which a table is to be laid, or 0 */
    Chores chores;
} TableNews;

/* All that the last call on the game has left to do. There is nothing unless it is at a real table. */
TableNews round_of_news(const View *view);
