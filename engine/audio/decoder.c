#include "audio/decoder.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <SDL.h>
#include <vorbis/vorbisfile.h>

/* SDL's resampler loses its fractional position at the end of each block. A 25th of a second is a
 * whole number of frames at SAMPLE_RATE and at all the usual rates, so nothing is lost. */
enum { BLOCKS_A_SECOND = 25, RATE_LIMIT = 768000 };

struct Decoder {
    SDL_AudioSpec format; /* of the file */
    SDL_AudioStream *converter;
    uint8_t *block;
    size_t block_size;
    bool ended;

    Uint8 *wav; /* NULL for an Ogg file */
    Uint32 wav_size, wav_offset;
    OggVorbis_File ogg;
};

/* Closes the decoder and gives NULL if its format cannot be converted. */
static Decoder *add_converter(Decoder *decoder) {
    const SDL_AudioSpec *format = &decoder->format;
    if (format->freq >= BLOCKS_A_SECOND && format->freq <= RATE_LIMIT)
        decoder->converter = SDL_NewAudioStream(format->format, format->channels, format->freq,
                                                AUDIO_S16SYS, 2, SAMPLE_RATE);
    if (!decoder->converter) {
        decoder_close(decoder);
        return NULL;
    }
    decoder->block_size = (size_t)(format->freq / BLOCKS_A_SECOND) * format->channels *
                          (SDL_AUDIO_BITSIZE(format->format) / 8);
    decoder->block = memory_zeroed(decoder->block_size, 1);
    return decoder;
}

static size_t read_ogg(void *data, size_t size, size_t count, void *source) {
    return SDL_RWread(source, data, size, count);
}

static int seek_ogg(void *source, ogg_int64_t offset, int whence) {
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static int close_ogg(void *source) {
    return SDL_RWclose(source);
}

static long tell_ogg(void *source) {
    return (long)SDL_RWtell(source);
}

Decoder *decoder_open_ogg(const Bytes *file, long over_rate) {
    SDL_RWops *source = SDL_RWFromConstMem(file->items, (int)file->count);
    if (!source)
        return NULL;

    /* This reads only the headers. Once it succeeds, `ogg` owns the source. */
    Decoder *decoder = memory_zeroed(1, sizeof *decoder);
    ov_callbacks callbacks = {read_ogg, seek_ogg, close_ogg, tell_ogg};
    if (ov_test_callbacks(source, &decoder->ogg, NULL, 0, callbacks) != 0) {
        SDL_RWclose(source);
        free(decoder);
        return NULL;
    }
    if (ov_info(&decoder->ogg, -1)->rate <= over_rate) {
        decoder_close(decoder);
        return NULL;
    }
    if (ov_test_open(&decoder->ogg) != 0) {
        SDL_RWclose(source); /* a failure here clears `ogg`, and hands the source back */
        free(decoder);
        return NULL;
    }
    const vorbis_info *info = ov_info(&decoder->ogg, 0);
    decoder->format = (SDL_AudioSpec){
        .freq = (int)info->rate, .format = AUDIO_S16LSB, .channels = (Uint8)info->channels};
    return add_converter(decoder);
}

Decoder *decoder_open_wav(const Bytes *file) {
    Decoder *decoder = memory_zeroed(1, sizeof *decoder);
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(file->items, (int)file->count), true, &decoder->format,
                       &decoder->wav, &decoder->wav_size) &&
        decoder->wav)
        return add_converter(decoder);
    free(decoder);
    return NULL;
}

Decoder *decoder_open_samples(const int16_t *samples, size_t frames) {
    if (!frames || frames > UINT32_MAX / FRAME_BYTES)
        return NULL;
    Decoder *decoder = memory_zeroed(1, sizeof *decoder);
    decoder->format = (SDL_AudioSpec){.freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 2};
    decoder->wav_size = (Uint32)(frames * FRAME_BYTES);
    decoder->wav =
        memcpy(memory_checked(SDL_malloc(decoder->wav_size)), samples, decoder->wav_size);
    return add_converter(decoder);
}

/* Returns 0 at the end. An Ogg file may chain several streams; reading stops at the first with a
 * different rate or channel count. */
static size_t read_source(Decoder *decoder, uint8_t *bytes, size_t size) {
    if (decoder->wav) {
        size = SDL_min(size, decoder->wav_size - decoder->wav_offset);
        memcpy(bytes, decoder->wav + decoder->wav_offset, size);
        decoder->wav_offset += (Uint32)size;
        return size;
    }
    long count;
    do
        count = ov_read(&decoder->ogg, (char *)bytes, (int)size, false, 2, true, NULL);
    while (count == OV_HOLE);
    const vorbis_info *info = ov_info(&decoder->ogg, -1);
    bool alike =
        info && info->rate == decoder->format.freq && info->channels == decoder->format.channels;
    return count > 0 && alike ? (size_t)count : 0;
}

static bool rewind_source(Decoder *decoder) {
    decoder->wav_offset = 0;
    return decoder->wav || ov_raw_seek(&decoder->ogg, 0) == 0;
}

static void convert_block(Decoder *decoder, bool loop) {
    size_t filled = 0;
    while (filled < decoder->block_size && !decoder->ended) {
        size_t count = read_source(decoder, decoder->block + filled, decoder->block_size - filled);
        if (count == 0 && loop && rewind_source(decoder))
            count = read_source(decoder, decoder->block + filled, decoder->block_size - filled);
        decoder->ended = count == 0;
        filled += count;
    }
    if (SDL_AudioStreamPut(decoder->converter, decoder->block, (int)filled) != 0)
        decoder->ended = true;
    if (decoder->ended)
        SDL_AudioStreamFlush(decoder->converter);
}

size_t decoder_read(Decoder *decoder, int16_t *samples, size_t frames, bool loop) {
    int size = (int)(frames * FRAME_BYTES);
    while (!decoder->ended && SDL_AudioStreamAvailable(decoder->converter) < size)
        convert_block(decoder, loop);
    int written = SDL_AudioStreamGet(decoder->converter, samples, size);
    return written > 0 ? (size_t)written / FRAME_BYTES : 0;
}

void decoder_close(Decoder *decoder) {
    if (!decoder)
        return;
    if (decoder->wav)
        SDL_FreeWAV(decoder->wav);
    else
        ov_clear(&decoder->ogg);
    SDL_FreeAudioStream(decoder->converter);
    free(decoder->block);
    free(decoder);
}
