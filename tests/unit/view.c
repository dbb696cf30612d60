/* What a view draws of a world, and what it remembers as things come and go. */
#include "render/view.h"
#include "app/packs.h"
#include "sim/entities.h"
#include "support.h"

#include <math.h>

static Mixer *mixer;
static Packs *packs;

static int load_platformer(void **state) {
    (void)state;
    Report report = {0};
    mixer = mixer_open(true);
    packs = packs_load((PackRequest){.target = "platformer"}, mixer, &report);
    report_free(&report);
    registry = packs ? packs->registry : NULL;
    return packs ? 0 : -1;
}

static int free_platformer(void **state) {
    (void)state;
    packs_free(packs);
    mixer_close(mixer);
    return 0;
}

/* A box of that width. */
static Entity spawn_figure(World *world, int64_t width) {
    Arena arena = {0};
    TableBuilder parts = {0};
    builder_append(&parts, TABLE(&arena, {"w", value_integer(width)}));
    Value figure = TABLE(&arena, {"parts", builder_finish(&parts, &arena)});
    Entity entity = world_create(world, NULL, vec2(0, 0), TABLE(&arena, {"figure", figure}));
    arena_free(&arena);
    return entity;
}

/* A dormant entity keeps its slot, so each new figure here has a slot that none had before. */
TEST(only_the_figures_that_are_there_are_remembered) {
    World *world = world_new(registry, NO_SCRIPTS);
    View view = {.units = TILE_PIXELS, .visible = box_at(vec2(-10, -10), vec2(20, 20))};
    DrawList list = {.pictures = &packs->pictures, .screen = {320, 320, 1, 1}};
    spawn_figure(world, 100);
    for (int64_t width = 1; width < 50; width++) {
        Entity passer = spawn_figure(world, width);
        list.quads.count = 0;
        view_draw_contents(&view, world, &list, 1);
        assert_int_equal(view.rigs.count, 2);
        assert_int_equal(list.quads.count, 2);
        assert_int_equal(list.quads.items[0].rect.w + list.quads.items[1].rect.w, 100 + width);
        ecs_suspend(&world->ecs, passer);
    }
    array_free(&list.quads);
    view_free(&view);
    world_free(world);
}

TEST(a_figure_turns_about_its_foot) {
    World *world = world_new(registry, NO_SCRIPTS);
    View view = {.units = TILE_PIXELS, .visible = box_at(vec2(-10, -10), vec2(20, 20))};
    DrawList list = {.pictures = &packs->pictures, .screen = {320, 320, 1, 1}};
    Figure *figure =
        ecs_get(&world->ecs, spawn_figure(world, 100), component_named(registry, "figure")->id);
    figure->angle = acos(0);
    view_draw_contents(&view, world, &list, 1);
    assert_int_equal(list.quads.count, 1);
    Rect rect = list.quads.items[0].rect;
    Vec2 foot = view_to_screen(&view, vec2(0.5, 0));
    double left = foot.x - (rect.x + rect.w / 2), up = foot.y - (rect.y + rect.h / 2);
    expect(fabs(left - 8) < 0.01 && fabs(up - 50) < 0.01, "%g and %g", left, up);
    assert_true(list.quads.items[0].angle == (float)figure->angle);
    array_free(&list.quads);
    view_free(&view);
    world_free(world);
}

TEST(rain_falls_as_far_as_a_roof_and_no_further) {
    enum { SIDE = 20, ROOF = 10, EAVES = 12 };
    Arena arena = {0};
    World *world = world_new(registry, NO_SCRIPTS);
    tilemap_reset(&world->map, 0, 0, SIDE, SIDE);
    for (int x = 0; x < EAVES; x++)
        tilemap_set(&world->map, LAYER_FRONT, x, ROOF - 1, tile_id(reference_to("tile", "ground")));
    Value rain = TABLE(&arena, {"density", value_number(1)}, {"sway", value_number(0)});
    world_create(world, NULL, vec2(0, 0), TABLE(&arena, {"precipitation", rain}));
    View view = {.units = TILE_PIXELS, .visible = box_at(vec2(0, 0), vec2(SIDE, SIDE))};
    DrawList list = {.screen = {SIDE * TILE_PIXELS, SIDE * TILE_PIXELS, 1, 1}};
    precipitation_draw(&view, world, &list, 1);
    double lowest[2] = {SIDE, SIDE}; /* over the roof, and beside it */
    array_each (quad, &list.quads) {
        Vec2 foot = view_to_world(
            &view, vec2(quad->rect.x + floor(quad->rect.w / 2), quad->rect.y + quad->rect.h));
        lowest[foot.x >= EAVES] = lesser(lowest[foot.x >= EAVES], foot.y);
    }
    expect(fabs(lowest[0] - ROOF) < 0.1 && lowest[1] < 0.1, "%g and %g", lowest[0], lowest[1]);
    array_free(&list.quads);
    arena_free(&arena);
    world_free(world);
}

static Box aimed_at(World *world, Vec2 at, double shake) {
    Arena arena = {0};
    Value camera = TABLE(&arena, {"shake", value_number(shake)});
    Entity entity = world_create(world, NULL, at, TABLE(&arena, {"camera", camera}));
    View view = {0};
    view_aim(&view, world, (Screen){20 * TILE_PIXELS, 10 * TILE_PIXELS, 1, 1}, 0.5);
    world_destroy(world, entity);
    arena_free(&arena);
    return view.visible;
}

TEST(a_view_keeps_its_size_anywhere_and_centres_a_small_world_with_no_gravity) {
    World *world = world_new(registry, NO_SCRIPTS);
    world_create(world, NULL, vec2(0, 0), value_nil());
    Box wild[] = {aimed_at(world, vec2(1e308, -1e308), 0), aimed_at(world, vec2(NAN, INFINITY), 0),
                  aimed_at(world, vec2(0, 0), 1e308)};
    for (size_t i = 0; i < COUNT(wild); i++)
        expect(wild[i].high.x - wild[i].low.x == 20 && wild[i].high.y - wild[i].low.y == 10, "%zu",
               i);
    tilemap_reset(&world->map, 0, 0, 4, 4);
    world->gravity = 40;
    Vec2 standing = aimed_at(world, vec2(9, 9), 0).low;
    world->gravity = 0;
    Vec2 afloat = aimed_at(world, vec2(9, 9), 0).low;
    assert_true(standing.x == -8 && standing.y == 0 && afloat.x == -8 && afloat.y == -3);
    world_free(world);
}

TEST(a_picture_is_decoded_again_only_if_its_file_has_changed) {
    Picture *old = packs->pictures.items;
    old[0].pixels[0] ^= 1;
    old[1].pixels[0] ^= 1;
    old[1].stamp++;
    Report report = {0};
    Pictures fresh = pictures_load(registry, &packs->pictures, &report);
    assert_int_equal(fresh.items[0].pixels[0], old[0].pixels[0]);
    assert_int_equal(fresh.items[1].pixels[0], old[1].pixels[0] ^ 1);
    pictures_free(&fresh);
    report_free(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_figures_that_are_there_are_remembered),
        cmocka_unit_test(rain_falls_as_far_as_a_roof_and_no_further),
        cmocka_unit_test(a_view_keeps_its_size_anywhere_and_centres_a_small_world_with_no_gravity),
        cmocka_unit_test(a_picture_is_decoded_again_only_if_its_file_has_changed),
    };
    return cmocka_run_group_tests(tests, load_platformer, free_platformer);
}
