/* What the worker's script does for the program. web/src/site/worker/program.ts has the other side. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

int host_cores(void);

/* The browser's private files. They can only be opened between turns, so all that may be wanted are open already. */

enum { HOST_FAILED = -1, HOST_FULL = -2 };

/* Each gives a number that is not negative, or else one of the failures above. */
int host_disk_find(const char *name);
int host_disk_read(int file, void *bytes, size_t size, double offset);
int host_disk_write(int file, const void *bytes, size_t size, double offset);
int host_disk_truncate(int file, double size);
int host_disk_flush(int file);
double host_disk_size(int file);

/* Posts to a member of a crew, whose worker is started if need be. Work in the background has workers of its own. */
void host_crew_send(bool background, int member, const void *bytes, size_t size);
/* From that worker, back again. */
void host_crew_answer(const void *bytes, size_t size);

/* Bytes that the browser keeps for a while: a request's body, a reply or a temporary file. Each call is slow for a
 * large one, so they are moved in blocks. Once adding has failed, so does reading. */

enum { HOST_BLOCK_BYTES = 1 << 20 };

int host_blob_new(void);
int host_blob_add(int blob, const void *bytes, size_t size);
int host_blob_read(int blob, void *bytes, size_t size, double offset);
double host_blob_size(int blob);
void host_blob_free(int blob);

/* A request is known by its number. This frees the blob. */
void host_reply(int request, int status, const char *type, int blob);
