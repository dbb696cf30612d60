#include "audio/files.h"

enum { READ_FRAMES = 1024 };

static void append(Samples *samples, const void *data, size_t frames) {
    size_t before = samples->count;
    if (frames > 0) {
        array_resize(samples, before + 2 * frames);
        memcpy(samples->items + before, data, frames * FRAME_BYTES);
    }
}

Samples samples_load(const char *path) {
    Samples samples = {0};
    Decoder *decoder = decoder_open_high_rate_ogg(path);
    if (decoder) {
        int16_t block[2 * READ_FRAMES];
        for (size_t frames; (frames = decoder_read(decoder, block, READ_FRAMES, false)) > 0;)
            append(&samples, block, frames);
        decoder_close(decoder);
    } else {
        Mix_Chunk *chunk = Mix_LoadWAV(path);
        if (!chunk)
            return samples;
        append(&samples, chunk->abuf, chunk->alen / FRAME_BYTES);
        Mix_FreeChunk(chunk);
    }
    if (samples.count == 0)
        SDL_SetError("it has no samples");
    return samples;
}

Track track_open(const char *path) {
    Track track = {.decoder = decoder_open_high_rate_ogg(path)};
    if (!track.decoder)
        track.music = Mix_LoadMUS(path);
    if (!track.decoder && !track.music)
        track.decoder = decoder_open_wav(path);
    return track;
}

void track_close(Track *track) {
    Mix_FreeMusic(track->music);
    decoder_close(track->decoder);
    *track = (Track){0};
}
