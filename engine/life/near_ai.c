/* How animals that have entities decide. Each one looks around now and then, and takes up the best
 * behaviour whose target it can reach. The scoring is that of model/decision.c, with the entities
 * that are not organisms added to what the animal perceives. */
#include "behaviours/behaviours.h"
#include "life/module.h"
#include "sim/entities.h"

enum { TICKS_BETWEEN_PASSES = 15 };

#define PASS_SECONDS (TICKS_BETWEEN_PASSES * TICK_SECONDS)

/* Seconds between one animal's decisions, when its target can move, and when it cannot. */
#define CHASE_THINK_SECONDS 0.5
#define THINK_SECONDS 1.0

/* In tiles: an animal notices an attacker this near, even outside its home range. */
#define ATTACKER_RANGE 16.0

typedef struct {
    World *world;
    LoadedEcosystem *loaded;
    Entities quarry, edible;
    Targets targets;
} Surroundings;

static void list_with(const World *world, const Component *component, Entities *entities) {
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; table_has(*table, component->id) && row < (*table)->count; row++)
            array_push(entities, ecs_entity_at(&world->ecs, *table, row));
}

static Surroundings look_around(World *world, LoadedEcosystem *loaded) {
    Surroundings surroundings = {world, .loaded = loaded};
    list_with(world, wildlife_of(world)->quarry, &surroundings.quarry);
    list_with(world, wildlife_of(world)->edible, &surroundings.edible);
    animals_sort_by_x(loaded->ecosystem);
    return surroundings;
}

static void surroundings_free(Surroundings *surroundings) {
    array_free(&surroundings->quarry);
    array_free(&surroundings->edible);
    array_free(&surroundings->targets);
}

Organism *near_ai_organism_of(const LoadedEcosystem *loaded, Entity entity) {
    array_each (organism, &loaded->embodied)
        if (entity && (*organism)->body == entity && !(*organism)->died)
            return *organism;
    return NULL;
}

static void offer_entity(const Surroundings *surroundings, Perception *perception, uint32_t kinds,
                         Entity entity) {
    const Organism *animal = perception->animal;
    Box box;
    if (!(kinds & perception->wanted) || entity == animal->body ||
        !world_box(surroundings->world, entity, &box))
        return;
    Target target = {vec2((box.low.x + box.high.x) / 2, box.low.y), .entity = entity};
    if (kinds != TARGET_BIT(TARGET_LEADER) && !organism_ranges_to(animal, target.at) &&
        (kinds != TARGET_BIT(TARGET_ATTACKER) ||
         distance_squared(animal->at, target.at) > ATTACKER_RANGE * ATTACKER_RANGE))
        return;
    if (kinds >= TARGET_BIT(TARGET_ATTACKER) && organism_component_of(surroundings->world, entity))
        target.organism = near_ai_organism_of(surroundings->loaded, entity);
    perception_offer(perception, kinds, target);
}

static void sense_entities(void *context, Perception *perception) {
    const Surroundings *surroundings = context;
    const World *world = surroundings->world;
    Entity body = perception->animal->body;
    offer_entity(surroundings, perception, TARGET_BIT(TARGET_ATTACKER),
                 organism_component_of(world, body)->attacker);
    offer_entity(surroundings, perception, TARGET_BIT(TARGET_LEADER),
                 ai_state_of(world, body)->leader);
    array_each (quarry, &surroundings->quarry)
        offer_entity(surroundings, perception, TARGET_BIT(TARGET_QUARRY), *quarry);
    array_each (food, &surroundings->edible)
        offer_entity(surroundings, perception, TARGET_BIT(TARGET_MEAT) | TARGET_BIT(TARGET_FOOD),
                     *food);
}

static void score(Surroundings *surroundings, Organism *animal, double *scores) {
    uint64_t barred = (uint64_t)ai_state_of(surroundings->world, animal->body)->barred;
    Decision decision = {.animal = animal, .barred = barred};
    decision.scores = scores;
    decide(surroundings->loaded->ecosystem, &decision, 1, (Sensor){sense_entities, surroundings});
}

void near_ai_scores(World *world, LoadedEcosystem *loaded, Organism *animal, double *scores) {
    Surroundings surroundings = look_around(world, loaded);
    score(&surroundings, animal, scores);
    surroundings_free(&surroundings);
}

