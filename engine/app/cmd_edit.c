/* `loam edit`: one window, which shows either the editor or a game played from it. */
#include "app/subcommands.h"
#include "runtime/interrupt.h"
#include "tools/editor/backend.h"

/* Over the backdrop, so that what can be edited stands out from it. */
#define VEIL 0x16141f50U

static void swap_desks(Desk *a, Desk *b) {
    Desk first = *a;
    *a = *b;
    *b = first;
    a->pointer = b->pointer;
}

/* The game may reload its packs, so the scene is given up and made afresh afterwards. */
static void play_from_editor(Studio *studio, Overlay *overlay) {
    Window *window = &overlay->window;
    Desk desk = {.tool = "tools.overlay"};
    scene_free(&studio->scene);
    session_start(&studio->play.session, NULL, held_value(studio->plan_to_play), NULL);
    held_release(studio->plan_to_play);
    studio->plan_to_play = NULL;

    swap_desks(&window->desk, &desk);
    window->spectating = false;
    overlay->trial = true;
    play_frames(&studio->play, overlay);
    window->spectating = true;
    memset(window->controls.down, 0, sizeof window->controls.down);
    swap_desks(&window->desk, &desk);
    desk_free(&desk);

    Session *session = &studio->play.session;
    session_clear(session, session->packs);
    scene_reset(&studio->scene, session->packs->registry, &session->packs->pictures);
    builder_set(&window->desk.facts, "played", value_boolean(true));
}

static void draw_backdrop(Studio *studio, const Display *display) {
    DrawList *list = &studio->play.session.ui.list;
    View view = {.units = TILE_PIXELS, .visible.low = tilemap_box(&studio->scene.world->map).low};
    list->screen = display_screen(display);
    draw_list_clear(list);
    backdrop_fill(studio->scene.world, list, 0);
    backdrop_draw(&view, studio->scene.world, list, 0);
    draw_rect(list, rect_of(0, 0, list->screen.width, list->screen.height), VEIL);
}

static void run_frames(Studio *studio, Overlay *overlay) {
    Window *window = &overlay->window;
    Desk *desk = &window->desk;
    while (!desk_wants(desk, "quit")) {
        window_begin_frame(window);
        builder_set(&desk->facts, "closing", value_boolean(window->closing));
        builder_set(&desk->facts, "interrupted", value_boolean(interrupted()));
        builder_set(&desk->facts, "changed", value_boolean(watch_changed(&studio->watch)));
        window->closing = false;
        desk_frame(desk, window->session, window->display);
        if (studio->pictures_changed) {
            /* What was painted may be from the packs that have gone. */
            display_forget_pictures(window->display);
            studio->pictures_changed = false;
            continue;
        }
        draw_backdrop(studio, window->display);
        window_paint(window);
        window_end_frame(window);
        if (studio->title)
            display_set_title(window->display, held_text(studio->title));
        held_release(studio->title);
        studio->title = NULL;
        if (studio->plan_to_play)
            play_from_editor(studio, overlay);
    }
}

int run_edit(const Options *options) {
    Report report = {0};
    Error error;
    Studio studio;
    Overlay overlay;
    Mixer *mixer = mixer_open(false);
    if (studio_open(&studio, options, mixer, &report)) {
        if (overlay_open(&overlay, &studio.play.session, mixer, options, false, &error)) {
            overlay.window.spectating = true;
            overlay.window.desk.tool = "tools.editor";
            overlay.window.desk.script = studio.tool->script;
            studio.canvas = &overlay.window.desk.list;
            interrupts_catch();
            run_frames(&studio, &overlay);
            overlay.window.spectating = false;
            overlay_close(&overlay);
        } else {
            report_add(&report, "%s", error.text);
        }
    }
    studio_close(&studio);
    mixer_close(mixer);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    return status;
}
