/* An animal with a body looks round now and then, picks the nearest target that it can reach, and
 * goes there. What it wants, and what a bite or a meal does, is as it is for those with none. */
#include "behaviours/behaviours.h"
#include "life/module.h"
#include "sim/entities.h"

#include <math.h>

enum { TICKS_BETWEEN_LOOKS = 15, TARGET_LIMIT = 64 };

/* Seconds between one animal's looks. */
#define CHASE_THINK_SECONDS 0.5
#define IDLE_THINK_SECONDS 2.0

/* The chance that one at rest has a whim, at each look. Fliers and swimmers always have. */
#define WANDER_CHANCE 0.35

/* In tiles: a route ends this near its target, and it strikes from this near. It can stretch to
 * the last, which is too little to go through a wall. */
#define APPROACH 0.3
#define STRETCH 0.95

/* How near it keeps to one that it follows. */
#define FOLLOW_DISTANCE 1.5

typedef struct {
    Entity entity;
    AiGoal purpose;
} Target;

typedef struct {
    World *world;
    LoadedEcosystem *loaded;
    Entities quarry, edible;
    Target targets[TARGET_LIMIT];
    Box goals[TARGET_LIMIT];
    size_t count;
} Look;

static AiState *errand_of(const World *world, Entity entity) {
    return ecs_get(&world->ecs, entity, wildlife_of(world)->errand->id);
}

/* Fruit is eaten at the foot of its plant. */
static bool target_box(const World *world, Target target, Box *box) {
    if (!world_box(world, target.entity, box))
        return false;
    if (target.purpose == AI_GOAL_EAT)
        box->high.y = min_double(box->high.y, box->low.y + 1);
    return true;
}

static void offer(Look *look, const Organism *animal, Entity entity, AiGoal purpose) {
    Target target = {entity, purpose};
    Box box;
    if (look->count < TARGET_LIMIT && entity != animal->body &&
        target_box(look->world, target, &box) &&
        organism_ranges_to(animal, vec2((box.low.x + box.high.x) / 2, box.low.y))) {
        look->targets[look->count] = target;
        look->goals[look->count++] =
            box_grown(box, purpose == AI_GOAL_FOLLOW ? FOLLOW_DISTANCE : APPROACH);
    }
}

static void offer_all(Look *look, const Organism *animal) {
    Ecosystem *ecosystem = look->loaded->ecosystem;
    Organism *around[MAX_NEIGHBOURS];
    for (size_t i = 0, count = animals_around(ecosystem, animal, around); i < count; i++)
        if (organism_threatens(animal, around[i]))
            offer(look, animal, around[i]->body, AI_GOAL_ATTACK);
    if (animal->vitals.hostile && !animal->vitals.tame && organism_is_bold(animal))
        array_each (quarry, &look->quarry)
            offer(look, animal, *quarry, AI_GOAL_ATTACK);
    if (!organism_is_hungry(animal))
        return;
    ecosystem->listed.count = 0;
    plants_with_fruit(ecosystem, animal, MAX_NEIGHBOURS, &ecosystem->listed);
    array_each (plant, &ecosystem->listed)
        offer(look, animal, (*plant)->body, AI_GOAL_EAT);
    array_each (food, &look->edible)
        offer(look, animal, *food, AI_GOAL_EAT);
}

/* Its leader; or if it is eager, another that is. */
static void offer_company(Look *look, const Organism *animal, const AiState *errand) {
    offer(look, animal, errand->leader, AI_GOAL_FOLLOW);
    if (look->count || !animal->vitals.eager)
        return;
    Organism *around[MAX_NEIGHBOURS];
    for (size_t i = 0, count = animals_around(look->loaded->ecosystem, animal, around); i < count;
         i++)
        if (around[i]->vitals.eager && around[i]->species == animal->species &&
            organism_relation_to(animal, around[i]) == RELATION_FRIEND)
            offer(look, animal, around[i]->body, AI_GOAL_FOLLOW);
}

static void set_out(const World *world, const Organism *animal, AiState *errand, size_t end,
                    Target target) {
    steering_set_route(world, animal, errand, end);
    errand->target = target.entity;
    errand->purpose = target.purpose;
}

static bool go_for_nearest(Look *look, const Organism *animal, AiState *errand, PathNode start) {
    Pathfinder *finder = &wildlife_of(look->world)->pathfinder;
    PathAgent agent = path_agent_of(animal);
    int found = look->count ? path_search(finder, &look->world->map, &agent, start.x, start.y,
                                          look->goals, look->count)
                            : -1;
    look->count = 0;
    if (found >= 0)
        set_out(look->world, animal, errand, finder->reached.count - 1, look->targets[found]);
    return found >= 0;
}

