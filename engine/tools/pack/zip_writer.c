#include "tools/pack/zip_writer.h"

#include "content/pack_files.h"

#include <zip.h>

/* Every entry is a plain file, dated noon on 1 January 2000. libzip takes the date through local
 * time and back, so it is one at which no time zone changed its clocks. */
#define FILE_ATTRIBUTES (0100644U << 16)
#define PROGRAM_ATTRIBUTES (0100755U << 16)
enum { ENTRY_DOS_TIME = 12 << 11, ENTRY_DOS_DATE = (2000 - 1980) << 9 | 1 << 5 | 1 };

enum { DEFLATE_LEVEL = 9 };

/* A zip is made in memory, so this is the most that its files may hold. */
enum { CONTENTS_LIMIT_MB = 2048 };

static bool build(Value files, Bytes *bytes, Error *error);

static bool read_contents(Value file, Bytes *bytes, Error *error) {
    Value path = value_get(file, "path"), data = value_get(file, "data");
    if (path.type == VALUE_STRING)
        return pack_file_read(path.string, PACK_FILE_LIMIT_MB, bytes, error) ||
               error_set(error, "%s: %s", path.string, error->text);
    if (data.type != VALUE_STRING)
        return build(value_get(file, "files"), bytes, error);
    bytes_append(bytes, data.string, data.count);
    return true;
}

static bool set_properties(zip_t *zip, zip_uint64_t number, Value file) {
    bool is_zip = value_get(file, "files").type == VALUE_TABLE;
    bool is_program = value_get(file, "executable").type != VALUE_NIL;
    return zip_set_file_compression(zip, number, is_zip ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                    is_zip ? 0 : DEFLATE_LEVEL) == 0 &&
           zip_file_set_dostime(zip, number, ENTRY_DOS_TIME, ENTRY_DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, number, 0, ZIP_OPSYS_UNIX,
                                            is_program ? PROGRAM_ATTRIBUTES : FILE_ATTRIBUTES) == 0;
}

/* libzip reads the contents only as it closes the zip, so they are kept in `arena`. */
static bool add_file(zip_t *zip, Value file, Arena *arena, Error *error) {
    const char *name = value_get(file, "name").string;
    Bytes bytes = {0};
    bool read = read_contents(file, &bytes, error);
    size_t size = bytes.count;
    const void *contents = size ? arena_copy(arena, bytes.items, size) : "";
    array_free(&bytes);
    if (!read)
        return false;
    zip_source_t *source = memory_checked(zip_source_buffer(zip, contents, size, false));
    zip_int64_t number = zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8);
    if (number < 0)
        zip_source_free(source);
    return (number >= 0 && set_properties(zip, (zip_uint64_t)number, file)) ||
           error_set(error, "%s: cannot add it to the zip: %s", name, zip_strerror(zip));
}

static bool copy_out(zip_source_t *buffer, Bytes *bytes, Error *error) {
    zip_stat_t stat;
    if (zip_source_stat(buffer, &stat) != 0 || zip_source_open(buffer) != 0)
        return error_set(error, "cannot make the zip");
    array_resize(bytes, (size_t)stat.size);
    zip_source_read(buffer, bytes->items, stat.size);
    zip_source_close(buffer);
    return true;
}

static bool build(Value files, Bytes *bytes, Error *error) {
    zip_source_t *buffer = memory_checked(zip_source_buffer_create(NULL, 0, false, NULL));
    zip_t *zip = memory_checked(zip_open_from_source(buffer, ZIP_TRUNCATE, NULL));
    zip_source_keep(buffer);
    Arena arena = {0};
    bool built = true;
    value_each (file, files)
        built = built && add_file(zip, file->value, &arena, error);
    built = built &&
            (zip_close(zip) == 0 || error_set(error, "cannot make the zip: %s", zip_strerror(zip)));
    if (!built)
        zip_discard(zip);
    arena_free(&arena);
    built = built && copy_out(buffer, bytes, error);
    zip_source_free(buffer);
    return built;
}

static uint64_t size_on_disk(Value files) {
    uint64_t size = 0;
    value_each (file, files) {
        Value path = value_get(file->value, "path");
        size += path.type == VALUE_STRING ? pack_file_info(path.string).size
                                          : size_on_disk(value_get(file->value, "files"));
    }
    return size;
}

bool zip_writer_write(const char *path, Value files, Error *error) {
    if (size_on_disk(files) > (uint64_t)CONTENTS_LIMIT_MB << 20)
        return error_set(error, "%s: its files would hold more than the limit of %d MB",
                         path_name(path), CONTENTS_LIMIT_MB);
    Bytes bytes = {0};
    bool written =
        build(files, &bytes, error) && file_replace(path, bytes.items, bytes.count, error);
    array_free(&bytes);
    return written;
}
