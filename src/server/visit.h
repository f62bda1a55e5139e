/* The head of one request, and the ways to answer it. Every answer carries the same protective headers. */
#pragma once

#include "server/listener.h"

typedef struct {
    const Listener *listener;
    struct MHD_Connection *connection;
    const char *method; /* HEAD is given as GET */
    const char *path;
} Visit;

/* Null if it was not sent. */
const char *visit_header(const Visit *visit, const char *name);
bool visit_is(const Visit *visit, const char *method, const char *path);
bool visit_only_reads(const Visit *visit);
/* The path from after "/api/", or null if it is not there. */
const char *visit_api_path(const Visit *visit);

/* Each is false if the connection must be dropped instead. */

/* Takes the reply's text or file. */
bool visit_reply(const Visit *visit, Reply reply);
/* JSON under /api/, and plain text elsewhere. */
bool visit_refuse(const Visit *visit, int status, const char *message);
/* One of the embedded files. */
bool visit_send_file(const Visit *visit);
/* Sets a cookie, and sends the browser to the front page. */
bool visit_welcome(const Visit *visit, const char *cookie);
