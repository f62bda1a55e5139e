/* No run of requests gets a server error, or an answer that is not what its type says. They go straight to the routes,
 * in a new home folder, with no socket. Each line is "METHOD PATH?QUERY BODY", and $R stands for the last revision. */
#include "api/route.h"
#include "folders.h"

enum { MOST_REQUESTS = 12 };

static json_t *read_query(char *query)
{
    json_t *object = json_object();
    for (char *saved, *pair = strtok_r(query, "&", &saved); pair; pair = strtok_r(NULL, "&", &saved)) {
        char *value = pair + strcspn(pair, "=");
        if (*value)
            *value++ = '\0';
        json_object_set_new(object, pair, json_string(value));
    }
    return object;
}

static char *cut_at(char *text, const char *marks)
{
    char *rest = text + strcspn(text, marks);
    if (*rest)
        *rest++ = '\0';
    return rest;
}

static char *with_revision(Arena *arena, const char *line, json_int_t revision)
{
    const char *mark = strstr(line, "$R");
    return mark ? arena_format(arena, "%.*s%lld%s", (int)(mark - line), line, (long long)revision, mark + 2)
                : arena_string(arena, line);
}

static void check_reply(Reply reply, const char *line, json_int_t *revision)
{
    require(reply.status >= 200 && reply.status < 500, reply.text ? reply.text : "A server error.", line);
    require(reply.type && (reply.text || reply.file), "An answer has no body.", line);
    if (reply.text && strstr(reply.type, "application/json")) {
        json_t *answer = json_loads(reply.text, 0, NULL);
        require(answer, "An answer is not JSON.", line);
        require(reply.status < 400 || json_is_string(json_object_get(answer, "error")), "No reason is given.", line);
        if (json_is_integer(json_object_get(answer, "revision")))
            *revision = json_integer_value(json_object_get(answer, "revision"));
        json_decref(answer);
    }
    free(reply.text);
    if (reply.file)
        fclose(reply.file);
}

static void send_requests(char *rest, const char *home, Arena *arena)
{
    Jobs *jobs = jobs_new(JOB_PATIENCE);
    LeftOpen *left_open = left_open_new();
    json_int_t revision = 1;
    const char *line;
    for (int i = 0; i < MOST_REQUESTS && (line = next_line(&rest)); i++) {
        char *method = with_revision(arena, line, revision), *path = cut_at(method, " "), *body = cut_at(path, " ");
        Request request = {.method = method, .path = path, .home = home, .jobs = jobs, .left_open = left_open};
        request.query = read_query(cut_at(path, "?"));
        request.body = *body ? fmemopen(body, strlen(body), "r") : NULL;
        if (!asks_for_thought(line))
            check_reply(route(&request), line, &revision);
        if (request.body)
            fclose(request.body);
        json_decref(request.query);
    }
    jobs_free(jobs);
    left_open_free(left_open);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const char *folder = scratch_folder(&arena), *home = arena_format(&arena, "%s/home", folder);
    send_requests(arena_copy(&arena, data, size), home, &arena);
    remove_scratch(folder, home);
    arena_free(&arena);
    return 0;
}
