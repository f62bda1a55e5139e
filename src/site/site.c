#include "site/site.h"

#include "api/route.h"
#include "platform/threads.h"
#include "platform/web/files.h"
#include "platform/web/host.h"
#include "store/rows.h"

#include <errno.h>
#include <stdlib.h>

enum { BLOCK_BYTES = 1 << 20, HTTP_BAD = 400, HTTP_TOO_LARGE = 413, HTTP_FAILED = 500 };

/* Messages name the folder of saved games, as in "Cannot save in this browser". */
static const char home[] = "this browser";

typedef struct {
    Thread thread;
    json_t *request;
    int number;
    double size, read; /* of its body */
} Visit;

char *site_databases(void)
{
    Arena arena = {0};
    Strings names = store_database_names(&arena);
    vector_add(&arena, &names, FILES_DATABASE);
    json_t *list = json_strings(names.at, names.count);
    char *text = json_dumps(list, 0);
    json_decref(list);
    arena_free(&arena);
    return text;
}

static ssize_t read_body(void *cookie, char *bytes, size_t room)
{
    Visit *visit = cookie;
    int count = host_body_read(visit->number, bytes, room, visit->read);
    if (count < 0) {
        errno = EIO;
        return -1;
    }
    visit->read += count;
    return count;
}

static int seek_body(void *cookie, off_t *offset, int from)
{
    Visit *visit = cookie;
    *offset += (off_t)(from == SEEK_SET ? 0 : from == SEEK_CUR ? visit->read : visit->size);
    if (*offset < 0)
        return -1;
    visit->read = (double)*offset;
    return 0;
}

static Reply call_route(Visit *visit)
{
    static Request lasting = {.home = home};
    if (!lasting.jobs) {
        lasting.jobs = jobs_new(JOB_PATIENCE);
        lasting.catalogue = catalogue_cache_new();
        lasting.left_open = left_open_new();
        lasting.thoughts = thoughts_new();
    }
    Request request = lasting;
    request.method = text_in(visit->request, "method");
    request.path = text_in(visit->request, "path");
    request.query = json_object_get(visit->request, "query");
    if (!text_is_printable(request.path))
        return route_refusal(HTTP_BAD, "That address cannot be read.");
    uint64_t limit = route_body_limit(request.method, request.path);
    if ((uint64_t)visit->size > limit)
        return route_refusal(HTTP_TOO_LARGE, route_too_large(limit).text);
    if (visit->size > 0)
        request.body = fopencookie(visit, "r", (cookie_io_functions_t){.read = read_body, .seek = seek_body});
    Reply reply = route(&request);
    if (request.body)
        fclose(request.body);
    return reply;
}

static bool send_file(int number, FILE *file)
{
    static char block[BLOCK_BYTES];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;)
        host_reply_part(number, block, count);
    bool whole = !ferror(file);
    fclose(file);
    return whole;
}

static void serve_visit(void *context, int member)
{
    (void)member;
    Visit *visit = context;
    Reply reply = call_route(visit);
    if (reply.text)
        host_reply_part(visit->number, reply.text, reply.size);
    bool whole = !reply.file || send_file(visit->number, reply.file);
    host_reply_end(visit->number, whole ? reply.status : HTTP_FAILED, reply.type);
    free(reply.text);
    json_decref(visit->request);
    free(visit);
}

void site_ask(const char *request)
{
    Visit *visit = malloc(sizeof *visit);
    if (!visit)
        abort();
    json_t *json = json_loads(request, JSON_ALLOW_NUL, NULL);
    *visit = (Visit){{serve_visit, visit}, json, whole_in(json, "number"), number_in(json, "size")};
    thread_start(&visit->thread);
}
