/* A game's after-action report. */
#include "report/report.h"

#include "api/routes/exchange.h"
#include "draw/html.h"
#include "platform/files.h"
#include "report/edits.h"
#include "report/map.h"
#include "store/rows.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static bool make_report(Exchange *exchange, Report *report, Error *error)
{
    RangeWanted wanted = {exchange_query(exchange, "turns"), exchange_query(exchange, "steps"),
                          exchange_query(exchange, "battle"), exchange_flag(exchange, "since_last")};
    Account account = exchange_flag(exchange, "turn_by_turn") ? ACCOUNT_TURNS : ACCOUNT_STORY;
    return report_make(report, exchange_view(exchange), wanted, account, error);
}

bool route_show_report(Exchange *exchange, Error *error)
{
    Report report;
    return make_report(exchange, &report, error) && exchange_json(exchange, report_to_json(&report));
}

bool route_report_html(Exchange *exchange, Error *error)
{
    Report report;
    if (!make_report(exchange, &report, error))
        return false;
    FILE *file = file_temporary();
    if (!file)
        return fail_system(error, "Cannot make a temporary file for the report: %s.", strerror(errno));
    if (!report_write_html(&report, file, error)) {
        fclose(file);
        return false;
    }
    rewind(file);
    exchange->reply = (Reply){HTTP_OK, HTML_TYPE, .file = file};
    snprintf(exchange->reply.download, sizeof exchange->reply.download, "report-%" PRId64 ".html", report.past.id);
    return true;
}

bool route_report_markdown(Exchange *exchange, Error *error)
{
    Report report;
    return make_report(exchange, &report, error) &&
           exchange_send(exchange, "text/markdown; charset=utf-8", report_markdown(&report, "pictures", "png"));
}

bool route_report_map(Exchange *exchange, Error *error)
{
    Past past;
    ReportMap map;
    MapSpan span = {.battle = exchange_flag(exchange, "battle")};
    if (!exchange_number(exchange, "from", &span.from, error) || !exchange_number(exchange, "to", &span.to, error) ||
        !past_open(&past, exchange_view(exchange), error) || !map_draw(&past, span, true, exchange->arena, &map, error))
        return false;
    return exchange_send(exchange, SVG_TYPE, map.file.text);
}

bool route_edit_report(Exchange *exchange, Error *error)
{
    const json_t *body = exchange->body, *text = json_object_get(body, "text");
    Edit edit = {.text = json_string_value(text),
                 .stamp = text_in(body, "stamp"),
                 .left_out = json_is_true(json_object_get(body, "left_out"))};
    return exchange_text(exchange, "id", &edit.id, error) &&
           (!text || json_is_null(text) || exchange_text(exchange, "text", &edit.text, error)) &&
           report_edit(exchange->store, exchange->id, edit, error) && exchange_json(exchange, json_object());
}

bool route_mark_report(Exchange *exchange, Error *error)
{
    return report_mark(exchange->store, exchange->id, whole_in(exchange->body, "last"), error) &&
           exchange_json(exchange, json_object());
}
