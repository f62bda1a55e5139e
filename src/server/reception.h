/* The course of one request: its guards, its body and its answer. These are libmicrohttpd's callbacks. */
#pragma once

#include <microhttpd.h>

/* Called for the head, then for each piece of the body, and then once more. */
enum MHD_Result reception_step(void *listener, struct MHD_Connection *connection, const char *path, const char *method,
                               const char *version, const char *piece, size_t *piece_size, void **state);
/* Called however the request ended. */
void reception_end(void *context, struct MHD_Connection *connection, void **state, enum MHD_RequestTerminationCode how);
