/* The schema of the kind "collision", and its validation. */
#include "sim/collision.h"
#include "sim/processor.h"

static void build_rule(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    CollisionRule *rule = definition->reference.data;
    const char *only = rule->touches.count == 1 ? rule->touches.entries[0].value.string : "";
    rule->type = strcmp(only, "tile") == 0   ? CONTACT_TILE
                 : strcmp(only, "edge") == 0 ? CONTACT_EDGE
                                             : CONTACT_ENTITY;
    if (!definition->broken && !rule->on_enter && !rule->on_stay && !rule->on_exit)
        validator_fail(validator, "it does nothing; give on_enter, on_stay or on_exit");
    if (rule->type != CONTACT_ENTITY)
        return;
    definition_blame(definition, "touches", validator);
    size_t mark = validator_enter(validator, value_string("touches"));
    Field components = {.type = FIELD_LIST, .element = &COMPONENT_NAME};
    rule->others = merge_value(validator, &components, value_nil(), rule->touches);
    validator_leave(validator, mark);
}

static const Field NAME = {.type = FIELD_STRING};

#define SIGNATURE "`fun(who: Entity, other: any, contact: Contact): boolean?` "

static const Field FIELDS[] = {
    {FIELD(CollisionRule, who, FIELD_LIST), .element = &COMPONENT_NAME, .required = true,
     .doc = "The components that the first entity has."},
    {FIELD(CollisionRule, touches, FIELD_LIST), .element = &NAME, .required = true,
     .doc = "The components that the other entity has; or \"tile\"; or \"edge\", for the edge of "
            "the map."},
    {FIELD(CollisionRule, on_enter, FIELD_FUNCTION),
     .doc = SIGNATURE "Called on the first tick that the two touch. Returning true, from any of "
                      "the three callbacks, skips the later rules for this pair in this tick."},
    {FIELD(CollisionRule, on_stay, FIELD_FUNCTION),
     .doc = SIGNATURE "Called on each later tick that the two touch."},
    {FIELD(CollisionRule, on_exit, FIELD_FUNCTION),
     .doc = SIGNATURE "Called on the first tick that the two are apart."},
    ORDER_FIELDS("collision"),
};

static const KindSpec COLLISION = {
    .name = "collision",
    .is_rule = true,
    .doc = "What happens when two things touch.",
    .schema = {SCHEMA(CollisionRule, FIELDS)},
    .build = build_rule,
    .finish = order_definitions,
};

static const ProcessorSpec PHYSICS = {"physics",
                                      "Moves everything, and then runs the collision rules.",
                                      .late = true, .run = collisions_step};

void collisions_register(Registry *registry) {
    registry_add_kind(registry, &COLLISION);
    processor_define(registry, &PHYSICS);
}
