/* `loam import`. The importer is lua/tiled/, and this does its decoding and its checking. */
#include "tools/tiled/import.h"

#include "app/subcommands.h"
#include "runtime/json.h"
#include "runtime/paths.h"
#include "schema/merge.h"
#include "sim/world_file.h"
#include "tools/tiled/base64_inflate.h"
#include "tools/tiled/slice_images.h"
#include "tools/tiled/xml.h"

#include <math.h>
#include <stdio.h>

enum { JSON_DEPTH_LIMIT = 100, JSON_VALUE_LIMIT = 5000000 };

typedef struct {
    PackRequest request;
    Mixer *mixer;
    Images sheets;
} Import;

static size_t line_at(const char *text, const char *place) {
    size_t line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

/* cJSON takes forty times a file's size in memory, and cannot say why it failed. */
static bool survey_json(const char *text, const char *end, Error *error) {
    int depth = 0, values = 0;
    bool quoted = false;
    for (const char *next = text; next < end; next++) {
        if (quoted && *next == '\\')
            next++;
        else if (*next == '"')
            quoted = !quoted;
        else if (!quoted) {
            bool opens = *next == '[' || *next == '{';
            depth += opens - (*next == ']' || *next == '}');
            values += opens || *next == ',';
        }
        if (depth > JSON_DEPTH_LIMIT)
            return error_set(error, "%zu: values are nested over %d deep", line_at(text, next),
                             JSON_DEPTH_LIMIT);
        if (values > JSON_VALUE_LIMIT)
            return error_set(error, "%zu: it has more than the limit of %d values",
                             line_at(text, next), JSON_VALUE_LIMIT);
    }
    return depth <= 0 ||
           error_set(error, "%zu: the file ends too soon; was it cut short?", line_at(text, end));
}

/* Lua would not see a member that is null, so it is given NaN, which JSON cannot write. */
static void mark_nulls(cJSON *json) {
    for (cJSON *item = json->child; item; item = item->next) {
        if (item->string && cJSON_IsNull(item)) {
            item->type = cJSON_Number;
            item->valuedouble = NAN;
        }
        mark_nulls(item);
    }
}

static bool read_json(Value text, Arena *arena, Value *result, Error *error) {
    const char *end = text.string + text.count;
    if (!survey_json(text.string, end, error))
        return false;
    cJSON *json = cJSON_ParseWithOpts(text.string, &end, true);
    if (!json)
        return error_set(error, "%zu: this is not sound JSON", line_at(text.string, end));
    mark_nulls(json);
    *result = value_from_json(json, arena);
    cJSON_Delete(json);
    return true;
}

static bool unpack(Value order, Arena *arena, Value *result, Error *error) {
    uint32_t size = (uint32_t)value_get(order, "size").integer;
    uint8_t *bytes = arena_alloc(arena, (size_t)size + 1, 1);
    *result = (Value){.type = VALUE_STRING, .count = size, .string = (const char *)bytes};
    return unpack_base64(value_get(order, "text").string, value_get(order, "compression").string,
                         bytes, size, error);
}

static Value act(void *context, const char *verb, Value argument, Validator *validator) {
    Import *import = context;
    Value result = value_nil();
    Error error;
    bool done = true;
    if (strcmp(verb, "xml") == 0) {
        done = xml_read(argument.string, argument.count, validator->arena, &result, &error);
    } else if (strcmp(verb, "json") == 0) {
        done = read_json(argument, validator->arena, &result, &error);
    } else if (strcmp(verb, "unpack") == 0) {
        done = unpack(argument, validator->arena, &result, &error);
    } else if (strcmp(verb, "open_image") == 0) {
        done =
            slice_images_open(&import->sheets, argument.string, validator->arena, &result, &error);
    } else if (strcmp(verb, "write_image") == 0) {
        done = slice_images_write(&import->sheets, value_get(argument, "picture"),
                                  value_get(argument, "path").string, &error);
    } else if (strcmp(verb, "check_entity") == 0) {
        complete_record(validator, &PLACEMENT_SCHEMA,
                        merge_record(validator, &PLACEMENT_SCHEMA, value_nil(), argument));
    } else if (strcmp(verb, "check_pack") == 0) {
        PackRequest request = import->request;
        request.target = argument.string;
        packs_free(packs_load(request, import->mixer, validator->report));
    }
    if (!done)
        validator_fail(validator, "%s", error.text);
    return done ? result : value_nil();
}

/* The game is the one named, or the one that the mods depend on, or the first that is bundled. */
static Packs *load_with_game(PackRequest *request, Mixer *mixer, Arena *arena, Report *report) {
    if (!request->game && request->mods.count) {
        Report ignored = {0};
        Packs *packs = packs_load(*request, mixer, &ignored);
        report_free(&ignored);
        if (packs && game_of(packs->registry))
            return packs;
        packs_free(packs);
    }
    if (!request->game) {
        Packs *bare = packs_load((PackRequest){0}, mixer, report);
        if (!bare)
            return NULL;
        request->game = script_call_module(bare->script, "tiled.import.first_game",
                                           value_string(data_path(arena, "")), arena, report)
                            .string;
        packs_free(bare);
    }
    return packs_load(*request, mixer, report);
}

static Value describe_order(const Options *options, const Packs *packs, Arena *arena) {
    TableBuilder order = {0}, mods = {0};
    array_each (mod, &options->mods)
        builder_append(&mods, value_string(*mod));
    builder_set(&order, "data", value_string(data_path(arena, "")));
    builder_set(&order, "map", value_string(options->target));
    builder_set(&order, "folder", value_string(options->output));
    builder_set(&order, "game", options->game ? value_string(options->game) : value_nil());
    builder_set(&order, "mods", builder_finish(&mods, arena));
    builder_set(&order, "loaded", packs->loaded);
    return builder_finish(&order, arena);
}

void import_map(const Options *options, PackRequest request, const Packs *packs, Mixer *mixer,
                Report *report) {
    Arena arena = {0};
    Import import = {request, .mixer = mixer};
    script_set_driver(packs->script, (Driver){&import, act});
    script_call_module(packs->script, "tiled.import.run", describe_order(options, packs, &arena),
                       &arena, report);
    script_set_driver(packs->script, (Driver){0});
    images_free(&import.sheets);
    arena_free(&arena);
}

int run_import(const Options *options) {
    if (!options->target || !options->output) {
        fputs("loam import: write loam import MAP -o DIR\n", stderr);
        return EXIT_USAGE;
    }
    Arena arena = {0};
    Report report = {0};
    PackRequest request = pack_request(options, NULL);
    Mixer *mixer = mixer_open(true);
    Packs *packs = load_with_game(&request, mixer, &arena, &report);
    if (packs)
        import_map(options, request, packs, mixer, &report);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    packs_free(packs);
    mixer_close(mixer);
    arena_free(&arena);
    return status;
}
