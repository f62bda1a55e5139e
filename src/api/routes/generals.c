/* What a battle's generals have in mind, for those who may know it. */
#include "view/generals.h"

#include "api/routes/exchange.h"
#include "report/generals/debrief.h"
#include "report/map.h"

bool route_peek(Exchange *exchange, Error *error)
{
    return generals_peek(&exchange->game, exchange_view(exchange), error);
}

bool route_show_generals(Exchange *exchange, Error *error)
{
    Debrief debrief;
    int revision = 0;
    return exchange_count(exchange, "revision", exchange->game.now.revision, &revision, error) &&
           debrief_make(&debrief, exchange_view(exchange), revision, error) &&
           exchange_json(exchange, debrief_json(&debrief));
}

static bool send_map(Exchange *exchange, MapSpan span, Error *error)
{
    Past past;
    ReportMap map;
    int side = 1;
    span.battle = exchange_flag(exchange, "battle");
    if (!exchange_count(exchange, "side", SIDES, &side, error) ||
        !exchange_number(exchange, "from", &span.from, error) || !exchange_number(exchange, "to", &span.to, error) ||
        !past_open(&past, exchange_view(exchange), error))
        return false;
    span.side = side - 1;
    return map_draw(&past, span, true, exchange->arena, &map, error) &&
           exchange_send(exchange, SVG_TYPE, map.file.text);
}

bool route_draw_plan(Exchange *exchange, Error *error)
{
    return send_map(exchange, (MapSpan){.shows = MAP_PLAN}, error);
}

bool route_draw_tracks(Exchange *exchange, Error *error)
{
    return send_map(exchange, (MapSpan){.shows = MAP_TRACKS}, error);
}
