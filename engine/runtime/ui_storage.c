#include "runtime/ui_storage.h"

#include "runtime/paths.h"

#define QUIET_SECONDS 5.0

/* Gives nil if the file could not be used. */
static Value ask(const Remembered *file, Window *window, const char *function, Arena *arena) {
    const Session *session = window->session;
    const char *folder = user_path(arena, "remembered");
    if (!folder)
        return value_nil();
    TableBuilder request = {0};
    Report report = {0};
    builder_set(&request, "folder", value_string(folder));
    builder_set(&request, "game", value_string(session->packs->registry->game_pack));
    builder_set(&request, "before", held_value(file->filed));
    builder_set(&request, "after", held_value(session->ui.remembered));
    Value answer = script_ask(session->packs->script, function, builder_finish(&request, arena),
                              arena, &report);
    if (report.lines.count)
        desk_tell(&window->desk, "news", report.lines.items[report.lines.count - 1]);
    report_print(&report);
    report_free(&report);
    return answer;
}

static void replace(Held **place, Held *held) {
    held_share(held);
    held_release(*place);
    *place = held;
}

void remembered_open(Remembered *file, Window *window) {
    Ui *ui = &window->session->ui;
    Arena arena = {0};
    *file = (Remembered){.open = true};
    file->filed = held_new(ask(file, window, "user.ui_storage.read", &arena));
    replace(&file->tried, file->filed);
    replace(&ui->remembered, file->filed);
    arena_free(&arena);
}

static void write_changes(Remembered *file, Window *window) {
    Held *values = window->session->ui.remembered;
    Arena arena = {0};
    if (ask(file, window, "user.ui_storage.write", &arena).type != VALUE_NIL)
        replace(&file->filed, values);
    replace(&file->tried, values);
    file->quiet = window->began + QUIET_SECONDS;
    arena_free(&arena);
}

void remembered_update(Remembered *file, Window *window) {
    if (file->open && file->tried != window->session->ui.remembered && window->began >= file->quiet)
        write_changes(file, window);
}

void remembered_close(Remembered *file, Window *window) {
    if (file->open && file->filed != window->session->ui.remembered)
        write_changes(file, window);
    held_release(file->filed);
    held_release(file->tried);
    *file = (Remembered){0};
}
