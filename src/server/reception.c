#include "server/reception.h"

#include "api/body_limit.h"
#include "base/number.h"
#include "server/body.h"
#include "server/guard.h"
#include "server/pairing.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_size(const Visit *visit, const Body *body)
{
    return visit_refuse(visit, MHD_HTTP_CONTENT_TOO_LARGE, body_too_large(body->limit).text);
}

/* A refusal from here is sent before any of the body is read. */
static bool begin(const Visit *visit, void **state)
{
    if (!pairing_admits(visit))
        return visit_refuse(visit, MHD_HTTP_FORBIDDEN,
                            "To play here, scan the code that Sandtable shows on your computer.");
    const char *objection = guard_objection(visit);
    if (objection)
        return visit_refuse(visit, MHD_HTTP_FORBIDDEN, objection);
    Body *body = *state = calloc(1, sizeof *body);
    if (!body)
        return false;
    body->limit = body_limit(visit->method, visit_api_path(visit));
    body->folder = body->limit > USUAL_BODY_LIMIT ? visit->listener->site->home : NULL;
    const char *declared = visit_header(visit, "Content-Length");
    uint64_t size;
    if (declared && number_read_unsigned(declared, &size) && size > body->limit)
        return refuse_size(visit, body);
    return true;
}

/* Leaves the query null if a key or a value is not UTF-8. */
static enum MHD_Result add_argument(void *context, enum MHD_ValueKind kind, const char *key, const char *value)
{
    (void)kind;
    json_t **query = context;
    if (json_object_set_new(*query, key, json_string(value ? value : "")) == 0)
        return MHD_YES;
    json_decref(*query);
    *query = NULL;
    return MHD_NO;
}

static Reply call_route(const Visit *visit, FILE *body)
{
    const Site *site = visit->listener->site;
    Request request = {visit->method, visit_api_path(visit), json_object(),   body,          site->home,
                       site->jobs,    site->catalogue,       site->left_open, site->thoughts};
    MHD_get_connection_values(visit->connection, MHD_GET_ARGUMENT_KIND, add_argument, &request.query);
    Reply reply = request.query && text_is_printable(request.path) && text_is_printable(request.method)
                      ? route(&request)
                      : route_refusal(MHD_HTTP_BAD_REQUEST, "That address cannot be read.");
    json_decref(request.query);
    return reply;
}

static bool finish(const Visit *visit, Body *body)
{
    Error error = {0};
    if (body->size > body->limit)
        return refuse_size(visit, body);
    if (!body_finish(body, &error))
        return visit_refuse(visit, MHD_HTTP_INTERNAL_SERVER_ERROR, error.message);
    if (pairing_is_link(visit))
        return pairing_welcome(visit);
    if (pairing_is_route(visit))
        return visit_reply(visit, pairing_route(visit));
    if (!visit_api_path(visit))
        return visit_send_file(visit);
    return visit_reply(visit, call_route(visit, body->file));
}

/* libmicrohttpd cannot answer in the middle of a body. One that runs over the limit is heard out, so that its sender
 * learns why it failed, unless it goes on for as long again. */
static bool receive(Body *body, const char *piece, size_t *size)
{
    body_add(body, piece, *size);
    *size = 0;
    return body->size <= 2 * body->limit;
}

enum MHD_Result reception_step(void *listener, struct MHD_Connection *connection, const char *path, const char *method,
                               const char *version, const char *piece, size_t *piece_size, void **state)
{
    (void)version;
    Visit visit = {listener, connection, strcmp(method, "HEAD") == 0 ? "GET" : method, path};
    if (!*state)
        return begin(&visit, state) ? MHD_YES : MHD_NO;
    return (*piece_size ? receive(*state, piece, piece_size) : finish(&visit, *state)) ? MHD_YES : MHD_NO;
}

void reception_end(void *context, struct MHD_Connection *connection, void **state, enum MHD_RequestTerminationCode how)
{
    (void)context;
    (void)connection;
    (void)how;
    if (*state)
        body_free(*state);
    free(*state);
    *state = NULL;
}
