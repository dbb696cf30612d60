/* `loam edit`: one window, which shows either the editor or a game played from it. */
#include "app/command_line.h"
#include "platform/interrupt.h"
#include "platform/main_loop.h"
#include "tools/editor/backend.h"

/* Drawn over the backdrop, so that what can be edited stands out. */
#define BACKDROP_DIM_COLOR 0x16141f50U

typedef struct {
    EditorBackend backend;
    Overlay overlay;
    bool playing;
    ToolLayer hidden; /* the editor's layer, while a game is played */
} EditorWindow;

static void swap_tool_layers(ToolLayer *a, ToolLayer *b) {
    ToolLayer first = *a;
    *a = *b;
    *b = first;
    a->pointer = b->pointer;
}

static void start_playing(EditorWindow *editor) {
    EditorBackend *backend = &editor->backend;
    editor_backend_start_playtest(backend);

    editor->hidden = (ToolLayer){.tool = "tools.overlay"};
    swap_tool_layers(&editor->overlay.window.tool_layer, &editor->hidden);
    editor->overlay.window.spectating = false;
    editor->overlay.playtest = editor->playing = true;
    play_attach_window(&backend->play, &editor->overlay);
}

static void stop_playing(EditorWindow *editor) {
    EditorBackend *backend = &editor->backend;
    Window *window = &editor->overlay.window;
    play_detach_window(&backend->play);
    editor->playing = false;
    window->spectating = true;
    controls_release_all(&window->controls);
    swap_tool_layers(&window->tool_layer, &editor->hidden);
    tool_layer_free(&editor->hidden);

    Session *session = &backend->play.session;
    session_clear(session, session->packs);
    preview_reset(&backend->preview, session->packs->registry, &session->packs->images);
    builder_set(&window->tool_layer.frame_args, "played", value_boolean(true));
}

static void draw_backdrop(EditorBackend *editor, Display *display) {
    DrawList *list = &editor->play.session.list;
    View view = {.units = TILE_PIXELS, .visible.low = tilemap_box(&editor->preview.world->map).low};
    display_fix_screen(display, (FixedScreen){0});
    list->screen = display_screen(display);
    draw_list_clear(list);
    backdrop_fill(editor->preview.world, list, 0);
    backdrop_draw(&view, editor->preview.world, list, 0);
    draw_rect(list, rect_of(0, 0, list->screen.width, list->screen.height), BACKDROP_DIM_COLOR);
}

static void edit_frame(EditorBackend *backend, Window *window) {
    ToolLayer *tool_layer = &window->tool_layer;
    window_begin_frame(window);
    builder_set(&tool_layer->frame_args, "closing", value_boolean(window->closing));
    builder_set(&tool_layer->frame_args, "interrupted", value_boolean(os_interrupted()));
    builder_set(&tool_layer->frame_args, "changed",
                value_boolean(file_watcher_changed(&backend->watch)));
    window->closing = false;
    tool_layer_frame(tool_layer, window->session, window->display);
    if (backend->images_changed) {
        /* This frame is not shown, since it may use images of packs that have been freed. */
        display_forget_images(window->display);
        backend->images_changed = false;
        return;
    }
    draw_backdrop(backend, window->display);
    window_paint(window);
    window_end_frame(window);
    if (backend->title)
        display_set_title(window->display, shared_value_text(backend->title));
    shared_value_release(backend->title);
    backend->title = NULL;
}

static bool frame(void *context) {
    EditorWindow *editor = context;
    if (!editor->playing)
        edit_frame(&editor->backend, &editor->overlay.window);
    else if (!play_frame(&editor->backend.play))
        stop_playing(editor);
    if (editor_backend_wants_playtest(&editor->backend))
        start_playing(editor);
    return editor->playing || !tool_flag(&editor->overlay.window.tool_layer, "quit");
}

static int run_edit(const Options *options) {
    Report report = {0};
    Error error;
    EditorWindow editor = {0};
    EditorBackend *backend = &editor.backend;
    Window *window = &editor.overlay.window;
    Mixer *mixer = mixer_open(false);
    if (editor_backend_open(backend, options, mixer, &report)) {
        if (overlay_open(&editor.overlay, &backend->play.session, mixer, options, false, &error)) {
            window->spectating = true;
            window->tool_layer.tool = "tools.editor";
            window->tool_layer.script = backend->tool->script;
            backend->canvas = &window->tool_layer.list;
            os_interrupts_catch();
            os_main_loop(frame, &editor);
            window->spectating = false;
            overlay_close(&editor.overlay);
        } else {
            report_add(&report, "%s", error.text);
        }
    }
    editor_backend_close(backend);
    mixer_close(mixer);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    return status;
}

static const Flag FLAGS[] = {
    WINDOW_FLAGS,
    PACK_FLAGS,
};

const Subcommand EDIT_COMMAND = {"edit", "[WORLD.lua]", "Opens the editor",
                                 FLAGS,  COUNT(FLAGS),  run_edit};
