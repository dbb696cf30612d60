#include "runtime/page_requests.h"

#include "content/locale/locale.h"
#include "runtime/exported_game.h"
#include "runtime/json.h"
#include "runtime/paths.h"
#include "runtime/play.h"

#include <errno.h>
#include <stdio.h>

static const Registry *registry_of(const Play *play) {
    return play->session.packs->registry;
}

static Value list_problems(const Play *play, Arena *arena) {
    TableBuilder list = {0};
    array_each (line, &play->problems.lines)
        builder_append(&list, value_string(*line));
    if (!list.count && play_script_failure(play))
        builder_append(&list, value_string(play_script_failure(play)));
    return list.count ? builder_finish(&list, arena) : value_nil();
}

static Value state(void *context, Value argument, Validator *validator) {
    (void)argument;
    Play *play = context;
    Arena *arena = validator->arena;
    const Ui *ui = &play->session.ui;
    const Game *game = game_of(registry_of(play));
    const Language *language = registry_of(play)->locale->chosen;
    TableBuilder table = {0};
    builder_set(&table, "title", value_string(game ? shared_value_text(game->title) : ""));
    builder_set(&table, "language", value_string(language ? language->code : SOURCE_LANGUAGE));
    builder_set(&table, "menu", value_boolean(ui_is_modal(ui) || play->question.shown));
    builder_set(&table, "typing", value_boolean(ui->typing));
    builder_set(&table, "fullscreen", value_boolean(ui->settings.fullscreen));
    builder_set(&table, "mods", value_boolean(!exported_game() || exported_game()->allow_mods));
    builder_set(&table, "problems", list_problems(play, arena));
    return builder_finish(&table, arena);
}

static Value translate(void *context, Value text, Validator *validator) {
    return value_string(
        locale_translate(registry_of(context)->locale, value_text(text), validator->arena));
}

/* As the screen for rebinding keys has it. */
static const char *label_of(const Locale *locale, const char *name, Arena *arena) {
    const char *colon = strchr(name, ':');
    char *words = arena_format(arena, "%s", colon ? colon + 1 : name);
    for (char *underscore = strchr(words, '_'); underscore; underscore = strchr(underscore, '_'))
        *underscore = ' ';
    return text_capitalize(locale_look_up(locale, &(Message){words, .context = "action"}), arena);
}

static Value actions(void *context, Value argument, Validator *validator) {
    (void)argument;
    const Registry *registry = registry_of(context);
    Arena *arena = validator->arena;
    TableBuilder list = {0};
    array_each (definition, &registry_kind(registry, "action")->enabled) {
        const char *name = (*definition)->reference.name;
        const Action *action = (*definition)->reference.data;
        TableBuilder table = {0};
        builder_set(&table, "name", value_string(name));
        builder_set(&table, "label", value_string(label_of(registry->locale, name, arena)));
        builder_set(&table, "keys", action->controls[SCHEME_KEYS]);
        builder_set(&table, "mouse", action->mouse);
        builder_set(&table, "gamepad", action->controls[SCHEME_GAMEPAD]);
        builder_set(&table, "rebindable", value_boolean(action->rebindable));
        builder_append(&list, builder_finish(&table, arena));
    }
    return builder_finish(&list, arena);
}

static Value axes(void *context, Value argument, Validator *validator) {
    (void)argument;
    TableBuilder list = {0};
    array_each (definition, &registry_kind(registry_of(context), "axis")->enabled) {
        const InputAxis *axis = (*definition)->reference.data;
        TableBuilder table = {0};
        builder_set(&table, "name", value_string((*definition)->reference.name));
        builder_set(&table, "negative", value_reference(axis->negative));
        builder_set(&table, "positive", value_reference(axis->positive));
        builder_append(&list, builder_finish(&table, validator->arena));
    }
    return builder_finish(&list, validator->arena);
}

static Value press(void *context, Value argument, Validator *validator) {
    Play *play = context;
    const char *name = value_text(value_get(argument, "action"));
    const Reference *action = action_named(registry_of(play), name);
    Value strength = value_get(argument, "strength");
    if (action)
        window_touch(&play->overlay->window, action,
                     strength.type == VALUE_NUMBER ? strength.number : (double)strength.integer);
    else
        report_add(validator->report, "there is no action \"%s\"", name);
    return value_nil();
}

static Value type(void *context, Value text, Validator *validator) {
    (void)validator;
    window_type(&((Play *)context)->overlay->window, value_text(text));
    return value_nil();
}

static Value set_fullscreen(void *context, Value fullscreen, Validator *validator) {
    (void)validator;
    ((Play *)context)->session.ui.settings.fullscreen = !value_is_false(fullscreen);
    return value_nil();
}

