/* Plays music, and fades from one tune to the next. There are two decks: one for the current tune,
 * and one for the tune before it, while that fades out. Needs an open device. */
#pragma once

#include "audio/files.h"
#include "audio/sounds.h"
#include "platform/thread.h"

typedef struct {
    char *path;     /* NULL if the deck is empty */
    uint64_t stamp; /* of its file, as it was read */
    Track track;
    double presence; /* how far it has faded in, from 0 to 1 */
    double volume;   /* the music's own, times the soundtrack's */

    /* For a track with a decoder: the gain at the end of the last buffer, and at that of the next.
     */
    float gain, next_gain;
} Deck;

/* Starts zeroed, but for its lock. */
typedef struct {
    Deck current, previous;
    OsMonitor *lock; /* held by the audio thread while it mixes */
} MusicPlayer;

/* Call each frame. `volume` is the player's setting, and `seconds` the time since the last call. */
void music_update(MusicPlayer *player, Soundtrack soundtrack, double volume, double seconds);

/* Starts the current tune again if its file has changed. */
void music_reload(MusicPlayer *player);
void music_stop(MusicPlayer *player);

/* Adds the tunes that SDL_mixer is not playing itself. The caller holds the lock. */
void music_mix(MusicPlayer *player, int16_t *stream, size_t frames);
