#include "server/tablet.h"

#include "platform/threads.h"
#include "server/network.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

/* Each address has a socket of its own. One socket for all of them would clash with the loopback listener, and would
 * be open on networks that are not the player's. */
struct Tablet {
    const Site *site;
    int port;
    bool listens;
    Lock listeners_lock;
    Listener listeners[MOST_ADDRESSES]; /* those with no daemon are spare */
    Lock token_lock;                    /* never held while waiting for anything */
    char token[TOKEN_LENGTH + 1];       /* empty while it is off */
};

Tablet *tablet_new(const Site *site, int port, bool listens, Arena *arena)
{
    Tablet *tablet = arena_alloc(arena, sizeof *tablet);
    *tablet = (Tablet){site, port, listens, LOCK_FREE, .token_lock = LOCK_FREE};
    return tablet;
}

static void stop_all_but(Tablet *tablet, const Addresses *wanted)
{
    for (int i = 0; i < MOST_ADDRESSES; i++) {
        bool kept = false;
        for (int j = 0; j < wanted->count; j++)
            kept = kept || tablet->listeners[i].address.s_addr == wanted->at[j].s_addr;
        if (!kept)
            listener_stop(&tablet->listeners[i]);
    }
}

void tablet_close(Tablet *tablet)
{
    stop_all_but(tablet, &(Addresses){0});
}

/* After stop_all_but, there is a spare listener for each wanted address that has none. */
static bool listen_at(Tablet *tablet, struct in_addr address, Error *error)
{
    int spare = 0;
    for (int i = 0; i < MOST_ADDRESSES; i++) {
        if (!tablet->listeners[i].daemon)
            spare = i;
        else if (tablet->listeners[i].address.s_addr == address.s_addr)
            return true;
    }
    tablet->listeners[spare] = (Listener){tablet->site, false, address, tablet->port};
    return listener_start(&tablet->listeners[spare], error);
}

TabletStatus tablet_refresh(Tablet *tablet, Arena *arena)
{
    lock_take(&tablet->listeners_lock);
    Config config = config_read(tablet->site->home);
    lock_take(&tablet->token_lock);
    snprintf(tablet->token, sizeof tablet->token, "%s", config.tablet ? config.token : "");
    lock_release(&tablet->token_lock);
    TabletStatus status = {config.tablet};
    Addresses wanted = {0};
    if (config.tablet)
        network_addresses(config.address, &wanted, &status.problem);
    stop_all_but(tablet, &wanted);
    for (int i = 0; i < wanted.count; i++)
        if (!tablet->listens || listen_at(tablet, wanted.at[i], &status.problem))
            vector_add(
                arena, &status.urls,
                arena_format(arena, "http://%s:%d/?token=%s", inet_ntoa(wanted.at[i]), tablet->port, config.token));
    lock_release(&tablet->listeners_lock);
    return status;
}

/* The change is in force when this returns. Turning on fails if there is nowhere to listen. */
static bool apply(Tablet *tablet, ConfigChange change, Error *error)
{
    if (!config_change(tablet->site->home, change, error))
        return false;
    Arena arena = {0};
    TabletStatus status = tablet_refresh(tablet, &arena);
    arena_free(&arena);
    if (!change.tablet_on || !status.on || status.urls.count)
        return true;
    error_set(error, ERROR_CONFLICT, NULL, "%s", status.problem.message);
    return false;
}

bool tablet_turn_on(Tablet *tablet, Error *error)
{
    Config before = config_read(tablet->site->home);
    if (apply(tablet, (ConfigChange){.port = tablet->port, .tablet_on = true}, error))
        return true;
    apply(tablet, (ConfigChange){.port = before.port, .tablet_off = !before.tablet}, NULL);
    return false;
}

bool tablet_turn_off(Tablet *tablet, Error *error)
{
    return apply(tablet, (ConfigChange){.tablet_off = true}, error);
}

bool tablet_reset(Tablet *tablet, Error *error)
{
    return apply(tablet, (ConfigChange){.new_token = true}, error);
}

bool tablet_accepts(Tablet *tablet, const char *token)
{
    if (!token || strlen(token) != TOKEN_LENGTH)
        return false;
    lock_take(&tablet->token_lock);
    volatile unsigned char difference = 0; /* so that the compiler cannot stop at the first */
    for (int i = 0; i < TOKEN_LENGTH; i++)
        difference |= token[i] ^ tablet->token[i];
    lock_release(&tablet->token_lock);
    return difference == 0;
}
