#include "tools/import/base64_inflate.h"

#include "base/bytes.h"

#include <ctype.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

static bool decode(const char *text, Bytes *bytes, Error *error) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0, held = 0;
    bool padded = false;
    for (const char *next = text; *next; next++) {
        padded |= *next == '=';
        if (*next == '=' || isspace((unsigned char)*next))
            continue;
        const char *digit = strchr(DIGITS, *next);
        if (!digit || padded)
            return error_set(error, "its data is not base64, at character %td", next - text + 1);
        bits = bits << 6 | (uint32_t)(digit - DIGITS);
        held += 6;
        if (held >= 8) {
            held -= 8;
            array_push(bytes, (uint8_t)(bits >> held));
        }
    }
    return true;
}

/* These three set `made` to the decoded size, or to any value over `size` if the data is too
 * long. */
static bool expand_zlib(Bytes packed, uint8_t *bytes, size_t size, size_t *made, Error *error) {
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = packed.items, .avail_in = (uInt)packed.count};
    stream.next_out = bytes;
    stream.avail_out = (uInt)size;
    inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    int status = inflate(&stream, Z_FINISH);
    bool overflows = status == Z_BUF_ERROR && stream.avail_in > 0;
    *made = stream.total_out + overflows;
    if (status != Z_STREAM_END && !overflows)
        error_set(error, "%s", stream.msg ? stream.msg : "it ends too soon");
    inflateEnd(&stream);
    return status == Z_STREAM_END || overflows;
}

static bool expand_zstd(Bytes packed, uint8_t *bytes, size_t size, size_t *made, Error *error) {
    *made = ZSTD_decompress(bytes, size, packed.items, packed.count);
    return !ZSTD_isError(*made) || ZSTD_getErrorCode(*made) == ZSTD_error_dstSize_tooSmall ||
           error_set(error, "%s", ZSTD_getErrorName(*made));
}

static bool expand_plain(Bytes packed, uint8_t *bytes, size_t size, size_t *made, Error *error) {
    (void)error;
    *made = packed.count;
    if (packed.count == size && size > 0)
        memcpy(bytes, packed.items, size);
    return true;
}

static const struct {
    const char *name;
    bool (*expand)(Bytes packed, uint8_t *bytes, size_t size, size_t *made, Error *error);
} METHODS[] = {
    {"", expand_plain}, {"zlib", expand_zlib}, {"gzip", expand_zlib}, {"zstd", expand_zstd}};

static bool expand(Bytes packed, const char *compression, uint8_t *bytes, size_t size,
                   Error *error) {
    for (size_t i = 0, made; i < COUNT(METHODS); i++) {
        if (strcmp(METHODS[i].name, compression) != 0)
            continue;
        if (!METHODS[i].expand(packed, bytes, size, &made, error))
            return error_set(error, "its %s data is damaged: %s", compression, error->text);
        if (made > size)
            return error_set(error, "its data runs past the %zu bytes that its size allows", size);
        return made == size ||
               error_set(error, "its data has %zu bytes, but its size needs %zu", made, size);
    }
    return error_set(error, "its compression is not supported; use zlib, gzip or zstd");
}

bool unpack_base64(const char *text, const char *compression, uint8_t *bytes, size_t size,
                   Error *error) {
    Bytes packed = {0};
    bool done = decode(text, &packed, error) && expand(packed, compression, bytes, size, error);
    array_free(&packed);
    return done;
}
