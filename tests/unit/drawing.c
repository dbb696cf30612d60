/* The software renderer against the slow, exact one; and what a GPU is handed. */
#include "render/backend/sdl_batch.h"
#include "render/backend/software.h"
#include "render/text.h"
#include "support.h"
#include "tools/map/reference_raster.h"

enum { SIDE = 48, PICTURES = 3, PICTURE_SIDE = 16, AREA = SIDE * SIDE };

static uint8_t texels[PICTURES][4 * PICTURE_SIDE * PICTURE_SIDE];
static Images images;
static SDL_Surface *surface;
static SDL_Renderer *renderer;
static Atlas *atlas;

static int set_up(__attribute__((unused)) void **state) {
    Random random = random_seeded(1);
    for (int picture = 0; picture < PICTURES; picture++) {
        for (size_t i = 0; i < sizeof *texels; i++)
            texels[picture][i] = (uint8_t)clamp(roll(&random, -100, 355), 0, 255);
        array_push(&images, (Image){PICTURE_SIDE, PICTURE_SIDE, .pixels = texels[picture]});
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
    array_free(&images);
    return 0;
}

static DrawList list_on(Color ground) {
    DrawList list = {.images = &images, .screen = {SIDE, SIDE, 1, 1}};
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
        for (int i = 0; i < 6; i++) {
            Quad quad = any_quad(&random);
            quad.flash = (uint8_t)clamp(roll(&random, -400, 300), 0, 255);
            quad.additive = roll(&random, 0, 3) == 0;
            array_push(&list.quads, quad);
        }
        Pixel exact[AREA] = {0};
        raster_draw(&(Image){SIDE, SIDE, .pixels = (uint8_t *)exact}, &list, 1);
        canvas_draw(&canvas, &list);
        for (int i = 0; i < AREA; i++)
            expect(is_close(canvas.pixels.items[i], exact[i]), "seed %d, pixel %d", seed, i);
        array_free(&list.quads);
    }
    canvas_free(&canvas);
}

TEST(the_longest_stretch_ends_on_its_own_texel) {
    Canvas canvas = {0};
    for (int length = 29000; length < 36000; length += 500) {
        DrawList list = {.images = &images, .screen = {6000, 1, 1, 1}};
        draw_quad(&list, (Quad){.rect = rect_of(6000 - length, 0, length, 1),
                                .region = region_of(0, 0, 1, 1),
                                .color = COLOR_WHITE,
                                .source = SOURCE_IMAGE});
        canvas_draw(&canvas, &list);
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
    canvas_draw(&canvas, &list);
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

TEST(images_colours_and_letters_of_one_atlas_are_one_call) {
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
                     .mirrored = i % 2,
                     .flash = (uint8_t)(i % 3 ? 0 : 17 * i),
                     .additive = i % 5 == 1};
        draw_quad(&list, quad);
    }
    Batch batch = {0};
    Canvas canvas = {0};
    batch_draw(&batch, renderer, atlas, &list);
    SDL_RenderFlush(renderer);
    canvas_draw(&canvas, &list);
    for (int i = 0; i < AREA; i++)
        expect(is_close(canvas.pixels.items[i], ((const Pixel *)surface->pixels)[i]), "pixel %d",
               i);
    canvas_free(&canvas);
    batch_free(&batch);
    array_free(&list.quads);
}

/* At 8, 8 on black, by the canvas; and checked against the triangles. */
static void show_text(const char *text, Pixel shown[static AREA]) {
    DrawList list = list_on(0x000000ff);
    draw_text(&list, vec2(8, 8), text, 0, 1, COLOR_WHITE);
    Batch batch = {0};
    Canvas canvas = {0};
    batch_draw(&batch, renderer, atlas, &list);
    SDL_RenderFlush(renderer);
    canvas_draw(&canvas, &list);
    for (int i = 0; i < AREA; i++) {
        shown[i] = canvas.pixels.items[i];
        expect(is_close(shown[i], ((const Pixel *)surface->pixels)[i]), "%s, pixel %d", text, i);
    }
    canvas_free(&canvas);
    batch_free(&batch);
    array_free(&list.quads);
}

static bool look_alike(const char *a, const char *b) {
    Pixel first[AREA], second[AREA];
    show_text(a, first);
    show_text(b, second);
    return memcmp(first, second, sizeof first) == 0;
}

