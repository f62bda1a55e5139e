/* The database and the game that the last request left open, so that the next need not open them, nor load and prepare
 * the scenario, nor draw its ground. They are used again only while nothing else has touched the database. Any thread
 * may call these. */
#pragma once

#include "draw/svg/svg.h"
#include "umpire/game.h"

typedef struct {
    Store *store; /* null if there is none */
    Game game;    /* its own `store` is null if there is none */
    SvgGround ground;
} Opened;

typedef struct LeftOpen LeftOpen;

LeftOpen *left_open_new(void);
/* Each of these takes null, which keeps nothing. */
void left_open_free(LeftOpen *left);
/* For the caller alone. Another request meanwhile finds nothing, and opens its own. */
Opened left_open_take(LeftOpen *left);
/* Takes them over, in place of any that it has. */
void left_open_keep(LeftOpen *left, Opened opened);
