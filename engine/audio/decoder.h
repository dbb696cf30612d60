/* Decodes the two kinds of file that SDL_mixer 2.6 gets wrong, to 16-bit stereo at SAMPLE_RATE.
 *
 * SDL_mixer treats an Ogg Vorbis file as ended when ten packets in a row give its resampler too
 * little data, which short packets do at rates above 48 kHz. It also refuses ADPCM WAV as music. */
#pragma once

#include "base/bytes.h"

enum { SAMPLE_RATE = 44100, FRAME_BYTES = 4 };

typedef struct Decoder Decoder;

/* NULL unless the file is Ogg Vorbis at over 48 kHz. It is decoded as it is read, so its bytes must
 * outlive the decoder. */
Decoder *decoder_open_high_rate_ogg(const Bytes *file);

/* NULL unless the file is a WAV that SDL can load. The whole file is decoded into memory. */
Decoder *decoder_open_wav(const Bytes *file);

/* Returns the number of frames written, which is less than `frames` only at the end of the file. */
size_t decoder_read(Decoder *decoder, int16_t *samples, size_t frames, bool loop);

void decoder_close(Decoder *decoder);
