#include "cli/cli.h"

#include "server/network.h"
#include "server/qr.h"
#include "server/server.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <unistd.h>

extern const Embedded client_files[];

static bool has_display(void)
{
    const char *x11 = getenv("DISPLAY"), *wayland = getenv("WAYLAND_DISPLAY");
    return (x11 && *x11) || (wayland && *wayland);
}

/* The browser gets a session of its own, so that it outlives Ctrl-C, and none of our streams or signal settings. */
static bool open_browser(char *url)
{
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    char program[] = "xdg-open";
    bool opened = posix_spawnp(NULL, program, &streams, &attributes, (char *[]){program, url, NULL}, environ) == 0;
    posix_spawn_file_actions_destroy(&streams);
    posix_spawnattr_destroy(&attributes);
    return opened;
}

static void add_tablet(Page *page, const TabletStatus *tablet)
{
    page_blank(page);
    if (!tablet->urls.count) {
        page_say(page, INK_WARNING, "Your tablet cannot be served yet. %s", tablet->problem.message);
        return;
    }
    page_say(page, INK_PLAIN, "On your tablet, scan this code or type the address:");
    for (int i = 0; i < tablet->urls.count; i++)
        text_format(&page->text, "%s\n", tablet->urls.at[i]);
    qr_add_blocks(&page->text, tablet->urls.at[0], page->colour);
}

static bool announce(const Call *call, const Server *server, Error *error)
{
    TabletStatus tablet = tablet_refresh(server->site.tablet, call->arena);
    char *url = arena_format(call->arena, "http://127.0.0.1:%d/", server->local.port);
    bool opened = !flags_value(call, FLAG_NO_OPEN) && has_display() && open_browser(url);
    Page page = cli_page(call->arena);
    text_format(&page.text, "%s\n", url);
    if (server->lost_port)
        page_say(&page, INK_WARNING, "Another program has port %d, so Sandtable has moved to this address.%s",
                 server->lost_port, tablet.on ? " Your tablet must scan the code again." : "");
    page_say(&page, INK_PLAIN, "Sandtable is %s. %s", server->already_running ? "already running" : "ready",
             opened ? "It is opening in your browser." : "Open that address in your browser.");
    if (!server->already_running)
        page_say(&page, INK_PLAIN, "Leave this window open while you play. Ctrl-C stops Sandtable.");
    if (tablet.on)
        add_tablet(&page, &tablet);
    return cli_print(&page, error);
}

/* Meanwhile it follows the computer from one network to another, and takes up a "serve --lan" from another window. */
static void wait_for_ending(Server *server, const sigset_t *endings)
{
    while (sigtimedwait(endings, NULL, &(struct timespec){.tv_sec = 1}) < 0) {
        Arena arena = {0};
        tablet_refresh(server->site.tablet, &arena);
        arena_free(&arena);
    }
}

static bool run(const Call *call, Error *error)
{
    uint64_t port = 0;
    const char *typed_address = flags_value(call, FLAG_LAN_ADDRESS);
    struct in_addr address;
    if (!flags_number(call, FLAG_PORT, 0, UINT16_MAX, &port, error) ||
        (typed_address && !network_read(typed_address, &address, error)))
        return false;

    /* Blocked before there are other threads, so that only this one takes them. */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_IGN); /* nobody waits for the browser */

    Server server = {{cli_home(call->arena), client_files}};
    if (!server_start(&server, flags_value(call, FLAG_PORT) ? (int)port : REMEMBERED_PORT, call->arena, error))
        return false;
    bool ready = (!typed_address || config_change(server.site.home, (ConfigChange){.address = &address}, error)) &&
                 (!flags_value(call, FLAG_LAN) || tablet_turn_on(server.site.tablet, error)) &&
                 announce(call, &server, error);
    if (ready && !server.already_running)
        wait_for_ending(&server, &endings);
    /* Stopping waits for the requests in hand, but a second Ctrl-C does not. */
    pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
    server_stop(&server);
    return ready;
}

const Command serve_command = {
    .name = "serve",
    .summary = "Play in your browser, or on a tablet.",
    .more = "Plain \"sandtable\" does the same. Only this computer is served, unless you ask for more.",
    .example = "sandtable serve --lan",
    .flags = TAKES(FLAG_PORT) | TAKES(FLAG_LAN) | TAKES(FLAG_LAN_ADDRESS) | TAKES(FLAG_NO_OPEN),
    .run = run,
};
