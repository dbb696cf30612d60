#include "content/archive.h"

#include "content/archive_source.h"
#include "platform/file.h"

#include <errno.h>

#define MEGABYTES(count) ((uint64_t)(count) << 20)

struct Archive {
    const char *path;
    ArchiveSource source;
    zip_t *zip;
    ArchiveIndex index;
    uint64_t unpacked_size;
    Arena arena;
};

static bool begin_reading(Archive *archive, uint64_t allowance, Error *why) {
    archive->source.allowance = allowance;
    archive->source.file = fopen(archive->path, "rb");
    return archive->source.file || error_set(why, "cannot read it: %s", strerror(errno));
}

static void end_reading(Archive *archive) {
    fclose(archive->source.file);
    archive->source.file = NULL;
}

static bool refuse_damaged(const char *detail, Error *why) {
    return error_set(why, "this zip is damaged (%s); get another copy", detail);
}

static bool starts_like_a_zip(FILE *file) {
    char start[2];
    return fseek(file, 0, SEEK_SET) == 0 && fread(start, 1, sizeof start, file) == sizeof start &&
           memcmp(start, "PK", sizeof start) == 0;
}

static bool explain_open_failure(const Archive *archive, zip_error_t *error, Error *why) {
    int code = zip_error_code_zip(error);
    if (archive->source.over_allowance)
        return error_set(why, "this zip's list of entries is larger than the limit of %d MB",
                         ARCHIVE_DIRECTORY_LIMIT_MB);
    if (code == ZIP_ER_MULTIDISK)
        return error_set(why, "this zip is split into several files; zip the pack as one");
    if (code != ZIP_ER_NOZIP)
        return refuse_damaged(zip_error_strerror(error), why);
    if (starts_like_a_zip(archive->source.file))
        return refuse_damaged("its end is missing or unreadable", why);
    return error_set(why, "this is not a zip, though it is named like one");
}

/* The type of a Unix file is in the top four bits of an entry's attributes. */
enum { UNIX_TYPE_SHIFT = 28, UNIX_FOLDER = 0x4, UNIX_LINK = 0xa, DOS_FOLDER_BIT = 0x10 };

static uint32_t attributes_of(zip_t *zip, uint64_t number) {
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, number, 0, NULL, &attributes);
    return attributes;
}

static bool is_folder(const zip_stat_t *entry, uint32_t attributes) {
    size_t length = strlen(entry->name);
    bool marked = attributes >> UNIX_TYPE_SHIFT == UNIX_FOLDER || (attributes & DOS_FOLDER_BIT);
    return length == 0 || strchr("/\\", entry->name[length - 1]) || (marked && entry->size == 0);
}

static bool check_file(const zip_stat_t *entry, uint32_t attributes, Error *why) {
    if (attributes >> UNIX_TYPE_SHIFT == UNIX_LINK)
        return error_set(why, "\"%s\" in this zip is a symbolic link; zip the file itself",
                         entry->name);
    if (entry->encryption_method != ZIP_EM_NONE)
        return error_set(why, "this zip is encrypted; zip the pack with no password");
    if (!zip_compression_method_supported(entry->comp_method, false))
        return error_set(why,
                         "\"%s\" in this zip has compression method %d, which Loam cannot read; "
                         "zip the pack with Deflate",
                         entry->name, entry->comp_method);
    if (entry->size > MEGABYTES(ARCHIVE_FILE_LIMIT_MB))
        return error_set(why, "\"%s\" in this zip unpacks to more than the limit of %d MB",
                         entry->name, ARCHIVE_FILE_LIMIT_MB);
    return true;
}

