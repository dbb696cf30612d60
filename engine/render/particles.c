/* Particles, which are purely visual. The world only cues a burst; the particles live in the view
 * and collide with nothing. */
#include "base/maths.h"
#include "render/sprite_quad.h"

enum { PARTICLE_LIMIT = 20000, PLAIN_PIXELS = 2 };

static const Field FIELDS[] = {
    {FIELD(Burst, animation, FIELD_REFERENCE), .kind = "animation",
     .doc = "The particles' animation. One that doesn't loop is stretched over each particle's "
            "life. With none, particles are small squares."},
    {FIELD(Burst, colors, FIELD_LIST), .element = &(const Field){.type = FIELD_COLOR},
     .doc = "Each particle is tinted with one of these colours."},
    {FIELD(Burst, count, FIELD_INTEGER), .initial = INTEGER(8), BETWEEN(1, 1000),
     .doc = "How many particles one burst emits."},
    {FIELD(Burst, speed, FIELD_NUMBER), .initial = NUMBER(4), AT_LEAST(0), .unit = "tiles/s",
     .doc = "The starting speed of the fastest particles."},
    {FIELD(Burst, direction, FIELD_NUMBER), .initial = NUMBER(MATHS_PI / 2), .unit = "radians",
     .doc = "The direction of the burst, anticlockwise from the right."},
    {FIELD(Burst, spread, FIELD_NUMBER), .initial = NUMBER(2 * MATHS_PI), AT_LEAST(0),
     .unit = "radians", .doc = "The angle over which the particles fan out."},
    {FIELD(Burst, radius, FIELD_NUMBER), AT_LEAST(0), .unit = "tiles",
     .doc = "How far from the burst's position a particle may start."},
    {FIELD(Burst, lifetime, FIELD_NUMBER), .initial = NUMBER(0.5), BETWEEN(0.01, 60), .unit = "s",
     .doc = "The lifetime of the longest-lived particles."},
    {FIELD(Burst, gravity, FIELD_NUMBER), .unit = "tiles/s²",
     .doc = "The particles' downward acceleration."},
    {FIELD(Burst, drag, FIELD_NUMBER), BETWEEN(0, TICKS_PER_SECOND), .unit = "1/s",
     .doc = "How quickly the particles slow down."},
};

static const KindSpec PARTICLES = {
    .name = "particles",
    .doc = "A burst of particles, for particles.emit.",
    .schema = {SCHEMA(Burst, FIELDS)},
};

void particles_register(Registry *registry) {
    registry_add_kind(registry, &PARTICLES);
}

static void emit(View *view, const Burst *burst, Vec2 at) {
    Random *random = &view->random;
    for (int64_t i = 0; i < burst->count && view->particles.count < PARTICLE_LIMIT; i++) {
        double share = ((double)i + random_unit(random)) / (double)burst->count;
        double angle = burst->direction + burst->spread * (share - 0.5);
        double speed = burst->speed * random_between(random, 0.4, 1);
        double out = burst->radius * random_unit(random);
        Vec2 way = vec2(maths_cos(angle), maths_sin(angle));
        Particle particle = {.burst = burst,
                             .at = vec2(at.x + way.x * out, at.y + way.y * out),
                             .velocity = vec2(way.x * speed, way.y * speed),
                             .lifetime = burst->lifetime * random_between(random, 0.6, 1),
                             .color = COLOR_WHITE};
        if (burst->colors.count)
            color_parse(burst->colors.entries[i % burst->colors.count].value.string,
                        &particle.color);
        array_push(&view->particles, particle);
    }
}

void particles_step(View *view, const World *world) {
    size_t kept = 0;
    array_each (particle, &view->particles) {
        double keep = 1 - particle->burst->drag * TICK_SECONDS;
        particle->at.x += particle->velocity.x * TICK_SECONDS;
        particle->at.y += particle->velocity.y * TICK_SECONDS;
        particle->velocity =
            vec2(particle->velocity.x * keep,
                 particle->velocity.y * keep - particle->burst->gravity * TICK_SECONDS);
        particle->age += TICK_SECONDS;
        if (particle->age < particle->lifetime)
            view->particles.items[kept++] = *particle;
    }
    view->particles.count = kept;
    const Kind *kind = registry_kind(world->registry, PARTICLES.name);
    array_each (cue, &world->cues)
        if (definition_of(cue->what)->kind == kind)
            emit(view, cue->what->data, cue->at);
}

void particles_draw(const View *view, DrawList *list, double blend) {
    double zoom = view->units / TILE_PIXELS, ahead = blend * TICK_SECONDS;
    array_each (particle, &view->particles) {
        Quad quad = {.color = particle->color, .region = {0, 0, PLAIN_PIXELS, PLAIN_PIXELS}};
        if (particle->burst->animation) {
            const Animation *animation = particle->burst->animation->data;
            int frame =
                animation->loop
                    ? animation_frame(animation, particle->age + particle->lifetime * 10)
                    : animation_frame_by_share(animation, particle->age / particle->lifetime);
            quad = animation_quad(animation, animation->image, frame, quad.color);
        }
        Vec2 at = view_to_screen(view, vec2(particle->at.x + particle->velocity.x * ahead,
                                            particle->at.y + particle->velocity.y * ahead));
        double w = quad.region.w * zoom, h = quad.region.h * zoom;
        quad.rect = rect_of(at.x - w / 2, at.y - h / 2, w, h);
        draw_quad(list, quad);
    }
}
