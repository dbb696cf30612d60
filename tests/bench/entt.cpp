// EnTT's side of the rows about entities, with components of the same types as Loam's. It has
// no signals and no assertions, and each storage is looked up once, as Loam's components are.
#define ENTT_NO_MIXIN
#define ENTT_DISABLE_ASSERT

#include "bench.h"

#include <cmath>
#include <entt/entt.hpp>
#include <vector>

namespace {

struct Position {
    double x, y;
};
struct Velocity {
    double x, y;
};
struct Size {
    double w, h;
};
struct Gravity {
    double scale;
};
template <int Bit> struct Extra { double value; };

struct State {
    entt::registry registry;
    std::vector<entt::entity> entities;
    int runs = 0;
    bool wrong = false;
};

State &state_of(void *state) {
    return *static_cast<State *>(state);
}

template <int... Bits> void add_extras(State &state, entt::entity entity, int archetype) {
    ((archetype >> Bits & 1 ? (void)state.registry.emplace<Extra<Bits>>(entity) : (void)0), ...);
}

void *start_moving() {
    auto *state = new State;
    for (int i = 0; i < MANY; i++) {
        entt::entity entity = state->registry.create();
        state->registry.emplace<Position>(entity, 0.0, 0.0);
        state->registry.emplace<Velocity>(entity, 1.0, 2.0);
        add_extras<0, 1, 2, 3, 4>(*state, entity, i % ARCHETYPES);
    }
    return state;
}

double run_moving(void *state) {
    double start = bench_now();
    state_of(state).registry.view<Position, const Velocity>().each(
        [](Position &position, const Velocity &velocity) {
            position.x += velocity.x * BENCH_DT;
            position.y += velocity.y * BENCH_DT;
        });
    state_of(state).runs++;
    return bench_now() - start;
}

bool finish(void *pointer) {
    State &state = state_of(pointer);
    bool right = !state.wrong;
    state.registry.view<const Position>().each([&](const Position &position) {
        right = right && std::fabs(position.y - 2 * state.runs * BENCH_DT) < 1e-9;
    });
    delete &state;
    return right;
}

void *start_empty() {
    auto *state = new State;
    state->entities.resize(MANY);
    return state;
}

double spawn_all(State &state) {
    auto &positions = state.registry.storage<Position>();
    auto &velocities = state.registry.storage<Velocity>();
    auto &sizes = state.registry.storage<Size>();
    auto &gravities = state.registry.storage<Gravity>();
    double start = bench_now();
    for (entt::entity &entity : state.entities) {
        entity = state.registry.create();
        positions.emplace(entity, 0.0, 0.0);
        velocities.emplace(entity, 0.0, 0.0);
        sizes.emplace(entity, 1.0, 1.0);
        gravities.emplace(entity, 1.0);
    }
    double seconds = bench_now() - start;
    state.wrong |= state.registry.view<Size>().size() != state.entities.size();
    return seconds;
}

double destroy_all(State &state) {
    double start = bench_now();
    for (entt::entity entity : state.entities)
        state.registry.destroy(entity);
    double seconds = bench_now() - start;
    state.wrong |= !state.registry.view<Size>().empty();
    return seconds;
}

double run_spawn(void *state) {
    double seconds = spawn_all(state_of(state));
    destroy_all(state_of(state));
    return seconds;
}

double run_destroy(void *state) {
    spawn_all(state_of(state));
    return destroy_all(state_of(state));
}

void *start_toggled() {
    auto *state = new State;
    state->entities.resize(TOGGLED);
    spawn_all(*state);
    return state;
}

double run_toggle(void *pointer) {
    State &state = state_of(pointer);
    auto &extras = state.registry.storage<Extra<0>>();
    double start = bench_now();
    for (entt::entity entity : state.entities)
        extras.emplace(entity);
    for (entt::entity entity : state.entities)
        state.wrong |= !extras.remove(entity);
    return bench_now() - start;
}

} // namespace

const Contender ENTT_MOVE = {"an EnTT view", start_moving, run_moving, finish};
const Contender ENTT_SPAWN = {"EnTT", start_empty, run_spawn, finish};
const Contender ENTT_DESTROY = {"EnTT", start_empty, run_destroy, finish};
const Contender ENTT_TOGGLE = {"EnTT", start_toggled, run_toggle, finish};
