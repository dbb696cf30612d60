/* Sprites that move, as far as the triangles that a GPU would be given: in Loam, and in LÖVE. */
#include "guest.h"
#include "render/backend/sdl_batch.h"
#include "rig.h"
#include "runtime/paths.h"
#include "sim/entities.h"

#include <math.h>

/* Between two ticks, as nearly every frame is. */
#define BLEND 0.5

typedef struct {
    TestRig *rig;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Atlas *atlas;
    Batch batch;
} Flock;

/* In tiles from the middle of the view, where all of them stay. */
static Vec2 start_of(int index) {
    int row = index / 100;
    return vec2(index % 100 * 0.2 - 12, row * 0.1 - 7);
}

static Vec2 speed_of(int index) {
    return vec2(0.1 + index % 7 * 0.05, 0.1 + index % 5 * 0.05);
}

static void *start(void) {
    Flock *flock = memory_zeroed(1, sizeof *flock);
    TestRig *rig = flock->rig = rig_new();
    Arena arena = {0};
    flock->surface =
        SDL_CreateRGBSurfaceWithFormat(0, FRAME_WIDTH, FRAME_HEIGHT, 32, SDL_PIXELFORMAT_XRGB8888);
    flock->renderer = SDL_CreateSoftwareRenderer(flock->surface);
    flock->atlas = atlas_new(flock->renderer, data_path(&arena, "font.otf"), &(Error){0});
    arena_free(&arena);
    for (int i = 0; i < SPRITES; i++) {
        Entity mote =
            world_create(rig->world, rig_assemblage(rig, "mote"), start_of(i), value_nil());
        *(Velocity *)rig_get(rig, mote, "velocity") = (Velocity){speed_of(i).x, speed_of(i).y};
    }
    return flock;
}

static double run(void *state) {
    Flock *flock = state;
    Session *session = &flock->rig->session;
    double began = bench_now();
    for (int i = 0; i < SPRITE_FRAMES; i++, flock->rig->runs++) {
        session_tick(session);
        session_frame(session, screen_for(FRAME_WIDTH, FRAME_HEIGHT, false), BLEND, true);
        batch_build(&flock->batch, flock->atlas, &session->list);
    }
    return bench_now() - began;
}

/* The first quad is the sky. A sprite stands on the middle of its box's lower side. */
static bool is_placed(const Flock *flock, int index) {
    const double seconds = (flock->rig->runs - 1 + BLEND) * BENCH_DT;
    Vec2 foot = view_to_screen(&flock->rig->session.view,
                               vec2(start_of(index).x + speed_of(index).x * seconds + 0.5,
                                    start_of(index).y + speed_of(index).y * seconds));
    const SDL_FPoint *corners = flock->batch.places.items[1 + index].at;
    return fabs((corners[2].x + corners[3].x) / 2 -
                foot.x * flock->rig->session.list.screen.density) < 0.6 &&
           fabs(corners[2].y - foot.y * flock->rig->session.list.screen.density) < 0.6 &&
           corners[0].y < corners[2].y;
}

static bool finish(void *state) {
    Flock *flock = state;
    TestRig *rig = flock->rig;
    bool right = flock->batch.places.count == 1 + SPRITES;
    for (int i = 0; right && i < SPRITES; i++)
        right = is_placed(flock, i);
    right &= batch_draw(&flock->batch, flock->renderer, flock->atlas, &rig->session.list) == 1;
    batch_free(&flock->batch);
    atlas_free(flock->atlas);
    SDL_DestroyRenderer(flock->renderer);
    SDL_FreeSurface(flock->surface);
    free(flock);
    return rig_finish(rig, right);
}

const Contender LOAM_SPRITES = {"Loam", start, run, finish};

typedef struct {
    Guest display, game;
} Love;

static void *start_love(void) {
    Love *love = memory_zeroed(1, sizeof *love);
    love->display = guest_start_display();
    love->game = guest_start((const char *[]){"love", BENCH_FOLDER "/love", NULL});
    return love;
}

static double run_love(void *state) {
    Love *love = state;
    fputs("\n", love->game.input);
    fflush(love->game.input);
    const char *seconds = guest_await(&love->game, "took ");
    return seconds ? strtod(seconds, NULL) : 0;
}

static bool finish_love(void *state) {
    Love *love = state;
    bool right = guest_finish(&love->game);
    guest_stop(&love->display);
    free(love);
    return right;
}

const Contender LOVE_SPRITES = {"LÖVE with a SpriteBatch", start_love, run_love, finish_love};
