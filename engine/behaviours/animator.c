/* The component "animator", which chooses a sprite's animation by how its entity moves. */
#include "behaviours/sprite.h"
#include "sim/processor.h"

#include <math.h>

/* In tiles a second. An entity that is slower than this stands still. */
#define WALKING_SPEED 0.1

typedef struct {
    const Reference *idle, *walk, *jump, *fall;
} Animator;

static const Field FIELDS[] = {
    {FIELD(Animator, idle, FIELD_REFERENCE), .kind = "animation",
     .doc = "The animation for standing still, and for whatever has no other."},
    {FIELD(Animator, walk, FIELD_REFERENCE), .kind = "animation",
     .doc = "The animation for moving sideways, or any way in a world with no gravity."},
    {FIELD(Animator, jump, FIELD_REFERENCE), .kind = "animation",
     .doc = "The animation for a body that is off the ground, in a world with gravity."},
    {FIELD(Animator, fall, FIELD_REFERENCE), .kind = "animation",
     .doc = "The animation that replaces `jump` on the way down."},
};

static const ComponentSpec ANIMATOR = {"animator",
                                       "Sets the sprite's animation by how the entity moves. Any "
                                       "other animation that doesn't loop is left to finish first.",
                                       .schema = {SCHEMA(Animator, FIELDS)}};

static const Reference *choose(const Animator *animator, Velocity velocity, bool airborne,
                               bool from_above) {
    if (airborne && velocity.y < 0 && animator->fall)
        return animator->fall;
    if (airborne && animator->jump)
        return animator->jump;
    bool moves =
        fabs(velocity.x) > WALKING_SPEED || (from_above && fabs(velocity.y) > WALKING_SPEED);
    return moves && animator->walk ? animator->walk : animator->idle;
}

/* Whether the sprite is in the middle of something that a script started, such as an attack. */
static bool is_busy(const Animator *animator, const Sprite *sprite) {
    const Reference *playing = sprite->animation;
    return playing && !((const Animation *)playing->data)->loop && !sprite->finished &&
           playing != animator->idle && playing != animator->walk && playing != animator->jump &&
           playing != animator->fall;
}

static void follow_movement(const World *world, const Rows *rows) {
    const Animator *animator = rows->columns[0];
    Sprite *sprite = rows->columns[1];
    const Velocity *velocity = rows->columns[2];
    const Body *body = rows->columns[3];
    bool from_above = world->gravity == 0;
    for (uint32_t row = 0; row < rows->count; row++) {
        const Reference *chosen = choose(&animator[row], velocity ? velocity[row] : (Velocity){0},
                                         body && !body[row].on_ground && !from_above, from_above);
        if (!chosen || chosen == sprite[row].animation || is_busy(&animator[row], &sprite[row]))
            continue;
        sprite[row].animation = chosen;
        sprite[row].image = NULL;
        sprite[row].time = 0;
        sprite[row].finished = false;
    }
}

static const ProcessorSpec PROCESSOR = {
    "animator",          "Chooses the animations of the entities that have an animator.",
    .late = true,        .components = {"animator", "sprite", "velocity", "body"},
    .required = 2,       .rows = follow_movement,
    .writes = {"sprite"}};

void animator_register(Registry *registry) {
    component_define(registry, &ANIMATOR);
    processor_define(registry, &PROCESSOR);
}

void animator_prepare(const Registry *registry, Assemblage *assemblage) {
    const Animator *animator = assemblage_row(assemblage, component_named(registry, ANIMATOR.name));
    Sprite *sprite = (Sprite *)assemblage_row(assemblage, component_named(registry, "sprite"));
    if (animator && sprite && !sprite->image && !sprite->animation)
        sprite->animation = animator->idle;
}
