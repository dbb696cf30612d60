/* What a view draws of a world, and what it remembers as things come and go. */
#include "render/view.h"
#include "runtime/packs.h"
#include "sim/entities.h"
#include "support.h"

#include <math.h>

static Mixer *mixer;
static Packs *packs;

static int load(const char *game) {
    Report report = {0};
    mixer = mixer_open(true);
    packs = packs_load((PackRequest){.target = game}, mixer, &report);
    report_free(&report);
    registry = packs ? packs->registry : NULL;
    return packs ? 0 : -1;
}

static int load_platformer(void **state) {
    (void)state;
    return load("platformer");
}

static int load_survival(void **state) {
    (void)state;
    return load("survival");
}

static int free_game(void **state) {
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
    DrawList list = {.images = &packs->images, .screen = {320, 320, 1, 1}};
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
    DrawList list = {.images = &packs->images, .screen = {320, 320, 1, 1}};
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
            &view, vec2(quad->rect.x + floorf(quad->rect.w / 2), quad->rect.y + quad->rect.h));
        lowest[foot.x >= EAVES] = min_double(lowest[foot.x >= EAVES], foot.y);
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
    Image *old = packs->images.items;
    old[0].pixels[0] ^= 1;
    old[1].pixels[0] ^= 1;
    old[1].stamp++;
    Report report = {0};
    Images fresh = images_load(registry, &packs->images, &report);
    assert_int_equal(fresh.items[0].pixels[0], old[0].pixels[0]);
    assert_int_equal(fresh.items[1].pixels[0], old[1].pixels[0] ^ 1);
    images_free(&fresh);
    report_free(&report);
}

TEST(a_tile_shows_the_look_that_the_scenery_names_or_else_its_own_image) {
    static const char *const CASES[][2] = {{"winter", "survival:grass_winter.png"},
                                           {"monsoon", "survival:grass.png"}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Arena arena = {0};
        World *world = world_new(registry, NO_SCRIPTS);
        tilemap_reset(&world->map, 0, 0, 3, 3);
        tilemap_set(&world->map, LAYER_FRONT, 1, 1, tile_id(reference_to("tile", "grass")));
        Value scenery = TABLE(&arena, {"look", value_string(CASES[i][0])});
        world_create(world, NULL, vec2(0, 0), TABLE(&arena, {"scenery", scenery}));
        View view = {.units = TILE_PIXELS, .visible = box_at(vec2(0, 0), vec2(3, 3))};
        DrawList list = {.images = &packs->images, .screen = {48, 48, 1, 1}};
        view_draw_contents(&view, world, &list, 1);
        assert_int_equal(list.quads.count, 4);
        array_each (quad, &list.quads)
            assert_int_equal(quad->index, reference_to("image", CASES[i][1])->id);
        array_free(&list.quads);
        view_free(&view);
        arena_free(&arena);
        world_free(world);
    }
}

TEST(a_pool_ripples_but_never_above_its_level) {
    enum { WIDTH = 8, DEPTH = 12 };
    World *world = world_new(registry, NO_SCRIPTS);
    tilemap_reset(&world->map, 0, 0, WIDTH, 2);
    LiquidCell *cells = chunk_liquid(&world->map.chunks.items[0], world->map.height);
    for (int x = 0; x < WIDTH; x++)
        cells[x] = (LiquidCell){.kind = liquid_id(reference_to("liquid", "water")),
                                .amount = LIQUID_FULL * DEPTH / TILE_PIXELS};
    View view = {.units = TILE_PIXELS, .visible = box_at(vec2(0, 0), vec2(WIDTH, 1))};
    DrawList list = {.screen = {WIDTH * TILE_PIXELS, TILE_PIXELS, 1, 1}};
    double highest = TILE_PIXELS, lowest = 0;
    for (int tenths = 0; tenths < 100; tenths++) {
        view.seconds = tenths / 10.0;
        list.quads.count = 0;
        liquids_draw(&view, &world->map, LAYER_FRONT, &list);
        highest = min_double(highest, list.quads.items[0].rect.y);
        lowest = max_double(lowest, list.quads.items[0].rect.y);
        array_each (quad, &list.quads)
            assert_true(quad->rect.y >= TILE_PIXELS - DEPTH &&
                        quad->rect.y + quad->rect.h <= TILE_PIXELS);
    }
    expect(lowest - highest == 2, "from %g to %g", highest, lowest);
    array_free(&list.quads);
    world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_figures_that_are_there_are_remembered),
        cmocka_unit_test(a_figure_turns_about_its_foot),
        cmocka_unit_test(rain_falls_as_far_as_a_roof_and_no_further),
        cmocka_unit_test(a_view_keeps_its_size_anywhere_and_centres_a_small_world_with_no_gravity),
        cmocka_unit_test(a_picture_is_decoded_again_only_if_its_file_has_changed),
    };
    const struct CMUnitTest outdoors[] = {
        cmocka_unit_test(a_tile_shows_the_look_that_the_scenery_names_or_else_its_own_image),
        cmocka_unit_test(a_pool_ripples_but_never_above_its_level),
    };
    int failed = cmocka_run_group_tests(tests, load_platformer, free_game);
    return failed + cmocka_run_group_tests(outdoors, load_survival, free_game);
}
