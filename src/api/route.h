/* The routes under /api/, as docs/programmers/routes.md gives them: a request in and an answer out, with no transport.
 * Calls may be made from several threads at once. */
#pragma once

#include "api/jobs/jobs.h"
#include "api/left_open.h"
#include "api/thoughts.h"
#include "collection/catalogue.h"

#include <jansson.h>
#include <stdio.h>

typedef struct {
    const char *method;
    const char *path; /* percent-decoded, from after "/api/" */
    json_t *query;    /* an object of strings */
    FILE *body;       /* at its start; null if there is none */
    const char *home; /* the folder of saved games and the player's own scenarios */
    Jobs *jobs;
    CatalogueCache *catalogue; /* may be null */
    LeftOpen *left_open;       /* may be null */
    Thoughts *thoughts;        /* may be null */
} Request;

typedef struct {
    int status;
    const char *type;  /* a string constant */
    char *text;        /* the body, from malloc and with a zero after it, */
    size_t size;       /* of so many bytes; or null, and then */
    FILE *file;        /* the body, at its start. The caller closes it. */
    char download[80]; /* if not empty, the name to save it under: plain ASCII */
} Reply;

Reply route(const Request *request);
/* Takes the reference. */
Reply route_json(int status, json_t *json);
/* {"error": message}, for whatever refuses a request before it is routed. */
Reply route_refusal(int status, const char *message);