static SDL_Rect ink_of(const char *text) {
    Pixel shown[AREA];
    show_text(text, shown);
    SDL_Rect ink = {0};
    for (int i = 0; i < AREA; i++)
        if (shown[i] & 0xff)
            SDL_UnionRect(&ink, &(SDL_Rect){i % SIDE - 8, i / SIDE - 8, 1, 1}, &ink);
    return ink;
}

TEST(letters_of_many_alphabets_each_have_their_own_picture_and_width) {
    static const struct {
        const char *text;
        int width;
    } LETTERS[] = {{"", 0},    {"?", 8},   {"\ufffd", 8}, {"Ж", 8},  {"и", 8},
                   {"λ", 8},   {"–", 8},   {"—", 8},      {"→", 8},  {"s", 8},
                   {"ș", 8},   {"ê", 8},   {"ệ", 8},      {"q", 8},  {"q\u0301", 8},
                   {"中", 16}, {"文", 16}, {"한", 16},    {"①", 16}, {"😀", 16}};
    for (size_t i = 0; i < COUNT(LETTERS); i++) {
        const char *text = LETTERS[i].text;
        SDL_Rect ink = ink_of(text);
        expect(text_size(text).x == LETTERS[i].width, "%s is %g wide", text, text_size(text).x);
        expect(ink.x >= 0 && ink.x + ink.w <= LETTERS[i].width, "%s overflows", text);
        for (size_t other = 0; other < i; other++)
            expect(!look_alike(text, LETTERS[other].text), "%s and %s", text, LETTERS[other].text);
    }
    assert_int_equal(ink_of("中E").x + ink_of("中E").w, 16 + ink_of("E").x + ink_of("E").w);
}

TEST(both_fonts_share_a_baseline) {
    SDL_Rect latin = ink_of("E"), cyrillic = ink_of("Ж");
    assert_int_equal(latin.y + latin.h, cyrillic.y + cyrillic.h);
}

TEST(an_accent_with_no_composed_form_sits_just_over_its_letter) {
    enum { ACUTE_AND_GAP = 3 };
    assert_int_equal(ink_of("о\u0301").y, ink_of("о").y - ACUTE_AND_GAP);
    assert_int_equal(ink_of("Q\u0301").y, ink_of("Q").y - ACUTE_AND_GAP);
    assert_int_equal(ink_of("q\u0301\u0301").y, ink_of("q").y - 2 * ACUTE_AND_GAP);
}

TEST(accents_compose_invisible_characters_vanish_and_bad_ones_are_marked) {
    assert_true(look_alike("e\u0301x", "éx"));
    assert_true(look_alike("e\u0323\u0302", "ệ"));
    assert_true(look_alike("\u1112\u1161\u11ab", "한"));
    assert_true(look_alike("a\u200b\ufe0f\u00adb", "ab"));
    static const char *const BAD[] = {"\xff", "\xe4\xb8", "\xf7\xbf\xbf\xbf", "\U000f1234"};
    for (size_t i = 0; i < COUNT(BAD); i++)
        expect(look_alike(BAD[i], "\ufffd"), "case %zu", i);
    assert_int_equal(text_size("\xf7\xbf\xbf\xbf\u0301\xf7\xbf\xbf\xbf").x, 16);
}

TEST(text_is_cut_between_whole_letters) {
    TextStyle style = text_style(font_builtin());
    assert_int_equal(text_fit("a中b", 23, &style).bytes, 1);
    assert_int_equal(text_fit("a中b", 24, &style).bytes, strlen("a中"));
    assert_int_equal(text_fit("q\u0301q", 8, &style).bytes, strlen("q\u0301"));
    assert_int_equal(text_fit("ab\ncd", 99, &style).bytes, 2);
    assert_int_equal(text_fit("ab", -1, &style).bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_canvas_draws_what_the_exact_renderer_does),
        cmocka_unit_test(the_longest_stretch_ends_on_its_own_texel),
        cmocka_unit_test(light_falls_only_on_its_own_quads_and_a_clip_holds_back_the_rest),
        cmocka_unit_test(images_colours_and_letters_of_one_atlas_are_one_call),
        cmocka_unit_test(the_triangles_show_what_the_canvas_does),
        cmocka_unit_test(letters_of_many_alphabets_each_have_their_own_picture_and_width),
        cmocka_unit_test(both_fonts_share_a_baseline),
        cmocka_unit_test(an_accent_with_no_composed_form_sits_just_over_its_letter),
        cmocka_unit_test(accents_compose_invisible_characters_vanish_and_bad_ones_are_marked),
        cmocka_unit_test(text_is_cut_between_whole_letters),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
