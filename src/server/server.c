#include "server/server.h"

#include "server/reception.h"
#include "store/store.h"

#include <unistd.h>

/* The claim comes first, so that of two copies started at once, the second always knows the first. Nothing is ever
 * sent to whatever holds a port. */
static bool take_port(Server *server, int port, Error *error)
{
    server->local = (Listener){&server->site, true, {htonl(INADDR_LOOPBACK)}, port};
    if (port == 0 && !listener_bind(&server->local, error))
        return false;
    server->claim = config_claim_port(server->site.home, server->local.port, error);
    server->already_running = server->claim < 0 && port != 0 && error->kind == ERROR_CONFLICT;
    if (server->already_running || (server->claim >= 0 && (port == 0 || listener_bind(&server->local, error))))
        return true;
    server_stop(server);
    return false;
}

static bool take_remembered_port(Server *server, Error *error)
{
    int port = config_read(server->site.home).port;
    if (take_port(server, port, error))
        return true;
    if (error->kind != ERROR_CONFLICT || !take_port(server, 0, error))
        return false;
    server->lost_port = port;
    return config_change(server->site.home, (ConfigChange){.port = server->local.port}, error);
}

bool server_start(Server *server, int port, Arena *arena, Error *error)
{
    server->claim = -1;
    server->site.on_request = reception_step;
    server->site.on_end = reception_end;
    if (store_make_home(server->site.home, error) &&
        (port == REMEMBERED_PORT ? take_remembered_port(server, error) : take_port(server, port, error))) {
        server->site.jobs = jobs_new(JOB_PATIENCE);
        server->site.catalogue = catalogue_cache_new();
        server->site.left_open = left_open_new();
        server->site.thoughts = thoughts_new();
        server->site.tablet = tablet_new(&server->site, server->local.port, !server->already_running, arena);
        if (server->already_running || listener_start(&server->local, error))
            return true;
    }
    server_stop(server);
    return false;
}

void server_stop(Server *server)
{
    /* First, because its requests can start the tablet's listeners. */
    listener_stop(&server->local);
    if (server->site.tablet)
        tablet_close(server->site.tablet);
    server->site.tablet = NULL;
    jobs_free(server->site.jobs);
    server->site.jobs = NULL;
    catalogue_cache_free(server->site.catalogue);
    server->site.catalogue = NULL;
    left_open_free(server->site.left_open);
    server->site.left_open = NULL;
    thoughts_free(server->site.thoughts);
    server->site.thoughts = NULL;
    if (server->claim >= 0)
        close(server->claim);
    server->claim = -1;
}
