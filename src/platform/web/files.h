/* Where a browser keeps the files of platform/files.h. */
#pragma once

/* They are rows of this database, so that each change is all or nothing, and needs no new file of the browser's. */
#define FILES_DATABASE "files.db"
