#include "audio/mixer.h"

#include "audio/music.h"
#include "audio/voices.h"
#include "content/assets.h"
#include "platform/page.h"
#include "platform/process.h"
#include "platform/thread.h"

#include <SDL.h>
#include <math.h>

/* A page mixes its sound on the thread that runs the game, so its buffer must outlast a frame. */
enum { BUFFER_FRAMES = 512, PAGE_BUFFER_FRAMES = 2048 };

enum { SAME_SOUND_LIMIT = 2 };

/* Leaves room for a sound over the music, before the limiter has to turn both down. */
#define HEADROOM 0.8

struct Mixer {
    bool open;
    Random random;
    MusicPlayer music;
};

struct SoundBank {
    const Kind *kind;
    ARRAY(Samples) files; /* by the audio file's reference id; empty unless a sound uses it */
};

/* SDL_mixer has one device for the whole process, and so there is one set of voices. */
static Voices voices;
static OsMonitor *voices_lock; /* made when a mixer is first opened */

/* On the audio thread, after the music that SDL_mixer plays itself. */
static void mix(void *context, Uint8 *stream, int size) {
    Mixer *mixer = context;
    os_monitor_lock(voices_lock);
    music_mix(&mixer->music, (int16_t *)stream, (size_t)size / FRAME_BYTES);
    voices_mix(&voices, (int16_t *)stream, (size_t)size / FRAME_BYTES);
    os_monitor_unlock(voices_lock);
}

static bool open_device(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    int frames = os_page_exists() ? PAGE_BUFFER_FRAMES : BUFFER_FRAMES;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, frames, NULL, 0) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

/* Restores the environment afterwards, since games that the launcher starts inherit it. */
static bool open_silent_device(void) {
    static const char NAME[] = "SDL_AUDIODRIVER";
    const char *given = getenv(NAME);
    char *chosen = given ? memory_string(given) : NULL;
    os_set_environment(NAME, "dummy");
    bool opened = open_device();
    os_set_environment(NAME, chosen);
    free(chosen);
    return opened;
}

Mixer *mixer_open(bool silent) {
    Mixer *mixer = memory_zeroed(1, sizeof *mixer);
    if (!voices_lock)
        voices_lock = memory_checked(os_monitor_new());
    mixer->music.lock = voices_lock;
    mixer->open = (!silent && open_device()) || open_silent_device();
    if (mixer->open)
        Mix_SetPostMix(mix, mixer);
    return mixer;
}

void mixer_close(Mixer *mixer) {
    if (mixer && mixer->open) {
        Mix_SetPostMix(NULL, NULL);
        music_stop(&mixer->music);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(mixer);
}

static void report_broken(Report *report, const Reference *file) {
    report_add(report, "%s: cannot read this sound (%s); export it again as WAV or OGG",
               asset_file(file), Mix_GetError());
}

static void load_sounds(SoundBank *bank, Report *report) {
    bool *tried = memory_zeroed(bank->files.count + 1, sizeof *tried);
    array_each (definition, &bank->kind->enabled) {
        const Reference *file = ((const Sound *)(*definition)->reference.data)->file;
        if (!file || tried[file->id])
            continue;
        tried[file->id] = true;
        bank->files.items[file->id] = samples_load(asset_path(file));
        if (bank->files.items[file->id].count == 0)
            report_broken(report, file);
    }
    free(tried);
}

static void check_music(const Registry *registry, Report *report) {
    array_each (definition, &registry_kind(registry, "music")->enabled) {
        const Reference *file = ((const Music *)(*definition)->reference.data)->file;
        Track track = file ? track_open(asset_path(file)) : (Track){0};
        if (file && !track.music && !track.decoder)
            report_broken(report, file);
        track_close(&track);
    }
}

SoundBank *bank_load(const Mixer *mixer, const Registry *registry, Report *report) {
    SoundBank *bank = memory_zeroed(1, sizeof *bank);
    bank->kind = registry_kind(registry, "sound");
    while (bank->files.count < registry_kind(registry, "audio")->enabled.count)
        array_push(&bank->files, (Samples){0});
    if (mixer->open) {
        load_sounds(bank, report);
        check_music(registry, report);
    }
    return bank;
}

void bank_free(SoundBank *bank) {
    if (!bank)
        return;
    array_each (samples, &bank->files) {
        os_monitor_lock(voices_lock);
        voices_stop(&voices, samples->items);
        os_monitor_unlock(voices_lock);
        array_free(samples);
    }
    array_free(&bank->files);
    free(bank);
}

/* Returns false if the sound is too far away to hear, or no voice is free. */
static bool play(Mixer *mixer, SoundBank *bank, const Cue *cue, Box view, double volume) {
    const Sound *sound = cue->what->data;
    double pan = 0;
    if (cue->placed) {
        double dx = cue->at.x - (view.low.x + view.high.x) / 2;
        double dy = cue->at.y - (view.low.y + view.high.y) / 2;
        pan = 0.75 * clamp(2 * dx / (view.high.x - view.low.x), -1, 1);
        volume *= clamp(2 * (1 - sqrt(dx * dx + dy * dy) / sound->range), 0, 1);
    }
    if (volume <= 0)
        return false;
    const Samples *samples = &bank->files.items[sound->file->id];
    double pitch = sound->pitch * (1 + sound->pitch_spread * random_between(&mixer->random, -1, 1));
    double gain = volume * sound->volume * HEADROOM;
    Voice voice = {
        samples->items, samples->count / 2, pitch,
        .gains = {(float)(gain * min_double(1, 1 - pan)), (float)(gain * min_double(1, 1 + pan))}};
    os_monitor_lock(voices_lock);
    bool started = voices_start(&voices, voice);
    os_monitor_unlock(voices_lock);
    return started;
}

void mixer_play(Mixer *mixer, SoundBank *bank, const World *world, Box view, double volume) {
    uint8_t *started = memory_zeroed(bank->kind->enabled.count + 1, 1);
    array_each (cue, &world->cues) {
        if (!mixer->open || definition_of(cue->what)->kind != bank->kind)
            continue;

        /* Many copies of a sound at the same instant would only use up the voices. */
        if (started[cue->what->id] < SAME_SOUND_LIMIT && play(mixer, bank, cue, view, volume))
            started[cue->what->id]++;
    }
    free(started);
}

void mixer_reload_music(Mixer *mixer) {
    music_reload(&mixer->music);
}

void mixer_update_music(Mixer *mixer, Soundtrack soundtrack, double volume, double seconds) {
    if (mixer->open)
        music_update(&mixer->music, soundtrack, volume, seconds);
}
