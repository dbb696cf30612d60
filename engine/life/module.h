/* The ecosystems of a world. Those near the active chunks are awake and keep time with it; the rest
 * lie on the shelf, and are caught up on a worker as the player comes near. Organisms in the active
 * chunks have bodies, which are entities. */
#pragma once

#include "life/model/ecosystem.h"
#include "life/model/pathfinding.h"
#include "sim/world.h"

typedef struct {
    double day, day_length, temperature, humidity;
} Ecology;

/* The component `organism`. Between ticks it holds the truth about its vitals. */
typedef struct {
    const Reference *species;
    Held *genes, *laws, *relations;
    int64_t id, parent, mate, generation, race;
    Vitals vitals;
    double life, home_x, home_y;
    Entity attacker;
    int64_t shown; /* stands for how it was when `on_change` last saw it */
} Embodied;

typedef enum { PURPOSE_REST, PURPOSE_STROLL, PURPOSE_FOLLOW, PURPOSE_ATTACK, PURPOSE_EAT } Purpose;

typedef struct {
    Entity target, leader;
    Held *route; /* x, y, x, y and so on */
    int64_t next;
    double rethink, patience, recovering, stunned;
    Purpose purpose;
} Errand;

typedef struct {
    const Reference *species;
    double energy, days;
} Edible;

/* An ecosystem that is awake, or soon will be. */
typedef struct {
    Job job; /* first, so that it leads back here */
    int32_t index;
    bool awake;
    int64_t step;  /* until then: the time that the worker is bringing it up to */
    uint64_t due;  /* and the tick at which it is taken, however soon that is done */
    Bytes shelved; /* what the worker starts from */
    Biosphere biosphere;
    Ecosystem *ecosystem;

    Organisms embodied;
    bool unsettled; /* some may have lost or be due a body, since that list was made */
    bool unshelved; /* it has changed since it was last put there */
} Tended;

typedef struct Wildlife {
    /* The state, with the parts "life" and "life/N" of the shelf. */
    ARRAY(Tended *) tended; /* from left to right */
    Cells edited;           /* inactive chunks whose profiles are out of date, ascending */

    Shelf *shelf;
    Bytes listed; /* as "life" was last shelved */
    Pool *pool;
    Pathfinder pathfinder;
    const Component *ecology, *organism, *errand, *edible, *quarry;
} Wildlife;

/* components.c */
void wildlife_register(Registry *registry);

/* module.c */

Wildlife *wildlife_new(const Registry *registry, Shelf *shelf);
void wildlife_clear(Wildlife *wildlife);
void wildlife_free(Wildlife *wildlife);

/* False if the world has no life. */
bool wildlife_biosphere(const World *world, Biosphere *biosphere);

/* Once the active chunks are known, each tick: wakes and shelves ecosystems, and gives and takes
 * bodies. */
void wildlife_follow(World *world);

/* The processor "life". */
void wildlife_run(World *world);

void wildlife_note_edit(World *world, int32_t x);

/* NULL unless that at x is awake. */
Tended *wildlife_at(const World *world, double x);

/* Has the worker bring it up to its `step`, from the shelf or else from nothing. */
void wildlife_start(World *world, Tended *tended);
void wildlife_mark_near(const World *world, Ecosystem *ecosystem);

/* module_codec.c */

void wildlife_shelve(Wildlife *wildlife, Tended *tended);
void wildlife_unshelve(const Wildlife *wildlife, int32_t index, Bytes *bytes);

/* Brings the shelf up to date, for a snapshot or a hash. */
void wildlife_flush(Wildlife *wildlife);

/* Puts every organism that is on the shelf on the ground as it now is. None may be tended. */
void wildlife_resettle(World *world);

/* From the shelf. False if that is damaged. */
bool wildlife_restore(World *world);

/* entity_sync.c */

/* Makes `embodied` afresh. */
void bodies_list(Tended *tended);

/* Between these two the organisms hold the truth, and no script may run. */
void bodies_read(World *world, Tended *tended);
void bodies_write(World *world, const Tended *tended);

/* The same for one alone. */
void body_read(World *world, Tended *tended, Organism *organism);
void body_write(World *world, const Organism *organism);

/* Makes the entity its body. */
void body_inhabit(World *world, Tended *tended, Organism *organism, Entity entity);

/* Tells the components what follows from new laws and relations. */
void body_describe(World *world, Organism *organism);

/* Takes the bodies of those that have left the active chunks, or of all; and their meat likewise.
 */
void bodies_withdraw(World *world, Tended *tended, bool all);

/* Destroys the bodies of the dead, and makes those that are due. */
void bodies_settle(World *world, Tended *tended);

/* Calls `on_change` for those that have, or a few of them. */
void bodies_show(World *world, const Tended *tended, bool all);

static inline Embodied *embodied_of(const World *world, Entity entity) {
    return ecs_get(&world->ecs, entity, world->wildlife->organism->id);
}

static inline int64_t organism_id(const Ecosystem *ecosystem, uint32_t serial) {
    return serial ? (int64_t)ecosystem->index * ((int64_t)1 << 32) + serial : 0;
}

/* enclosures.c: where a body is put, and how walls hold for those that have none. */

typedef ARRAY(Box) Pens;

/* For one that is about to lose its body. If it is shut in, it will keep to where it can get to. */
void pen_measure(World *world, Organism *animal);

/* Appends those of the animals that have no body. */
void pens_list(const Ecosystem *ecosystem, Pens *pens);

/* The nearest place where its body fits and can stay: in its own pen, and in nobody else's. */
Vec2 standing_room(const World *world, const Organism *animal, const Pens *pens);

/* script_spawns.c: makes organisms of the entities that scripts have given the component. */
void wildlife_adopt(World *world);

/* steering.c */

Traveller traveller_of(const Organism *animal);

/* The cell that a search should start from. False if it is in the air, or in a tight spot. */
bool steering_footing(const World *world, const Organism *animal, Waypoint *cell);

/* Gives it the route that the last search found to one of the cells that it reached. */
void steering_set_out(const World *world, const Organism *animal, Errand *errand, size_t end);

/* Sets its velocity, to follow its route or to stand. */
void steering_run(World *world, const Organism *animal, Errand *errand);

static inline bool errand_is_under_way(const Errand *errand) {
    return 2 * errand->next + 1 < held_value(errand->route).count;
}

/* near_ai.c: the animals with bodies choose targets, go to them, and bite or eat. */
void errands_run(World *world, Tended *tended);
