/* One tick of the animals that have entities: each goes along its route, and does its act when it
 * arrives. An act may call a script, which may change any entity. So each act first reads the
 * entities that it involves, and writes them back before its own script runs. */
#include "behaviours/behaviours.h"
#include "life/module.h"
#include "sim/entities.h"

/* In tiles. With no route left, an animal reaches this much further than a behaviour's `within`.
 * For a bite, that is still too short to reach through a wall. */
#define STRETCH 0.65

typedef struct {
    World *world;
    LoadedEcosystem *loaded;
    bool scripted; /* a script has run, so any organism may be out of date */
    bool sorted;
} Tick;

static bool call(Tick *tick, const Callback *callback, const Value *arguments, size_t count) {
    tick->scripted |= callback != NULL;
    return callback && world_call(tick->world, callback, arguments, count);
}

static bool call_with_target(Tick *tick, const Callback *callback, Entity body, Entity target) {
    const Ecs *ecs = &tick->world->ecs;
    Value arguments[] = {value_entity(body),
                         ecs_slot(ecs, target) ? value_entity(target) : value_nil()};
    return ecs_slot(ecs, body) && call(tick, callback, arguments, COUNT(arguments));
}

/* NULL unless the entity is that of a living organism. */
static Organism *read_organism_of(Tick *tick, Entity entity) {
    Organism *organism = near_ai_organism_of(tick->loaded, entity);
    if (organism)
        organism_entity_read(tick->world, tick->loaded, organism);
    return organism && organism->body == entity && !organism->died ? organism : NULL;
}

/* Does `animal_finish`, which may change the animal, its target and its neighbours. */
static bool finish_in_model(Tick *tick, Organism *animal, const Target *target,
                            const double *portion) {
    World *world = tick->world;
    Ecosystem *ecosystem = tick->loaded->ecosystem;
    if (!tick->sorted)
        animals_sort_by_x(ecosystem);
    tick->sorted = true;
    Organism *involved[MAX_NEIGHBOURS + 2];
    size_t count = animals_alike_around(ecosystem, animal, involved);
    for (size_t i = 0; i < count; i++)
        if (involved[i] != target->organism)
            organism_entity_read(world, tick->loaded, involved[i]);
    involved[count++] = animal;
    involved[count] = target->organism;
    count += target->organism != NULL;
    Act act = organism_instinct(animal)->behavior->act;
    uint64_t relations = animal->relations;
    if (target->nest)
        nests_sync(world, tick->loaded);
    bool done = animal_finish(ecosystem, animal, target, portion);
    for (size_t i = 0; i < count; i++)
        if (involved[i]->body)
            organism_entity_write_mind(world, involved[i]);
    if (act == ACT_CLAIM || relations != animal->relations)
        organism_entity_write_laws(world, animal);
    if (target->nest)
        nests_sync(world, tick->loaded);
    tick->loaded->needs_entity_update |=
        act == ACT_COURT || act == ACT_CLAIM || ecosystem->any_dead;
    tick->loaded->dirty = true;
    return done;
}

static void bar(AiState *ai, const Species *species, const Instinct *instinct) {
    ai->barred |= (int64_t)instinct_bit(species, instinct);
    ai->barred_for = BARRED_SECONDS;
}

/* `other` is the target's organism, or NULL. */
static void finish(Tick *tick, Organism *animal, AiState *ai, Organism *other) {
    World *world = tick->world;
    const Instinct *instinct = organism_instinct(animal);
    const Behavior *behavior = instinct->behavior;
    Target target = near_ai_target(world, animal, ai, other);
    bool takes_food = !behavior->run && (behavior->act == ACT_EAT || behavior->act == ACT_CARRY);
    const Edible *edible = takes_food && !other
                               ? ecs_get(&world->ecs, target.entity, wildlife_of(world)->edible->id)
                               : NULL;
    bool done = finish_in_model(tick, animal, &target, edible ? &edible->energy : NULL);
    near_ai_stop(animal, ai);
    if (!done && !target.entity)
        bar(ai, animal->species, instinct);
    if (!done)
        return;
    Entity body = animal->body;
    if (takes_food && target.entity &&
        !call_with_target(tick, animal->species->on_eat, body, target.entity) && edible) {
        world_destroy(world, target.entity);
        tick->scripted = true;
    }
    call_with_target(tick, behavior->on_done, body, target.entity);
}

static void bite(Tick *tick, Organism *animal, AiState *ai) {
    World *world = tick->world;
    Entity body = animal->body, target = ai->target;
    Organism *victim = read_organism_of(tick, target);
    ai->recovering = 1 / animal->laws[LAW_ATTACK_SPEED];
    ai->pursued = 0;
    if (!victim && organism_component_of(world, target) && organism_component_of(world, target)->id)
        return;
    if (victim) {
        const AiState *busy = ai_state_of(world, target);
        if (!busy || busy->purpose != PURPOSE_ATTACK)
            organism_component_of(world, target)->attacker = body;
        animal_bite(tick->loaded->ecosystem, animal, victim, 1);
        organism_entity_write(world, victim);
        if (victim->died)
            finish(tick, animal, ai, victim);
    }
    Value arguments[] = {value_entity(body), value_entity(target),
                         value_number(animal->laws[LAW_STRENGTH])};
    if (ecs_slot(&world->ecs, body) && ecs_slot(&world->ecs, target))
        call(tick, animal->species->on_bite, arguments, COUNT(arguments));
}

