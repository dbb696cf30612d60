/* Reads a zipped pack. Opening checks the zip's directory, and a file's data is checked as it is
 * read. Nothing is ever unpacked onto the disk. One thread at a time may use an Archive. */
#pragma once

#include "base/bytes.h"
#include "content/archive_index.h"

enum {
    ARCHIVE_SIZE_LIMIT_MB = 2048, /* of the zip, and of all its files once unpacked */
    ARCHIVE_FILE_LIMIT_MB = 1024,
    ARCHIVE_ENTRY_LIMIT = 50000,
    ARCHIVE_DIRECTORY_LIMIT_MB = 16,
    ARCHIVE_PATH_LIMIT = 512,
};

typedef struct Archive Archive;

/* NULL if the zip is refused. `why` is given only the cause. */
Archive *archive_open(const char *path, Error *why);
void archive_close(Archive *archive);

const ArchiveIndex *archive_index(const Archive *archive);

/* Replaces what `bytes` holds. It never unpacks more than the file's header claims. */
bool archive_read(Archive *archive, const ArchiveFile *file, Bytes *bytes, Error *why);