/* If it cannot get where it would like to, as in a pen, anywhere will do. */
static void stroll(Look *look, const Organism *animal, AiState *errand, PathNode start) {
    World *world = look->world;
    Pathfinder *finder = &wildlife_of(world)->pathfinder;
    Vec2 place;
    if ((animal->species->moves == MOVES_WALK && random_unit(&world->random) >= WANDER_CHANCE) ||
        !animal_wander_target(look->loaded->ecosystem, animal, &world->random, &place))
        return;
    look->targets[0] = (Target){0, AI_GOAL_STROLL};
    look->goals[0] = box_at(vec2(place.x - 0.5, place.y), vec2(1, 1));
    look->count = 1;
    if (!go_for_nearest(look, animal, errand, start) && finder->reached.count)
        set_out(look->world, animal, errand,
                random_up_to(&world->random, finder->reached.count - 1), look->targets[0]);
}

static void rest(AiState *errand) {
    shared_value_release(errand->route);
    *errand = (AiState){.route = shared_value_new(value_table(NULL, 0)),
                        .leader = errand->leader,
                        .rethink = errand->rethink,
                        .recovering = errand->recovering,
                        .stunned = errand->stunned};
}

static void choose(Look *look, const Organism *animal, AiState *errand, PathNode start) {
    OrganismComponent *embodied = organism_component_of(look->world, animal->body);
    offer(look, animal, embodied->attacker, AI_GOAL_ATTACK);
    if (go_for_nearest(look, animal, errand, start))
        return;
    embodied->attacker = 0;
    offer_all(look, animal);
    if (go_for_nearest(look, animal, errand, start))
        return;
    offer_company(look, animal, errand);
    if (go_for_nearest(look, animal, errand, start) ||
        (errand->purpose == AI_GOAL_STROLL && ai_has_route(errand)))
        return;
    rest(errand);
    stroll(look, animal, errand, start);
}

static bool is_due_to_think(const World *world, const Organism *animal, const AiState *errand) {
    Entity attacker = organism_component_of(world, animal->body)->attacker;
    return errand->rethink <= 0 || (attacker && attacker != errand->target);
}

static void think(Look *look, const Organism *animal, AiState *errand) {
    PathNode start;
    if (!steering_start_cell(look->world, animal, &start))
        return;
    choose(look, animal, errand, start);
    bool pursuing = errand->purpose == AI_GOAL_ATTACK || errand->purpose == AI_GOAL_FOLLOW;
    errand->rethink = pursuing ? CHASE_THINK_SECONDS : IDLE_THINK_SECONDS;
}

static void list_with(const World *world, const Component *component, Entities *entities) {
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; table_has(*table, component->id) && row < (*table)->count; row++)
            array_push(entities, ecs_entity_at(&world->ecs, *table, row));
}

static void look_round(World *world, LoadedEcosystem *loaded) {
    Look look = {.world = world, .loaded = loaded};
    list_with(world, wildlife_of(world)->quarry, &look.quarry);
    list_with(world, wildlife_of(world)->edible, &look.edible);
    animals_sort_by_x(loaded->ecosystem);
    array_each (animal, &loaded->embodied) {
        AiState *errand = errand_of(world, (*animal)->body);
        if (errand && !(*animal)->died && (*animal)->species->moves != MOVES_ROOTED &&
            is_due_to_think(world, *animal, errand))
            think(&look, *animal, errand);
    }
    array_free(&look.quarry);
    array_free(&look.edible);
}

/* One tick's bites and meals. A script that one calls may change any body, so each reads those that
 * it concerns, and writes them back before its own script runs. */
typedef struct {
    IntMap places; /* by body: where it is in `embodied`, from 1. Empty until the first */
    bool lined_up;
} Turns;

static Organism *organism_of(World *world, LoadedEcosystem *loaded, Turns *turns, Entity entity) {
    if (!turns->places.count)
        for (size_t i = 0; i < loaded->embodied.count; i++)
            int_map_put(&turns->places, loaded->embodied.items[i]->body, (uint32_t)i + 1);
    uint32_t place = int_map_get(&turns->places, entity);
    Organism *organism = place ? loaded->embodied.items[place - 1] : NULL;
    if (organism)
        organism_entity_read(world, loaded, organism);
    return organism && organism->body == entity ? organism : NULL;
}

static void bite(World *world, LoadedEcosystem *loaded, Turns *turns, Organism *animal,
                 Entity target) {
    Organism *victim = organism_of(world, loaded, turns, target);
    if (victim && victim->died)
        return;
    if (victim) {
        OrganismComponent *bitten = organism_component_of(world, target);
        const AiState *busy = errand_of(world, target);
        if (!busy || busy->purpose != AI_GOAL_ATTACK)
            bitten->attacker = animal->body;
        animal_bite(loaded->ecosystem, animal, victim, 1,
                    organism_component_of(world, animal->body)->attacker == target);
        organism_entity_write(world, victim);
        if (victim->died) {
            organism_entity_write_laws(world, animal);
            loaded->unsettled = loaded->dirty = true;
        }
    }
    Value arguments[] = {value_entity(animal->body), value_entity(target),
                         value_number(animal->laws[LAW_STRENGTH])};
    if (animal->species->on_bite)
        world_call(world, animal->species->on_bite, arguments, COUNT(arguments));
}

