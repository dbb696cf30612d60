/* Fades between tunes. The test is the clock, and mixes by hand. */
#include "audio/music.h"

#include "base/file.h"
#include "content/assets.h"
#include "support.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>

enum { TUNES = 3, LEVEL = 10000, FRAMES = 4410, STEPS_A_SECOND = 20 };

static char folder[] = "music-XXXXXX";
static Arena arena;
static Reference tunes[TUNES];
static MusicPlayer player;

/* A WAV file that holds one level, so that a sample of the mix shows its gain. */
static void write_tune(const char *path) {
    const uint32_t format[] = {16, 0x20001, SAMPLE_RATE, SAMPLE_RATE * FRAME_BYTES, 0x100004};
    uint32_t size = FRAMES * FRAME_BYTES;
    Bytes file = {0};
    bytes_append(&file, "RIFF", 4);
    bytes_append(&file, &(uint32_t){size + 36}, 4);
    bytes_append(&file, "WAVEfmt ", 8);
    bytes_append(&file, format, sizeof format);
    bytes_append(&file, "data", 4);
    bytes_append(&file, &size, 4);
    for (int i = 0; i < 2 * FRAMES; i++)
        bytes_append(&file, &(int16_t){LEVEL}, 2);
    assert_true(file_replace(path, file.items, file.count, NULL));
    array_free(&file);
}

static const char *path_of(int tune) {
    return asset_path(((const Music *)tunes[tune].data)->file);
}

static int set_up(__attribute__((unused)) void **state) {
    setenv("SDL_AUDIODRIVER", "dummy", true);
    if (!mkdtemp(folder) || Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, 512, NULL, 0) != 0)
        return 1;
    for (int i = 0; i < TUNES; i++) {
        Value path = value_string(arena_format(&arena, "%s/%d.wav", folder, i));
        Asset asset = {.path = shared_value_in_arena(&arena, path)};
        Reference file = {.data = arena_copy(&arena, &asset, sizeof asset)};
        Music music = {.file = arena_copy(&arena, &file, sizeof file), .volume = 1};
        tunes[i].data = arena_copy(&arena, &music, sizeof music);
        write_tune(path.string);
    }
    player.lock = os_monitor_new();
    return 0;
}

static int tear_down(__attribute__((unused)) void **state) {
    music_stop(&player);
    Mix_CloseAudio();
    SDL_Quit();
    for (int i = 0; i < TUNES; i++)
        remove(path_of(i));
    arena_free(&arena);
    return remove(folder);
}

static void play(int tune, bool crossfade, double seconds) {
    Soundtrack soundtrack = {tune < 0 ? NULL : &tunes[tune], 1, 2, crossfade};
    for (long step = lround(seconds * STEPS_A_SECOND); step > 0; step--)
        music_update(&player, soundtrack, 1, 1.0 / STEPS_A_SECOND);
}

/* The gain of the tune that SDL_mixer plays, and that of those which the engine mixes. */
static void expect_gains(double streamed, double mixed) {
    int16_t stream[2 * 600] = {0};
    music_mix(&player, stream, COUNT(stream) / 2);
    int last = stream[COUNT(stream) - 1];
    double own = last / (double)LEVEL;
    double other = Mix_PlayingMusic() ? Mix_VolumeMusic(-1) / (double)MIX_MAX_VOLUME : 0;
    expect(fabs(other - streamed) < 0.05 && fabs(own - mixed) < 0.05, "%g and %g", other, own);
}

static void start_with_first_tune(void) {
    music_stop(&player);
    play(0, false, 3);
    expect_gains(1, 0);
}

TEST(a_tune_fades_out_before_the_next_fades_in) {
    start_with_first_tune();
    play(1, false, 1);
    expect_gains(sqrt(0.5), 0);
    assert_null(player.current.path);
    play(1, false, 1);
    expect_gains(0, 0);
    play(1, false, 1);
    expect_gains(sqrt(0.5), 0);
    assert_string_equal(player.current.path, path_of(1));
    play(-1, false, 1.1);
    assert_false(Mix_PlayingMusic());
}

TEST(a_crossfade_keeps_the_power_even_both_ways) {
    start_with_first_tune();
    play(1, true, 1);
    expect_gains(sqrt(0.5), sqrt(0.5));
    play(1, true, 1.1);
    expect_gains(0, 1);
    play(2, true, 0.5);
    expect_gains(sin(M_PI / 8), cos(M_PI / 8));
    play(2, true, 1.6);
    expect_gains(1, 0);
}

TEST(a_tune_that_is_wanted_again_goes_on_and_a_third_replaces_the_quieter) {
    start_with_first_tune();
    play(1, true, 0.5);
    play(0, true, 0.6);
    expect_gains(1, 0);
    play(1, true, 0.5);
    play(2, true, 0.5);
    expect_gains(sqrt(0.5), sin(M_PI / 8));
    assert_string_equal(player.previous.path, path_of(0));
    assert_string_equal(player.current.path, path_of(2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tune_fades_out_before_the_next_fades_in),
        cmocka_unit_test(a_crossfade_keeps_the_power_even_both_ways),
        cmocka_unit_test(a_tune_that_is_wanted_again_goes_on_and_a_third_replaces_the_quieter),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
