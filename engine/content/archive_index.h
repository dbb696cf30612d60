/* The files of a zipped pack, by path. Archivers spell the same path in many ways, and wrap a pack
 * in folders; the index has one spelling, relative to the pack's own folder. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *path;
    uint64_t number; /* its place in the zip */
    uint64_t size;   /* unpacked, as its header claims */
} ArchiveFile;

typedef struct {
    ARRAY(ArchiveFile) files; /* sorted, so that those of a folder are together */
    const char *wrapper;      /* the name of the folder that holds the pack, or NULL */
} ArchiveIndex;

/* The index's spelling of a path: with forward slashes, composed accents, and no empty or "."
 * parts. NULL if the path is not UTF-8, is absolute, or has a ".." that climbs above its start. */
const char *archive_path_normalise(const char *path, Arena *arena);

/* Whether a normalised path is hidden, or is in the folder that macOS adds to its zips. */
bool archive_path_is_litter(const char *path);

/* Call once the files are added. Sorts them, refuses duplicates, and removes wrapper folders. */
bool archive_index_finish(ArchiveIndex *index, Arena *arena, Error *why);

/* These take normalised paths. The empty path is the pack's own folder. */
const ArchiveFile *archive_index_file(const ArchiveIndex *index, const char *path);
bool archive_index_has_folder(const ArchiveIndex *index, const char *path);

typedef ARRAY(const char *) ArchiveNames;

/* Adds the names of a folder's files and folders, which are allocated in `arena`. */
void archive_index_list(const ArchiveIndex *index, const char *folder, ArchiveNames *names,
                        Arena *arena);
