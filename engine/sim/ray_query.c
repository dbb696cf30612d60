#include "sim/ray_query.h"

#include "sim/entities.h"

#include <math.h>

/* With a grid to ask, a ray is searched in pieces, so that a long diagonal does not list all the
 * entities of its bounding box. */
enum { PIECE_TILES = 8, PIECE_LIMIT = 1024 };

static Vec2 between(Vec2 from, Vec2 to, double fraction) {
    return vec2(from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction);
}

bool ray_query(const World *world, SpatialQuery *spatial_query, Vec2 from, Vec2 to, Filter filter,
               Entities *found, WorldHit *hit) {
    hit->entity = 0;
    bool any = raycast_tiles(&world->map, from, to, &hit->surface);
    if (!filter.with.count)
        return any;
    double reach = any ? hit->surface.fraction : 1;
    double length = reach * max_double(fabs(to.x - from.x), fabs(to.y - from.y));
    int pieces = spatial_query->room ? (int)clamp(ceil(length / PIECE_TILES), 1, PIECE_LIMIT) : 1;
    for (int piece = 0; piece < pieces; piece++) {
        double start = reach * piece / pieces;
        if (hit->entity && hit->surface.fraction < start)
            break;
        Vec2 a = between(from, to, start), b = between(from, to, reach * (piece + 1) / pieces);
        Search search = {box_grown(box_union((Box){a, a}, (Box){b, b}), 0.01), filter, false};
        spatial_query_find(spatial_query, world, search, found);
        array_each (entity, found) {
            Box box;
            RayHit surface;
            if (!world_box(world, *entity, &box) || !raycast_box(box, from, to, &surface))
                continue;
            bool wins_tie = hit->entity && entity_slot(*entity) < entity_slot(hit->entity);
            if (!any || surface.fraction < hit->surface.fraction ||
                (surface.fraction == hit->surface.fraction && wins_tie))
                *hit = (WorldHit){surface, *entity};
            any = true;
        }
    }
    return any;
}
