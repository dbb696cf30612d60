// The walkers in Box2D: boxes that cannot turn, with no friction and no continuous collision. Each
// floor is one box, which spares it the tiles.
#include "bench.h"

#include <box2d/box2d.h>
#include <cmath>
#include <vector>

namespace {

constexpr float HALF = static_cast<float>(WALKER_SIDE / 2);
constexpr float WIDTH = MAP_WIDTH;
constexpr int VELOCITY_ITERATIONS = 6, POSITION_ITERATIONS = 2;

struct Scene : b2ContactListener {
    b2World world{b2Vec2(0, -WALKER_GRAVITY)};
    std::vector<b2Body *> bodies;
    std::vector<float> speeds;
    int bumps = 0;

    void turn(b2Fixture *fixture, float away) {
        if (uintptr_t number = fixture->GetBody()->GetUserData().pointer)
            speeds[number - 1] = std::copysign(speeds[number - 1], away);
    }

    void BeginContact(b2Contact *contact) override {
        b2WorldManifold manifold{};
        contact->GetWorldManifold(&manifold);
        if (std::fabs(manifold.normal.x) < 0.5F)
            return;
        turn(contact->GetFixtureA(), -manifold.normal.x);
        turn(contact->GetFixtureB(), manifold.normal.x);
        bumps++;
    }

    b2Body *add_box(b2Vec2 middle, b2Vec2 half, uintptr_t number) {
        b2BodyDef body;
        body.type = number ? b2_dynamicBody : b2_staticBody;
        body.position = middle;
        body.fixedRotation = true;
        body.userData.pointer = number;
        b2PolygonShape shape;
        shape.SetAsBox(half.x, half.y);
        b2Body *made = world.CreateBody(&body);
        made->CreateFixture(&shape, 1)->SetFriction(0);
        return made;
    }

    void step(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            for (size_t i = 0; i < bodies.size(); i++)
                bodies[i]->SetLinearVelocity(b2Vec2(speeds[i], bodies[i]->GetLinearVelocity().y));
            world.Step(static_cast<float>(BENCH_DT), VELOCITY_ITERATIONS, POSITION_ITERATIONS);
        }
    }
};

void *start() {
    auto *scene = new Scene;
    scene->world.SetContinuousPhysics(false);
    scene->world.SetContactListener(scene);
    for (int floor = 0; floor < FLOORS; floor++)
        scene->add_box({WIDTH / 2, static_cast<float>(floor * STOREY) + 0.5F}, {WIDTH / 2, 0.5F},
                       0);
    for (float x : {-0.5F, WIDTH + 0.5F})
        scene->add_box({x, 0}, {0.5F, FLOORS * STOREY}, 0);
    for (int i = 0; i < WALKERS; i++) {
        WalkerStart at = walker_start(i);
        b2Vec2 middle(static_cast<float>(at.x) + HALF, static_cast<float>(at.y) + HALF);
        scene->speeds.push_back(static_cast<float>(at.speed));
        scene->bodies.push_back(scene->add_box(middle, {HALF, HALF}, scene->speeds.size()));
    }
    scene->step(WARM_UP_TICKS);
    return scene;
}

double run(void *scene) {
    double start = bench_now();
    static_cast<Scene *>(scene)->step(TIMED_TICKS);
    return bench_now() - start;
}

bool finish(void *state) {
    auto *scene = static_cast<Scene *>(state);
    bool right = scene->bumps > WALKERS;
    for (int i = 0; i < WALKERS; i++) {
        b2Vec2 middle = scene->bodies[static_cast<size_t>(i)]->GetPosition();
        right = right && walker_is_placed(i, middle.x - HALF, middle.y - HALF);
    }
    delete scene;
    return right;
}

} // namespace

const Contender BOX2D_WALKERS = {"Box2D", start, run, finish};
