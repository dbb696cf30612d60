#include "behaviours/fade.h"

static const Field FIELDS[] = {
    {FIELD(Fade, amount, FIELD_NUMBER), BETWEEN(0, 1),
     .doc = "How much of the world the colour hides."},
    {FIELD(Fade, color, FIELD_COLOR), .initial = STRING("#000000"), .doc = "The colour."},
};

static const ComponentSpec COMPONENT = {
    "fade", "On world.root: covers the world, but not the HUDs or the screens, with a colour.",
    .schema = {SCHEMA(Fade, FIELDS)}};

void fade_register(Registry *registry) {
    component_define(registry, &COMPONENT);
}
