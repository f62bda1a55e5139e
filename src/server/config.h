/* What the server remembers between runs, in server.json, which only its owner can read. The file is the one truth,
 * so that a change made by one process reaches every server of the same player. */
#pragma once

#include "base/error.h"

#include <netinet/in.h>

enum { TOKEN_BYTES = 16, TOKEN_LENGTH = 2 * TOKEN_BYTES };

typedef struct {
    int port;
    bool tablet;                  /* never without a token */
    char token[TOKEN_LENGTH + 1]; /* hexadecimal, or empty */
    struct in_addr address;       /* the one for tablets, or zero for those of network_addresses */
} Config;

/* What to change. Whatever is zero stays as it is. */
typedef struct {
    int port;
    bool tablet_on, tablet_off, new_token;
    const struct in_addr *address;
} ConfigChange;

/* Whatever is missing or damaged reads as it was at first: the usual port, and no tablet. */
Config config_read(const char *home);
bool config_change(const char *home, ConfigChange change, Error *error);

/* Marks a port as this player's Sandtable until the descriptor is closed or the process ends. -1 on failure, with
 * ERROR_CONFLICT if another process has marked it. */
int config_claim_port(const char *home, int port, Error *error);
