/* What passes between HTTP and the routes. This file stands in for the routes, so that it can see what they are given,
 * and be as slow as it likes. */
#include "support/test.h"

#include "api/route.h"
#include "server/listener.h"
#include "server/reception.h"

#include <semaphore.h>
#include <stdlib.h>
#include <unistd.h>

static sem_t thinking, may_answer;
static char folder[] = "/tmp/sandtable-test.XXXXXX";
static const Site site = {folder, .on_request = reception_step, .on_end = reception_end};
static Listener listener = {&site, true};

Reply route_refusal(int status, const char *message)
{
    return (Reply){status, "text/plain", strdup(message), strlen(message)};
}

Reply route_json(int status, json_t *json)
{
    json_decref(json);
    return route_refusal(status, "{}");
}

Reply route(const Request *request)
{
    if (strcmp(request->path, "slow") == 0) {
        sem_post(&thinking);
        sem_wait(&may_answer);
    }
    if (strcmp(request->path, "picture") == 0)
        return (Reply){200, "image/svg+xml", strdup("<svg/>"), strlen("<svg/>")};
    char body[64] = "nothing";
    if (request->body)
        body[fread(body, 1, sizeof body - 1, request->body)] = '\0';
    Reply reply = {201, "text/plain", .file = tmpfile(), "game 1.jsonl"};
    fprintf(reply.file, "%s|%s|%s|", request->method, request->path, body);
    json_dumpf(request->query, reply.file, JSON_COMPACT);
    rewind(reply.file);
    return reply;
}

/* `rest` is any more headers, a blank line, and the body. */
static FILE *ask(const char *request, const char *rest)
{
    struct sockaddr_in place = {AF_INET, htons(listener.port), listener.address};
    int link = socket(AF_INET, SOCK_STREAM, 0);
    check(link >= 0 && connect(link, (struct sockaddr *)&place, sizeof place) == 0, "Cannot connect.");
    dprintf(link, "%s HTTP/1.1\r\nHost: localhost:%d\r\nConnection: close\r\n%s", request, listener.port, rest);
    return fdopen(link, "r");
}

static const char *answer_on(FILE *link)
{
    static char text[4096];
    text[fread(text, 1, sizeof text - 1, link)] = '\0';
    fclose(link);
    return text;
}

TEST(a_route_is_given_the_decoded_path_and_query)
{
    assert_contains(answer_on(ask("GET /api/a%20b/c?d=%C3%A9+f&g", "\r\n")),
                    "\r\n\r\nGET|a b/c|nothing|{\"d\":\"é f\",\"g\":\"\"}");
}

TEST(a_body_arrives_whole_from_memory_or_from_disk)
{
    const char *chunks = "Transfer-Encoding: chunked\r\n\r\n3\r\none\r\n4\r\n two\r\n0\r\n\r\n";
    assert_contains(answer_on(ask("PUT /api/a", chunks)), "PUT|a|one two|{}");
    assert_contains(answer_on(ask("POST /api/import", chunks)), "POST|import|one two|{}");
    assert_contains(answer_on(ask("POST /api/a", "Content-Length: 0\r\n\r\n")), "POST|a|nothing|{}");
}

TEST(a_download_has_its_status_name_and_length)
{
    const char *answer = answer_on(ask("GET /api/a", "\r\n"));
    assert_contains(answer, "HTTP/1.1 201");
    assert_contains(answer, "Content-Disposition: attachment; filename=\"game 1.jsonl\"\r\n");
    assert_contains(answer, "Content-Length: 16\r\n");
}

TEST(a_picture_may_have_its_own_style_and_font_and_nothing_else)
{
    assert_contains(answer_on(ask("GET /api/picture", "\r\n")),
                    "Content-Security-Policy: default-src 'none'; base-uri 'none'; form-action 'none'; "
                    "frame-ancestors 'self'; style-src 'unsafe-inline'; font-src data:; img-src data:\r\n");
}

TEST(a_slow_route_holds_up_no_other)
{
    FILE *slow = ask("GET /api/slow", "\r\n");
    sem_wait(&thinking);
    assert_contains(answer_on(ask("GET /api/quick", "\r\n")), "GET|quick|");
    sem_post(&may_answer);
    assert_contains(answer_on(slow), "GET|slow|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_is_given_the_decoded_path_and_query),
        cmocka_unit_test(a_body_arrives_whole_from_memory_or_from_disk),
        cmocka_unit_test(a_download_has_its_status_name_and_length),
        cmocka_unit_test(a_picture_may_have_its_own_style_and_font_and_nothing_else),
        cmocka_unit_test(a_slow_route_holds_up_no_other),
    };
    sem_init(&thinking, 0, 0);
    sem_init(&may_answer, 0, 0);
    listener.address.s_addr = htonl(INADDR_LOOPBACK);
    if (!mkdtemp(folder) || !listener_start(&listener, NULL))
        return EXIT_FAILURE;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    listener_stop(&listener);
    rmdir(folder);
    return failures;
}
