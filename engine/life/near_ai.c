/* The AI of animals that have entities. Each one looks around now and then, picks the nearest
 * target that it can reach, and goes there. What it wants, and what a bite or a meal does, is the
 * same as for far-away animals. */
#include "behaviours/behaviours.h"
#include "life/module.h"
#include "sim/entities.h"

#include <math.h>

enum { TICKS_BETWEEN_SEARCHES = 15, TARGET_LIMIT = 64 };

/* Seconds between one animal's searches for a target. */
#define CHASE_THINK_SECONDS 0.5
#define IDLE_THINK_SECONDS 2.0

/* The chance that a resting animal starts to wander, at each search. Fliers and swimmers always
 * do. */
#define WANDER_CHANCE 0.35

/* In tiles. A route ends within ATTACK_RANGE of its target, and the animal strikes from there. With
 * no route left it can strike from MAX_ATTACK_RANGE, which is too short to reach through a wall. */
#define ATTACK_RANGE 0.3
#define MAX_ATTACK_RANGE 0.95

/* How close an animal stays to an entity that it follows. */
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
} TargetSearch;

static AiState *ai_state_of(const World *world, Entity entity) {
    return ecs_get(&world->ecs, entity, wildlife_of(world)->ai_state->id);
}

/* Fruit is eaten at the foot of its plant. */
static bool target_box(const World *world, Target target, Box *box) {
    if (!world_box(world, target.entity, box))
        return false;
    if (target.purpose == AI_GOAL_EAT)
        box->high.y = min_double(box->high.y, box->low.y + 1);
    return true;
}

static void add_target(TargetSearch *search, const Organism *animal, Entity entity,
                       AiGoal purpose) {
    Target target = {entity, purpose};
    Box box;
    if (search->count < TARGET_LIMIT && entity != animal->body &&
        target_box(search->world, target, &box) &&
        organism_ranges_to(animal, vec2((box.low.x + box.high.x) / 2, box.low.y))) {
        search->targets[search->count] = target;
        search->goals[search->count++] =
            box_grown(box, purpose == AI_GOAL_FOLLOW ? FOLLOW_DISTANCE : ATTACK_RANGE);
    }
}

static void add_enemies_and_food(TargetSearch *search, const Organism *animal) {
    Ecosystem *ecosystem = search->loaded->ecosystem;
    Organism *around[MAX_NEIGHBOURS];
    for (size_t i = 0, count = animals_around(ecosystem, animal, around); i < count; i++)
        if (organism_threatens(animal, around[i]))
            add_target(search, animal, around[i]->body, AI_GOAL_ATTACK);
    if (animal->vitals.hostile && !animal->vitals.tame && organism_is_bold(animal))
        array_each (quarry, &search->quarry)
            add_target(search, animal, *quarry, AI_GOAL_ATTACK);
    if (!organism_is_hungry(animal))
        return;
    ecosystem->listed.count = 0;
    plants_with_fruit(ecosystem, animal, MAX_NEIGHBOURS, &ecosystem->listed);
    array_each (plant, &ecosystem->listed)
        add_target(search, animal, (*plant)->body, AI_GOAL_EAT);
    array_each (food, &search->edible)
        add_target(search, animal, *food, AI_GOAL_EAT);
}

/* Adds the animal's leader as a target; or else, if the animal is eager, its eager friends. */
static void add_companions(TargetSearch *search, const Organism *animal, const AiState *ai) {
    add_target(search, animal, ai->leader, AI_GOAL_FOLLOW);
    if (search->count || !animal->vitals.eager)
        return;
    Organism *around[MAX_NEIGHBOURS];
    for (size_t i = 0, count = animals_around(search->loaded->ecosystem, animal, around); i < count;
         i++)
        if (around[i]->vitals.eager && around[i]->species == animal->species &&
            organism_relation_to(animal, around[i]) == RELATION_FRIEND)
            add_target(search, animal, around[i]->body, AI_GOAL_FOLLOW);
}

static void start_route(const World *world, const Organism *animal, AiState *ai, size_t end,
                        Target target) {
    steering_set_route(world, animal, ai, end);
    ai->target = target.entity;
    ai->purpose = target.purpose;
}

static bool go_for_nearest(TargetSearch *search, const Organism *animal, AiState *ai,
                           PathNode start) {
    Pathfinder *finder = &wildlife_of(search->world)->pathfinder;
    PathAgent agent = path_agent_of(animal);
    int found = search->count ? path_search(finder, &search->world->map, &agent, start.x, start.y,
                                            search->goals, search->count)
                              : -1;
    search->count = 0;
    if (found >= 0)
        start_route(search->world, animal, ai, finder->reached.count - 1, search->targets[found]);
    return found >= 0;
}

