/* Pens, and where an animal's entity spawns. Animals with no entity ignore obstacles, so the extent
 * of an animal's pen is measured just before it loses its entity. */
#include "life/module.h"

#include <math.h>

/* How far from its organism's position an entity may spawn, if it does not fit there. */
enum { SPAWN_SEARCH_RADIUS = 12 };

/* In tiles: the widest pen, and how far above and below its animals it is taken to go. */
#define PEN_LIMIT 60.0
#define PEN_HEIGHT 8.0

void enclosure_measure(World *world, Organism *animal) {
    Pathfinder *finder = &wildlife_of(world)->pathfinder;
    PathAgent agent = path_agent_of(animal);
    PathNode start;
    if (!steering_start_cell(world, animal, &start)) {
        animal->at = find_spawn_place(world, animal, &(Enclosures){0});
        if (!steering_start_cell(world, animal, &start))
            return;
    }
    agent.home = animal->at;
    agent.range = PEN_LIMIT + 2;
    path_search(finder, &world->map, &agent, start.x, start.y, NULL, 0);
    Box reach = box_at(vec2(start.x, start.y), vec2(0, 0));
    array_each (cell, &finder->reached) {
        reach.low = vec2(min_double(reach.low.x, cell->x), min_double(reach.low.y, cell->y));
        reach.high = vec2(max_double(reach.high.x, cell->x), max_double(reach.high.y, cell->y));
    }
    if (distance_squared(reach.low, reach.high) < PEN_LIMIT * PEN_LIMIT) {
        animal->pen_low = reach.low.x;
        animal->pen_high = reach.high.x + agent.width;
    }
}

void enclosures_list(const Ecosystem *ecosystem, Enclosures *enclosures) {
    array_each (population, &ecosystem->populations)
        array_each (member, &population->members)
            if (organism_is_penned(*member))
                array_push(enclosures,
                           (Box){vec2((*member)->pen_low, (*member)->at.y - PEN_HEIGHT),
                                 vec2((*member)->pen_high, (*member)->at.y + PEN_HEIGHT)});
}

static const Box *pen_around(const Enclosures *enclosures, Vec2 at) {
    array_each (pen, enclosures)
        if (box_overlaps(*pen, (Box){at, at}, 0))
            return pen;
    return NULL;
}

static bool may_be_at(const Organism *animal, const Enclosures *enclosures, Vec2 at) {
    return organism_is_penned(animal) ? organism_pen_holds(animal, at.x)
                                      : !pen_around(enclosures, at);
}

/* The ground profile ignores the animal's size, so this searches the tiles in rings around it. It
 * tries the home range first, and lower cells first, since an animal in mid-jump has not yet
 * cleared the wall. */
Vec2 find_spawn_place(const World *world, const Organism *animal, const Enclosures *enclosures) {
    PathAgent agent = path_agent_of(animal);
    Vec2 wanted = animal->at;
    const Box *pen = organism_is_penned(animal) ? NULL : pen_around(enclosures, wanted);
    if (pen)
        wanted.x = 2 * animal->home.x < pen->low.x + pen->high.x ? pen->low.x - 3 : pen->high.x + 3;
    int32_t x = cell_floor(wanted.x - agent.width / 2.0 + 0.5),
            y = cell_floor(wanted.y + TOLERANCE);
    for (int anywhere = 0; anywhere < 2; anywhere++)
        for (int32_t ring = 0; ring <= SPAWN_SEARCH_RADIUS; ring++)
            for (int32_t up = -ring; up <= ring; up++)
                for (int32_t way = -1; way <= 1; way += 2) {
                    int32_t column = x + way * (ring - abs(up));
                    Vec2 at = vec2(column + agent.width / 2.0, y + up);
                    if (may_be_at(animal, enclosures, at) &&
                        (anywhere || organism_ranges_to(animal, at)) &&
                        path_rests(&world->map, &agent, column, y + up))
                        return at;
                }
    return vec2(wanted.x, tilemap_skyline(&world->map, x));
}