void near_ai_stop(Organism *animal, AiState *ai) {
    animal->doing = 0;
    steering_stop(ai);
    ai->target = 0;
    ai->purpose = PURPOSE_REST;
    ai->spent = ai->pursued = ai->rethink = 0;
}

Target near_ai_target(const World *world, const Organism *animal, const AiState *ai,
                      Organism *organism) {
    Target target = {vec2(ai->target_x, ai->target_y), .organism = organism, .entity = ai->target,
                     .mirrored = ai->mirrored};
    const LoadedEcosystem *loaded = wildlife_at(world, animal->at.x);
    if (loaded && (uint64_t)ai->target_nest <= loaded->ecosystem->nests.count)
        target.nest = (uint32_t)ai->target_nest;
    Box box;
    if (world_box(world, ai->target, &box))
        target.at = vec2((box.low.x + box.high.x) / 2, box.low.y);
    target.distance = distance_squared(animal->at, target.at);
    return target;
}

static Purpose purpose_of(const Behavior *behavior) {
    Act act = behavior->act;
    return act == ACT_REST                         ? PURPOSE_REST
           : act == ACT_BITE                       ? PURPOSE_ATTACK
           : act == ACT_EAT                        ? PURPOSE_EAT
           : act == ACT_FOLLOW || act == ACT_COURT ? PURPOSE_FOLLOW
                                                   : PURPOSE_STROLL;
}

static void take_up(Organism *animal, AiState *ai, const Instinct *instinct, const Target *target) {
    const Behavior *behavior = instinct->behavior;
    const Reference *reference = &behavior->common.definition->reference;
    bool is_new = organism_instinct(animal) != instinct;
    if (is_new || ai->target != target->entity)
        ai->spent = 0;

    /* Turning from one victim to another does not make a chase last any longer. */
    if (is_new || (ai->target != target->entity && behavior->act != ACT_BITE))
        ai->pursued = 0;

    /* An animal that takes up again what it has just finished carries on without a pause. */
    ai->announced &= ai->behavior == reference;
    ai->arrived &= ai->behavior == reference && !ai_has_route(ai);
    animal_start(animal, instinct);
    ai->behavior = reference;
    ai->purpose = purpose_of(behavior);
    ai->target = target->entity;
    ai->target_x = target->at.x;
    ai->target_y = target->at.y;
    ai->target_nest = target->nest;
    ai->mirrored = target->mirrored;
}

/* Whether the animal is already on its way to a target that stays where it is, or is at one. */
static bool can_carry_on(const World *world, const Organism *animal, const AiState *ai,
                         const Instinct *instinct) {
    const Behavior *behavior = instinct->behavior;
    return instinct == organism_instinct(animal) &&
           (behavior->run ? behavior->target < TARGET_PREY
                          : behavior->target < TARGET_PREY && (ai_has_route(ai) || ai->arrived)) &&
           (!ai->target || ecs_slot(&world->ecs, ai->target));
}

static bool pursue(Surroundings *surroundings, Organism *animal, AiState *ai,
                   const Instinct *instinct, PathNode start) {
    World *world = surroundings->world;
    Ecosystem *ecosystem = surroundings->loaded->ecosystem;
    if (can_carry_on(world, animal, ai, instinct))
        return true;
    surroundings->targets.count = 0;
    Perception perception = {animal, TARGET_BIT(instinct->behavior->target),
                             .all = &surroundings->targets};
    perceive(ecosystem, &perception, (Sensor){sense_entities, surroundings});
    int64_t next = ai->next;
    const Target *target = near_find_route(world, ecosystem, animal, instinct->behavior,
                                           &surroundings->targets, start);

    /* A Lua act keeps the route that it asked for. */
    if (instinct->behavior->run && instinct == organism_instinct(animal))
        ai->next = next;
    if (!target)
        return false;

    /* A victim notices at once that it is being charged. */
    AiState *victim = instinct->behavior->act == ACT_BITE && instinct != organism_instinct(animal)
                          ? ai_state_of(world, target->entity)
                          : NULL;
    if (victim)
        victim->rethink = 0;
    take_up(animal, ai, instinct, target);
    return true;
}

