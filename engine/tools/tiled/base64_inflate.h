/* Turns base64, which may be compressed, into bytes whose number is known beforehand. So data that
 * would inflate without end costs no more than sound data. */
#pragma once

#include "base/error.h"

/* `compression` is "zlib", "gzip", "zstd" or "". It fails unless there are exactly `size` bytes. */
bool unpack_base64(const char *text, const char *compression, uint8_t *bytes, size_t size,
                   Error *error);