/* If the animal cannot reach the place that it chose, as in a pen, any reachable cell will do. */
static void wander(TargetSearch *search, const Organism *animal, AiState *ai, PathNode start) {
    World *world = search->world;
    Pathfinder *finder = &wildlife_of(world)->pathfinder;
    Vec2 place;
    if ((animal->species->moves == MOVES_WALK && random_unit(&world->random) >= WANDER_CHANCE) ||
        !animal_wander_target(search->loaded->ecosystem, animal, &world->random, &place))
        return;
    search->targets[0] = (Target){0, AI_GOAL_WANDER};
    search->goals[0] = box_at(vec2(place.x - 0.5, place.y), vec2(1, 1));
    search->count = 1;
    if (!go_for_nearest(search, animal, ai, start) && finder->reached.count)
        start_route(search->world, animal, ai,
                    random_up_to(&world->random, finder->reached.count - 1), search->targets[0]);
}

static void rest(AiState *ai) {
    shared_value_release(ai->route);
    *ai = (AiState){.route = shared_value_new(value_table(NULL, 0)),
                    .leader = ai->leader,
                    .rethink = ai->rethink,
                    .recovering = ai->recovering,
                    .stunned = ai->stunned};
}

static void choose_target(TargetSearch *search, const Organism *animal, AiState *ai,
                          PathNode start) {
    OrganismComponent *embodied = organism_component_of(search->world, animal->body);
    add_target(search, animal, embodied->attacker, AI_GOAL_ATTACK);
    if (go_for_nearest(search, animal, ai, start))
        return;
    embodied->attacker = 0;
    add_enemies_and_food(search, animal);
    if (go_for_nearest(search, animal, ai, start))
        return;
    add_companions(search, animal, ai);
    if (go_for_nearest(search, animal, ai, start) ||
        (ai->purpose == AI_GOAL_WANDER && ai_has_route(ai)))
        return;
    rest(ai);
    wander(search, animal, ai, start);
}

static bool is_due_to_think(const World *world, const Organism *animal, const AiState *ai) {
    Entity attacker = organism_component_of(world, animal->body)->attacker;
    return ai->rethink <= 0 || (attacker && attacker != ai->target);
}

static void think(TargetSearch *search, const Organism *animal, AiState *ai) {
    PathNode start;
    if (!steering_start_cell(search->world, animal, &start))
        return;
    choose_target(search, animal, ai, start);
    bool pursuing = ai->purpose == AI_GOAL_ATTACK || ai->purpose == AI_GOAL_FOLLOW;
    ai->rethink = pursuing ? CHASE_THINK_SECONDS : IDLE_THINK_SECONDS;
}

static void list_with(const World *world, const Component *component, Entities *entities) {
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; table_has(*table, component->id) && row < (*table)->count; row++)
            array_push(entities, ecs_entity_at(&world->ecs, *table, row));
}

static void think_all(World *world, LoadedEcosystem *loaded) {
    TargetSearch search = {.world = world, .loaded = loaded};
    list_with(world, wildlife_of(world)->quarry, &search.quarry);
    list_with(world, wildlife_of(world)->edible, &search.edible);
    animals_sort_by_x(loaded->ecosystem);
    array_each (animal, &loaded->embodied) {
        AiState *ai = ai_state_of(world, (*animal)->body);
        if (ai && !(*animal)->died && (*animal)->species->moves != MOVES_ROOTED &&
            is_due_to_think(world, *animal, ai))
            think(&search, *animal, ai);
    }
    array_free(&search.quarry);
    array_free(&search.edible);
}

/* The state of one tick's bites and meals. Each may call a script, which may change any entity. So
 * each first reads the entities involved, and writes them back before its own script runs. */
typedef struct {
    IntMap places; /* from an entity to 1 + its index in `embodied`; filled on first use */
    bool sorted;
} FeedingPass;

static Organism *organism_of(World *world, LoadedEcosystem *loaded, FeedingPass *pass,
                             Entity entity) {
    if (!pass->places.count)
        for (size_t i = 0; i < loaded->embodied.count; i++)
            int_map_put(&pass->places, loaded->embodied.items[i]->body, (uint32_t)i + 1);
    uint32_t place = int_map_get(&pass->places, entity);
    Organism *organism = place ? loaded->embodied.items[place - 1] : NULL;
    if (organism)
        organism_entity_read(world, loaded, organism);
    return organism && organism->body == entity ? organism : NULL;
}