/* Takes the highest score out of the list. NULL if none is above 0. */
static const Instinct *take_best(const Species *species, double *scores) {
    size_t best = 0;
    for (size_t i = 1; i < species->instincts.count; i++)
        best = scores[i] > scores[best] ? i : best;
    if (!species->instincts.count || scores[best] <= 0)
        return NULL;
    scores[best] = 0;
    return &species->instincts.items[best];
}

/* An animal forgets its attacker when it has outrun it, or turns to anything else. */
static bool minds_attacker(const Organism *animal, const AiState *ai, const Behavior *behavior) {
    return behavior->target == TARGET_ATTACKER &&
           (behavior->act != ACT_AVOID ||
            distance_squared(animal->at, vec2(ai->target_x, ai->target_y)) <
                ATTACKER_RANGE * ATTACKER_RANGE);
}

static void think(Surroundings *surroundings, Organism *animal, AiState *ai) {
    PathNode start;
    if (!steering_start_cell(surroundings->world, animal, &start))
        return;
    if (near_squeeze_out(surroundings->world, surroundings->loaded->ecosystem, animal, start)) {
        near_ai_stop(animal, ai);
        return;
    }
    double scores[BEHAVIOR_LIMIT];
    score(surroundings, animal, scores);
    const Instinct *best;
    do
        best = take_best(animal->species, scores);
    while (best && !pursue(surroundings, animal, ai, best, start));
    if (!best) {
        near_ai_stop(animal, ai);
        ai->behavior = NULL;
        ai->arrived = false;
    }
    TargetKind kind = best ? best->behavior->target : TARGET_NONE;
    if (!best || !minds_attacker(animal, ai, best->behavior))
        organism_component_of(surroundings->world, animal->body)->attacker = 0;
    ai->rethink = kind >= TARGET_PREY ? CHASE_THINK_SECONDS : THINK_SECONDS;
}

static bool is_due_to_think(const World *world, const Organism *animal, const AiState *ai) {
    Entity attacker = organism_component_of(world, animal->body)->attacker;
    return ai->rethink <= TIME_SLACK || (attacker && attacker != ai->target);
}

/* Accounts for the time since the last pass. */
static void work(Surroundings *surroundings, Organism *animal, const AiState *ai) {
    Ecosystem *ecosystem = surroundings->loaded->ecosystem;
    animal_spend(ecosystem, animal, PASS_SECONDS);
    const Instinct *instinct = organism_instinct(animal);
    if (!instinct)
        return;
    if (ai->arrived) {
        Target target = near_ai_target(surroundings->world, animal, ai,
                                       near_ai_organism_of(surroundings->loaded, ai->target));
        animal_work(ecosystem, animal, &target, PASS_SECONDS);
    } else if (instinct->behavior->moves_home) {
        animal_move_home(ecosystem, animal, animal->at);
    }
}

static AiState *ai_of_living(const World *world, const Organism *animal) {
    return animal->died || animal->species->moves == MOVES_ROOTED
               ? NULL
               : ai_state_of(world, animal->body);
}

/* No script runs in a pass, so the organisms stay authoritative until its end. */
static void run_pass(World *world, LoadedEcosystem *loaded) {
    Surroundings surroundings = look_around(world, loaded);
    nests_count_members(loaded->ecosystem);
    bool any = false;
    array_each (animal, &loaded->embodied) {
        AiState *ai = ai_of_living(world, *animal);
        any |= ai != NULL;
        if (ai)
            work(&surroundings, *animal, ai);
        if (ai && !(*animal)->died && is_due_to_think(world, *animal, ai))
            think(&surroundings, *animal, ai);
    }
    array_each (animal, &loaded->embodied)
        if ((*animal)->body && (*animal)->species->moves != MOVES_ROOTED)
            organism_entity_write_mind(world, *animal);
    nests_sync(world, loaded);
    loaded->dirty |= any || loaded->ecosystem->nests.count;
    loaded->needs_entity_update |= loaded->ecosystem->any_dead;
    surroundings_free(&surroundings);
}

void near_ai_run(World *world, LoadedEcosystem *loaded) {
    organism_entities_read(world, loaded);
    if (world->tick % TICKS_BETWEEN_PASSES == 0 && loaded->embodied.count)
        run_pass(world, loaded);
    near_acts_run(world, loaded);
}
