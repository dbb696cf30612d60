/* `loam edit`: one window, which shows either the editor or a game played from it. */
#include "app/subcommands.h"
#include "platform/interrupt.h"
#include "tools/editor/backend.h"

/* Over the backdrop, so that what can be edited stands out from it. */
#define VEIL 0x16141f50U

static void swap_tool_layers(ToolLayer *a, ToolLayer *b) {
    ToolLayer first = *a;
    *a = *b;
    *b = first;
    a->pointer = b->pointer;
}

/* The game may reload its packs, so the scene is given up and made afresh afterwards. */
static void play_from_editor(EditorBackend *editor, Overlay *overlay) {
    Window *window = &overlay->window;
    ToolLayer tool_layer = {.tool = "tools.overlay"};
    preview_free(&editor->preview);
    session_start(&editor->play.session, NULL, shared_value_get(editor->world_to_play), NULL);
    shared_value_release(editor->world_to_play);
    editor->world_to_play = NULL;

    swap_tool_layers(&window->tool_layer, &tool_layer);
    window->spectating = false;
    overlay->trial = true;
    play_frames(&editor->play, overlay);
    window->spectating = true;
    memset(window->controls.down, 0, sizeof window->controls.down);
    swap_tool_layers(&window->tool_layer, &tool_layer);
    tool_layer_free(&tool_layer);

    Session *session = &editor->play.session;
    session_clear(session, session->packs);
    preview_reset(&editor->preview, session->packs->registry, &session->packs->images);
    builder_set(&window->tool_layer.facts, "played", value_boolean(true));
}

static void draw_backdrop(EditorBackend *editor, const Display *display) {
    DrawList *list = &editor->play.session.ui.list;
    View view = {.units = TILE_PIXELS, .visible.low = tilemap_box(&editor->preview.world->map).low};
    list->screen = display_screen(display);
    draw_list_clear(list);
    backdrop_fill(editor->preview.world, list, 0);
    backdrop_draw(&view, editor->preview.world, list, 0);
    draw_rect(list, rect_of(0, 0, list->screen.width, list->screen.height), VEIL);
}

static void run_frames(EditorBackend *editor, Overlay *overlay) {
    Window *window = &overlay->window;
    ToolLayer *tool_layer = &window->tool_layer;
    while (!tool_flag(tool_layer, "quit")) {
        window_begin_frame(window);
        builder_set(&tool_layer->facts, "closing", value_boolean(window->closing));
        builder_set(&tool_layer->facts, "interrupted", value_boolean(os_interrupted()));
        builder_set(&tool_layer->facts, "changed",
                    value_boolean(file_watcher_changed(&editor->watch)));
        window->closing = false;
        tool_layer_frame(tool_layer, window->session, window->display);
        if (editor->images_changed) {
            /* What was painted may be from the packs that have gone. */
            display_forget_images(window->display);
            editor->images_changed = false;
            continue;
        }
        draw_backdrop(editor, window->display);
        window_paint(window);
        window_end_frame(window);
        if (editor->title)
            display_set_title(window->display, shared_value_text(editor->title));
        shared_value_release(editor->title);
        editor->title = NULL;
        if (editor->world_to_play)
            play_from_editor(editor, overlay);
    }
}

int run_edit(const Options *options) {
    Report report = {0};
    Error error;
    EditorBackend editor;
    Overlay overlay;
    Mixer *mixer = mixer_open(false);
    if (editor_backend_open(&editor, options, mixer, &report)) {
        if (overlay_open(&overlay, &editor.play.session, mixer, options, false, &error)) {
            overlay.window.spectating = true;
            overlay.window.tool_layer.tool = "tools.editor";
            overlay.window.tool_layer.script = editor.tool->script;
            editor.canvas = &overlay.window.tool_layer.list;
            os_interrupts_catch();
            run_frames(&editor, &overlay);
            overlay.window.spectating = false;
            overlay_close(&overlay);
        } else {
            report_add(&report, "%s", error.text);
        }
    }
    editor_backend_close(&editor);
    mixer_close(mixer);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    return status;
}
