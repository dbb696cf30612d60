#include "runtime/ui_storage.h"

#include "runtime/paths.h"

#define WRITE_INTERVAL_SECONDS 5.0

/* Gives nil if the file could not be used. */
static Value call_lua(const UiStorage *file, Window *window, const char *function, Arena *arena) {
    const Session *session = window->session;
    const char *folder = user_path(arena, "remembered");
    if (!folder)
        return value_nil();
    TableBuilder request = {0};
    Report report = {0};
    builder_set(&request, "folder", value_string(folder));
    builder_set(&request, "game", value_string(session->packs->registry->game_pack));
    builder_set(&request, "before", shared_value_get(file->on_disk));
    builder_set(&request, "after", shared_value_get(session->ui.remembered));
    Value answer = script_call_module(session->packs->script, function,
                                      builder_finish(&request, arena), arena, &report);
    if (report.lines.count)
        tool_set_text(&window->tool_layer, "news", report.lines.items[report.lines.count - 1]);
    report_print(&report);
    report_free(&report);
    return answer;
}

static void replace(SharedValue **place, SharedValue *value) {
    shared_value_retain(value);
    shared_value_release(*place);
    *place = value;
}

void ui_storage_open(UiStorage *file, Window *window) {
    Ui *ui = &window->session->ui;
    Arena arena = {0};
    *file = (UiStorage){.open = true};
    file->on_disk = shared_value_new(call_lua(file, window, "user.ui_storage.read", &arena));
    replace(&file->attempted, file->on_disk);
    replace(&ui->remembered, file->on_disk);
    arena_free(&arena);
}

static void write_changes(UiStorage *file, Window *window) {
    SharedValue *values = window->session->ui.remembered;
    Arena arena = {0};
    if (call_lua(file, window, "user.ui_storage.write", &arena).type != VALUE_NIL)
        replace(&file->on_disk, values);
    replace(&file->attempted, values);
    file->next_write = window->began + WRITE_INTERVAL_SECONDS;
    arena_free(&arena);
}

void ui_storage_update(UiStorage *file, Window *window) {
    if (file->open && file->attempted != window->session->ui.remembered &&
        window->began >= file->next_write)
        write_changes(file, window);
}

void ui_storage_flush(UiStorage *file, Window *window) {
    if (file->open && file->on_disk != window->session->ui.remembered)
        write_changes(file, window);
}

void ui_storage_close(UiStorage *file, Window *window) {
    ui_storage_flush(file, window);
    shared_value_release(file->on_disk);
    shared_value_release(file->attempted);
    *file = (UiStorage){0};
}
