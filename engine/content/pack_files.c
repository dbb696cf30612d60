#include "content/pack_files.h"

#include "base/hash.h"
#include "content/archive_cache.h"

#include <errno.h>

_Static_assert((int)ARCHIVE_FILE_LIMIT_MB == (int)PACK_FILE_LIMIT_MB,
               "a file has the same limit in a zip as in a folder");

const char *pack_zip_of(const char *path, Arena *arena) {
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        if ((dot[1] != 'z' && dot[1] != 'Z') || strcspn(dot, "/") != strlen(".zip"))
            continue;
        const char *zip = arena_string(arena, path, (size_t)(dot - path) + strlen(".zip"));
        if (path_has_extension(zip, ".zip") && os_file_info(zip).type == OS_REGULAR_FILE)
            return zip;
    }
    return NULL;
}

/* A path, split where it enters a zip. */
typedef struct {
    const char *zip;    /* NULL if the path goes through none */
    const char *inside; /* normalised; NULL if it leads out of the zip again */
    bool is_zip_itself;
    Arena arena;
} Place;

static Place place_of(const char *path) {
    Place place = {0};
    place.zip = pack_zip_of(path, &place.arena);
    if (place.zip) {
        const char *rest = path + strlen(place.zip);
        place.is_zip_itself = !*rest;
        place.inside = archive_path_normalise(rest + strspn(rest, "/"), &place.arena);
    }
    return place;
}

/* Whatever is in a zip has the zip's time, so replacing the zip changes all of it. */
static OsFileInfo zipped_info(const Place *place) {
    OsFileInfo info = os_file_info(place->zip);
    const Archive *archive = place->inside ? archive_cache_acquire(place->zip, NULL) : NULL;
    if (!archive)
        return (OsFileInfo){0};
    const ArchiveFile *file = archive_index_file(archive_index(archive), place->inside);
    bool exists = file || archive_index_has_folder(archive_index(archive), place->inside);
    info.type = file ? OS_REGULAR_FILE : OS_FOLDER;
    info.size = file ? file->size : 0;
    info.number = hash_bytes(info.number, place->inside, strlen(place->inside));
    info.marked_read_only = true;
    archive_cache_release();
    return exists ? info : (OsFileInfo){0};
}

OsFileInfo pack_file_info(const char *path) {
    Place place = place_of(path);
    OsFileInfo info = place.zip && !place.is_zip_itself ? zipped_info(&place) : os_file_info(path);
    arena_free(&place.arena);
    return info;
}

uint64_t pack_file_stamp(const char *path) {
    OsFileInfo file = pack_file_info(path);
    uint64_t facts[] = {file.device, file.number, file.size, (uint64_t)file.changed};
    return file.type == OS_NO_FILE ? 0 : hash_bytes(0, facts, sizeof facts) | 1;
}

static bool read_zipped(const Place *place, Bytes *bytes, Error *why) {
    Archive *archive = archive_cache_acquire(place->zip, why);
    if (!archive)
        return false;
    const ArchiveFile *file =
        place->inside ? archive_index_file(archive_index(archive), place->inside) : NULL;
    bool read = file ? archive_read(archive, file, bytes, why)
                     : error_set(why, "cannot read it: the zip has no such file");
    archive_cache_release();
    return read;
}

bool pack_file_read(const char *path, size_t limit_mb, Bytes *bytes, Error *why) {
    bytes->count = 0;
    if (pack_file_info(path).size > (uint64_t)limit_mb << 20)
        return error_set(why, "the file is larger than the limit of %zu MB", limit_mb);
    Place place = place_of(path);
    bool read =
        place.zip && !place.is_zip_itself
            ? read_zipped(&place, bytes, why)
            : file_read(path, bytes, NULL) || error_set(why, "cannot read it: %s", strerror(errno));
    arena_free(&place.arena);
    return read;
}

static bool list_zipped(Place *place, ArchiveNames *names, Error *why) {
    const Archive *archive = archive_cache_acquire(place->zip, why);
    if (!archive)
        return false;
    bool exists = place->inside && archive_index_has_folder(archive_index(archive), place->inside);
    if (exists)
        archive_index_list(archive_index(archive), place->inside, names, &place->arena);
    archive_cache_release();
    return exists || error_set(why, "cannot open this folder: the zip has no such folder");
}

bool pack_folder_list(const char *path, void (*visit)(void *context, const char *name),
                      void *context, Error *why) {
    Place place = place_of(path);
    ArchiveNames names = {0};
    bool listed = place.zip ? list_zipped(&place, &names, why)
                            : os_folder_list(path, visit, context) ||
                                  error_set(why, "cannot open this folder: %s", strerror(errno));

    /* The zip has been released by now, so `visit` may read it too. */
    array_each (name, &names)
        visit(context, *name);
    array_free(&names);
    arena_free(&place.arena);
    return listed;
}

/* A zip is known by its extension, so a link to a file that lacks one is not followed. */
static const char *real_zip_path(const char *zip, Arena *arena) {
    const char *name = path_name(zip), *result = NULL;
    char *real = os_real_path(zip);
    char *folder = os_real_path(arena_format(arena, "%.*s.", (int)(name - zip), zip));
    if (real && path_has_extension(real, ".zip"))
        result = arena_format(arena, "%s", real);
    else if (folder)
        result = arena_format(arena, "%s/%s", folder, name);
    free(real);
    free(folder);
    return result;
}

char *pack_real_path(const char *path) {
    Place place = place_of(path);
    char *real = NULL;
    if (!place.zip) {
        real = os_real_path(path);
    } else if (place.inside && (!*place.inside || zipped_info(&place).type != OS_NO_FILE)) {
        const char *zip = real_zip_path(place.zip, &place.arena), *slash = *place.inside ? "/" : "";
        if (zip)
            real = memory_string(arena_format(&place.arena, "%s%s%s", zip, slash, place.inside));
    }
    arena_free(&place.arena);
    return real;
}

bool pack_zip_open(const char *zip, const char **wrapper, Arena *arena, Error *why) {
    const Archive *archive = archive_cache_acquire(zip, why);
    if (!archive)
        return false;
    const char *name = archive_index(archive)->wrapper;
    *wrapper = name ? arena_format(arena, "%s", name) : NULL;
    archive_cache_release();
    return true;
}
