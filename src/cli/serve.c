#include "cli/cli.h"

#include "server/listener.h"

#include <signal.h>

extern const Embedded client_files[];

static bool run(const Call *call, Error *error)
{
    uint64_t port = 8415;
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    signal(SIGPIPE, SIG_IGN);
    Site site = {cli_home(call->arena), client_files};
    if (!flags_number(call, FLAG_PORT, 0, UINT16_MAX, &port, error) || !store_make_home(site.home, error))
        return false;
    Listener listener = {&site, true, {htonl(INADDR_LOOPBACK)}, (int)port};
    if (!listener_start(&listener, error))
        return false;
    Page page = cli_page(call->arena);
    text_format(&page.text, "http://127.0.0.1:%d/\n", listener.port);
    int ending;
    bool served = cli_print(&page, error) && sigwait(&endings, &ending) == 0;
    listener_stop(&listener);
    return served;
}

const Command serve_command = {
    .name = "serve",
    .summary = "Play in your browser. Plain \"sandtable\" does this too.",
    .example = "sandtable serve --no-open",
    .flags = TAKES(FLAG_PORT) | TAKES(FLAG_NO_OPEN),
    .run = run,
};
