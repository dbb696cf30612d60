#include "audio/sounds.h"

static const Field SOUND_FIELDS[] = {
    {FIELD(Sound, file, FIELD_REFERENCE), .kind = "audio", .required = true,
     .doc = "The audio file: WAV, OGG, FLAC or MP3."},
    {FIELD(Sound, volume, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1),
     .doc = "The sound's volume; 1 is as recorded."},
    {FIELD(Sound, pitch, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.25, 4),
     .doc = "Multiplies the playback speed: 2 is an octave higher, and half as long."},
    {FIELD(Sound, pitch_spread, FIELD_NUMBER), .initial = NUMBER(0.04), BETWEEN(0, 0.5),
     .doc = "The fraction by which the pitch varies at random, up or down, each time the sound "
            "plays."},
    {FIELD(Sound, range, FIELD_NUMBER), .initial = NUMBER(30), AT_LEAST(1), .unit = "tiles",
     .doc = "The distance from the centre of the view at which the sound can no longer be heard."},
};

static const Field MUSIC_FIELDS[] = {
    {FIELD(Music, file, FIELD_REFERENCE), .kind = "audio", .required = true,
     .doc = "The audio file: WAV, OGG, FLAC or MP3."},
    {FIELD(Music, volume, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1),
     .doc = "The music's volume; 1 is as recorded."},
};

static const Field SOUNDTRACK_FIELDS[] = {
    {FIELD(Soundtrack, music, FIELD_REFERENCE), .kind = "music",
     .doc = "The music to play. On a change, the old music fades out and the new fades in."},
    {FIELD(Soundtrack, volume, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1),
     .doc = "Multiplies the music's own volume."},
    {FIELD(Soundtrack, fade, FIELD_NUMBER), .initial = NUMBER(DEFAULT_FADE_SECONDS),
     BETWEEN(0, 600), .unit = "s",
     .doc = "How long a tune takes to fade out, and how long the next takes to fade in."},
    {FIELD(Soundtrack, crossfade, FIELD_BOOLEAN),
     .doc = "Whether the new tune fades in while the old one fades out, instead of after it."},
};

static const KindSpec KINDS[] = {
    {.name = "sound", .doc = "A sound for sound.play.", .schema = {SCHEMA(Sound, SOUND_FIELDS)}},
    {.name = "music",
     .doc = "A music track, which loops.",
     .schema = {SCHEMA(Music, MUSIC_FIELDS)}},
};

static const ComponentSpec SOUNDTRACK = {"soundtrack", "On world.root: the music that plays.",
                                         .schema = {SCHEMA(Soundtrack, SOUNDTRACK_FIELDS)}};

void sounds_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(KINDS); i++)
        registry_add_kind(registry, &KINDS[i]);
    component_define(registry, &SOUNDTRACK);
}

Soundtrack soundtrack_of(const World *world) {
    const Soundtrack *found =
        ecs_get(&world->ecs, ROOT_ENTITY, component_named(world->registry, SOUNDTRACK.name)->id);
    return found ? *found : (Soundtrack){.fade = DEFAULT_FADE_SECONDS};
}