static void feed(World *world, LoadedEcosystem *loaded, Turns *turns, Organism *animal,
                 double energy) {
    if (!turns->lined_up)
        animals_sort_by_x(loaded->ecosystem);
    turns->lined_up = true;
    Organism *around[MAX_NEIGHBOURS];
    size_t count = animals_around(loaded->ecosystem, animal, around);
    for (size_t i = 0; i < count; i++)
        organism_entity_read(world, loaded, around[i]);
    animal_eat(loaded->ecosystem, animal, energy);
    loaded->dirty = true; /* it may have shared with one that has no body */
    organism_entity_write(world, animal);
    for (size_t i = 0; i < count; i++)
        organism_entity_write(world, around[i]);
}

static void eat(World *world, LoadedEcosystem *loaded, Turns *turns, Organism *animal,
                Entity food) {
    Organism *plant = organism_of(world, loaded, turns, food);
    const Edible *edible = ecs_get(&world->ecs, food, wildlife_of(world)->edible->id);
    if (plant ? plant->died || plant->vitals.fruit < 1 : !edible)
        return;
    if (plant) {
        plant->vitals.fruit--;
        organism_entity_write(world, plant);
    }
    feed(world, loaded, turns, animal, plant ? plant->laws[LAW_NOURISHMENT] : edible->energy);
    Value arguments[] = {value_entity(animal->body), value_entity(food)};
    const Callback *on_eat = animal->species->on_eat;
    bool some_left = on_eat && world_call(world, on_eat, arguments, COUNT(arguments));
    if (!plant && !some_left)
        world_destroy(world, food);
}

static void face(World *world, const Organism *animal, Box box) {
    Facing *facing =
        ecs_get(&world->ecs, animal->body, component_named(world->registry, "facing")->id);
    if (facing)
        facing->direction = box.low.x + box.high.x < 2 * animal->at.x;
}

/* Whether it is at its target. */
static bool arrive(World *world, const Organism *animal, AiState *errand) {
    Box own, box;
    if (errand->purpose == AI_GOAL_FOLLOW && !ai_has_route(errand) &&
        world_box(world, errand->target, &box))
        face(world, animal, box);
    if (errand->purpose < AI_GOAL_ATTACK)
        return false;
    if (!target_box(world, (Target){errand->target, errand->purpose}, &box)) {
        rest(errand);
        errand->rethink = 0;
        return false;
    }
    world_box(world, animal->body, &own);
    if (!box_overlaps(own, box, ai_has_route(errand) ? -APPROACH : -STRETCH))
        return false;
    if (steering_start_cell(world, animal, &(PathNode){0}))
        errand->next = shared_value_get(errand->route).count;
    face(world, animal, box);
    return true;
}

static void act(World *world, LoadedEcosystem *loaded, Turns *turns, Organism *animal,
                AiState *errand) {
    errand->rethink = max_double(errand->rethink - TICK_SECONDS, 0);
    errand->recovering = max_double(errand->recovering - TICK_SECONDS, 0);
    errand->stunned = max_double(errand->stunned - TICK_SECONDS, 0);
    if (errand->stunned > 0)
        return;
    bool there = arrive(world, animal, errand);
    steering_run(world, animal, errand);
    if (!there || errand->recovering > TIME_SLACK)
        return;
    Entity target = errand->target;
    errand->recovering = 1 / animal->laws[LAW_ATTACK_SPEED];
    if (errand->purpose == AI_GOAL_ATTACK) {
        bite(world, loaded, turns, animal, target);
    } else {
        rest(errand);
        errand->rethink = 0;
        eat(world, loaded, turns, animal, target);
    }
}

void near_ai_run(World *world, LoadedEcosystem *loaded) {
    organism_entities_read(world, loaded);
    if (world->tick % TICKS_BETWEEN_LOOKS == 0 && loaded->embodied.count)
        look_round(world, loaded);
    Turns turns = {0};
    array_each (animal, &loaded->embodied) {
        if (turns.places.count)
            organism_entity_read(world, loaded, *animal);
        bool moves = !(*animal)->died && (*animal)->species->moves != MOVES_ROOTED;
        AiState *errand = moves ? errand_of(world, (*animal)->body) : NULL;
        if (errand)
            act(world, loaded, &turns, *animal, errand);
    }
    if (turns.places.count)
        organism_entities_read(world, loaded);
    int_map_free(&turns.places);
}
