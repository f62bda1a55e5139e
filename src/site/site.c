#include "site/site.h"

#include "api/body_limit.h"
#include "api/route.h"
#include "platform/threads.h"
#include "platform/web/files.h"
#include "platform/web/host.h"
#include "store/rows.h"

#include <stdlib.h>

enum { HTTP_BAD = 400, HTTP_TOO_LARGE = 413, HTTP_FAILED = 500 };

/* Messages name the folder of saved games, as in "Cannot save in this browser". */
static const char home[] = "this browser";

typedef struct {
    Thread thread;
    json_t *request;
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

static Reply call_route(const json_t *asked, FILE *body, uint64_t size)
{
    static Request lasting = {.home = home};
    if (!lasting.jobs) {
        lasting.jobs = jobs_new(JOB_PATIENCE);
        lasting.catalogue = catalogue_cache_new();
        lasting.left_open = left_open_new();
        lasting.thoughts = thoughts_new();
    }
    Request request = lasting;
    request.method = text_in(asked, "method");
    request.path = text_in(asked, "path");
    request.query = json_object_get(asked, "query");
    if (!text_is_printable(request.path))
        return route_refusal(HTTP_BAD, "That address cannot be read.");
    uint64_t limit = body_limit(request.method, request.path);
    if (size > limit)
        return route_refusal(HTTP_TOO_LARGE, body_too_large(limit).text);
    request.body = size > 0 ? body : NULL;
    return route(&request);
}

static bool add_file(int blob, FILE *file)
{
    static char block[HOST_BLOCK_BYTES];
    bool whole = true;
    for (size_t count; whole && (count = fread(block, 1, sizeof block, file)) > 0;)
        whole = host_blob_add(blob, block, count) >= 0;
    whole = whole && !ferror(file);
    fclose(file);
    return whole;
}

/* False if it could not all be given, and then nothing was. */
static bool send_reply(int number, Reply reply)
{
    int blob = host_blob_new();
    bool whole = reply.file ? add_file(blob, reply.file) : host_blob_add(blob, reply.text, reply.size) >= 0;
    if (whole)
        host_reply(number, reply.status, reply.type, blob);
    else
        host_blob_free(blob);
    free(reply.text);
    return whole;
}

static void serve_visit(void *context, int member)
{
    (void)member;
    Visit *visit = context;
    int number = whole_in(visit->request, "number"), blob = whole_in(visit->request, "body");
    uint64_t size = (uint64_t)host_blob_size(blob);
    FILE *body = file_of_blob(blob);
    if (!body || !send_reply(number, call_route(visit->request, body, size)))
        send_reply(number, route_refusal(HTTP_FAILED, "This browser has not enough memory for that."));
    if (body)
        fclose(body);
    json_decref(visit->request);
    free(visit);
}

void site_ask(const char *request)
{
    Visit *visit = malloc(sizeof *visit);
    if (!visit)
        abort();
    *visit = (Visit){{serve_visit, visit}, json_loads(request, JSON_ALLOW_NUL, NULL)};
    thread_start(&visit->thread);
}
