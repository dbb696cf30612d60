#include "audio/mixer.h"

#include "content/assets.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <sys/stat.h>

enum { RATE = 44100, BUFFER_FRAMES = 512, CHANNELS = 32, ECHO_LIMIT = 2 };

#define FADE_SECONDS 0.4

/* Leaves room for several sounds at once. */
#define HEADROOM 0.8

struct Mixer {
    bool open;
    Random random;
    Mix_Music *music;
    char *music_path;
    struct timespec music_changed;
    double music_level;
};

struct SoundBank {
    const Kind *kind;
    ARRAY(Mix_Chunk *) voices; /* by reference id */

    /* SDL_mixer cannot bend pitch, so a channel plays a resampled copy, which goes when it ends. */
    Mix_Chunk bent[CHANNELS];
};

static bool open_device(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    if (Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

Mixer *mixer_open(bool silent) {
    Mixer *mixer = memory_zeroed(1, sizeof *mixer);
    mixer->open = !silent && open_device();
    if (!mixer->open) {
        /* Not by the environment, which the games that the launcher starts would inherit. */
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        mixer->open = open_device();
    }
    if (mixer->open)
        Mix_AllocateChannels(CHANNELS);
    return mixer;
}

static void stop_music(Mixer *mixer) {
    Mix_FreeMusic(mixer->music);
    free(mixer->music_path);
    mixer->music = NULL;
    mixer->music_path = NULL;
}

void mixer_close(Mixer *mixer) {
    if (mixer && mixer->open) {
        stop_music(mixer);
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

SoundBank *bank_load(const Mixer *mixer, const Registry *registry, Report *report) {
    SoundBank *bank = memory_zeroed(1, sizeof *bank);
    bank->kind = registry_kind(registry, "sound");
    if (!mixer->open)
        return bank;
    array_each (definition, &bank->kind->enabled) {
        const Reference *file = ((const Sound *)(*definition)->reference.data)->file;
        Mix_Chunk *voice = file ? Mix_LoadWAV(asset_path(file)) : NULL;
        if (file && !voice)
            report_broken(report, file);
        array_push(&bank->voices, voice);
    }
    array_each (definition, &registry_kind(registry, "music")->enabled) {
        const Reference *file = ((const Music *)(*definition)->reference.data)->file;
        Mix_Music *music = file ? Mix_LoadMUS(asset_path(file)) : NULL;
        if (file && !music)
            report_broken(report, file);
        Mix_FreeMusic(music);
    }
    return bank;
}

static void drop_copy(SoundBank *bank, int channel) {
    Mix_Chunk *copy = &bank->bent[channel];
    if (copy->abuf && Mix_GetChunk(channel) == copy)
        Mix_HaltChannel(channel);
    free(copy->abuf);
    copy->abuf = NULL;
}

void bank_free(SoundBank *bank) {
    if (!bank)
        return;
    for (int channel = 0; channel < CHANNELS; channel++)
        drop_copy(bank, channel);
    array_each (voice, &bank->voices)
        Mix_FreeChunk(*voice);
    array_free(&bank->voices);
    free(bank);
}

/* Places in the original are counted in 65,536ths of a frame. */
static Mix_Chunk resample(const Mix_Chunk *original, double pitch) {
    const int16_t *from = (const int16_t *)original->abuf;
    uint64_t frames = original->alen / 4, stride = (uint64_t)(pitch * 65536);
    size_t count = frames > 1 ? ((frames - 2) << 16) / stride : 0;
    int16_t *to = memory_zeroed(count + 1, 4);
    for (size_t frame = 0; frame < count; frame++) {
        uint64_t place = frame * stride;
        const int16_t *near = from + (place >> 16) * 2;
        for (size_t side = 0; side < 2; side++)
            to[2 * frame + side] = (int16_t)(near[side] + (near[side + 2] - near[side]) *
                                                              (int64_t)(place % 65536) / 65536);
    }
    return (Mix_Chunk){
        .abuf = (Uint8 *)to, .alen = (Uint32)(count + 1) * 4, .volume = MIX_MAX_VOLUME};
}

static void play(Mixer *mixer, SoundBank *bank, const Cue *cue, Box view, double volume) {
    Mix_Chunk *voice = bank->voices.items[cue->what->id];
    const Sound *sound = cue->what->data;
    double pan = 0;
    if (cue->placed) {
        double dx = cue->at.x - (view.low.x + view.high.x) / 2;
        double dy = cue->at.y - (view.low.y + view.high.y) / 2;
        pan = 0.75 * clamp(2 * dx / (view.high.x - view.low.x), -1, 1);
        volume *= clamp(2 * (1 - sqrt(dx * dx + dy * dy) / sound->range), 0, 1);
    }
    int channel = Mix_GroupAvailable(-1);
    if (volume <= 0 || channel < 0 || !voice)
        return;
    double pitch = sound->pitch * (1 + sound->pitch_spread * random_between(&mixer->random, -1, 1));
    if (pitch != 1) {
        drop_copy(bank, channel);
        bank->bent[channel] = resample(voice, pitch);
        voice = &bank->bent[channel];
    }
    Mix_Volume(channel, (int)(volume * sound->volume * HEADROOM * MIX_MAX_VOLUME));
    Mix_SetPanning(channel, (Uint8)(255 * lesser(1, 1 - pan)), (Uint8)(255 * lesser(1, 1 + pan)));
    Mix_PlayChannel(channel, voice, 0);
}

void mixer_play(Mixer *mixer, SoundBank *bank, const World *world, Box view, double volume) {
    for (int channel = 0; channel < CHANNELS; channel++)
        if (bank->bent[channel].abuf && !Mix_Playing(channel))
            drop_copy(bank, channel);
    uint8_t *started = memory_zeroed(bank->voices.count, 1);
    array_each (cue, &world->cues) {
        if (!mixer->open || definition_of(cue->what)->kind != bank->kind)
            continue;

        /* Many copies of a sound at the same instant would only add up to clipping. */
        int playing = Mix_Playing(-1);
        if (started[cue->what->id] < ECHO_LIMIT)
            play(mixer, bank, cue, view, volume);
        if (Mix_Playing(-1) > playing)
            started[cue->what->id]++;
    }
    free(started);
}

static struct timespec last_change(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? file.st_ctim : (struct timespec){0};
}

void mixer_refresh(Mixer *mixer) {
    struct timespec changed = last_change(mixer->music_path ? mixer->music_path : "");
    if (mixer->music && (changed.tv_sec != mixer->music_changed.tv_sec ||
                         changed.tv_nsec != mixer->music_changed.tv_nsec)) {
        stop_music(mixer);
        mixer->music_level = 0;
    }
}

void mixer_follow(Mixer *mixer, Soundtrack soundtrack, double volume, double seconds) {
    if (!mixer->open)
        return;
    const Music *music = soundtrack.music ? soundtrack.music->data : NULL;
    const char *path = music ? asset_path(music->file) : "";
    bool current = mixer->music_path && strcmp(mixer->music_path, path) == 0;
    double target = current && music ? music->volume * soundtrack.volume : 0;
    double step = seconds / FADE_SECONDS;
    mixer->music_level = clamp(target, mixer->music_level - step, mixer->music_level + step);
    Mix_VolumeMusic((int)(mixer->music_level * volume * MIX_MAX_VOLUME));
    if (current || mixer->music_level > 0)
        return;
    stop_music(mixer);
    mixer->music_path = memory_string(path);
    mixer->music_changed = last_change(path);
    mixer->music = music ? Mix_LoadMUS(path) : NULL;
    if (mixer->music)
        Mix_PlayMusic(mixer->music, -1);
}
