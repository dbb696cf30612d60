#include "content/archive_source.h"

#include "base/memory.h"

#include <errno.h>

static zip_int64_t fail(ArchiveSource *source, int code, int system_code) {
    zip_error_set(&source->error, code, system_code);
    return -1;
}

static zip_int64_t read_bytes(ArchiveSource *source, void *data, zip_uint64_t size) {
    if (size > source->allowance) {
        source->over_allowance = true;
        return fail(source, ZIP_ER_READ, EFBIG);
    }
    source->allowance -= size;
    if (fseek(source->file, (long)source->offset, SEEK_SET) != 0)
        return fail(source, ZIP_ER_SEEK, errno);
    size_t count = fread(data, 1, (size_t)size, source->file);
    source->offset += count;
    return ferror(source->file) ? fail(source, ZIP_ER_READ, errno) : (zip_int64_t)count;
}

static zip_int64_t seek(ArchiveSource *source, void *data, zip_uint64_t size) {
    zip_int64_t offset =
        zip_source_seek_compute_offset(source->offset, source->size, data, size, &source->error);
    if (offset < 0)
        return -1;
    source->offset = (uint64_t)offset;
    return 0;
}

static zip_int64_t describe(const ArchiveSource *source, zip_stat_t *status) {
    zip_stat_init(status);
    status->size = source->size;
    status->valid = ZIP_STAT_SIZE;
    return sizeof *status;
}

static zip_int64_t run_command(void *context, void *data, zip_uint64_t size,
                               zip_source_cmd_t command) {
    ArchiveSource *source = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
        source->offset = 0;
        return 0;
    case ZIP_SOURCE_READ:
        return read_bytes(source, data, size);
    case ZIP_SOURCE_SEEK:
        return seek(source, data, size);
    case ZIP_SOURCE_TELL:
        return (zip_int64_t)source->offset;
    case ZIP_SOURCE_STAT:
        return describe(source, data);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&source->error, data, size);
    default:
        return fail(source, ZIP_ER_OPNOTSUPP, 0);
    }
}

zip_t *archive_source_open(ArchiveSource *source, zip_error_t *error) {
    zip_source_t *callbacks =
        memory_checked(zip_source_function_create(run_command, source, error));
    zip_t *zip = zip_open_from_source(callbacks, ZIP_RDONLY, error);
    if (!zip)
        zip_source_free(callbacks);
    return zip;
}
