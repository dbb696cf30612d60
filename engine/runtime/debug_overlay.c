#include "runtime/debug_overlay.h"

#include "platform/clock.h"
#include "runtime/exported_game.h"
#include "sim/world_file.h"

#include <math.h>
#include <stdio.h>

/* The most time that one frame simulates. A slower machine slows the game down instead of
 * stalling. */
#define CATCH_UP_SECONDS 0.1

bool overlay_open(Overlay *overlay, Session *session, Mixer *mixer, const Options *options,
                  bool spectating, Error *error) {
    *overlay =
        (Overlay){.window = {session, mixer, {.tool = "tools.overlay"}, .spectating = spectating}};
    const Game *game = game_of(session->packs->registry);
    const char *title = game ? shared_value_text(game->title) : "";
    const char *untitled = exported_game() ? exported_game()->title : "Loam";
    return window_open(&overlay->window, options, *title ? title : untitled, error);
}

void overlay_close(Overlay *overlay) {
    window_close(&overlay->window);
    array_free(&overlay->processor_seconds);
}

static Value tool_result(const Overlay *overlay, const char *what) {
    return value_get(shared_value_get(overlay->window.tool_layer.answer), what);
}

int overlay_begin_frame(Overlay *overlay) {
    Window *window = &overlay->window;
    window_begin_frame(window);
    window->session->ui.debugging = tool_flag(&window->tool_layer, "timings");

    /* The console shows its own errors. */
    value_each (line, tool_result(overlay, "lines"))
        session_execute(window->session, line->value.string, &(Error){0});

    if (window_is_in_background(window))
        return 0;

    /* If a tick takes longer than the time it simulates, extra ticks cannot catch up, and would
     * only lower the frame rate. */
    double most = window->session->ui.tick_seconds > TICK_SECONDS ? TICK_SECONDS : CATCH_UP_SECONDS;
    overlay->accumulator +=
        min_double(window->seconds, most) * tool_result(overlay, "speed").number;
    double due = floor(overlay->accumulator / TICK_SECONDS);
    overlay->accumulator -= due * TICK_SECONDS;
    return (int)due + (int)tool_result(overlay, "steps").integer;
}

void overlay_ask(Overlay *overlay, Value question) {
    static const char *const ACTIONS[] = {"menu_up", "menu_down", "menu_select", "menu_back"};
    Session *session = overlay->window.session;
    ToolLayer *tool_layer = &overlay->window.tool_layer;
    Ui *ui = &session->ui;
    builder_set(&tool_layer->frame_args, "question", value_copy(&tool_layer->arena, question));
    for (size_t i = 0; i < COUNT(ACTIONS); i++)
        builder_set(&tool_layer->frame_args, ACTIONS[i],
                    value_boolean(actions_has(&ui->pressed,
                                              action_named(session->packs->registry, ACTIONS[i]))));
    ui->pressed = ui->held = (ActionSet){0};
    ui->pointer.moved = ui->pointer.pressed = ui->pointer.released = false;
    ui->screens_changed = true; /* so that the press that answers it does nothing else */
}

bool overlay_answer(const Overlay *overlay, int *answer) {
    Value choice = tool_result(overlay, "answer");
    *answer = (int)choice.integer;
    return choice.type == VALUE_INTEGER;
}

static void time_processor(void *context, size_t done) {
    Overlay *overlay = context;
    double now = os_seconds();
    while (overlay->processor_seconds.count < done)
        array_push(&overlay->processor_seconds, 0);
    if (done == 0)
        overlay->ticks++;
    else
        overlay->processor_seconds.items[done - 1] += now - overlay->processor_began;
    overlay->processor_began = now;
}

void overlay_before_tick(Overlay *overlay, World *world) {
    world->profile_hook = tool_flag(&overlay->window.tool_layer, "timings") ? time_processor : NULL;
    world->profile_context = overlay;
}

double overlay_blend(const Overlay *overlay) {
    const Session *session = overlay->window.session;
    bool still = script_failure(session->packs->script) || ui_pauses(&session->ui) ||
                 tool_result(overlay, "speed").number == 0;
    return still ? 1 : overlay->accumulator / TICK_SECONDS;
}

static void pass_timings_to_tool(Overlay *overlay) {
    ToolLayer *tool_layer = &overlay->window.tool_layer;
    const Registry *registry = overlay->window.session->packs->registry;
    const Definitions *processors = &registry_kind(registry, "processor")->ordered;
    TableBuilder list = {0};
    for (size_t i = 0; i < overlay->processor_seconds.count && i < processors->count; i++) {
        TableBuilder timing = {0};
        builder_set(&timing, "name", value_string(processors->items[i]->reference.name));
        builder_set(&timing, "seconds",
                    value_number(overlay->processor_seconds.items[i] / overlay->ticks));
        builder_append(&list, builder_finish(&timing, &tool_layer->arena));
    }
    builder_set(&tool_layer->frame_args, "timings", builder_finish(&list, &tool_layer->arena));
    overlay->processor_seconds.count = 0;
    overlay->ticks = 0;
}

static void pass_view_to_tool(Window *window) {
    const View *view = &window->session->view;
    Rect bounds = display_screen_bounds(window->display);
    double ratio = (double)bounds.w / display_screen(window->display).width;
    Vec2 corner = view_to_world(view, vec2(-bounds.x / ratio, -bounds.y / ratio));
    builder_set(&window->tool_layer.frame_args, "left", value_number(corner.x));
    builder_set(&window->tool_layer.frame_args, "top", value_number(corner.y));
    builder_set(&window->tool_layer.frame_args, "tile", value_number(view->units * ratio));
}

static void pass_permissions_to_tool(Window *window) {
    const ExportedGame *exported = exported_game();
    TableBuilder *frame_args = &window->tool_layer.frame_args;
    builder_set(frame_args, "for_players", value_boolean(exported && !exported->allow_console));
    builder_set(frame_args, "has_mod_menu", value_boolean(window->session->ui.mod_menu.available));
}

void overlay_draw(Overlay *overlay) {
    Window *window = &overlay->window;
    const char *failure = script_failure(window->session->packs->script);
    if (failure && !overlay->reported && !window->spectating)
        fprintf(stderr, "%s\n", failure);
    overlay->reported = failure != NULL;
    tool_set_text(&window->tool_layer, "failure", failure);
    builder_set(&window->tool_layer.frame_args, "unattended",
                value_boolean(window_is_in_background(window)));
    builder_set(&window->tool_layer.frame_args, "trial", value_boolean(overlay->playtest));
    builder_set(&window->tool_layer.frame_args, "spectating", value_boolean(window->spectating));
    const Ecs *ecs = &window->session->world->ecs;
    builder_set(&window->tool_layer.frame_args, "entities",
                value_integer((int64_t)(ecs->slots.count - ecs->free_slots.count)));
    pass_timings_to_tool(overlay);
    pass_view_to_tool(window);
    pass_permissions_to_tool(window);
    window_draw(window);
}
