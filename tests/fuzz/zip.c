/* The input is a zip. Every file that it lists is read. */
#include "content/archive_cache.h"
#include "content/pack_files.h"
#include "harness.h"
#include "tools/pack/zip_writer.h"

#include <stdio.h>

typedef struct {
    const char *folder;
    bool *all_read;
} Walk;

static void visit_name(void *context, const char *name) {
    const Walk *walk = context;
    promise(*name && *name != '.' && !strpbrk(name, "/\\"), "a name stays within its folder");
    Arena arena = {0};
    Walk inner = {arena_format(&arena, "%s/%s", walk->folder, name), walk->all_read};
    OsFileInfo file = pack_file_info(inner.folder);
    if (file.type == OS_FOLDER) {
        promise(pack_folder_list(inner.folder, visit_name, &inner, &refusal), "a folder is listed");
    } else {
        Bytes bytes = {0};
        promise(file.type == OS_REGULAR_FILE, "what is listed is there");
        bool read = pack_file_read(inner.folder, 16, &bytes, &refusal);
        promise(!read || bytes.count == file.size, "a file has the size that was given");
        *walk->all_read &= read;
        array_free(&bytes);
    }
    arena_free(&arena);
}

static bool run(const uint8_t *data, size_t size) {
    /* Inputs come faster than the clock of files ticks, so the cache is shown that this is new. */
    remove("input.zip");
    promise(!archive_cache_acquire("input.zip", NULL), "a zip that has gone is forgotten");
    write_file("input.zip", data, size);
    bool all_read = true;
    Walk walk = {"input.zip", &all_read};
    return pack_folder_list(walk.folder, visit_name, &walk, &refusal) && all_read;
}

static void sow(Inputs *seeds) {
    static const char *const NAMES[] = {"gems/pack.lua", "gems/scripts/a.lua",
                                        "gems\\assets\\cafe\xcc\x81.png", "__MACOSX/._gems"};
    static const char TEXT[] = "return { name = 'gems', doc = 'gems, gems, gems, gems, gems' }";
    write_file("seed.txt", TEXT, sizeof TEXT - 1);
    Arena arena = {0};
    TableBuilder files = {0};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        TableBuilder file = {0};
        builder_set(&file, "path", value_string("seed.txt"));
        builder_set(&file, "name", value_string(NAMES[i]));
        builder_append(&files, builder_finish(&file, &arena));
    }
    promise(zip_writer_write("seed.zip", builder_finish(&files, &arena), &refusal), "it is zipped");
    array_push(seeds, read_file("seed.zip"));
    arena_free(&arena);
}

const Harness ZIP_HARNESS = {"zip", false, run, sow};
