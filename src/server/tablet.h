/* Serving tablets: a listener for each home network, and the token that they ask for. Safe from any thread, except
 * that a tablet's own request may call only tablet_accepts, since the others can wait for that request to end. */
#pragma once

#include "base/text.h"
#include "server/config.h"
#include "server/listener.h"

typedef struct {
    bool on;
    Strings urls;  /* with the token, the likeliest first */
    Error problem; /* why there are none, if it is on */
} TabletStatus;

/* Listens nowhere until it is refreshed. Without `listens` it never does, and speaks for another process that does. */
Tablet *tablet_new(const Site *site, int port, bool listens, Arena *arena);
void tablet_close(Tablet *tablet);

/* Brings the listeners and the token into line with server.json, and with the networks as they are now. */
TabletStatus tablet_refresh(Tablet *tablet, Arena *arena);
/* Also remembers the port, which tablets will now expect. Changes nothing if no tablet could be served. */
bool tablet_turn_on(Tablet *tablet, Error *error);
bool tablet_turn_off(Tablet *tablet, Error *error);
bool tablet_reset(Tablet *tablet, Error *error);

/* Takes the same time however much of the token is right. Null is never accepted. */
bool tablet_accepts(Tablet *tablet, const char *token);
