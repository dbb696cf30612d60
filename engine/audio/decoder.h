/* Decodes the two kinds of file that SDL_mixer 2.6 gets wrong, and the second tune of a crossfade,
 * to 16-bit stereo at SAMPLE_RATE.
 *
 * SDL_mixer treats an Ogg Vorbis file as ended when ten packets in a row give its resampler too
 * little data, which short packets do at rates above 48 kHz. It also refuses ADPCM WAV as music. */
#pragma once

#include "base/bytes.h"

enum { SAMPLE_RATE = 44100, SAFE_OGG_RATE = 48000, FRAME_BYTES = 4 };

typedef struct Decoder Decoder;

/* NULL unless the file is Ogg Vorbis at over this rate. It is decoded as it is read, so its bytes
 * must outlive the decoder. */
Decoder *decoder_open_ogg(const Bytes *file, long over_rate);

/* NULL unless the file is a WAV that SDL can load. The whole file is decoded into memory. */
Decoder *decoder_open_wav(const Bytes *file);

/* Plays a copy of samples that are already decoded. */
Decoder *decoder_open_samples(const int16_t *samples, size_t frames);

/* Returns the number of frames written, which is less than `frames` only at the end of the file. */
size_t decoder_read(Decoder *decoder, int16_t *samples, size_t frames, bool loop);

void decoder_close(Decoder *decoder);
