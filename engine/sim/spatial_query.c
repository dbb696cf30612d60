#include "sim/spatial_query.h"

#include "sim/entities.h"

/* Scanning FEW_ROWS rows is as quick as querying a grid. Building a grid costs GRID_COST scans. */
enum { FEW_ROWS = 128, GRID_COST = 32 };

enum { LISTED = 1 };

static bool table_matches(const World *world, const Table *table, Search search) {
    return table_has(table, world->ids.position) && filter_matches(search.filter, table) &&
           (search.boxless_too || table_has(table, world->ids.size) ||
            table_has(table, world->ids.body) || table_has(table, world->ids.solid));
}

static inline Box row_box(const Position *position, const Size *size, uint32_t row) {
    return box_at(vec2(position[row].x, position[row].y),
                  size_or_default(size ? &size[row] : NULL));
}

static void scan(const World *world, Search search, Entities *found) {
    array_each (each, &world->ecs.tables) {
        const Table *table = *each;
        if (!table_matches(world, table, search))
            continue;
        const Position *position = table_column(table, world->ids.position);
        const Size *size = table_column(table, world->ids.size);
        for (uint32_t row = 0; row < table->count; row++)
            if (box_overlaps(search.box, row_box(position, size, row), TOLERANCE))
                array_push(found, ecs_entity_at(&world->ecs, table, row));
    }
}

static void add_entry(SpatialQuery *spatial_query, Entity entity, Box box) {
    array_push(&spatial_query->entries, entity);
    array_push(&spatial_query->grid.proxies, (Proxy){box, .offers = LISTED});
}

/* No proxy wants another, so there are no pairs to find. */
static void make_grid(SpatialQuery *spatial_query, const World *world) {
    spatial_query->entries.count = spatial_query->grid.proxies.count = spatial_query->moved.count =
        0;
    array_each (each, &world->ecs.tables) {
        const Position *position = table_column(*each, world->ids.position);
        const Size *size = table_column(*each, world->ids.size);
        for (uint32_t row = 0; position && row < (*each)->count; row++)
            add_entry(spatial_query, ecs_entity_at(&world->ecs, *each, row),
                      row_box(position, size, row));
    }
    broadphase_find_pairs(&spatial_query->grid, NULL, 0);
    spatial_query->room = 3 * spatial_query->entries.count;
}

static void follow_moves(SpatialQuery *spatial_query, const World *world) {
    Box box;
    array_each (entity, &spatial_query->moved)
        if (world_box(world, *entity, &box)) {
            add_entry(spatial_query, *entity, box);
            broadphase_move(&spatial_query->grid, (uint32_t)spatial_query->entries.count - 1, box);
        }
    spatial_query->moved.count = 0;
}

static void ask_grid(SpatialQuery *spatial_query, const World *world, Search search,
                     Entities *found) {
    follow_moves(spatial_query, world);
    broadphase_query(&spatial_query->grid, search.box, LISTED, &spatial_query->candidates);
    array_each (proxy, &spatial_query->candidates) {
        Entity entity = spatial_query->entries.items[*proxy];
        Box box;
        if (world_box(world, entity, &box) && box_overlaps(search.box, box, TOLERANCE) &&
            table_matches(world, ecs_slot(&world->ecs, entity)->table, search))
            array_push(found, entity);
    }
    entities_sort(found);
    size_t kept = 0;
    array_each (entity, found)
        if (!kept || found->items[kept - 1] != *entity)
            found->items[kept++] = *entity;
    found->count = kept;
}

void spatial_query_find(SpatialQuery *spatial_query, const World *world, Search search,
                        Entities *found) {
    size_t rows = 0, all = 0;
    array_each (table, &world->ecs.tables) {
        all += (*table)->count;
        rows += (*table)->count && table_matches(world, *table, search) ? (*table)->count : 0;
    }
    spatial_query->scanned += rows > FEW_ROWS ? rows : 0;
    if (!spatial_query->room && spatial_query->scanned > GRID_COST * all)
        make_grid(spatial_query, world);
    found->count = 0;
    if (spatial_query->room && rows > FEW_ROWS) {
        ask_grid(spatial_query, world, search, found);
    } else {
        scan(world, search, found);
        entities_sort(found);
    }
}

void spatial_query_free(SpatialQuery *spatial_query) {
    broadphase_free(&spatial_query->grid);
    array_free(&spatial_query->entries);
    array_free(&spatial_query->moved);
    array_free(&spatial_query->candidates);
}
