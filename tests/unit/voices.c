/* The mix of sounds: exact while it is quiet, and turned down smoothly when it would clip. */
#include "audio/voices.h"
#include "support.h"

#include <math.h>

enum { FRAMES = 44100, DELAY = 2 * LIMITER_BLOCK };

static int16_t sound[2 * FRAMES], stream[2 * FRAMES];

/* In buffers of any length, as a device may ask for them. */
static void mix(Voices *voices, Random *random, size_t from, size_t to) {
    while (from < to) {
        size_t count = (size_t)min_double(random_between(random, 1, 700), (double)(to - from));
        voices_mix(voices, stream + 2 * from, count);
        from += count;
    }
}

static void fill(int16_t *samples, int16_t value) {
    for (size_t i = 0; i < COUNT(stream); i++)
        samples[i] = value;
}

TEST(a_quiet_mix_is_the_exact_sum_of_the_music_and_the_sounds) {
    Random random = random_seeded(1);
    Voices voices = {0};
    for (size_t i = 0; i < COUNT(sound); i++)
        sound[i] = (int16_t)(2 * (int)random_between(&random, -4000, 4000));
    fill(stream, 100);
    voices_start(&voices, (Voice){sound, 1000, 1, .gains = {1, 0.5F}});
    voices_start(&voices, (Voice){sound, 1000, 2, .gains = {1, 0}});
    mix(&voices, &random, 0, 2000);
    for (size_t i = 0; i < 2000 - DELAY; i++) {
        int left = 100 + (i < 1000 ? sound[2 * i] : 0) + (i < 500 ? sound[4 * i] : 0);
        int right = 100 + (i < 1000 ? sound[2 * i + 1] / 2 : 0);
        const int16_t *heard = stream + 2 * (i + DELAY);
        expect(heard[0] == left && heard[1] == right, "frame %zu", i);
    }
}

/* Every input is positive, so a sum that wrapped round would be negative. */
TEST(no_pile_of_sounds_passes_the_ceiling) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_seeded(seed);
        Voices voices = {0};
        for (size_t i = 0; i < COUNT(sound); i++)
            sound[i] = (int16_t)random_between(&random, 0, INT16_MAX);
        fill(stream, (int16_t)random_between(&random, 0, INT16_MAX));
        for (size_t at = 0; at < FRAMES; at += 441) {
            for (int i = (int)random_between(&random, -20, 10); i > 0; i--)
                voices_start(&voices, (Voice){sound, (size_t)random_between(&random, 1, 2000),
                                              random_between(&random, 0.25, 4), .gains = {1, 1}});
            mix(&voices, &random, at, at + 441);
        }
        int peak = 0;
        for (size_t i = 0; i < COUNT(stream); i++) {
            expect(stream[i] >= 0, "seed %d, sample %zu", (int)seed, i);
            peak = stream[i] > peak ? stream[i] : peak;
        }
        expect(peak <= LIMITER_CEILING && peak > LIMITER_CEILING - 500, "seed %d", (int)seed);
    }
}

TEST(a_loud_tone_keeps_its_shape_and_the_music_comes_back_after_it) {
    Random random = random_seeded(2);
    Voices voices = {0};
    for (size_t frame = 0; frame < FRAMES; frame++)
        sound[2 * frame] = (int16_t)(30000 * sin((double)frame / 12));
    for (size_t frame = 0; frame < FRAMES; frame++) {
        stream[2 * frame] = 0;
        stream[2 * frame + 1] = 9000;
    }
    for (int i = 0; i < 3; i++)
        voices_start(&voices, (Voice){sound, 10000, 1, .gains = {1, 0}});
    mix(&voices, &random, 0, FRAMES);
    for (size_t i = 0; i < 10000; i++) {
        double wanted = sound[2 * i] * (LIMITER_CEILING / 30000.0);
        expect(fabs(stream[2 * (i + DELAY)] - wanted) < LIMITER_CEILING / 100.0, "frame %zu", i);
    }
    assert_in_range(stream[2 * 5000 + 1], 3150, 3250);
    assert_int_equal(stream[2 * FRAMES - 1], 9000);
}

TEST(a_voice_is_free_again_once_it_ends_or_is_stopped) {
    Random random = random_seeded(3);
    Voices voices = {0};
    Voice brief = {sound, 10, 1, .gains = {0, 0}}, lasting = {sound + 2, 9000, 1, .gains = {0, 0}};
    for (int i = 0; i < VOICE_LIMIT; i++)
        assert_true(voices_start(&voices, i ? lasting : brief));
    assert_false(voices_start(&voices, lasting));
    mix(&voices, &random, 0, 11);
    assert_true(voices_start(&voices, lasting));
    assert_false(voices_start(&voices, lasting));
    voices_stop(&voices, lasting.samples);
    assert_true(voices_start(&voices, lasting));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quiet_mix_is_the_exact_sum_of_the_music_and_the_sounds),
        cmocka_unit_test(no_pile_of_sounds_passes_the_ceiling),
        cmocka_unit_test(a_loud_tone_keeps_its_shape_and_the_music_comes_back_after_it),
        cmocka_unit_test(a_voice_is_free_again_once_it_ends_or_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
