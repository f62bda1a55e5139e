#include "server/network.h"

#include <arpa/inet.h>
#include <errno.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

/* RFC 1918, in the order in which home routers use them. */
static const struct {
    uint32_t first, mask;
} private_ranges[] = {{0xC0A80000, 0xFFFF0000}, {0x0A000000, 0xFF000000}, {0xAC100000, 0xFFF00000}};

/* Networks that lead only to containers and virtual machines. */
static const char *const inner_networks[] = {"docker", "br-",   "veth",  "virbr", "vboxnet",
                                             "vmnet",  "lxcbr", "lxdbr", "podman"};

static bool may_reach_tablet(const struct ifaddrs *interface)
{
    for (int i = 0; i < COUNT_OF(inner_networks); i++)
        if (strncmp(interface->ifa_name, inner_networks[i], strlen(inner_networks[i])) == 0)
            return false;
    /* A point-to-point link is a VPN or a modem. */
    return interface->ifa_addr && interface->ifa_addr->sa_family == AF_INET &&
           (interface->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT)) == (IFF_UP | IFF_RUNNING);
}

Addresses network_choose(const struct ifaddrs *interfaces)
{
    Addresses found = {0};
    for (int range = 0; range < COUNT_OF(private_ranges); range++) {
        for (const struct ifaddrs *each = interfaces; each && found.count < MOST_ADDRESSES; each = each->ifa_next) {
            if (!may_reach_tablet(each))
                continue;
            struct in_addr address = ((const struct sockaddr_in *)each->ifa_addr)->sin_addr;
            if ((ntohl(address.s_addr) & private_ranges[range].mask) == private_ranges[range].first)
                found.at[found.count++] = address;
        }
    }
    return found;
}

static bool is_ours(struct in_addr address, Error *error)
{
    struct sockaddr_in place = {AF_INET, 0, address};
    int trial = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (trial < 0)
        return fail_system(error, "Cannot use the network: %s.", strerror(errno));
    bool bound = bind(trial, (struct sockaddr *)&place, sizeof place) == 0;
    close(trial);
    return bound ||
           fail(error, "%s is not one of this computer's addresses. \"--lan-address auto\" lets Sandtable choose.",
                inet_ntoa(address));
}

bool network_read(const char *typed, struct in_addr *address, Error *error)
{
    *address = (struct in_addr){0};
    if (strcmp(typed, "auto") == 0)
        return true;
    uint32_t number = inet_pton(AF_INET, typed, address) == 1 ? ntohl(address->s_addr) : INADDR_ANY;
    if (number == INADDR_ANY || number == INADDR_LOOPBACK || number >= INADDR_UNSPEC_GROUP)
        return fail(error,
                    "--lan-address takes this computer's address on a network, such as 192.168.1.20, or auto, "
                    "not \"%.60s\".",
                    typed);
    return is_ours(*address, error);
}

bool network_addresses(struct in_addr chosen, Addresses *addresses, Error *error)
{
    *addresses = (Addresses){0};
    if (chosen.s_addr) {
        if (!is_ours(chosen, error))
            return false;
        *addresses = (Addresses){1, {chosen}};
        return true;
    }
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return fail_system(error, "Cannot list this computer's networks: %s.", strerror(errno));
    *addresses = network_choose(interfaces);
    freeifaddrs(interfaces);
    return addresses->count ||
           fail_system(error, "This computer is not on a home network. Connect it to the same one as the tablet.");
}
