#include "runtime/choices_file.h"

#include "runtime/paths.h"
#include "sim/world_settings.h"

/* Gives nil if the call failed. */
static Value call_lua(ChoicesFile *file, Session *session, const char *function, Arena *arena) {
    TableBuilder request = {0};
    Report report = {0};
    builder_set(&request, "user", value_string(user_path(arena, "")));
    builder_set(&request, "game", value_string(session->packs->registry->game_pack));
    builder_set(&request, "changes", shared_value_get(session->ui.unwritten_choices));
    Value answer = script_call_module(session->packs->script, function,
                                      builder_finish(&request, arena), arena, &report);
    if (report.lines.count)
        error_set(&file->problem, "%s", report.lines.items[report.lines.count - 1]);
    report_print(&report);
    report_free(&report);
    return answer;
}

/* If the file cannot be used, the choices in memory still hold for this run. */
static void synchronise(ChoicesFile *file, Session *session) {
    Ui *ui = &session->ui;
    Arena arena = {0};
    file->read = os_file_info(file->path);
    Value choices = call_lua(
        file, session, ui->unwritten_choices ? "user.choices.write" : "user.choices.read", &arena);
    if (choices.type == VALUE_TABLE) {
        shared_value_release(ui->choices);
        ui->choices = shared_value_new(choices);
    }
    shared_value_release(ui->unwritten_choices);
    ui->unwritten_choices = NULL;
    arena_free(&arena);
}

static bool has_changed(const ChoicesFile *file) {
    OsFileInfo now = os_file_info(file->path);
    return now.number != file->read.number || now.changed != file->read.changed ||
           now.size != file->read.size;
}

void choices_file_open(ChoicesFile *file, Session *session) {
    Arena arena = {0};
    *file = (ChoicesFile){0};
    if (session->packs->registry->game_pack && user_path(&arena, "")) {
        Value path = call_lua(file, session, "user.choices.path", &arena);
        file->path = memory_string(value_text(path));
        synchronise(file, session);
    }
    arena_free(&arena);
}

void choices_file_update(ChoicesFile *file, Session *session) {
    if (!file->path || !settings_defined(session->packs->registry)->count)
        return;
    if (session->ui.unwritten_choices || has_changed(file))
        synchronise(file, session);
    input_choose_new(&session->input, session->world, shared_value_get(session->ui.choices));
}

void choices_file_close(ChoicesFile *file, Session *session) {
    if (file->path && session->ui.unwritten_choices)
        synchronise(file, session);
    free(file->path);
    *file = (ChoicesFile){0};
}
