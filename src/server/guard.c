#include "server/guard.h"

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>

enum { HTTP_PORT = 80 };

static bool is_host(const char *host, const char *name, int port)
{
    char whole[32];
    snprintf(whole, sizeof whole, "%s:%d", name, port);
    return strcasecmp(host, whole) == 0 || (port == HTTP_PORT && strcasecmp(host, name) == 0);
}

/* A site can point its own name at this computer, but its pages then send that name. */
static bool host_is_ours(const Listener *listener, const char *host)
{
    char address[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &listener->address, address, sizeof address);
    return is_host(host, address, listener->port) || (listener->local && is_host(host, "localhost", listener->port));
}

static bool origin_is_ours(const char *origin, const char *host)
{
    static const char scheme[] = "http://";
    return strncmp(origin, scheme, strlen(scheme)) == 0 && strcasecmp(origin + strlen(scheme), host) == 0;
}

const char *guard_objection(const Visit *visit)
{
    const char *host = visit_header(visit, "Host"), *origin = visit_header(visit, "Origin");
    if (!host || !host_is_ours(visit->listener, host))
        return "Sandtable answers only at the address that it gave you.";
    /* "same-site" is foreign too: it is any other port of this computer. "none" is the player's own doing. */
    const char *site = visit_header(visit, "Sec-Fetch-Site");
    bool foreign = site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0;
    bool may_be_link = visit_only_reads(visit) && !visit_api_path(visit);
    if ((origin && !origin_is_ours(origin, host)) || (foreign && !may_be_link))
        return "Sandtable takes no requests from other sites.";
    return NULL;
}
