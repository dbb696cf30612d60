/* What a view remembers of a world, as things in it come and go. */
#include "render/view.h"
#include "app/packs.h"
#include "sim/entities.h"
#include "support.h"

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
    Mixer *mixer = mixer_open(true);
    Report report = {0};
    Packs *packs = packs_load((PackRequest){.target = "platformer"}, mixer, &report);
    expect(packs, "the packs did not load");
    World *world = world_new(packs->registry, NO_SCRIPTS);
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
    packs_free(packs);
    report_free(&report);
    mixer_close(mixer);
}

TEST(a_picture_is_decoded_again_only_if_its_file_has_changed) {
    Mixer *mixer = mixer_open(true);
    Report report = {0};
    Packs *packs = packs_load((PackRequest){0}, mixer, &report);
    expect(packs, "the packs did not load");
    Picture *old = packs->pictures.items;
    old[0].pixels[0] ^= 1;
    old[1].pixels[0] ^= 1;
    old[1].stamp++;
    Pictures fresh = pictures_load(packs->registry, &packs->pictures, &report);
    assert_int_equal(fresh.items[0].pixels[0], old[0].pixels[0]);
    assert_int_equal(fresh.items[1].pixels[0], old[1].pixels[0] ^ 1);
    pictures_free(&fresh);
    packs_free(packs);
    report_free(&report);
    mixer_close(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_figures_that_are_there_are_remembered),
        cmocka_unit_test(a_picture_is_decoded_again_only_if_its_file_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