static void bite(World *world, LoadedEcosystem *loaded, FeedingPass *pass, Organism *animal,
                 Entity target) {
    Organism *victim = organism_of(world, loaded, pass, target);
    if (victim && victim->died)
        return;
    if (victim) {
        OrganismComponent *bitten = organism_component_of(world, target);
        const AiState *busy = ai_state_of(world, target);
        if (!busy || busy->purpose != AI_GOAL_ATTACK)
            bitten->attacker = animal->body;
        animal_bite(loaded->ecosystem, animal, victim, 1,
                    organism_component_of(world, animal->body)->attacker == target);
        organism_entity_write(world, victim);
        if (victim->died) {
            organism_entity_write_laws(world, animal);
            loaded->needs_entity_update = loaded->dirty = true;
        }
    }
    Value arguments[] = {value_entity(animal->body), value_entity(target),
                         value_number(animal->laws[LAW_STRENGTH])};
    if (animal->species->on_bite)
        world_call(world, animal->species->on_bite, arguments, COUNT(arguments));
}

static void feed(World *world, LoadedEcosystem *loaded, FeedingPass *pass, Organism *animal,
                 double energy) {
    if (!pass->sorted)
        animals_sort_by_x(loaded->ecosystem);
    pass->sorted = true;
    Organism *around[MAX_NEIGHBOURS];
    size_t count = animals_around(loaded->ecosystem, animal, around);
    for (size_t i = 0; i < count; i++)
        organism_entity_read(world, loaded, around[i]);
    animal_eat(loaded->ecosystem, animal, energy);
    loaded->dirty = true; /* it may have shared with an animal that has no entity */
    organism_entity_write(world, animal);
    for (size_t i = 0; i < count; i++)
        organism_entity_write(world, around[i]);
}

static void eat(World *world, LoadedEcosystem *loaded, FeedingPass *pass, Organism *animal,
                Entity food) {
    Organism *plant = organism_of(world, loaded, pass, food);
    const Edible *edible = ecs_get(&world->ecs, food, wildlife_of(world)->edible->id);
    if (plant ? plant->died || plant->vitals.fruit < 1 : !edible)
        return;
    if (plant) {
        plant->vitals.fruit--;
        organism_entity_write(world, plant);
    }
    feed(world, loaded, pass, animal, plant ? plant->laws[LAW_NOURISHMENT] : edible->energy);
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

/* Whether the animal has reached a target that it can attack or eat. */
static bool arrive(World *world, const Organism *animal, AiState *ai) {
    Box own, box;
    if (ai->purpose == AI_GOAL_FOLLOW && !ai_has_route(ai) && world_box(world, ai->target, &box))
        face(world, animal, box);
    if (ai->purpose < AI_GOAL_ATTACK)
        return false;
    if (!target_box(world, (Target){ai->target, ai->purpose}, &box)) {
        rest(ai);
        ai->rethink = 0;
        return false;
    }
    world_box(world, animal->body, &own);
    if (!box_overlaps(own, box, ai_has_route(ai) ? -ATTACK_RANGE : -MAX_ATTACK_RANGE))
        return false;
    if (steering_start_cell(world, animal, &(PathNode){0}))
        ai->next = shared_value_get(ai->route).count;
    face(world, animal, box);
    return true;
}

static void act(World *world, LoadedEcosystem *loaded, FeedingPass *pass, Organism *animal,
                AiState *ai) {
    ai->rethink = max_double(ai->rethink - TICK_SECONDS, 0);
    ai->recovering = max_double(ai->recovering - TICK_SECONDS, 0);
    ai->stunned = max_double(ai->stunned - TICK_SECONDS, 0);
    if (ai->stunned > 0)
        return;
    bool there = arrive(world, animal, ai);
    steering_run(world, animal, ai);
    if (!there || ai->recovering > TIME_SLACK)
        return;
    Entity target = ai->target;
    ai->recovering = 1 / animal->laws[LAW_ATTACK_SPEED];
    if (ai->purpose == AI_GOAL_ATTACK) {
        bite(world, loaded, pass, animal, target);
    } else {
        rest(ai);
        ai->rethink = 0;
        eat(world, loaded, pass, animal, target);
    }
}

void near_ai_run(World *world, LoadedEcosystem *loaded) {
    organism_entities_read(world, loaded);
    if (world->tick % TICKS_BETWEEN_SEARCHES == 0 && loaded->embodied.count)
        think_all(world, loaded);
    FeedingPass pass = {0};
    array_each (animal, &loaded->embodied) {
        if (pass.places.count)
            organism_entity_read(world, loaded, *animal);
        bool moves = !(*animal)->died && (*animal)->species->moves != MOVES_ROOTED;
        AiState *ai = moves ? ai_state_of(world, (*animal)->body) : NULL;
        if (ai)
            act(world, loaded, &pass, *animal, ai);
    }
    if (pass.places.count)
        organism_entities_read(world, loaded);
    int_map_free(&pass.places);
}