/* libzip gives every name in UTF-8. It reads a name that is not valid UTF-8 as code page 437. */
static bool add_entry(Archive *archive, uint64_t number, Error *why) {
    zip_stat_t entry;
    if (zip_stat_index(archive->zip, number, ZIP_FL_ENC_GUESS, &entry) != 0)
        return refuse_damaged(zip_strerror(archive->zip), why);
    if (strlen(entry.name) > ARCHIVE_PATH_LIMIT)
        return error_set(why, "a path in this zip is longer than the limit of %d bytes",
                         ARCHIVE_PATH_LIMIT);
    const char *path = archive_path_normalise(entry.name, &archive->arena);
    if (!path)
        return error_set(why, "the path \"%s\" leads out of this zip", entry.name);
    uint32_t attributes = attributes_of(archive->zip, number);
    if (!*path || is_folder(&entry, attributes) || archive_path_is_litter(path))
        return true;
    if (!check_file(&entry, attributes, why))
        return false;
    array_push(&archive->index.files, (ArchiveFile){path, number, entry.size});
    archive->unpacked_size += entry.size;
    return archive->unpacked_size <= MEGABYTES(ARCHIVE_SIZE_LIMIT_MB) ||
           error_set(why, "this zip unpacks to more than the limit of %d MB",
                     ARCHIVE_SIZE_LIMIT_MB);
}

static bool read_directory(Archive *archive, Error *why) {
    if (archive->source.size > MEGABYTES(ARCHIVE_SIZE_LIMIT_MB))
        return error_set(why, "this zip is larger than the limit of %d MB", ARCHIVE_SIZE_LIMIT_MB);
    if (archive->source.size == 0)
        return refuse_damaged("the file is empty", why);
    zip_error_t error;
    zip_error_init(&error);
    archive->zip = archive_source_open(&archive->source, &error);
    if (!archive->zip)
        explain_open_failure(archive, &error, why);
    zip_error_fini(&error);
    if (!archive->zip)
        return false;
    uint64_t count = (uint64_t)zip_get_num_entries(archive->zip, 0);
    if (count > ARCHIVE_ENTRY_LIMIT)
        return error_set(why, "this zip has more than the limit of %d entries",
                         ARCHIVE_ENTRY_LIMIT);
    for (uint64_t number = 0; number < count; number++)
        if (!add_entry(archive, number, why))
            return false;
    return archive_index_finish(&archive->index, &archive->arena, why);
}

Archive *archive_open(const char *path, Error *why) {
    Archive *archive = memory_zeroed(1, sizeof *archive);
    archive->path = arena_format(&archive->arena, "%s", path);
    archive->source.size = os_file_info(path).size;
    if (begin_reading(archive, MEGABYTES(ARCHIVE_DIRECTORY_LIMIT_MB), why)) {
        bool sound = read_directory(archive, why);
        end_reading(archive);
        if (sound)
            return archive;
    }
    archive_close(archive);
    return NULL;
}

void archive_close(Archive *archive) {
    if (!archive)
        return;
    if (archive->zip)
        zip_discard(archive->zip);
    array_free(&archive->index.files);
    arena_free(&archive->arena);
    free(archive);
}

const ArchiveIndex *archive_index(const Archive *archive) {
    return &archive->index;
}

/* The buffer grows with the data, as the size in the header may be false. */
static bool unpack(zip_file_t *stream, uint64_t claimed_size, Bytes *bytes, Error *why) {
    uint8_t block[1 << 16];
    zip_int64_t count;
    while ((count = zip_fread(stream, block, sizeof block)) > 0) {
        if (bytes->count + (uint64_t)count > claimed_size)
            return refuse_damaged("the file unpacks to more than its header says", why);
        bytes_append(bytes, block, (size_t)count);
    }
    if (count < 0)
        return refuse_damaged(zip_file_strerror(stream), why);
    return bytes->count == claimed_size ||
           refuse_damaged("the file unpacks to less than its header says", why);
}

bool archive_read(Archive *archive, const ArchiveFile *file, Bytes *bytes, Error *why) {
    /* Compression never adds this much. Without a limit, every entry could share one huge run of
     * empty blocks. */
    uint64_t allowance = 2 * file->size + (1 << 17);
    bytes->count = 0;
    if (!begin_reading(archive, allowance, why))
        return false;
    zip_file_t *stream = zip_fopen_index(archive->zip, file->number, 0);
    bool read = stream ? unpack(stream, file->size, bytes, why)
                       : refuse_damaged(zip_strerror(archive->zip), why);
    if (stream)
        zip_fclose(stream);
    end_reading(archive);
    if (!read)
        bytes->count = 0;
    return read;
}
