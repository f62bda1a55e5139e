#include "api/route.h"

Reply route_refusal(int status, const char *message)
{
    json_t *body = json_pack("{s:s}", "error", message);
    Reply reply = {status, "application/json", json_dumps(body, JSON_COMPACT)};
    json_decref(body);
    return reply;
}

Reply route(const Request *request)
{
    (void)request;
    return route_refusal(404, "There is no such route.");
}
