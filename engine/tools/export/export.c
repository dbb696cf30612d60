#include "tools/export/export.h"

#include "render/font.h"
#include "runtime/json.h"
#include "runtime/paths.h"
#include "sim/game.h"
#include "tools/export/icon.h"
#include "tools/pack/zip_writer.h"

/* Frees the bytes. */
static Value string_of(Bytes *bytes, Arena *arena) {
    Value string = {.type = VALUE_STRING,
                    .count = (uint32_t)bytes->count,
                    .string = arena_string(arena, (const char *)bytes->items, bytes->count)};
    array_free(bytes);
    return string;
}

/* Takes a size in pixels, and gives a PNG. */
static Value make_icon(void *context, Value side, Validator *validator) {
    const Packs *packs = context;
    Bytes png = icon_png(&packs->images.items[game_icon(packs->registry)->id], (int)side.integer);
    return string_of(&png, validator->arena);
}

/* Takes a list of code points, and gives a unifont.glyphs. */
static Value make_glyphs(void *context, Value characters, Validator *validator) {
    (void)context;
    Bytes file = {0};
    value_each (character, characters)
        font_builtin_subset(&file, (uint32_t)character->value.integer);
    return string_of(&file, validator->arena);
}

static Value make_json(void *context, Value table, Validator *validator) {
    (void)context;
    cJSON *json = value_to_json(table);
    char *text = cJSON_Print(json);
    Value copy = value_string(arena_format(validator->arena, "%s\n", text));
    cJSON_free(text);
    cJSON_Delete(json);
    return copy;
}

static const Verb VERBS[] = {
    {"icon", make_icon}, {"glyphs", make_glyphs}, {"json", make_json}, {0}};
static const Verb *const VERB_TABLES[] = {VERBS, NULL};

const char *export_game(Packs *packs, const char *system, const char *output, Report *report) {
    Arena *arena = &packs->arena;
    TableBuilder request = {0};
    builder_set(&request, "data", value_string(data_path(arena, "")));
    builder_set(&request, "system", value_string(system));
    builder_set(&request, "output", output ? value_string(output) : value_nil());
    script_set_driver(packs->script, (Driver){packs, VERB_TABLES});
    size_t problems = report->total;
    Value plan = script_call_module(packs->script, "export.plan.make",
                                    builder_finish(&request, arena), arena, report);
    if (report->total > problems)
        return NULL;
    Error error;
    const char *path = value_get(plan, "output").string;
    if (zip_writer_write(path, value_get(plan, "files"), &error))
        return path;
    report_add(report, "%s", error.text);
    return NULL;
}
