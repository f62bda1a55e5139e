#include "server/visit.h"

#include <stdlib.h>
#include <string.h>

#define NOTHING_ELSE "default-src 'none'; base-uri 'none'; form-action 'none'"

static const char page_policy[] = NOTHING_ELSE "; frame-ancestors 'none'; script-src 'self'; style-src 'self'; "
                                               "font-src 'self'; connect-src 'self'; manifest-src 'self'; "
                                               "img-src 'self' data:; frame-src 'self'";
/* A stand-alone picture or document carries its own styles, fonts and pictures, and no script. The client may show one
 * in a frame. */
static const char picture_policy[] = NOTHING_ELSE "; frame-ancestors 'self'; style-src 'unsafe-inline'; "
                                                  "font-src data:; img-src data:";
static const char svg[] = "image/svg+xml", html[] = "text/html; charset=utf-8", plain[] = "text/plain; charset=utf-8";

enum { BLOCK_BYTES = 64 << 10 };

/* Those that are null are left out, or take the stricter value. */
typedef struct {
    const char *type, *policy, *tag, *disposition, *cookie, *location;
} Headers;

const char *visit_header(const Visit *visit, const char *name)
{
    return MHD_lookup_connection_value(visit->connection, MHD_HEADER_KIND, name);
}

bool visit_is(const Visit *visit, const char *method, const char *path)
{
    return strcmp(visit->method, method) == 0 && strcmp(visit->path, path) == 0;
}

bool visit_only_reads(const Visit *visit)
{
    return strcmp(visit->method, "GET") == 0;
}

const char *visit_api_path(const Visit *visit)
{
    static const char prefix[] = "/api/";
    return strncmp(visit->path, prefix, strlen(prefix)) == 0 ? visit->path + strlen(prefix) : NULL;
}

static bool queue(const Visit *visit, int status, struct MHD_Response *response, Headers headers)
{
    if (!response)
        return false;
    const char *const lines[][2] = {
        {"Content-Type", headers.type},
        {"Content-Security-Policy", headers.policy ? headers.policy : page_policy},
        {"Content-Disposition", headers.disposition},
        {"Cache-Control", headers.tag ? "no-cache" : "no-store"},
        {"ETag", headers.tag},
        {"Set-Cookie", headers.cookie},
        {"Location", headers.location},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
    };
    bool ready = true;
    for (int i = 0; i < COUNT_OF(lines); i++)
        ready = ready && (!lines[i][1] || MHD_add_response_header(response, lines[i][0], lines[i][1]) == MHD_YES);
    ready = ready && MHD_queue_response(visit->connection, status, response) == MHD_YES;
    MHD_destroy_response(response);
    return ready;
}

static struct MHD_Response *from_text(const char *text)
{
    return MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY);
}

static ssize_t read_block(void *file, uint64_t position, char *block, size_t room)
{
    (void)position;
    size_t count = fread(block, 1, room, file);
    return count ? (ssize_t)count : MHD_CONTENT_READER_END_WITH_ERROR;
}

static void close_file(void *file)
{
    fclose(file);
}

/* The length is sent first, so that a browser can tell a broken download from a whole one. */
static struct MHD_Response *from_file(FILE *file)
{
    off_t size = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : -1;
    struct MHD_Response *response = NULL;
    if (size >= 0 && fseeko(file, 0, SEEK_SET) == 0)
        response = MHD_create_response_from_callback(size, BLOCK_BYTES, read_block, file, close_file);
    if (!response)
        fclose(file);
    return response;
}

bool visit_reply(const Visit *visit, Reply reply)
{
    char disposition[sizeof reply.download + 32];
    snprintf(disposition, sizeof disposition, "attachment; filename=\"%s\"", reply.download);
    bool picture = reply.type && (strncmp(reply.type, svg, strlen(svg)) == 0 || strcmp(reply.type, html) == 0);
    struct MHD_Response *response =
        reply.file ? from_file(reply.file)
                   : MHD_create_response_from_buffer(reply.size, reply.text, MHD_RESPMEM_MUST_FREE);
    if (!response)
        free(reply.text);
    return queue(visit, reply.status, response,
                 (Headers){.type = reply.type,
                           .policy = picture ? picture_policy : NULL,
                           .disposition = reply.download[0] ? disposition : NULL});
}

bool visit_refuse(const Visit *visit, int status, const char *message)
{
    if (visit_api_path(visit))
        return visit_reply(visit, route_refusal(status, message));
    return queue(visit, status, from_text(message), (Headers){.type = plain});
}

static const char *type_of(const char *name)
{
    static const char *const types[][2] = {
        {".html", html},        {".js", "text/javascript; charset=utf-8"},     {".css", "text/css; charset=utf-8"},
        {".svg", svg},          {".webmanifest", "application/manifest+json"}, {".woff2", "font/woff2"},
        {".woff", "font/woff"},
    };
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(types); i++)
        if (strcmp(extension, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static const Embedded *find_file(const Embedded *files, const char *path)
{
    for (const Embedded *file = files; file->name && path[0] == '/'; file++)
        if (strcmp(file->name, path[1] ? path + 1 : "index.html") == 0)
            return file;
    return NULL;
}

bool visit_send_file(const Visit *visit)
{
    const Embedded *file = find_file(visit->listener->site->files, visit->path);
    if (!file || !visit_only_reads(visit))
        return visit_refuse(visit, MHD_HTTP_NOT_FOUND, "There is no such page.");
    char tag[64];
    snprintf(tag, sizeof tag, "\"%s\"", file->digest);
    const char *held = visit_header(visit, "If-None-Match");
    return queue(visit, held && strstr(held, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                 MHD_create_response_from_buffer(file->size, (void *)file->data, MHD_RESPMEM_PERSISTENT),
                 (Headers){.type = type_of(file->name), .tag = tag});
}

bool visit_welcome(const Visit *visit, const char *cookie)
{
    return queue(visit, MHD_HTTP_SEE_OTHER, from_text(""), (Headers){.cookie = cookie, .location = "/"});
}
