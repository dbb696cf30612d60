/* The walkers in Chipmunk, with its spatial hash: boxes that cannot turn, with no friction. */
#include "bench.h"

#include "base/memory.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <unistd.h>

enum { ITERATIONS = 6, HASH_CELLS = 100000 };
#define HALF (WALKER_SIDE / 2)

typedef struct {
    cpSpace *space;
    cpBody *bodies[WALKERS];
    double speeds[WALKERS];
    ARRAY(cpShape *) shapes;
    int bumps;
} Scene;

static void turn(const cpBody *body, double away) {
    double *speed = cpBodyGetUserData(body);
    if (speed)
        *speed = copysign(*speed, away);
}

static cpBool begin(cpArbiter *arbiter, cpSpace *space, void *scene) {
    (void)space;
    cpBody *a, *b;
    cpArbiterGetBodies(arbiter, &a, &b);
    double normal = cpArbiterGetNormal(arbiter).x;
    if (fabs(normal) > 0.5) {
        turn(a, -normal);
        turn(b, normal);
        ((Scene *)scene)->bumps++;
    }
    return cpTrue;
}

static void add_box(Scene *scene, cpBody *body, cpBB box) {
    array_push(&scene->shapes, cpSpaceAddShape(scene->space, cpBoxShapeNew2(body, box, 0)));
}

static void step(Scene *scene, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < WALKERS; i++)
            cpBodySetVelocity(scene->bodies[i],
                              cpv(scene->speeds[i], cpBodyGetVelocity(scene->bodies[i]).y));
        cpSpaceStep(scene->space, BENCH_DT);
    }
}

/* Debian's build greets standard output, where only the results belong. */
static cpSpace *new_space_quietly(void) {
    fflush(stdout);
    int results = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace *space = cpSpaceNew();
    fflush(stdout);
    dup2(results, STDOUT_FILENO);
    close(results);
    return space;
}

static void *start(void) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    cpSpace *space = scene->space = new_space_quietly();
    cpSpaceUseSpatialHash(space, 2, HASH_CELLS);
    cpSpaceSetGravity(space, cpv(0, -WALKER_GRAVITY));
    cpSpaceSetIterations(space, ITERATIONS);
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(space);
    handler->beginFunc = begin;
    handler->userData = scene;
    cpBody *ground = cpSpaceGetStaticBody(space);
    for (int floor = 0; floor < FLOORS; floor++)
        add_box(scene, ground, cpBBNew(0, floor * STOREY, MAP_WIDTH, floor * STOREY + 1));
    add_box(scene, ground, cpBBNew(-1, 0, 0, FLOORS * STOREY));
    add_box(scene, ground, cpBBNew(MAP_WIDTH, 0, MAP_WIDTH + 1, FLOORS * STOREY));
    for (int i = 0; i < WALKERS; i++) {
        WalkerStart at = walker_start(i);
        scene->speeds[i] = at.speed;
        scene->bodies[i] = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(scene->bodies[i], cpv(at.x + HALF, at.y + HALF));
        cpBodySetUserData(scene->bodies[i], &scene->speeds[i]);
        add_box(scene, scene->bodies[i], cpBBNew(-HALF, -HALF, HALF, HALF));
    }
    step(scene, WARM_UP_TICKS);
    return scene;
}

static double run(void *scene) {
    double start = bench_now();
    step(scene, TIMED_TICKS);
    return bench_now() - start;
}

static bool finish(void *state) {
    Scene *scene = state;
    bool right = scene->bumps > WALKERS;
    cpSpaceFree(scene->space);
    array_each (shape, &scene->shapes)
        cpShapeFree(*shape);
    for (int i = 0; i < WALKERS; i++) {
        cpVect middle = cpBodyGetPosition(scene->bodies[i]);
        right &= walker_is_placed(i, middle.x - HALF, middle.y - HALF);
        cpBodyFree(scene->bodies[i]);
    }
    array_free(&scene->shapes);
    free(scene);
    return right;
}

const Contender CHIPMUNK_WALKERS = {"Chipmunk", start, run, finish};
