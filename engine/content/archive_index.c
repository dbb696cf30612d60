#include "content/archive_index.h"

#include "base/file.h"

#include <ctype.h>
#include <utf8proc.h>

static bool part_is(const char *part, size_t length, const char *name) {
    return strlen(name) == length && memcmp(part, name, length) == 0;
}

static bool is_absolute(const char *path) {
    bool has_drive = isalpha((unsigned char)path[0]) && path[1] == ':';
    const char *first = has_drive ? path + 2 : path;
    return *first == '/' || *first == '\\';
}

/* Writes the parts of `path` to `result`, which is zeroed and at least as long. */
static bool join_parts(const char *path, char *result) {
    char *end = result;
    while (*path) {
        size_t length = strcspn(path, "/\\");
        if (part_is(path, length, "..")) {
            if (end == result)
                return false;
            while (end > result && *--end != '/') {
            }
        } else if (length && !part_is(path, length, ".")) {
            if (end > result)
                *end++ = '/';
            memcpy(end, path, length);
            end += length;
        }
        path += length + (path[length] != '\0');
    }
    *end = '\0';
    return true;
}

const char *archive_path_normalise(const char *path, Arena *arena) {
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)path);
    if (!composed)
        return NULL;
    char *result = arena_alloc(arena, strlen(composed) + 1, 1);
    bool inside = !is_absolute(composed) && join_parts(composed, result);
    free(composed);
    return inside ? result : NULL;
}

bool archive_path_is_litter(const char *path) {
    while (*path) {
        size_t length = strcspn(path, "/");
        if (*path == '.' || part_is(path, length, "__MACOSX"))
            return true;
        path += length + (path[length] != '\0');
    }
    return false;
}

/* A slash sorts before every other character, so "a/b" comes straight after "a". */
static int rank(char character) {
    return character == '\0' ? 0 : character == '/' ? 1 : (unsigned char)character + 1;
}

static int compare_paths(const char *a, const char *b) {
    while (*a && *a == *b)
        a++, b++;
    return COMPARE(rank(*a), rank(*b));
}

static int compare_files(const void *first, const void *second) {
    const ArchiveFile *a = first, *b = second;
    int order = compare_paths(a->path, b->path);
    return order ? order : COMPARE(a->number, b->number);
}

/* The position of the first file that does not sort before `path`. */
static size_t lower_bound(const ArchiveIndex *index, const char *path) {
    size_t low = 0, high = index->files.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_paths(index->files.items[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The part of `path` below `folder`, or NULL if it is elsewhere. */
static const char *below(const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (length == 0)
        return path;
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

const ArchiveFile *archive_index_file(const ArchiveIndex *index, const char *path) {
    size_t at = lower_bound(index, path);
    bool found = at < index->files.count && strcmp(index->files.items[at].path, path) == 0;
    return found ? &index->files.items[at] : NULL;
}

bool archive_index_has_folder(const ArchiveIndex *index, const char *path) {
    size_t at = lower_bound(index, path);
    return !*path || (at < index->files.count && below(index->files.items[at].path, path));
}

void archive_index_list(const ArchiveIndex *index, const char *folder, ArchiveNames *names,
                        Arena *arena) {
    const char *last = "";
    for (size_t at = lower_bound(index, folder); at < index->files.count; at++) {
        const char *rest = below(index->files.items[at].path, folder);
        if (!rest)
            break;
        size_t length = strcspn(rest, "/");
        if (!part_is(rest, length, last)) {
            last = arena_string(arena, rest, length);
            array_push(names, last);
        }
    }
}

/* In any case of letters, so that the loader can tell the author to rename "Scripts". */
static bool is_pack_part(const char *name) {
    static const char *const PARTS[] = {"assemblages", "scripts", "worlds", "assets", "tests"};
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        const char *a = name, *b = PARTS[i];
        while (*a && tolower((unsigned char)*a) == *b)
            a++, b++;
        if (!*a && !*b)
            return true;
    }
    return false;
}

/* A wrapper is the only folder at the top, and has no Lua file beside it. It may have other files
 * beside it, such as a README. */
static const char *find_wrapper(const ArchiveIndex *index, Arena *arena) {
    const char *folder = NULL;
    array_each (file, &index->files) {
        const char *slash = strchr(file->path, '/');
        if (slash && !folder)
            folder = arena_string(arena, file->path, (size_t)(slash - file->path));
        if (slash ? !below(file->path, folder) : path_has_extension(file->path, ".lua"))
            return NULL;
    }
    if (folder && is_pack_part(folder) &&
        !archive_index_file(index, arena_format(arena, "%s/pack.lua", folder)))
        return NULL;
    return folder;
}

static void remove_wrapper(ArchiveIndex *index, const char *wrapper) {
    size_t kept = 0;
    array_each (file, &index->files) {
        file->path = below(file->path, wrapper);
        if (file->path)
            index->files.items[kept++] = *file;
    }
    index->files.count = kept;
    index->wrapper = wrapper;
}

bool archive_index_finish(ArchiveIndex *index, Arena *arena, Error *why) {
    array_sort(&index->files, compare_files);
    for (size_t i = 1; i < index->files.count; i++) {
        const char *path = index->files.items[i - 1].path, *next = index->files.items[i].path;
        if (strcmp(path, next) == 0 || below(next, path))
            return error_set(why, "this zip has two entries named \"%s\"", path);
    }
    for (const char *wrapper; (wrapper = find_wrapper(index, arena));)
        remove_wrapper(index, wrapper);
    return true;
}
