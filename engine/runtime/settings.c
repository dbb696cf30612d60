#include "runtime/settings.h"

#include "runtime/paths.h"

#include <SDL.h>

#define FILE_NAME "settings.lua"

static void finish(Report *report, Arena *arena) {
    report_print(report);
    report_free(report);
    arena_free(arena);
}

static void read_system_languages(Ui *ui) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    *ui->system_languages = '\0';
    for (const SDL_Locale *each = locales; each && each->language; each++) {
        size_t used = strlen(ui->system_languages);
        SDL_snprintf(ui->system_languages + used, sizeof ui->system_languages - used, "%s%s%s,",
                     each->language, each->country ? "_" : "", each->country ? each->country : "");
    }
    SDL_free(locales);
}

void settings_read(Session *session) {
    read_system_languages(&session->ui);
    Arena arena = {0};
    Report report = {0};
    Origin origin = {.file = user_path(&arena, FILE_NAME), .line = 1};
    if (origin.file) {
        Value written = script_call_module(session->packs->script, "user.settings.read",
                                           value_string(origin.file), &arena, &report);
        Validator validator =
            registry_validator(session->packs->registry, &arena, &report, &origin);
        schema_store(&SETTINGS, merge_record(&validator, &SETTINGS, value_nil(), written),
                     &session->ui.settings, NULL);
    }
    finish(&report, &arena);
}

void settings_write(Session *session) {
    Arena arena = {0};
    Report report = {0};
    const char *path = user_path(&arena, FILE_NAME);
    if (path) {
        TableBuilder request = {0};
        builder_set(&request, "path", value_string(path));
        builder_set(&request, "values", schema_load(&SETTINGS, &session->ui.settings, &arena));
        script_call_module(session->packs->script, "user.settings.write",
                           builder_finish(&request, &arena), &arena, &report);
    }
    finish(&report, &arena);
}
