#include "audio/music.h"

#include "base/maths.h"
#include "content/assets.h"
#include "content/pack_files.h"

enum { MIX_FRAMES = 512 };

/* How long a change of volume from silent to full takes. */
#define VOLUME_SECONDS 0.4

/* Closing a track takes SDL_mixer's lock, which the audio thread takes before ours. So a track is
 * closed only after ours has been released. */
static void replace(MusicPlayer *player, Deck *deck, Deck fresh) {
    os_monitor_lock(player->lock);
    Deck old = *deck;
    *deck = fresh;
    os_monitor_unlock(player->lock);
    track_close(&old.track);
    free(old.path);
}

static void swap_decks(MusicPlayer *player) {
    os_monitor_lock(player->lock);
    Deck current = player->current;
    player->current = player->previous;
    player->previous = current;
    os_monitor_unlock(player->lock);
}

/* SDL_mixer plays one track at a time, so a second is decoded here. */
static void start(MusicPlayer *player, const char *path, double volume) {
    Track track = player->previous.track.music ? track_open_decoded(path) : track_open(path);
    replace(player, &player->current,
            (Deck){memory_string(path), pack_file_stamp(path), track, .volume = volume});
    if (track.music) {
        Mix_VolumeMusic(0);
        Mix_PlayMusic(track.music, -1);
    }
}

/* `path` is NULL for silence. */
static bool holds(const Deck *deck, const char *path) {
    return deck->path && path ? strcmp(deck->path, path) == 0 : deck->path == path;
}

/* A tune that is wanted again while it fades out goes on from where it is. Of two that are both
 * unwanted, the quieter stops at once. */
static void retire_current(MusicPlayer *player, const char *wanted) {
    bool returns = wanted && holds(&player->previous, wanted);
    if (returns || player->current.presence >= player->previous.presence)
        swap_decks(player);
    if (!returns)
        replace(player, &player->current, (Deck){0});
}

/* Along a sine, two tunes that cross keep the same power between them. */
static void set_gain(MusicPlayer *player, Deck *deck, double volume) {
    double gain = maths_sin(deck->presence * MATHS_PI / 2) * deck->volume * volume;
    if (deck->track.music)
        Mix_VolumeMusic((int)(gain * MIX_MAX_VOLUME + 0.5));
    os_monitor_lock(player->lock);
    deck->next_gain = (float)gain;
    os_monitor_unlock(player->lock);
}

void music_update(MusicPlayer *player, Soundtrack soundtrack, double volume, double seconds) {
    const Music *music = soundtrack.music ? soundtrack.music->data : NULL;
    const char *path = music ? asset_path(music->file) : NULL;
    double wanted_volume = music ? music->volume * soundtrack.volume : 0;
    double step = soundtrack.fade > 0 ? seconds / soundtrack.fade : 1;
    Deck *current = &player->current, *previous = &player->previous;
    if (!holds(current, path) && (current->path || holds(previous, path)))
        retire_current(player, path);

    previous->presence = max_double(previous->presence - step, 0);
    if (previous->path && previous->presence == 0)
        replace(player, previous, (Deck){0});
    if (path && !current->path && (soundtrack.crossfade || !previous->path))
        start(player, path, wanted_volume);
    if (current->path) {
        double most = seconds / VOLUME_SECONDS;
        current->presence = min_double(current->presence + step, 1);
        current->volume = clamp(wanted_volume, current->volume - most, current->volume + most);
    }
    set_gain(player, previous, volume);
    set_gain(player, current, volume);
}

void music_reload(MusicPlayer *player) {
    if (player->current.path && pack_file_stamp(player->current.path) != player->current.stamp)
        replace(player, &player->current, (Deck){0});
}

void music_stop(MusicPlayer *player) {
    replace(player, &player->current, (Deck){0});
    replace(player, &player->previous, (Deck){0});
}

/* The gain ramps across the buffer, as a step would click. */
static void mix_deck(Deck *deck, int16_t *stream, size_t frames) {
    float step = (deck->next_gain - deck->gain) / (float)frames;
    for (size_t done = 0; deck->track.decoder && done < frames; done += MIX_FRAMES) {
        int16_t samples[2 * MIX_FRAMES], *sums = stream + 2 * done;
        size_t count =
            decoder_read(deck->track.decoder, samples, SDL_min(frames - done, MIX_FRAMES), true);
        for (size_t i = 0; i < 2 * count; i++) {
            deck->gain += step / 2;
            sums[i] =
                (int16_t)clamp(sums[i] + (double)deck->gain * samples[i], INT16_MIN, INT16_MAX);
        }
    }
    deck->gain = deck->next_gain;
}

void music_mix(MusicPlayer *player, int16_t *stream, size_t frames) {
    mix_deck(&player->current, stream, frames);
    mix_deck(&player->previous, stream, frames);
}
