/* Where sprites fall among the pixels as they move, and which is in front. */
#include "render/backend/pixel_edges.h"
#include "render/view.h"
#include "runtime/modules.h"
#include "sim/entities.h"
#include "support.h"

enum { RED = 0x7f0000ff, GREEN = 0x007f00ff, BLUE = 0x00007fff, GREY = 0x7f7f7fff };

typedef struct {
    World *world;
    View view;
    DrawList list;
} Stage;

static int set_up(void **state) {
    (void)state;
    Report report = {0};
    registry = registry_new();
    modules_register(registry);
    registry_resolve(registry, &report);
    int problems = (int)report.total;
    report_free(&report);
    return problems;
}

static Stage stage_new(int density) {
    return (Stage){.world = world_new(registry, NO_SCRIPTS),
                   .list = {.screen = {SCREEN_WIDTH, SCREEN_HEIGHT, density, density}}};
}

static void stage_free(Stage *stage) {
    array_free(&stage->list.quads);
    view_free(&stage->view);
    world_free(stage->world);
}

static void *add(Stage *stage, Entity entity, const char *component) {
    return ecs_add(&stage->world->ecs, entity, component_named(registry, component));
}

static Entity spawn_box(Stage *stage, Vec2 at, Color color) {
    Entity entity = world_create(stage->world, NULL, at, value_nil());
    *(Position *)add(stage, entity, "position") = (Position){at.x, at.y};
    ((Sprite *)add(stage, entity, "sprite"))->color = color;
    return entity;
}

static Camera *spawn_camera(Stage *stage, Entity target) {
    Entity entity = world_create(stage->world, NULL, vec2(0, 0), value_nil());
    add(stage, entity, "position");
    Camera *camera = add(stage, entity, "camera");
    camera->follow = target;
    return camera;
}

static void tick(Stage *stage) {
    view_before_tick(&stage->view, stage->world);
    world_tick(stage->world, &(Input){0});
}

static void draw(Stage *stage, double blend) {
    draw_list_clear(&stage->list);
    view_aim(&stage->view, stage->world, stage->list.screen, blend);
    view_draw_contents(&stage->view, stage->world, &stage->list, blend);
}

static SDL_Point corner_of(const Stage *stage, Color color) {
    SDL_Rect rect = {0};
    array_each (quad, &stage->list.quads)
        if (quad->color == color)
            rect = pixels_of(&quad->rect, stage->list.screen.density);
    expect(rect.w > 0, "%08x is not drawn", color);
    return (SDL_Point){rect.x, rect.y};
}

static Velocity any_velocity(Random *random) {
    double x = random_between(random, -3, 3);
    return (Velocity){x, random_between(random, -2, 2)};
}

static bool same_place(SDL_Point a, SDL_Point b) {
    return a.x == b.x && a.y == b.y;
}

TEST(a_followed_sprite_and_what_it_carries_keep_their_places_at_a_steady_speed) {
    for (int seed = 0; seed < 40; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Stage stage = stage_new(roll(&random, 1, 4));
        Velocity velocity = any_velocity(&random);
        Entity walker = spawn_box(&stage, vec2(random_between(&random, -99, 99), 0.3), GREEN);
        Vec2 start = vec2(((Position *)add(&stage, walker, "position"))->x + 0.37, 0.71);
        *(Velocity *)add(&stage, walker, "velocity") = velocity;
        *(Size *)add(&stage, walker, "size") = (Size){random_between(&random, 0.4, 2), 0.9};
        *(Velocity *)add(&stage, spawn_box(&stage, start, BLUE), "velocity") = velocity;
        spawn_camera(&stage, walker)->smoothing = seed % 2 ? 0.15 : 0;
        for (int i = 0; i < 240; i++)
            tick(&stage);
        draw(&stage, 1);
        SDL_Point place = corner_of(&stage, GREEN), carried = corner_of(&stage, BLUE);
        for (int frame = 0; frame < 180; frame++) {
            if (frame % 3 == 0)
                tick(&stage);
            draw(&stage, (frame % 3 + 0.5) / 3);
            expect(same_place(corner_of(&stage, GREEN), place) &&
                       same_place(corner_of(&stage, BLUE), carried),
                   "seed %d, frame %d", seed, frame);
        }
        stage_free(&stage);
    }
}

