#include "physics/components.h"

static const Field SIZE[] = {
    {FIELD(Size, w, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.001, 1e6), .unit = "tiles",
     .doc = "The width of the collision box."},
    {FIELD(Size, h, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.001, 1e6), .unit = "tiles",
     .doc = "The height of the collision box."},
};

static const Field VELOCITY[] = {
    {FIELD(Velocity, x, FIELD_NUMBER), .unit = "tiles/s",
     .doc = "Horizontal velocity; positive is right."},
    {FIELD(Velocity, y, FIELD_NUMBER), .unit = "tiles/s",
     .doc = "Vertical velocity; positive is up."},
};

static const Field GRAVITY[] = {
    {FIELD(Gravity, scale, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(-1e6, 1e6),
     .doc = "A multiplier for the world's gravity."},
};

static const Field BODY[] = {
    {FIELD(Body, on_ground, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the body was stopped from below this tick."},
    {FIELD(Body, on_ceiling, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the body was stopped from above this tick."},
    {FIELD(Body, on_left, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the body was stopped on its left this tick."},
    {FIELD(Body, on_right, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the body was stopped on its right this tick."},
    {FIELD(Body, crushed, FIELD_BOOLEAN), .output = true,
     .doc = "Whether a solid is pressed into the body, and the body has no room to move away."},
};

static const Field SOLID[] = {
    {FIELD(Solid, one_way, FIELD_BOOLEAN),
     .doc = "Whether the solid stops only bodies that come from above."},
    {FIELD(Solid, stops, FIELD_REFERENCE), .kind = "component",
     .doc = "If set, the solid stops only bodies that have this component."},
};

static const ComponentSpec COMPONENTS[] = {
    {"size", "The collision box, independent of the sprite. With none, the box is 1 by 1.",
     .schema = {SCHEMA(Size, SIZE)}},
    {"velocity", "Moves the entity each tick.", .schema = {SCHEMA(Velocity, VELOCITY)}},
    {"gravity", "Makes the world's gravity accelerate the entity.",
     .schema = {SCHEMA(Gravity, GRAVITY)}},
    {"body",
     "Makes the entity a physics body, which is stopped by solid tiles, solid entities and the "
     "world's edges. Its velocity is zeroed on a blocked axis.",
     .schema = {SCHEMA(Body, BODY)}},
    {"solid",
     "Makes the entity stop bodies. With a velocity and no `body` it is a moving platform, and "
     "carries the bodies that gravity holds on it.",
     .schema = {SCHEMA(Solid, SOLID)}},
};

void physics_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
}

PhysicsIds physics_ids(const Registry *registry) {
    return (PhysicsIds){
        .position = component_named(registry, "position")->id,
        .size = component_named(registry, "size")->id,
        .velocity = component_named(registry, "velocity")->id,
        .gravity = component_named(registry, "gravity")->id,
        .body = component_named(registry, "body")->id,
        .solid = component_named(registry, "solid")->id,
    };
}
