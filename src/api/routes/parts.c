/* The parts of a rulebook that can be swapped, in a draft or in a game; and a draft's odds between two units. */
#include "scenario/rulebook/parts/parts.h"
#include "api/routes/exchange.h"
#include "umpire/swap.h"
#include "workshop/parts/odds.h"
#include "workshop/parts/swap.h"

static bool answer_with(Exchange *exchange, json_t *json)
{
    return json && exchange_json(exchange, json);
}

/* That a draft has nothing to show is an answer like any other. */
static bool answer_or_excuse(Exchange *exchange, json_t *json, const Error *why)
{
    return exchange_json(exchange, json ? json : json_pack("{s:s}", "refusal", why->message));
}

bool route_list_parts(Exchange *exchange, Error *error)
{
    (void)error;
    return exchange_json(exchange, parts_json(exchange->arena, NULL));
}

bool route_show_draft_parts(Exchange *exchange, Error *error)
{
    Source draft;
    return route_read_draft(exchange, &draft, error) &&
           answer_or_excuse(exchange, swap_offers(exchange->arena, draft, route_own_folder(exchange), error), error);
}

bool route_swap_in_draft(Exchange *exchange, Error *error)
{
    Source draft;
    const char *part, *answer;
    if (!route_read_draft(exchange, &draft, error) || !exchange_text(exchange, "part", &part, error) ||
        !exchange_text(exchange, "answer", &answer, error))
        return false;
    const char *text = swap_in_draft(exchange->arena, draft, route_own_folder(exchange), part, answer, error);
    return answer_with(exchange, text ? json_pack("{s:s}", "text", text) : NULL);
}

bool route_draft_odds(Exchange *exchange, Error *error)
{
    Source draft;
    const json_t *picks = json_object_get(exchange->body, "picks");
    return route_read_draft(exchange, &draft, error) &&
           answer_or_excuse(exchange, draft_odds(exchange->arena, draft, route_own_folder(exchange), picks, error),
                            error);
}

bool route_show_game_parts(Exchange *exchange, Error *error)
{
    return answer_or_excuse(exchange, game_parts(&exchange->game, error), error);
}

bool route_swap_in_game(Exchange *exchange, Error *error)
{
    const char *part, *answer;
    return exchange_text(exchange, "part", &part, error) && exchange_text(exchange, "answer", &answer, error) &&
           game_swap(&exchange->game, part, answer, error);
}
