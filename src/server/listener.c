#include "server/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_CONNECTIONS = 96,
    MOST_FROM_ONE_DEVICE = 24, /* a browser opens six */
    IDLE_SECONDS = 30,
    STACK_BYTES = 8 << 20, /* what the rules have in the terminal */
};

bool listener_bind(Listener *listener, Error *error)
{
    struct sockaddr_in place = {AF_INET, htons(listener->port), listener->address};
    socklen_t size = sizeof place;
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), yes = 1;
    /* Without SO_REUSEADDR, the connections of the last run would hold the port for a minute. */
    if (descriptor >= 0 && setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        bind(descriptor, (struct sockaddr *)&place, size) == 0 && listen(descriptor, SOMAXCONN) == 0 &&
        getsockname(descriptor, (struct sockaddr *)&place, &size) == 0) {
        listener->port = ntohs(place.sin_port);
        listener->socket = descriptor;
        listener->bound = true;
        return true;
    }
    int reason = errno;
    const char *address = inet_ntoa(listener->address);
    if (reason == EADDRINUSE)
        error_set(error, ERROR_CONFLICT, NULL, "Another program is using port %d of %s. Choose another with --port.",
                  listener->port, address);
    else
        error_set(error, ERROR_SYSTEM, NULL, "Cannot use port %d of %s: %s.", listener->port, address,
                  strerror(reason));
    if (descriptor >= 0)
        close(descriptor);
    return false;
}

/* %00 would cut a path short. It becomes a byte that is never in UTF-8, so that the request is refused. */
static size_t unescape(void *context, struct MHD_Connection *connection, char *text)
{
    (void)context;
    (void)connection;
    size_t size = MHD_http_unescape(text);
    for (size_t i = 0; i < size; i++)
        if (text[i] == '\0')
            text[i] = '\xff';
    return size;
}

bool listener_start(Listener *listener, Error *error)
{
    if (!listener->bound && !listener_bind(listener, error))
        return false;
    listener->bound = false; /* the socket is libmicrohttpd's to close from here on */
    struct MHD_OptionItem limits[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener->socket},
        {MHD_OPTION_CONNECTION_LIMIT, MOST_CONNECTIONS},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, listener->local ? 0 : MOST_FROM_ONE_DEVICE},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS},
        {MHD_OPTION_THREAD_STACK_SIZE, STACK_BYTES},
        {MHD_OPTION_END},
    };
    /* Without MHD_USE_ITC, the thread of an aborted upload is not cleared away. */
    listener->daemon =
        MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
                         listener->site->on_request, listener, MHD_OPTION_ARRAY, limits, MHD_OPTION_NOTIFY_COMPLETED,
                         listener->site->on_end, NULL, MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL, MHD_OPTION_END);
    return listener->daemon || fail_system(error, "Cannot start the server: %s.", strerror(errno));
}

void listener_stop(Listener *listener)
{
    if (listener->daemon)
        MHD_stop_daemon(listener->daemon);
    if (listener->bound)
        close(listener->socket);
    listener->daemon = NULL;
    listener->bound = false;
}
