/* A rule of thumb knows nothing of house-rule cards. This keeps it from giving an order that one is sure to stop. */
#pragma once

#include "cards/play.h"

/* The order itself or, if a card is sure to stop it, another for the same unit that none is: an attack, or else the
 * move that ends nearest to its target. `reason` may be null. */
Order wary_order(const Play *play, Order wanted, Text *reason);
