/* The software renderer against the slow, exact one; and what a GPU is handed. */
#include "render/batch.h"
#include "render/canvas.h"
#include "render/raster.h"
#include "support.h"

enum { SIDE = 48, PICTURES = 3, PICTURE_SIDE = 16, AREA = SIDE * SIDE };

static uint8_t texels[PICTURES][4 * PICTURE_SIDE * PICTURE_SIDE];
static Pictures pictures;
static SDL_Surface *surface;
static SDL_Renderer *renderer;
static Atlas *atlas;

static int set_up(__attribute__((unused)) void **state) {
    Random random = random_seeded(1);
    for (int picture = 0; picture < PICTURES; picture++) {
        for (size_t i = 0; i < sizeof *texels; i++)
            texels[picture][i] = (uint8_t)clamp(roll(&random, -100, 355), 0, 255);
        array_push(&pictures, (Picture){PICTURE_SIDE, PICTURE_SIDE, .pixels = texels[picture]});
    }
    surface = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_XBGR8888);
    renderer = SDL_CreateSoftwareRenderer(surface);
    atlas = atlas_new(renderer, FONT, &(Error){0});
    return !atlas;
}

static int tear_down(__attribute__((unused)) void **state) {
    atlas_free(atlas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    array_free(&pictures);
    return 0;
}

static DrawList list_on(Color ground) {
    DrawList list = {.pictures = &pictures, .screen = {SIDE, SIDE, 1, 1}};
    draw_rect(&list, rect_of(0, 0, SIDE, SIDE), ground);
    return list;
}

static Quad any_quad(Random *random) {
    Region region = region_of(roll(random, 0, 4), roll(random, 0, 4), 2 * roll(random, 0, 5) + 1,
                              2 * roll(random, 0, 5) + 1);
    Quad quad = {.region = region, .color = COLOR_WHITE, .source = SOURCE_IMAGE};
    quad.rect = rect_of(roll(random, -40, 200) / 4.0, roll(random, -40, 200) / 4.0,
                        roll(random, 0, 1) ? region.w : roll(random, 0, 40),
                        roll(random, 0, 1) ? region.h : roll(random, 0, 40));
    quad.index = (uint32_t)roll(random, 0, PICTURES - 1);
    quad.mirrored = roll(random, 0, 1);
    if (roll(random, 0, 1))
        quad.color = (Color)roll(random, 0, 0xffff) << 16 | (Color)roll(random, 0, 0xffff);
    if (roll(random, 0, 3) == 0)
        quad.angle = (float)random_between(random, -4, 4);
    if (roll(random, 0, 3) == 0)
        quad.source = SOURCE_COLOR;
    return quad;
}

static bool is_close(Pixel a, Pixel b) {
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > 3)
            return false;
    return true;
}

TEST(the_canvas_draws_what_the_exact_renderer_does) {
    Canvas canvas = {0};
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_seeded((uint64_t)seed);
        DrawList list = list_on(0x406080ff);
        for (int i = 0; i < 6; i++)
            array_push(&list.quads, any_quad(&random));
        Pixel exact[AREA] = {0};
        raster_draw(&(Picture){SIDE, SIDE, .pixels = (uint8_t *)exact}, &list, 1);
        canvas_draw(&canvas, atlas, &list);
        for (int i = 0; i < AREA; i++)
            expect(is_close(canvas.pixels.items[i], exact[i]), "seed %d, pixel %d", seed, i);
        array_free(&list.quads);
    }
    canvas_free(&canvas);
}

TEST(the_longest_stretch_ends_on_its_own_texel) {
    Canvas canvas = {0};
    for (int length = 29000; length < 36000; length += 500) {
        DrawList list = {.pictures = &pictures, .screen = {6000, 1, 1, 1}};
        draw_quad(&list, (Quad){.rect = rect_of(6000 - length, 0, length, 1),
                                .region = region_of(0, 0, 1, 1),
                                .color = COLOR_WHITE,
                                .source = SOURCE_IMAGE});
        canvas_draw(&canvas, atlas, &list);
        expect(canvas.pixels.items[5999] == canvas.pixels.items[0], "length %d", length);
        array_free(&list.quads);
    }
    canvas_free(&canvas);
}

