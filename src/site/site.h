/* The way in from a browser's worker. web/src/site/worker/program.ts calls these, and those of platform/web/turns.h. */
#pragma once

/* The databases that must be open before any request is made, as a JSON list. From malloc. */
char *site_databases(void);
/* Starts a thread for a request, which is {number, method, path, query, body} in JSON; the body is a blob. It is
 * answered in some turn. */
void site_ask(const char *request);
