/* The web server as a whole: its port, the listener for the computer itself, and the tablet. */
#pragma once

#include "server/tablet.h"

enum { REMEMBERED_PORT = -1 };

typedef struct {
    Site site;
    Listener local;
    bool already_running; /* another process serves this player on this port, and this one listens nowhere */
    int lost_port;        /* if not 0, the remembered port, which another program has taken */
    int claim;
} Server;

/* Starts from the site's home and files, and must not move afterwards. A port of 0 picks a free one. No tablet is
 * served until the tablet is refreshed. The Error may not be null. */
bool server_start(Server *server, int port, Arena *arena, Error *error);
void server_stop(Server *server);
