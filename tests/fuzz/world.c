/* The input is a world file. It is checked, built and played. */
#include "harness.h"
#include "sim/world_file.h"

static bool run(const uint8_t *data, size_t size) {
    Script *script = session.packs->script;
    Arena arena = {0};
    Report report = {0};
    write_file("world.lua", data, size);
    script_clear_failure(script);
    TableBuilder file = {0};
    builder_set(&file, "path", value_string("world.lua"));
    builder_set(&file, "shown", value_string("world.lua"));
    Value world_file = script_call_module(script, "packs.source.data",
                                          builder_finish(&file, &arena), &arena, &report);
    Origin origin = {.file = "world.lua", .line = 1, .pack = "fuzz"};
    Validator validator = registry_validator(session.packs->registry, &arena, &report, &origin);
    if (!report.total)
        world_file = world_file_check(session.packs->registry, &validator, world_file);
    bool accepted = report_finish(&report, &refusal);
    if (accepted) {
        session_start(&session, NULL, world_file, NULL);
        exercise(3);
    }
    arena_free(&arena);
    return accepted;
}

static void sow(Inputs *seeds) {
    inputs_read(seeds, "pack/worlds");
}

const Harness WORLD_HARNESS = {"world", true, run, sow};
