/* The dice calculator. */
#include "api/odds.h"
#include "api/routes/exchange.h"

bool route_calculate(Exchange *exchange, Error *error)
{
    const char *text = exchange_query(exchange, "expression");
    Calculation calculation;
    if (!text)
        return fail(error, "The request needs \"expression\".");
    return calculate(exchange->arena, text, &calculation, error) &&
           exchange_json(exchange, odds_dice_json(&calculation));
}
