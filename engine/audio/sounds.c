#include "audio/sounds.h"

static const Field SOUND_FIELDS[] = {
    {FIELD(Sound, file, FIELD_REFERENCE), .kind = "audio", .required = true,
     .doc = "WAV, OGG, FLAC or MP3."},
    {FIELD(Sound, volume, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1), .doc = "How loud."},
    {FIELD(Sound, pitch, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.25, 4),
     .doc = "Times the file's speed: 2 is an octave higher, and half as long."},
    {FIELD(Sound, pitch_spread, FIELD_NUMBER), .initial = NUMBER(0.04), BETWEEN(0, 0.5),
     .doc = "The share by which its pitch may be higher or lower each time."},
    {FIELD(Sound, range, FIELD_NUMBER), .initial = NUMBER(30), AT_LEAST(1), .unit = "tiles",
     .doc = "From the middle of the view to where it can no longer be heard."},
};

static const Field MUSIC_FIELDS[] = {
    {FIELD(Music, file, FIELD_REFERENCE), .kind = "audio", .required = true,
     .doc = "WAV, OGG, FLAC or MP3."},
    {FIELD(Music, volume, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1), .doc = "How loud."},
};

static const Field SOUNDTRACK_FIELDS[] = {
    {FIELD(Soundtrack, music, FIELD_REFERENCE), .kind = "music", .doc = "A change fades across."},
    {FIELD(Soundtrack, volume, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1),
     .doc = "Times the music's own."},
};

static const KindSpec KINDS[] = {
    {.name = "sound", .doc = "A sound for sound.play.", .schema = {SCHEMA(Sound, SOUND_FIELDS)}},
    {.name = "music", .doc = "A tune that loops.", .schema = {SCHEMA(Music, MUSIC_FIELDS)}},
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
    return found ? *found : (Soundtrack){0};
}
