/* The dice calculator. */
#include "api/routes/exchange.h"
#include "lab/dice/words.h"

bool route_calculate(Exchange *exchange, Error *error)
{
    const char *text = exchange_query(exchange, "expression");
    Calculation calculation;
    if (!text)
        return fail(error, "The request needs \"expression\".");
    return calculate(exchange->arena, text, &calculation, error) &&
           exchange_json(exchange, calculation_json(&calculation));
}
