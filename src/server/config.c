#include "server/config.h"

#include "base/arena.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

/* 1415 was the year of Agincourt. */
enum { USUAL_PORT = 14150 };
/* Byte N of server.lock stands for port N, which leaves byte 0 to stand for server.json. */
enum { CONFIG_BYTE = 0 };

static const char hex_digits[] = "0123456789abcdef";

static bool is_token(const char *text)
{
    return text && strlen(text) == TOKEN_LENGTH && strspn(text, hex_digits) == TOKEN_LENGTH;
}

static bool make_token(Config *config, Error *error)
{
    unsigned char bytes[TOKEN_BYTES];
    if (getrandom(bytes, sizeof bytes, 0) != sizeof bytes)
        return fail_system(error, "Cannot make a token: %s.", strerror(errno));
    for (int i = 0; i < TOKEN_BYTES; i++)
        snprintf(&config->token[2 * i], 3, "%02x", bytes[i]);
    return true;
}

Config config_read(const char *home)
{
    Arena arena = {0};
    json_t *json = json_load_file(arena_format(&arena, "%s/server.json", home), 0, NULL);
    arena_free(&arena);
    json_int_t port = json_integer_value(json_object_get(json, "port"));
    const char *token = json_string_value(json_object_get(json, "token"));
    const char *address = json_string_value(json_object_get(json, "address"));
    Config config = {port > 0 && port <= UINT16_MAX ? (int)port : USUAL_PORT};
    if (is_token(token))
        memcpy(config.token, token, TOKEN_LENGTH);
    /* An address that cannot be read must not widen to every address. */
    bool placed = !address || inet_pton(AF_INET, address, &config.address) == 1;
    config.tablet = json_is_true(json_object_get(json, "tablet")) && config.token[0] && placed;
    json_decref(json);
    return config;
}

static bool write_config(const char *home, const Config *config, Error *error)
{
    Arena arena = {0};
    const char *path = arena_format(&arena, "%s/server.json", home);
    char *draft = arena_format(&arena, "%s.XXXXXX", path);
    json_t *json = json_pack("{s:i, s:b, s:s, s:s?}", "port", config->port, "tablet", config->tablet, "token",
                             config->token, "address", config->address.s_addr ? inet_ntoa(config->address) : NULL);
    int file = mkostemp(draft, O_CLOEXEC); /* with mode 0600 */
    bool written =
        file >= 0 && json_dumpfd(json, file, JSON_INDENT(2)) == 0 && fsync(file) == 0 && rename(draft, path) == 0;
    if (!written)
        error_set(error, ERROR_SYSTEM, NULL, "Cannot write %s: %s.", path, strerror(errno));
    if (file >= 0) {
        close(file);
        if (!written)
            unlink(draft);
    }
    json_decref(json);
    arena_free(&arena);
    return written;
}

/* The lock belongs to the descriptor, and so holds between threads as well as processes. */
static int lock_byte(const char *home, int byte, bool wait, Error *error)
{
    Arena arena = {0};
    const char *path = arena_format(&arena, "%s/server.lock", home);
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0 || fcntl(file, wait ? F_OFD_SETLKW : F_OFD_SETLK, &lock) != 0) {
        error_set(error, errno == EAGAIN ? ERROR_CONFLICT : ERROR_SYSTEM, NULL, "Cannot lock %s: %s.", path,
                  strerror(errno));
        if (file >= 0)
            close(file);
        file = -1;
    }
    arena_free(&arena);
    return file;
}

bool config_change(const char *home, ConfigChange change, Error *error)
{
    int lock = lock_byte(home, CONFIG_BYTE, true, error);
    if (lock < 0)
        return false;
    Config config = config_read(home);
    if (change.port)
        config.port = change.port;
    if (change.address)
        config.address = *change.address;
    config.tablet = change.tablet_on || (config.tablet && !change.tablet_off);
    bool needs_token = change.new_token || (config.tablet && !config.token[0]);
    bool changed = (!needs_token || make_token(&config, error)) && write_config(home, &config, error);
    close(lock);
    return changed;
}

int config_claim_port(const char *home, int port, Error *error)
{
    return lock_byte(home, port, false, error);
}
