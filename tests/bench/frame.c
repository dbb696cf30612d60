/* Whole frames of the survival game on the software renderer: a tick, the HUD and the pixels. */
#include "rig.h"
#include "runtime/paths.h"
#include "sim/entities.h"

#include <stb_image.h>
#include <stdio.h>
#include <unistd.h>

enum { TORCH_COLUMNS = 10, TORCH_ROWS = 10, SETTLING_TICKS = 600 };

typedef struct {
    TestRig *rig;
    Display *display;
} Scene;

static void execute(TestRig *rig, const char *line) {
    rig->wrong |= !session_execute(&rig->session, line, &(Error){0});
}

static void tick(Session *session) {
    session_tick(session);
    session->world->cues.count = 0;
    session->ui.time += TICK_SECONDS;
}

static void draw(Scene *scene) {
    Session *session = &scene->rig->session;
    session_frame(session, display_screen(scene->display), 1, true);
    display_draw(scene->display, &session->list);
    display_present(scene->display);
}

/* In a grid over the lower two thirds of the view, which leaves the sky dark. */
static void place_torches(TestRig *rig) {
    Box view = rig->session.view.visible;
    for (int row = 0; row < TORCH_ROWS; row++)
        for (int column = 0; column < TORCH_COLUMNS; column++) {
            Vec2 at = vec2(
                cell_floor(view.low.x +
                           (view.high.x - view.low.x) * (column + 0.5) / TORCH_COLUMNS),
                cell_floor(view.low.y + 1 + (view.high.y - view.low.y) * row / TORCH_ROWS * 2 / 3));
            Entity torch = world_create(rig->world, rig_assemblage(rig, "torch"), at, value_nil());
            world_run_on_add(rig->world, torch);
            array_push(&rig->entities, torch);
        }
}

static void *start(void) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    Arena arena = {0};
    Error error;
    TestRig *rig = scene->rig = rig_play("survival");
    scene->display = display_open((DisplayOptions){.font_path = data_path(&arena, "font.otf"),
                                                   .width = FRAME_WIDTH,
                                                   .height = FRAME_HEIGHT},
                                  &error);
    arena_free(&arena);
    if (!scene->display) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    execute(rig, "set_hour 1");
    execute(rig, "weather rain");
    for (int i = 0; i < SETTLING_TICKS; i++)
        tick(&rig->session);
    draw(scene);
    place_torches(rig);
    return scene;
}

static double run(void *state) {
    Scene *scene = state;
    double began = bench_now();
    for (int i = 0; i < TIMED_FRAMES; i++) {
        tick(&scene->rig->session);
        draw(scene);
    }
    return bench_now() - began;
}

/* Much of the picture must be dark, and a good part warm with torchlight. */
static bool shows_torches_by_night(Display *display) {
    char path[] = P_tmpdir "/loam-bench-XXXXXX";
    int file = mkstemp(path), width = 0, height = 0, dark = 0, warm = 0;
    if (file < 0)
        return false;
    uint8_t *pixels = display_screenshot(display, path, &(Error){0})
                          ? stbi_load(path, &width, &height, NULL, 3)
                          : NULL;
    close(file);
    unlink(path);
    for (size_t i = 0; pixels && i < (size_t)width * (size_t)height; i++) {
        const uint8_t *pixel = pixels + 3 * i;
        dark += pixel[0] < 48;
        warm += pixel[0] > 64 && pixel[0] > pixel[2];
    }
    stbi_image_free(pixels);
    return width == FRAME_WIDTH && dark > width * height / 10 && warm > width * height / 20;
}

static bool finish(void *state) {
    Scene *scene = state;
    TestRig *rig = scene->rig;
    const double *rain_density = world_root(rig->world, "precipitation");
    bool right = rain_density && *rain_density > 0 && shows_torches_by_night(scene->display);
    Box view = rig->session.view.visible;
    array_each (torch, &rig->entities) {
        const Position *at = rig_get(rig, *torch, "position");
        right &= at && at->x >= view.low.x && at->x < view.high.x && at->y >= view.low.y &&
                 at->y < view.high.y;
    }
    display_close(scene->display);
    free(scene);
    return rig_finish(rig, right);
}

const Contender LOAM_FRAME = {"Loam", start, run, finish};
