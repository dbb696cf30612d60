#include "physics/components.h"

static const Field SIZE[] = {
    {FIELD(Size, w, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.001, 1e6), .unit = "tiles",
     .doc = "Width."},
    {FIELD(Size, h, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.001, 1e6), .unit = "tiles",
     .doc = "Height."},
};

static const Field VELOCITY[] = {
    {FIELD(Velocity, x, FIELD_NUMBER), .unit = "tiles/s", .doc = "Rightward."},
    {FIELD(Velocity, y, FIELD_NUMBER), .unit = "tiles/s", .doc = "Upward."},
};

static const Field GRAVITY[] = {
    {FIELD(Gravity, scale, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(-1e6, 1e6),
     .doc = "Times the world's gravity."},
};

static const Field BODY[] = {
    {FIELD(Body, on_ground, FIELD_BOOLEAN), .output = true, .doc = "Stopped from below this tick."},
    {FIELD(Body, on_ceiling, FIELD_BOOLEAN), .output = true, .doc = "Stopped from above."},
    {FIELD(Body, on_left, FIELD_BOOLEAN), .output = true, .doc = "Stopped on its left."},
    {FIELD(Body, on_right, FIELD_BOOLEAN), .output = true, .doc = "Stopped on its right."},
    {FIELD(Body, crushed, FIELD_BOOLEAN), .output = true,
     .doc = "A solid is pressed into it, and it has no room to give way."},
};

static const Field SOLID[] = {
    {FIELD(Solid, one_way, FIELD_BOOLEAN), .doc = "It stops only bodies that come from above."},
    {FIELD(Solid, stops, FIELD_REFERENCE), .kind = "component",
     .doc = "It stops only bodies that have this component."},
};

static const ComponentSpec COMPONENTS[] = {
    {"size", "The collision box, independent of the sprite. With none, the box is 1 by 1.",
     .schema = {SCHEMA(Size, SIZE)}},
    {"velocity", "Moves it each tick.", .schema = {SCHEMA(Velocity, VELOCITY)}},
    {"gravity", "The world's gravity pulls on its velocity.", .schema = {SCHEMA(Gravity, GRAVITY)}},
    {"body",
     "Stopped by solid tiles, solid entities and the world's edges. A blocked axis loses its "
     "velocity.",
     .schema = {SCHEMA(Body, BODY)}},
    {"solid",
     "Stops bodies. With a velocity and no body it is a moving platform, and carries the bodies "
     "that gravity holds on it.",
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
