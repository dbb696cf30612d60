#include "tools/pack/zip_writer.h"

#include <zip.h>

/* Every entry is a plain file, rw-r--r--, dated noon on 1 January 2000. libzip takes the date
 * through local time and back, so it is one at which no time zone changed its clocks. */
#define ENTRY_ATTRIBUTES (0100644U << 16)
enum { ENTRY_DOS_TIME = 12 << 11, ENTRY_DOS_DATE = (2000 - 1980) << 9 | 1 << 5 | 1 };

enum { DEFLATE_LEVEL = 9 };

static bool add_file(zip_t *zip, const char *path, const char *name) {
    zip_source_t *source = zip_source_file(zip, path, 0, -1);
    zip_int64_t added = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t number = (zip_uint64_t)added;
    return zip_set_file_compression(zip, number, ZIP_CM_DEFLATE, DEFLATE_LEVEL) == 0 &&
           zip_file_set_dostime(zip, number, ENTRY_DOS_TIME, ENTRY_DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, number, 0, ZIP_OPSYS_UNIX, ENTRY_ATTRIBUTES) == 0;
}

static bool add_files(zip_t *zip, Value files, Error *error) {
    value_each (file, files) {
        const char *path = value_get(file->value, "path").string;
        if (!add_file(zip, path, value_get(file->value, "name").string))
            return error_set(error, "%s: cannot add it to the zip: %s", path, zip_strerror(zip));
    }
    return true;
}

bool zip_writer_write(const char *path, Value files, Error *error) {
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_EXCL, NULL);
    if (!zip)
        return error_set(error, "%s: cannot write it", path);
    bool written = add_files(zip, files, error) &&
                   (zip_close(zip) == 0 ||
                    error_set(error, "%s: cannot write it: %s", path, zip_strerror(zip)));
    if (!written)
        zip_discard(zip);
    return written;
}
