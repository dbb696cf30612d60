#include "audio/files.h"

#include "content/pack_files.h"

enum { READ_FRAMES = 1024 };

static void append(Samples *samples, const void *data, size_t frames) {
    size_t before = samples->count;
    if (frames > 0) {
        array_resize(samples, before + 2 * frames);
        memcpy(samples->items + before, data, frames * FRAME_BYTES);
    }
}

static bool read_file(const char *path, Bytes *file) {
    Error why;
    bool read = pack_file_read(path, PACK_FILE_LIMIT_MB, file, &why) &&
                (file->count || error_set(&why, "the file is empty"));
    if (!read)
        SDL_SetError("%s", why.text);
    return read;
}

static SDL_RWops *stream_of(const Bytes *file) {
    return SDL_RWFromConstMem(file->items, (int)file->count);
}

static Samples decode(const Bytes *file) {
    Samples samples = {0};
    Decoder *decoder = decoder_open_ogg(file, SAFE_OGG_RATE);
    if (decoder) {
        int16_t block[2 * READ_FRAMES];
        for (size_t frames; (frames = decoder_read(decoder, block, READ_FRAMES, false)) > 0;)
            append(&samples, block, frames);
        decoder_close(decoder);
    } else {
        /* Asked to close the stream, SDL_mixer leaks it if it cannot tell the format. */
        SDL_RWops *stream = stream_of(file);
        Mix_Chunk *chunk = Mix_LoadWAV_RW(stream, false);
        SDL_RWclose(stream);
        if (!chunk)
            return samples;
        append(&samples, chunk->abuf, chunk->alen / FRAME_BYTES);
        Mix_FreeChunk(chunk);
    }
    if (samples.count == 0)
        SDL_SetError("it has no samples");
    return samples;
}

Samples samples_load(const char *path) {
    Bytes file = {0};
    Samples samples = read_file(path, &file) ? decode(&file) : (Samples){0};
    array_free(&file);
    return samples;
}

Track track_open(const char *path) {
    Track track = {0};
    if (!read_file(path, &track.file))
        return track;
    track.decoder = decoder_open_ogg(&track.file, SAFE_OGG_RATE);

    /* An MP3 file need not start with any signature, so only its name tells its format. */
    if (!track.decoder)
        track.music = Mix_LoadMUSType_RW(
            stream_of(&track.file), path_has_extension(path, ".mp3") ? MUS_MP3 : MUS_NONE, true);
    if (!track.decoder && !track.music)
        track.decoder = decoder_open_wav(&track.file);
    return track;
}

Track track_open_decoded(const char *path) {
    Track track = {0};
    if (!read_file(path, &track.file))
        return track;
    track.decoder = decoder_open_ogg(&track.file, 0);
    if (!track.decoder) {
        Samples samples = decode(&track.file);
        track.decoder = decoder_open_samples(samples.items, samples.count / 2);
        array_free(&samples);
    }
    return track;
}

void track_close(Track *track) {
    Mix_FreeMusic(track->music);
    decoder_close(track->decoder);
    array_free(&track->file);
    *track = (Track){0};
}
