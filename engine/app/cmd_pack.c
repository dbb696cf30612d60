/* `loam pack`: checks and tests a pack, and writes it as a zip. */
#include "app/command_line.h"
#include "base/file.h"
#include "runtime/packs.h"
#include "tools/pack/zip_writer.h"

#include <errno.h>
#include <stdio.h>

typedef struct {
    const Options *options;
    Value plan; /* a PackPlan, from tools/pack.lua */
    bool has_scenarios;
    Arena arena;
    Report report;
} Packing;

static Packs *load(Packing *packing, const char *target, Words mods) {
    Mixer *mixer = mixer_open(true);
    PackRequest request = pack_request(packing->options, target);
    request.tests = true;
    request.mods = mods;
    Packs *packs = packs_load(request, mixer, &packing->report);
    mixer_close(mixer);
    return packs;
}

static Value call(Packing *packing, Packs *packs, const char *function, Value argument) {
    return script_call_module(packs->script, function, argument, &packing->arena, &packing->report);
}

static bool make_plan(Packing *packing) {
    const char *target = packing->options->target;
    Packs *packs = load(packing, target, packing->options->mods);
    if (!packs)
        return false;
    packing->plan = call(packing, packs, "tools.pack.plan", value_string(target));
    if (!packing->report.total)
        packing->has_scenarios = call(packing, packs, "testing.runner.find", value_nil()).count > 0;
    packs_free(packs);
    return !packing->report.total;
}

/* Loads the zip as a player would, with only the packs that it depends on. That shows that it is
 * within the limits and lacks nothing. */
static bool draft_loads(Packing *packing, const char *draft) {
    Words needed = {0};
    value_each (path, value_get(packing->plan, "needed"))
        array_push(&needed, path->value.string);
    Packs *packs = load(packing, draft, needed);
    array_free(&needed);
    if (packs)
        call(packing, packs, "tools.pack.check_zip", packing->plan);
    else if (packing->options->mods.count)
        report_note(&packing->report,
                    "The zip does not load with only the packs that it depends on. If it needs a "
                    "mod that --mod named, add that to depends in pack.lua.");
    else
        report_note(&packing->report, "The pack loads from its folder, but not from its zip.");
    packs_free(packs);
    return !packing->report.total;
}

static bool write_zip(Packing *packing, const char *output) {
    char *folder = os_folder_make_temporary();
    if (!folder) {
        report_add(&packing->report, "%s: cannot make a temporary folder there: %s",
                   os_temporary_folder(), strerror(errno));
        return false;
    }
    const char *draft = arena_format(&packing->arena, "%s/%s", folder, path_name(output));
    Bytes bytes = {0};
    Error error = {0};
    bool written = zip_writer_write(draft, value_get(packing->plan, "files"), &error) &&
                   draft_loads(packing, draft) && file_read(draft, &bytes, &error) &&
                   file_replace(output, bytes.items, bytes.count, &error);
    if (*error.text)
        report_add(&packing->report, "%s", error.text);
    array_free(&bytes);
    os_folder_remove(folder);
    free(folder);
    return written;
}

static bool pack(Packing *packing) {
    const Options *options = packing->options;
    if (!make_plan(packing) || CHECK_COMMAND.run(options) != EXIT_SUCCESS ||
        (packing->has_scenarios && TEST_COMMAND.run(options) != EXIT_SUCCESS))
        return false;
    const char *output =
        options->output ? options->output : value_get(packing->plan, "file_name").string;
    if (!write_zip(packing, output))
        return false;
    value_each (name, value_get(packing->plan, "left_out"))
        printf("Left out %s, which is not part of a pack.\n", name->value.string);
    Value warning = value_get(packing->plan, "warning");
    if (warning.type == VALUE_STRING)
        fprintf(stderr, "%s\n", warning.string);
    size_t count = value_get(packing->plan, "files").count;
    printf("Wrote %s, with %zu file%s.\n", output, count, count == 1 ? "" : "s");
    return true;
}

static int run_pack(const Options *options) {
    if (!options->target)
        return command_line_refuse(&PACK_COMMAND, "it needs a DIR");
    if (options->output && !path_has_extension(options->output, ".zip"))
        return command_line_refuse(&PACK_COMMAND, "the name after -o must end in .zip");
    Packing packing = {.options = options};
    bool packed = pack(&packing);
    fflush(stdout);
    report_print(&packing.report);
    if (!packed)
        fprintf(stderr, "%s: no zip was written\n", options->target);
    report_free(&packing.report);
    arena_free(&packing.arena);
    return packed ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const Flag FLAGS[] = {
    {"-o", "FILE.zip", FLAG_OUTPUT_PATH, OPTION(output),
     "the zip to write; if left out, NAME-VERSION.zip in this folder"},
    PACK_FLAGS,
};

const Subcommand PACK_COMMAND = {
    "pack", "DIR",        "Checks and tests a pack, and writes it as a zip to share",
    FLAGS,  COUNT(FLAGS), run_pack};
