/* Decodes base64 data, which may be compressed, into a buffer of known size. So a decompression
 * bomb costs no more memory than valid data. */
#pragma once

#include "base/error.h"

/* `compression` is "zlib", "gzip", "zstd" or "". It fails unless there are exactly `size` bytes. */
bool unpack_base64(const char *text, const char *compression, uint8_t *bytes, size_t size,
                   Error *error);
