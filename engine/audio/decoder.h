/* Decodes the two kinds of file that SDL_mixer 2.6 gets wrong, to 16-bit stereo at SAMPLE_RATE.
 *
 * It takes an Ogg Vorbis file to have ended when ten packets in a row give its resampler too little
 * to work on, which short packets do at rates above 48 kHz. And it refuses ADPCM WAV as music. */
#pragma once

#include "base/bytes.h"

enum { SAMPLE_RATE = 44100, FRAME_BYTES = 4 };

typedef struct Decoder Decoder;

/* NULL unless the file is Ogg Vorbis at over 48 kHz. It is decoded as it is read, so its bytes must
 * outlive the decoder. */
Decoder *decoder_open_high_rate_ogg(const Bytes *file);

/* NULL unless the file is a WAV that SDL can load. It is held whole. */
Decoder *decoder_open_wav(const Bytes *file);

/* Gives how many frames it wrote, which is fewer than asked only at the end of the file. */
size_t decoder_read(Decoder *decoder, int16_t *samples, size_t frames, bool loop);

void decoder_close(Decoder *decoder);
