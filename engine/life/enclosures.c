/* Far animals ignore obstacles, so what the walls of a pen do is noted as its animals go far. */
#include "life/module.h"

#include <math.h>

/* How far a body may be put from its organism's place, if it does not fit just there. */
enum { ELBOW_ROOM = 12 };

/* In tiles: the widest pen, and how far above and below its animals it is taken to go. */
#define PEN_LIMIT 60.0
#define PEN_HEIGHT 8.0

void pen_measure(World *world, Organism *animal) {
    Pathfinder *finder = &world->wildlife->pathfinder;
    Traveller traveller = traveller_of(animal);
    Waypoint start;
    if (!steering_footing(world, animal, &start)) {
        animal->at = standing_room(world, animal, &(Pens){0});
        if (!steering_footing(world, animal, &start))
            return;
    }
    traveller.home = animal->at;
    traveller.range = PEN_LIMIT + 2;
    path_search(finder, &world->map, &traveller, start.x, start.y, NULL, 0);
    Box reach = box_at(vec2(start.x, start.y), vec2(0, 0));
    array_each (cell, &finder->reached) {
        reach.low = vec2(lesser(reach.low.x, cell->x), lesser(reach.low.y, cell->y));
        reach.high = vec2(greater(reach.high.x, cell->x), greater(reach.high.y, cell->y));
    }
    if (distance_squared(reach.low, reach.high) < PEN_LIMIT * PEN_LIMIT) {
        animal->pen_low = reach.low.x;
        animal->pen_high = reach.high.x + traveller.width;
    }
}

void pens_list(const Ecosystem *ecosystem, Pens *pens) {
    array_each (herd, &ecosystem->herds)
        array_each (member, &herd->members)
            if (organism_is_penned(*member))
                array_push(pens, (Box){vec2((*member)->pen_low, (*member)->at.y - PEN_HEIGHT),
                                       vec2((*member)->pen_high, (*member)->at.y + PEN_HEIGHT)});
}

static const Box *pen_around(const Pens *pens, Vec2 at) {
    array_each (pen, pens)
        if (box_overlaps(*pen, (Box){at, at}, 0))
            return pen;
    return NULL;
}

static bool may_be_at(const Organism *animal, const Pens *pens, Vec2 at) {
    return organism_is_penned(animal) ? organism_pen_holds(animal, at.x) : !pen_around(pens, at);
}

/* The profile knows nothing of its size, so this looks at the tiles, in rings around it: first
 * within its range, and from below, since one that is in mid-jump has not yet cleared the wall. */
Vec2 standing_room(const World *world, const Organism *animal, const Pens *pens) {
    Traveller traveller = traveller_of(animal);
    Vec2 wish = animal->at;
    const Box *pen = organism_is_penned(animal) ? NULL : pen_around(pens, wish);
    if (pen)
        wish.x = 2 * animal->home.x < pen->low.x + pen->high.x ? pen->low.x - 3 : pen->high.x + 3;
    int32_t x = cell_floor(wish.x - traveller.width / 2.0 + 0.5),
            y = cell_floor(wish.y + TOLERANCE);
    for (int anywhere = 0; anywhere < 2; anywhere++)
        for (int32_t ring = 0; ring <= ELBOW_ROOM; ring++)
            for (int32_t up = -ring; up <= ring; up++)
                for (int32_t way = -1; way <= 1; way += 2) {
                    int32_t column = x + way * (ring - abs(up));
                    Vec2 at = vec2(column + traveller.width / 2.0, y + up);
                    if (may_be_at(animal, pens, at) &&
                        (anywhere || organism_ranges_to(animal, at)) &&
                        path_rests(&world->map, &traveller, column, y + up))
                        return at;
                }
    return vec2(wish.x, land_skyline(&world->map, x));
}