TEST(light_falls_only_on_its_own_quads_and_a_clip_holds_back_the_rest) {
    DrawList list = list_on(0x0000ffff);
    draw_rect(&list, rect_of(0, 0, SIDE, 1), COLOR_WHITE);
    list.light = (LightMap){1, 2, rect_of(0, 0, SIDE, SIDE), .width = 2};
    array_push(&list.light.texels, 0xff0000);
    array_push(&list.light.texels, 0x00ff00);
    draw_quad(&list, (Quad){.rect = rect_of(0, 2, 1, 1), .source = SOURCE_CLIP});
    draw_rect(&list, rect_of(0, 0, SIDE, SIDE), COLOR_WHITE);
    Canvas canvas = {0};
    canvas_draw(&canvas, atlas, &list);
    static uint32_t shown[3 * SIDE][3 * SIDE];
    canvas_enlarge(&canvas, 3, shown, sizeof *shown);
    assert_int_equal(shown[2][0], 0xff0000);
    assert_int_equal(shown[2][3 * SIDE / 2], 0x7a8500);
    assert_int_equal(shown[2][3 * SIDE - 1], 0x00ff00);
    assert_int_equal(shown[3][0], 0x0000ff);
    assert_int_equal(shown[8][2], 0xffffff);
    assert_int_equal(shown[8][3], 0x0000ff);
    canvas_free(&canvas);
    array_free(&list.light.texels);
    array_free(&list.quads);
}

TEST(pictures_colours_and_letters_of_one_atlas_are_one_call) {
    Random random = random_seeded(1);
    DrawList list = list_on(0x406080ff);
    for (int i = 0; i < 200; i++)
        array_push(&list.quads, any_quad(&random));
    draw_text(&list, vec2(0, 0), "Loam", 0, 1, COLOR_WHITE);
    Batch batch = {0};
    assert_int_equal(batch_draw(&batch, renderer, atlas, &list), 1);
    batch_free(&batch);
    array_free(&list.quads);
}

TEST(the_triangles_show_what_the_canvas_does) {
    Random random = random_seeded(2);
    DrawList list = list_on(0x406080ff);
    for (int i = 0; i < 16; i++) {
        Quad quad = {.rect = rect_of(i % 4 * 12, 3 * (i - i % 4), 9, 7),
                     .region = region_of(i / 8, 2, 9, 7),
                     .index = (uint32_t)i / 3 % PICTURES,
                     .color = (Color)roll(&random, 0, 0xffffff) << 8 | 0xff,
                     .source = SOURCE_IMAGE,
                     .mirrored = i % 2};
        draw_quad(&list, quad);
    }
    Batch batch = {0};
    Canvas canvas = {0};
    batch_draw(&batch, renderer, atlas, &list);
    SDL_RenderFlush(renderer);
    canvas_draw(&canvas, atlas, &list);
    for (int i = 0; i < AREA; i++)
        expect(is_close(canvas.pixels.items[i], ((const Pixel *)surface->pixels)[i]), "pixel %d",
               i);
    canvas_free(&canvas);
    batch_free(&batch);
    array_free(&list.quads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_canvas_draws_what_the_exact_renderer_does),
        cmocka_unit_test(the_longest_stretch_ends_on_its_own_texel),
        cmocka_unit_test(light_falls_only_on_its_own_quads_and_a_clip_holds_back_the_rest),
        cmocka_unit_test(pictures_colours_and_letters_of_one_atlas_are_one_call),
        cmocka_unit_test(the_triangles_show_what_the_canvas_does),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
