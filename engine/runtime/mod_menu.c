#include "runtime/mod_menu.h"

#include "runtime/exported_game.h"
#include "runtime/paths.h"

static void answered(Play *play, int answer);

/* The open save is closed only once the mods have loaded, so a failure changes nothing. */
static bool restart(Play *play, Error *error) {
    bool had_mods = play->request.player_mods;
    play->request.player_mods = true;
    if (!play_save(play, error) || !play_load_extra_mods(play, value_nil(), error)) {
        play->request.player_mods = had_mods;
        return false;
    }
    play_use_save(play, NULL);
    return true;
}

/* Tells the Lua what has happened, and gives what it wants done. */
static Value call_lua(Play *play, const char *event, Value detail, Arena *arena) {
    TableBuilder request = {0};
    Report report = {0};
    builder_set(&request, "data", value_string(data_path(arena, "")));
    builder_set(&request, "user", value_string(user_path(arena, "")));
    builder_set(&request, "system", value_string(exported_game()->system));
    builder_set(&request, event, detail);
    Value result = script_call_module(play->session.packs->script, "tools.mod_menu.run",
                                      builder_finish(&request, arena), arena, &report);
    report_print(&report);
    report_free(&report);
    return result;
}

static void run(Play *play, const char *event, Value detail) {
    Arena arena = {0};
    Error error;
    Value result = call_lua(play, event, detail, &arena);
    if (value_get(result, "restart").type != VALUE_NIL && !restart(play, &error))
        result = call_lua(play, "problem", value_string(error.text), &arena);
    Value folder = value_get(result, "open_folder"), question = value_get(result, "question");
    if (folder.type == VALUE_STRING)
        SDL_OpenURL(folder.string);
    question_free(&play->question);
    if (question.type == VALUE_TABLE)
        play->question = (Question){shared_value_new(question), answered};
    arena_free(&arena);
}

static void answered(Play *play, int answer) {
    run(play, "answer", value_integer(answer));
}

static bool is_available(void) {
    Arena arena = {0};
    bool available = exported_game() && exported_game()->allow_mods && user_path(&arena, "");
    arena_free(&arena);
    return available;
}

void mod_menu_explain(Play *play, const char *problem) {
    run(play, "problem", value_string(problem));
}

void mod_menu_update(Play *play) {
    const ToolLayer *tool_layer = &play->overlay->window.tool_layer;
    Ui *ui = &play->session.ui;
    bool wanted = ui->mod_menu.wanted || tool_flag(tool_layer, "mod_menu");
    ui->mod_menu.wanted = false;
    ui->mod_menu.available = ui->mod_menu.available || is_available();
    if (!ui->mod_menu.available || (play->question.shown && play->question.answered != answered))
        return;
    Value dropped = value_get(shared_value_get(tool_layer->answer), "dropped");
    if (dropped.type == VALUE_TABLE)
        run(play, "dropped", dropped);
    else if (wanted)
        run(play, "opened", value_boolean(true));
}
