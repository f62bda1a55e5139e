/* Which addresses are offered to a tablet, from made-up interfaces. Nothing here opens a socket. */
#include "support/test.h"

#include "server/network.h"

#include <arpa/inet.h>
#include <net/if.h>

enum { WORKING = IFF_UP | IFF_RUNNING };

TEST(only_working_home_networks_are_chosen_the_likeliest_first)
{
    struct {
        char name[IF_NAMESIZE];
        unsigned flags;
        const char *address;
    } given[] = {
        {"lo", WORKING | IFF_LOOPBACK, "10.0.0.1"},
        {"docker0", WORKING, "172.17.0.1"},
        {"virbr0", WORKING, "192.168.122.1"},
        {"tun0", WORKING | IFF_POINTOPOINT, "10.8.0.2"},
        {"eth0", IFF_UP, "192.168.0.5"},
        {"eth1", WORKING, "172.32.0.1"},
        {"eth2", WORKING, "172.31.0.9"},
        {"eth3", WORKING, NULL},
        {"br0", WORKING, "10.1.2.3"},
        {"wlan0", WORKING, "192.168.1.20"},
    };
    struct sockaddr_in places[COUNT_OF(given)];
    struct ifaddrs interfaces[COUNT_OF(given)];
    for (int i = 0; i < COUNT_OF(given); i++) {
        places[i] = (struct sockaddr_in){AF_INET, 0, {given[i].address ? inet_addr(given[i].address) : 0}};
        interfaces[i] = (struct ifaddrs){i + 1 < COUNT_OF(given) ? &interfaces[i + 1] : NULL, given[i].name,
                                         given[i].flags, given[i].address ? (struct sockaddr *)&places[i] : NULL};
    }
    Addresses chosen = network_choose(interfaces);
    assert_int_equal(chosen.count, 3);
    assert_string_equal(inet_ntoa(chosen.at[0]), "192.168.1.20");
    assert_string_equal(inet_ntoa(chosen.at[1]), "10.1.2.3");
    assert_string_equal(inet_ntoa(chosen.at[2]), "172.31.0.9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_working_home_networks_are_chosen_the_likeliest_first)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
