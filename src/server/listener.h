/* One address and port that answers HTTP, with a thread for each connection. */
#pragma once

#include "api/route.h"
#include "base/embedded.h"

#include <microhttpd.h>
#include <netinet/in.h>

typedef struct Tablet Tablet;

/* What all of a server's listeners serve. */
typedef struct {
    const char *home;
    const Embedded *files;
    Tablet *tablet;
    Jobs *jobs;
    CatalogueCache *catalogue;
    LeftOpen *left_open;
    Thoughts *thoughts;
    MHD_AccessHandlerCallback on_request; /* is given the Listener */
    MHD_RequestCompletedCallback on_end;
} Site;

typedef struct {
    const Site *site;
    bool local; /* for the computer itself: whatever arrives here needs no token */
    struct in_addr address;
    int port;
    bool bound; /* but not yet started */
    int socket;
    struct MHD_Daemon *daemon;
} Listener;

/* Starts from the first four fields. A port of 0 is replaced by a free one. The error is ERROR_CONFLICT if the
 * port is in use. */
bool listener_bind(Listener *listener, Error *error);
/* Begins to answer, after binding if that has not been done. The listener must not move afterwards. */
bool listener_start(Listener *listener, Error *error);
/* Drops every connection, and waits for the requests that are being worked on. */
void listener_stop(Listener *listener);
