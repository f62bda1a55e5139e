/* The addresses at which a tablet can reach this computer. */
#pragma once

#include "base/error.h"

#include <ifaddrs.h>
#include <netinet/in.h>

enum { MOST_ADDRESSES = 8 };

typedef LIST(struct in_addr, MOST_ADDRESSES) Addresses;

/* Reads an address of this computer as a player types it. "auto" is zero. */
bool network_read(const char *typed, struct in_addr *address, Error *error);
/* The chosen address or, if that is zero, network_choose of this computer's interfaces. False if there is none. */
bool network_addresses(struct in_addr chosen, Addresses *addresses, Error *error);
/* The private addresses of working home networks, the likeliest first. Never one that the internet can reach. */
Addresses network_choose(const struct ifaddrs *interfaces);
