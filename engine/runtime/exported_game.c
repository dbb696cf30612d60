#include "runtime/exported_game.h"

#include "base/file.h"
#include "runtime/json.h"
#include "runtime/paths.h"

static ExportedGame exported;
static Arena arena;

/* The file has a bundled pack's name, and any other's path within share/loam. */
static const char *locate_pack(Value pack) {
    const char *written = value_text(pack);
    return strchr(written, '/') ? data_path(&arena, written) : written;
}

static bool is_true(Value value) {
    return value.type == VALUE_BOOLEAN && value.boolean;
}

static Value parse(const Bytes *file) {
    cJSON *json = cJSON_ParseWithLength((const char *)file->items, file->count);
    Value value = value_from_json(json, &arena);
    cJSON_Delete(json);
    return value;
}

bool exported_game_read(Error *error) {
    const char *path = data_path(&arena, "game.json");
    if (!os_file_exists(path))
        return true;
    Bytes file = {0};
    bool read = file_read(path, &file, error);
    Value fields = parse(&file);
    array_free(&file);
    if (!read)
        return false;
    if (!*value_text(value_get(fields, "name")) || !*value_text(value_get(fields, "game")))
        return error_set(error, "%s: this file is damaged; unzip the game again", path);
    exported = (ExportedGame){.name = value_get(fields, "name").string,
                              .title = value_text(value_get(fields, "title")),
                              .version = value_text(value_get(fields, "version")),
                              .system = value_text(value_get(fields, "system")),
                              .game = locate_pack(value_get(fields, "game")),
                              .allow_console = is_true(value_get(fields, "allow_console")),
                              .allow_mods = is_true(value_get(fields, "allow_mods"))};
    value_each (mod, value_if_table(value_get(fields, "mods")))
        array_push(&exported.mods, locate_pack(mod->value));
    return true;
}

const ExportedGame *exported_game(void) {
    return exported.name ? &exported : NULL;
}
