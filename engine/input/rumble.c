#include "input/rumble.h"

#include "input/seats.h"

typedef struct {
    Common common;
    double low, high, seconds;
} Rumble;

static const Field FIELDS[] = {
    {FIELD(Rumble, low, FIELD_NUMBER), .initial = NUMBER(0.5), BETWEEN(0, 1),
     .doc = "The strength of the heavy, low-frequency motor, for thuds and blasts."},
    {FIELD(Rumble, high, FIELD_NUMBER), .initial = NUMBER(0.5), BETWEEN(0, 1),
     .doc = "The strength of the light, high-frequency motor, for clicks and buzzes."},
    {FIELD(Rumble, seconds, FIELD_NUMBER), .initial = NUMBER(0.15), BETWEEN(0.01, 10), .unit = "s",
     .doc = "How long the rumble lasts."},
};

static const KindSpec RUMBLE = {
    .name = "rumble",
    .doc = "A shake of a gamepad, for rumble.play.",
    .schema = {SCHEMA(Rumble, FIELDS)},
};

void rumble_register(Registry *registry) {
    registry_add_kind(registry, &RUMBLE);
}

void rumble_play(const Controls *controls, const World *world, double strength) {
    const Kind *kind = registry_kind(world->registry, RUMBLE.name);
    array_each (cue, &world->cues) {
        if (definition_of(cue->what)->kind != kind)
            continue;
        const Rumble *rumble = cue->what->data;
        const Gamepad *gamepad = seats_gamepad(controls, cue->player);
        if (gamepad && seats_scheme(controls, cue->player) == SCHEME_GAMEPAD)
            SDL_GameControllerRumble(
                gamepad->controller, (Uint16)(rumble->low * strength * UINT16_MAX),
                (Uint16)(rumble->high * strength * UINT16_MAX), (Uint32)(rumble->seconds * 1000));
    }
}