TEST(a_rider_keeps_its_place_on_a_platform_whether_it_is_followed_or_not) {
    for (int seed = 0; seed < 40; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Stage stage = stage_new(roll(&random, 1, 4));
        stage.world->gravity = 40;
        Entity rider = spawn_box(&stage, vec2(random_between(&random, 0.5, 1.5), 1), GREEN);
        Entity platform = spawn_box(&stage, vec2(0, 0), RED);
        add(&stage, rider, "velocity");
        add(&stage, rider, "gravity");
        add(&stage, rider, "body");
        add(&stage, platform, "solid");
        *(Size *)add(&stage, platform, "size") = (Size){3, 1};
        spawn_camera(&stage, seed % 2 ? rider : 0);
        Velocity velocity = any_velocity(&random);
        SDL_Point first = {0};
        for (int i = -20; i < 90; i++) {
            double pace = 1 + i / 100.0;
            *(Velocity *)add(&stage, platform, "velocity") =
                (Velocity){velocity.x * pace, velocity.y * pace};
            tick(&stage);
            draw(&stage, random_between(&random, 0, 1));
            SDL_Point a = corner_of(&stage, GREEN), b = corner_of(&stage, RED);
            SDL_Point apart = {a.x - b.x, a.y - b.y};
            first = i <= 0 ? apart : first;
            expect(same_place(apart, first), "seed %d, tick %d", seed, i);
        }
        stage_free(&stage);
    }
}

/* The target sets off and stops. It also bobs, which the camera's offset cancels, as in a jump. */
TEST(the_scenery_never_steps_back_and_is_within_a_pixel_of_its_place) {
    for (int seed = 0; seed < 40; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Stage stage = stage_new(1);
        double speed = random_between(&random, 0.2, 6), height = random_between(&random, 0, 1);
        Entity walker = spawn_box(&stage, vec2(0.3, 0), GREEN);
        spawn_box(&stage, vec2(0, 0), GREY);
        add(&stage, walker, "velocity");
        Camera *camera = spawn_camera(&stage, walker);
        const Position *middle =
            add(&stage, ecs_entity_in(&stage.world->ecs, entity_slot(walker) + 2), "position");
        SDL_Point last = {0};
        for (int i = 0; i < 120; i++) {
            double rise = i > 10 ? sin(i / 5.0) : 0;
            *(Velocity *)add(&stage, walker, "velocity") =
                (Velocity){i > 5 && i < 60 ? speed : 0, rise};
            camera->offset_y =
                height - ((Position *)add(&stage, walker, "position"))->y - rise * TICK_SECONDS;
            tick(&stage);
            draw(&stage, 1);
            SDL_Point now = corner_of(&stage, GREY);
            expect(i == 0 || (now.x <= last.x && now.y == last.y), "seed %d, tick %d", seed, i);
            expect(fabs(now.x - (SCREEN_WIDTH / 2.0 - middle->x * TILE_PIXELS)) < 1.01, "seed %d",
                   seed);
            last = now;
        }
        stage_free(&stage);
    }
}

/* Each box's colour holds its slot, and is checked against the layer that it was given. */
TEST(sprites_are_drawn_by_layer_and_then_by_slot_whatever_their_components) {
    enum { BOXES = 600 };
    static const char *const UNRELATED[] = {"size", "facing", "velocity", "gravity"};
    Random random = random_seeded(1);
    Stage stage = stage_new(1);
    spawn_camera(&stage, 0);
    Entity boxes[BOXES];
    int layers[BOXES];
    for (int i = 0; i < BOXES; i++) {
        boxes[i] = spawn_box(&stage, vec2(0, 0), (Color)i << 8 | 0xff);
        layers[i] = i > 0 && roll(&random, 0, 3) ? layers[i - 1] : 50 * roll(&random, -2, 2);
        ((Sprite *)add(&stage, boxes[i], "sprite"))->layer = layers[i];
    }
    for (int round = 0; round < 30; round++) {
        draw(&stage, 1);
        assert_int_equal(stage.list.quads.count, BOXES);
        const Quad *next = stage.list.quads.items;
        for (int layer = LOWEST_LAYER; layer <= HIGHEST_LAYER; layer += 50)
            for (int i = 0; i < BOXES; i++)
                if (layers[i] == layer)
                    expect((next++)->color >> 8 == (Color)i, "round %d, box %d", round, i);
        for (int change = 0; change < 2 * round; change++) {
            Entity box = boxes[roll(&random, 0, BOXES - 1)];
            const char *name = UNRELATED[roll(&random, 0, 3)];
            if (roll(&random, 0, 2))
                add(&stage, box, name);
            else
                ecs_remove(&stage.world->ecs, box, component_named(registry, name));
        }
    }
    stage_free(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_followed_sprite_and_what_it_carries_keep_their_places_at_a_steady_speed),
        cmocka_unit_test(a_rider_keeps_its_place_on_a_platform_whether_it_is_followed_or_not),
        cmocka_unit_test(the_scenery_never_steps_back_and_is_within_a_pixel_of_its_place),
        cmocka_unit_test(sprites_are_drawn_by_layer_and_then_by_slot_whatever_their_components),
    };
    return cmocka_run_group_tests(tests, set_up, registry_tear_down);
}
