/* Plays a world's music, and the sounds that it queues as cues. With no audio device the mixer
 * works the same, but silently. */
#pragma once

#include "audio/sounds.h"

typedef struct Mixer Mixer;

/* The decoded sound files of one registry. */
typedef struct SoundBank SoundBank;

/* A silent mixer opens no real device, and still decodes files so that they can be checked. */
Mixer *mixer_open(bool silent);
void mixer_close(Mixer *mixer);

/* Needs an open mixer. Reports the files that it cannot decode. */
SoundBank *bank_load(const Mixer *mixer, const Registry *registry, Report *report);
void bank_free(SoundBank *bank);

/* Plays the sounds among the world's cues, panned by their position in `view`. */
void mixer_play(Mixer *mixer, SoundBank *bank, const World *world, Box view, double volume);

/* Starts the music again if its file has changed. */
void mixer_reload_music(Mixer *mixer);

/* Call each frame. Fades the music toward `soundtrack`. */
void mixer_update_music(Mixer *mixer, Soundtrack soundtrack, double volume, double seconds);