static void face(World *world, const Organism *animal, Box box) {
    Facing *facing =
        ecs_get(&world->ecs, animal->body, component_named(world->registry, "facing")->id);
    if (facing)
        facing->direction = box.low.x + box.high.x < 2 * animal->at.x;
}

/* Whether the animal is where it can do its act. `box` is its target's. */
static bool is_there(World *world, const Organism *animal, AiState *ai, Box box) {
    const Behavior *behavior = organism_instinct(animal)->behavior;
    if (behavior_is_roaming(behavior) || behavior->run || behavior->target == TARGET_NONE)
        return true;
    Box own;
    world_box(world, animal->body, &own);
    bool stays_put =
        behavior->act == ACT_REST || (!ai->target && !ai_has_route(ai) && ai->rethink > 0);
    if (!stays_put &&
        (!ai->target ||
         !box_overlaps(own, box, -behavior->within - (ai_has_route(ai) ? 0 : STRETCH))))
        return ai->arrived && !ai->target;
    if (ai_has_route(ai) && steering_start_cell(world, animal, &(PathNode){0}))
        steering_stop(ai);
    if (!ai->arrived || ai->target)
        face(world, animal, box);
    return true;
}

static void run_script_act(Tick *tick, Organism *animal, const AiState *ai) {
    const Instinct *instinct = organism_instinct(animal);
    Entity body = animal->body;
    if (!call_with_target(tick, instinct->behavior->run, body, ai->target))
        return;
    AiState *after = read_organism_of(tick, body) ? ai_state_of(tick->world, body) : NULL;
    if (after && organism_instinct(animal) == instinct)
        finish(tick, animal, after, read_organism_of(tick, after->target));
}

static void count_down(AiState *ai) {
    double *timers[] = {&ai->rethink, &ai->recovering, &ai->stunned, &ai->barred_for};
    for (size_t i = 0; i < COUNT(timers); i++)
        *timers[i] = max_double(*timers[i] - TICK_SECONDS, 0);
    ai->barred = ai->barred_for > 0 ? ai->barred : 0;
}

static void act(Tick *tick, Organism *animal, AiState *ai) {
    World *world = tick->world;
    const Instinct *instinct = organism_instinct(animal);
    const Behavior *behavior = instinct->behavior;
    if (!ai->announced && behavior->on_start) {
        ai->announced = true;
        call_with_target(tick, behavior->on_start, animal->body, ai->target);
        return;
    }
    if (!ai->arrived) {
        ai->pursued += ai->recovering > 0 ? 0 : TICK_SECONDS;
        if (ai->pursued > behavior->patience && behavior->target != TARGET_LEADER) {
            bar(ai, animal->species, instinct);
            near_ai_stop(animal, ai);
            tick->loaded->dirty = true;
        }
        return;
    }
    ai->spent += TICK_SECONDS;
    if (behavior->run) {
        run_script_act(tick, animal, ai);
    } else if (behavior->act == ACT_BITE) {
        if (ai->recovering <= TIME_SLACK)
            bite(tick, animal, ai);
    } else if (ai->spent >= behavior->seconds - TIME_SLACK ||
               (behavior_is_roaming(behavior) && !ai_has_route(ai))) {
        /* An animal that is running is in no state to choose a route until it has landed. */
        if (steering_start_cell(world, animal, &(PathNode){0}) || !ai_has_route(ai))
            finish(tick, animal, ai, read_organism_of(tick, ai->target));
    }
}

static void run_animal(Tick *tick, Organism *animal, AiState *ai) {
    World *world = tick->world;
    count_down(ai);
    if (ai->stunned > 0)
        return;
    const Instinct *instinct = organism_instinct(animal);
    Box box;
    if (instinct && (&instinct->behavior->common.definition->reference != ai->behavior ||
                     !near_target_box(
                         world, animal, instinct->behavior,
                         (Target){vec2(ai->target_x, ai->target_y), .entity = ai->target}, &box))) {
        near_ai_stop(animal, ai);
        tick->loaded->dirty = true;
        instinct = NULL;
    }
    if (instinct)
        ai->arrived = is_there(world, animal, ai, box);
    steering_run(world, animal, ai, instinct ? instinct->behavior->pace : 1);
    if (instinct)
        act(tick, animal, ai);
}

void near_acts_run(World *world, LoadedEcosystem *loaded) {
    Tick tick = {world, .loaded = loaded};
    array_each (animal, &loaded->embodied) {
        if ((*animal)->species->moves == MOVES_ROOTED)
            continue;
        if (tick.scripted)
            organism_entity_read(world, loaded, *animal);
        AiState *ai = (*animal)->died ? NULL : ai_state_of(world, (*animal)->body);
        if (ai)
            run_animal(&tick, *animal, ai);
    }
    if (tick.scripted)
        organism_entities_read(world, loaded);
}