static Value execute(void *context, Value line, Validator *validator) {
    Error error;
    if (exported_game() && !exported_game()->allow_console)
        report_add(validator->report, "this game has no console");
    else if (!session_execute(&((Play *)context)->session, value_text(line), &error))
        report_add(validator->report, "%s", error.text);
    return value_nil();
}

static Value reload(void *context, Value argument, Validator *validator) {
    (void)argument, (void)validator;
    play_reload(context);
    return value_nil();
}

/* A page is given no notice but that it is hidden, before it is closed or discarded. So this writes
 * all that closing a window would. Gives the path of the open save. */
static Value save(void *context, Value argument, Validator *validator) {
    (void)argument, (void)validator;
    Play *play = context;
    Error error;
    play->session.world->wants_save = true;
    if (!play_autosave(play, &error))
        play_notify(play, error.text);
    ui_storage_flush(&play->remembered, &play->overlay->window);
    window_save_settings(&play->overlay->window);
    return play->save ? value_string(save_path(play->save)) : value_nil();
}

/* Makes the game's menus list the saves again. */
static Value saves_changed(void *context, Value argument, Validator *validator) {
    (void)argument, (void)validator;
    Saves *saves = &((Play *)context)->session.ui.saves;
    shared_value_release(saves->list);
    saves->list = NULL;
    return value_nil();
}

static bool check_save(const Play *play, const char *file, Arena *arena, Error *error) {
    Snapshot snapshot;
    if (!save_read_file(file, &snapshot, error))
        return false;
    const char *game = value_text(value_get(snapshot_value(&snapshot, "packs", arena), "game"));
    bool ours = strcmp(game, registry_of(play)->game_pack) == 0 ||
                error_set(error, "%s: this is a save of another game, \"%s\"", file, game);
    snapshot_free(&snapshot);
    return ours;
}

/* Moves a file among the saves, under a name. */
static Value add_save(void *context, Value argument, Validator *validator) {
    Play *play = context;
    Arena *arena = validator->arena;
    const char *file = value_text(value_get(argument, "file"));
    Error error;
    if (!check_save(play, file, arena, &error)) {
        report_add(validator->report, "%s", error.text);
        return value_nil();
    }
    TableBuilder request = {0};
    builder_set(&request, "folder", value_string(user_path(arena, "saves")));
    builder_set(&request, "game", value_string(registry_of(play)->game_pack));
    builder_set(&request, "name", value_get(argument, "name"));
    Value path = script_call_module(play->session.packs->script, "user.save_slots.claim",
                                    builder_finish(&request, arena), arena, validator->report);
    if (path.type == VALUE_STRING && !os_file_rename(file, path.string))
        report_add(validator->report, "%s: cannot write it: %s", path.string, strerror(errno));
    return saves_changed(play, value_nil(), validator);
}

static Value add_mod(void *context, Value file, Validator *validator) {
    if (exported_game() && !exported_game()->allow_mods) {
        report_add(validator->report, "this game takes no mods");
        return value_nil();
    }
    Arena *arena = validator->arena;
    TableBuilder request = {0};
    builder_set(&request, "file", file);
    builder_set(&request, "data", value_string(data_path(arena, "")));
    builder_set(&request, "mods", value_string(user_path(arena, "mods")));
    return script_call_module(((Play *)context)->session.packs->script, "tools.install.run",
                              builder_finish(&request, arena), arena, validator->report);
}

static const Verb VERBS[] = {
    {"state", state},
    {"translate", translate},
    {"actions", actions},
    {"axes", axes},
    {"press", press},
    {"type", type},
    {"set_fullscreen", set_fullscreen},
    {"execute", execute},
    {"reload", reload},
    {"save", save},
    {"saves_changed", saves_changed},
    {"add_save", add_save},
    {"add_mod", add_mod},
    {0},
};

static const Verb *const VERB_TABLES[] = {VERBS, NULL};

char *page_answer(void *play, const char *request) {
    Arena arena = {0};
    Report report = {0};
    Validator validator = registry_validator(registry_of(play), &arena, &report, NULL);
    cJSON *json = cJSON_Parse(request);
    Value asked = value_from_json(json, &arena);
    cJSON_Delete(json);
    Value result = driver_run((Driver){play, VERB_TABLES}, value_text(value_get(asked, "verb")),
                              value_get(asked, "argument"), &validator);
    TableBuilder answer = {0};
    builder_set(&answer, report.total ? "error" : "result",
                report.total ? value_string(locale_resolve(registry_of(play)->locale,
                                                           report.lines.items[0], &arena))
                             : result);
    json = value_to_json(builder_finish(&answer, &arena));
    char *text = memory_checked(cJSON_PrintUnformatted(json));
    cJSON_Delete(json);
    report_free(&report);
    arena_free(&arena);
    return text;
}
