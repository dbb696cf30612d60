/* Unpacks the engine's data into the file system in memory, before `main` runs. */
#include <emscripten.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

static void make_parent_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

/* Reading to the end tests the checksum. */
static bool copy(zip_file_t *from, FILE *to) {
    static char block[1 << 20];
    zip_int64_t size;
    while ((size = zip_fread(from, block, sizeof block)) > 0)
        fwrite(block, 1, (size_t)size, to);
    return size == 0;
}

static bool unpack(zip_t *zip, zip_uint64_t index, const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, zip_get_name(zip, index, 0));
    if (path[strlen(path) - 1] == '/') {
        make_parent_folders(path);
        return true;
    }
    FILE *to = fopen(path, "wb");
    if (!to) {
        make_parent_folders(path);
        to = fopen(path, "wb");
    }
    zip_file_t *from = zip_fopen_index(zip, index, 0);
    bool copied = from && to && copy(from, to);
    if (from)
        zip_fclose(from);
    if (to)
        fclose(to);
    return copied;
}

/* False if the zip is damaged. */
EMSCRIPTEN_KEEPALIVE bool web_unzip(const char *path, const char *folder) {
    zip_t *zip = zip_open(path, ZIP_RDONLY, NULL);
    if (!zip)
        return false;
    bool whole = true;
    for (zip_int64_t i = 0; whole && i < zip_get_num_entries(zip, 0); i++)
        whole = unpack(zip, (zip_uint64_t)i, folder);
    zip_discard(zip);
    return whole;
}
