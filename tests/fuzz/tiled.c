/* The input is a Tiled map, in XML or JSON. It may use the files in beside/. */
#include "import.h"
#include "tools/import/import.h"

/* The importer's Lua is run afresh for each file, and the lines that it ran are noted. */
static Value call(const char *file, Arena *arena) {
    Report report = {0};
    Value result =
        script_call_module(session.packs->script, "_G.dofile", value_string(file), arena, &report);
    promise(report_finish(&report, &refusal), "the harness's Lua runs");
    return result;
}

bool import_input(const char *file, const uint8_t *data, size_t size) {
    Arena arena = {0};
    Report report = {0};
    write_file(file, data, size);
    call(FUZZ_FOLDER "/import_before.lua", &arena);
    import_file(&(Options){.target = file, .output = "imported"}, REQUEST, session.packs, mixer,
                &report);
    Value places = call(FUZZ_FOLDER "/import_after.lua", &arena);
    value_each (place, places)
        lua_coverage[(uint64_t)place->key.integer % sizeof lua_coverage] = 1;
    os_folder_remove("imported");
    arena_free(&arena);
    bool accepted = report_finish(&report, &refusal);
    promise(accepted || strncmp(refusal.text, file, strlen(file)) == 0 ||
                strncmp(refusal.text, "beside/", 7) == 0,
            "a refusal begins with the file that is at fault");
    return accepted;
}

static bool run(const uint8_t *data, size_t size) {
    return import_input("map.tmx", data, size);
}

static void sow(Inputs *seeds) {
    inputs_read(seeds, "seeds/tiled");
}

const Harness TILED_HARNESS = {"tiled", true, run, sow};
