#include "server/pairing.h"

#include "scenario/json.h"
#include "server/qr.h"
#include "server/tablet.h"

/* The longest that browsers keep one. */
enum { COOKIE_SECONDS = 400 * 24 * 60 * 60 };

typedef struct {
    char text[24];
} CookieName;

/* Browsers share cookies between the ports of a computer, on which two players may each have a server. */
static CookieName cookie_name(const Visit *visit)
{
    CookieName name;
    snprintf(name.text, sizeof name.text, "sandtable-%d", visit->listener->port);
    return name;
}

static const char *link_token(const Visit *visit)
{
    return visit_is(visit, "GET", "/") ? MHD_lookup_connection_value(visit->connection, MHD_GET_ARGUMENT_KIND, "token")
                                       : NULL;
}

/* The link's token or the cookie's, whichever is right, or null. */
static const char *good_token(const Visit *visit)
{
    CookieName name = cookie_name(visit);
    const char *tokens[] = {link_token(visit),
                            MHD_lookup_connection_value(visit->connection, MHD_COOKIE_KIND, name.text)};
    for (int i = 0; i < COUNT_OF(tokens); i++)
        if (tablet_accepts(visit->listener->site->tablet, tokens[i]))
            return tokens[i];
    return NULL;
}

bool pairing_admits(const Visit *visit)
{
    return visit->listener->local || good_token(visit);
}

bool pairing_is_link(const Visit *visit)
{
    return !visit->listener->local && link_token(visit);
}

bool pairing_welcome(const Visit *visit)
{
    const char *token = good_token(visit);
    CookieName name = cookie_name(visit);
    char cookie[160];
    /* Lax, because a Strict cookie may be held back from a page that another app has opened, as a camera does. */
    snprintf(cookie, sizeof cookie, "%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax", name.text, token ? token : "",
             COOKIE_SECONDS);
    return visit_welcome(visit, cookie);
}

static const struct {
    const char *method, *path;
    bool (*change)(Tablet *tablet, Error *error);
} routes[] = {
    {"GET", "/api/tablet", NULL},
    {"POST", "/api/tablet", tablet_turn_on},
    {"DELETE", "/api/tablet", tablet_turn_off},
    {"POST", "/api/tablet/reset", tablet_reset},
};

static int find_route(const Visit *visit)
{
    for (int i = 0; i < COUNT_OF(routes); i++)
        if (visit_is(visit, routes[i].method, routes[i].path))
            return i;
    return -1;
}

bool pairing_is_route(const Visit *visit)
{
    return find_route(visit) >= 0;
}

static Reply report(const Listener *listener)
{
    Arena arena = {0};
    TabletStatus status = listener->local ? tablet_refresh(listener->site->tablet, &arena) : (TabletStatus){true};
    json_t *urls = json_strings(status.urls.at, status.urls.count);
    Text qr = text_new(&arena);
    if (status.urls.count)
        qr_add_svg(&qr, status.urls.at[0]);
    json_t *json =
        json_pack("{s:b, s:b, s:o, s:s, s:s*}", "on", status.on, "local", listener->local, "urls", urls, "qr", qr.data,
                  "problem", !status.urls.count && status.problem.message[0] ? status.problem.message : NULL);
    Reply reply = route_json(MHD_HTTP_OK, json);
    arena_free(&arena);
    return reply;
}

Reply pairing_route(const Visit *visit)
{
    int found = find_route(visit);
    Error error = {0};
    if (found >= 0 && routes[found].change) {
        if (!visit->listener->local)
            return route_refusal(MHD_HTTP_FORBIDDEN, "That can be changed only on the computer itself.");
        if (!routes[found].change(visit->listener->site->tablet, &error))
            return route_refusal(error.kind == ERROR_CONFLICT ? MHD_HTTP_CONFLICT : MHD_HTTP_INTERNAL_SERVER_ERROR,
                                 error.message);
    }
    return report(visit->listener);
}
