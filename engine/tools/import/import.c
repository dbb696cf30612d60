/* The importer is script/lua/import/. This file does its decoding and its checking. */
#include "tools/import/import.h"

#include "content/name_description.h"
#include "platform/file.h"
#include "runtime/json.h"
#include "runtime/paths.h"
#include "schema/merge.h"
#include "sim/world_file.h"
#include "tools/import/base64_inflate.h"
#include "tools/import/slice_images.h"
#include "tools/import/xml.h"

#include <math.h>
#include <stdio.h>

enum { JSON_DEPTH_LIMIT = 100, JSON_VALUE_LIMIT = 5000000 };

typedef struct {
    PackRequest request;
    const Registry *registry;
    Mixer *mixer;
    Images sheets;
} Import;

static size_t line_at(const char *text, const char *place) {
    size_t line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

/* Checks the limits before parsing, since cJSON takes forty times a file's size in memory and
 * cannot say why it failed. */
static bool check_json_limits(const char *text, const char *end, Error *error) {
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

/* Lua would not see a null, so it is given NaN, which JSON cannot write. */
static void mark_nulls(cJSON *json) {
    for (cJSON *item = json->child; item; item = item->next) {
        if (cJSON_IsNull(item)) {
            item->type = cJSON_Number;
            item->valuedouble = NAN;
        }
        mark_nulls(item);
    }
}

static Value result_or_failure(bool done, Value result, const Error *error, Validator *validator) {
    if (!done)
        validator_fail(validator, "%s", error->text);
    return done ? result : value_nil();
}

static Value read_json(void *context, Value text, Validator *validator) {
    (void)context;
    const char *end = text.string + text.count;
    Error error;
    if (!check_json_limits(text.string, end, &error))
        return result_or_failure(false, value_nil(), &error, validator);
    cJSON *json = cJSON_ParseWithOpts(text.string, &end, true);
    if (!json) {
        validator_fail(validator, "%zu: this is not sound JSON", line_at(text.string, end));
        return value_nil();
    }
    mark_nulls(json);
    Value result = value_from_json(json, validator->arena);
    cJSON_Delete(json);
    return result;
}

static Value read_xml(void *context, Value text, Validator *validator) {
    (void)context;
    Value result = value_nil();
    Error error;
    bool done = xml_read(text.string, text.count, validator->arena, &result, &error);
    return result_or_failure(done, result, &error, validator);
}

static Value unpack(void *context, Value arguments, Validator *validator) {
    (void)context;
    uint32_t size = (uint32_t)value_get(arguments, "size").integer;
    uint8_t *bytes = arena_alloc(validator->arena, (size_t)size + 1, 1);
    Error error;
    bool done = unpack_base64(value_get(arguments, "text").string,
                              value_get(arguments, "compression").string, bytes, size, &error);
    Value result = {.type = VALUE_STRING, .count = size, .string = (const char *)bytes};
    return result_or_failure(done, result, &error, validator);
}

static Value open_image(void *context, Value path, Validator *validator) {
    Import *import = context;
    Value result = value_nil();
    Error error;
    bool done = slice_images_open(&import->sheets, path.string, validator->arena, &result, &error);
    return result_or_failure(done, result, &error, validator);
}

static Value encode_image(void *context, Value picture, Validator *validator) {
    const Import *import = context;
    return slice_images_encode(&import->sheets, picture, validator->arena);
}

static Value check_entity(void *context, Value entry, Validator *validator) {
    (void)context;
    complete_record(validator, &PLACEMENT_SCHEMA,
                    merge_record(validator, &PLACEMENT_SCHEMA, value_nil(), entry));
    return value_nil();
}

static Value identify(void *context, Value arguments, Validator *validator) {
    const Import *import = context;
    return names_describe(import->registry, value_get(arguments, "kind").string,
                          value_get(arguments, "name").string,
                          &(Origin){.pack = value_get(arguments, "pack").string}, validator->arena);
}

static Value check_pack(void *context, Value folder, Validator *validator) {
    const Import *import = context;
    PackRequest request = import->request;
    request.target = folder.string;
    request.blank_worlds = request.despite_errors = false;
    packs_free(packs_load(request, import->mixer, validator->report));
    return value_nil();
}

static const Verb VERBS[] = {
    {"xml", read_xml},
    {"json", read_json},
    {"unpack", unpack},
    {"open_image", open_image},
    {"encode_image", encode_image},
    {"check_entity", check_entity},
    {"identify", identify},
    {"check_pack", check_pack},
    {0},
};

static const Verb *const VERB_TABLES[] = {VERBS, NULL};

bool import_is_into_pack(const Options *options) {
    Arena arena = {0};
    bool found = os_file_exists(arena_format(&arena, "%s/pack.lua", options->output));
    arena_free(&arena);
    return found;
}

static Value describe_arguments(const Options *options, const Packs *packs, Arena *arena) {
    TableBuilder arguments = {0}, mods = {0};
    array_each (mod, &options->mods)
        builder_append(&mods, value_string(*mod));
    builder_set(&arguments, "data", value_string(data_path(arena, "")));
    builder_set(&arguments, "file", value_string(options->target));
    builder_set(&arguments, "folder", value_string(options->output));
    builder_set(&arguments, "game", options->game ? value_string(options->game) : value_nil());
    builder_set(&arguments, "into_pack", value_boolean(import_is_into_pack(options)));
    builder_set(&arguments, "mods", builder_finish(&mods, arena));
    builder_set(&arguments, "loaded", packs->loaded);
    return builder_finish(&arguments, arena);
}

void import_file(const Options *options, PackRequest request, const Packs *packs, Mixer *mixer,
                 Report *report) {
    Arena arena = {0};
    Import import = {request, packs->registry, .mixer = mixer};
    script_set_driver(packs->script, (Driver){&import, VERB_TABLES});
    script_call_module(packs->script, "import.run.run", describe_arguments(options, packs, &arena),
                       &arena, report);
    script_set_driver(packs->script, (Driver){0});
    images_free(&import.sheets);
    arena_free(&arena);
}
