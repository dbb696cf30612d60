/* Gives libzip the bytes of a zip file. Unlike libzip's own source, this one limits how much may be
 * read, and holds no file open between reads. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <zip.h>

typedef struct {
    FILE *file; /* the owner opens it before each use of libzip, and closes it afterwards */
    uint64_t size, offset;
    uint64_t allowance; /* how many more bytes may be read */
    bool over_allowance;
    zip_error_t error;
} ArchiveSource;

/* Opens the zip for reading, or gives NULL. `source` must outlive it. */
zip_t *archive_source_open(ArchiveSource *source, zip_error_t *error);
