/* Where a browser keeps the files of platform/files.h. */
#pragma once

#include <stdio.h>

/* They are rows of this database, so that each change is all or nothing, and needs no new file of the browser's. */
#define FILES_DATABASE "files.db"

/* One of host.h's, which is then freed when the file is closed, or at once if there is no memory for a file. */
FILE *file_of_blob(int blob);
