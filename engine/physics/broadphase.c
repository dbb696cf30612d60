#include "physics/broadphase.h"

#include <math.h>

typedef struct GridBucket {
    uint32_t first; /* a node's index; 0 ends a list */
} GridBucket;

typedef struct GridNode {
    uint32_t next;
    uint32_t unlike; /* the next whose bits may differ, so that a crowd is passed in one step */
    uint32_t proxy;
    int32_t x, y; /* cells are only compared and hashed, so these may have wrapped around */
} GridNode;

typedef struct GridPair {
    Pair pair;
    uint32_t visit; /* which of the cells of `b` it was found in */
} GridPair;

typedef struct {
    int64_t left, bottom, right, top; /* all included */
} Cells;

enum { SAMPLES = 64, CROWD = 32, SQUARE_BITS = 4 };

/* Two to four times the typical box in height, and twice that in width, as things gather on floors.
 * The geometric mean shrugs off a few huge ones. */
static void choose_cell_size(Broadphase *broadphase) {
    size_t count = broadphase->proxies.count, step = count / SAMPLES + 1;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        int exponents = 0, samples = 0;
        for (size_t i = 0; i < count; i += step, samples++) {
            Box box = broadphase->proxies.items[i].box;
            exponents += ilogb(clamp(box.high.on[axis] - box.low.on[axis], 0x1p-4, 0x1p30)) + 4;
        }
        broadphase->cells_per_tile.on[axis] =
            ldexp(1, 1 + (int)axis - (samples ? (exponents + samples - 1) / samples : 0));
    }
}

static inline int64_t cell_of(double scaled) {
    return (int64_t)(clamp(scaled, -0x1p40, 0x1p40) + 0x1p40);
}

static inline Cells cells_of(const Broadphase *broadphase, Box box) {
    Vec2 scale = broadphase->cells_per_tile;
    return (Cells){cell_of(box.low.x * scale.x), cell_of(box.low.y * scale.y),
                   cell_of(box.high.x * scale.x), cell_of(box.high.y * scale.y)};
}

static inline bool is_giant(const Broadphase *broadphase, Cells cells) {
    int64_t across = cells.right - cells.left, up = cells.top - cells.bottom;
    return (across | up) > 7 &&
           (double)(across + 1) * (double)(up + 1) > 64 + (double)broadphase->proxies.count / 8;
}

/* The grids take turns, in squares of cells. */
static inline uint32_t owner_of(const Broadphase *broadphase, int32_t x, int32_t y) {
    return (((uint32_t)x >> SQUARE_BITS) + ((uint32_t)y >> SQUARE_BITS)) &
           (broadphase->grid_count - 1);
}

static inline bool is_in_one_square(Cells cells) {
    return ((cells.left ^ cells.right) | (cells.bottom ^ cells.top)) >> SQUARE_BITS == 0;
}

static inline GridBucket *bucket_at(const Grid *grid, int32_t x, int32_t y) {
    uint32_t hash = (uint32_t)x + (uint32_t)y * 0x9e3779b1U;
    return &grid->buckets.items[hash & (grid->buckets.count - 1)];
}

/* The proxies from `kin` up to this one have the same bits. */
static inline void insert(Grid *grid, uint32_t index, uint32_t kin, int32_t x, int32_t y) {
    GridBucket *bucket = bucket_at(grid, x, y);
    const GridNode *head = &grid->nodes.items[bucket->first];
    GridNode node = {bucket->first, head->proxy >= kin ? head->unlike : bucket->first, index, x, y};
    bucket->first = (uint32_t)grid->nodes.count;
    array_push(&grid->nodes, node);
}

static inline bool matter(const Proxy *a, const Proxy *b) {
    return ((a->wants & b->offers) | (b->wants & a->offers)) != 0;
}

static inline bool pairs_with(const Proxy *a, const Proxy *b) {
    return matter(a, b) & box_overlaps(a->box, b->box, 0);
}

/* Two boxes can share several cells. The one with the low corner of their overlap reports them. */
static bool reports(const Broadphase *broadphase, const GridNode *node, Box a, Box b) {
    Vec2 scale = broadphase->cells_per_tile;
    return (int32_t)cell_of(greater(a.low.x, b.low.x) * scale.x) == node->x &&
           (int32_t)cell_of(greater(a.low.y, b.low.y) * scale.y) == node->y;
}

static inline void pair_in_cell(const Broadphase *broadphase, Grid *grid, uint32_t index,
                                uint32_t visit, int32_t x, int32_t y) {
    const Proxy *proxies = broadphase->proxies.items, *proxy = &proxies[index];
    for (uint32_t at = bucket_at(grid, x, y)->first, rivals = 0; at;) {
        const GridNode *node = &grid->nodes.items[at];
        const Proxy *other = &proxies[node->proxy];
        if (!matter(proxy, other)) {
            at = node->unlike;
            continue;
        }
        if (box_overlaps(proxy->box, other->box, 0) && node->x == x && node->y == y &&
            reports(broadphase, node, proxy->box, other->box)) {
            array_push(&grid->pairs, (GridPair){{node->proxy, index}, visit});
            rivals += (proxy->wants & proxy->offers & other->wants & other->offers &
                       broadphase->exclusive) != 0;
            grid->crowded |= rivals > CROWD;
        }
        at = node->next;
    }
}

static void empty_grid(const Broadphase *broadphase, Grid *grid) {
    size_t buckets = 16;
    while (buckets < broadphase->proxies.count * 2 / broadphase->grid_count)
        buckets *= 2;
    array_resize(&grid->buckets, buckets);
    memset(grid->buckets.items, 0, buckets * sizeof(GridBucket));
    grid->nodes.count = grid->pairs.count = 0;
    grid->crowded = false;
    array_push(&grid->nodes, (GridNode){0});
}

void broadphase_empty(Broadphase *broadphase) {
    for (size_t i = 0; i < broadphase->grid_count; i++)
        empty_grid(broadphase, &broadphase->grids[i]);
    broadphase->giants.count = 0;
}

/* It works on a copy, as its neighbours in the array are being written by other threads. */
static void fill_grid(void *context, size_t owner, size_t worker) {
    (void)worker;
    Broadphase *broadphase = context;
    Grid grid = broadphase->grids[owner];
    size_t count = broadphase->proxies.count;
    empty_grid(broadphase, &grid);
    const Proxy *proxies = broadphase->proxies.items;
    for (uint32_t i = 0, kin = 0; i < count && !grid.crowded; i++) {
        if (proxies[i].wants != proxies[kin].wants || proxies[i].offers != proxies[kin].offers)
            kin = i;
        Cells cells = cells_of(broadphase, proxies[i].box);
        if (is_giant(broadphase, cells)) {
            if (owner == 0)
                array_push(&broadphase->giants, i);
            continue;
        }
        if (broadphase->grid_count > 1 && is_in_one_square(cells) &&
            owner_of(broadphase, (int32_t)cells.left, (int32_t)cells.bottom) != owner)
            continue;
        uint32_t visit = 0;
        for (int64_t y = cells.bottom; y <= cells.top; y++)
            for (int64_t x = cells.left; x <= cells.right; x++, visit++)
                if (owner_of(broadphase, (int32_t)x, (int32_t)y) == owner) {
                    pair_in_cell(broadphase, &grid, i, visit, (int32_t)x, (int32_t)y);
                    insert(&grid, i, kin, (int32_t)x, (int32_t)y);
                }
    }
    broadphase->grids[owner] = grid;
}

/* Into the order in which a single grid would have found them. */
static void merge_pairs(Broadphase *broadphase) {
    size_t taken[THREAD_LIMIT] = {0}, count = 0;
    for (size_t i = 0; i < broadphase->grid_count; i++)
        count += broadphase->grids[i].pairs.count;
    array_resize(&broadphase->pairs, count);
    array_each (pair, &broadphase->pairs) {
        size_t chosen = 0;
        uint64_t least = UINT64_MAX;
        for (size_t i = 0; i < broadphase->grid_count; i++) {
            if (taken[i] == broadphase->grids[i].pairs.count)
                continue;
            const GridPair *next = &broadphase->grids[i].pairs.items[taken[i]];
            uint64_t order = (uint64_t)next->pair.b << 32 | next->visit;
            chosen = order < least ? i : chosen;
            least = order < least ? order : least;
        }
        *pair = broadphase->grids[chosen].pairs.items[taken[chosen]++].pair;
    }
}

static void pair_giant(Broadphase *broadphase, const uint32_t *giant) {
    const uint32_t *earlier = broadphase->giants.items;
    for (uint32_t other = 0; other < broadphase->proxies.count; other++) {
        if (earlier <= giant && *earlier == other)
            earlier++;
        else if (pairs_with(&broadphase->proxies.items[*giant], &broadphase->proxies.items[other]))
            array_push(&broadphase->pairs, (Pair){other, *giant});
    }
}

bool broadphase_find_pairs(Broadphase *broadphase, Pool *pool, uint32_t exclusive) {
    broadphase->exclusive = exclusive;
    broadphase->grid_count = 1;
    while (broadphase->grid_count * 2 <= pool_workers(pool))
        broadphase->grid_count *= 2;
    broadphase->giants.count = 0;
    choose_cell_size(broadphase);
    pool_each(pool, broadphase->grid_count, fill_grid, broadphase);
    for (size_t i = 0; i < broadphase->grid_count; i++)
        if (broadphase->grids[i].crowded)
            return false;
    merge_pairs(broadphase);
    array_each (giant, &broadphase->giants)
        pair_giant(broadphase, giant);
    return true;
}

static void offer(const Broadphase *broadphase, uint32_t index, const Proxy *query,
                  Indices *found) {
    if (pairs_with(query, &broadphase->proxies.items[index]))
        array_push(found, index);
}

void broadphase_query(const Broadphase *broadphase, Box box, uint32_t wants, Indices *found) {
    Proxy query = {box, wants, 0};
    Cells cells = cells_of(broadphase, box);
    found->count = 0;
    if (is_giant(broadphase, cells)) {
        for (uint32_t i = 0; i < broadphase->proxies.count; i++)
            offer(broadphase, i, &query, found);
        return;
    }
    array_each (giant, &broadphase->giants)
        offer(broadphase, *giant, &query, found);
    for (int64_t y = cells.bottom; y <= cells.top; y++)
        for (int64_t x = cells.left; x <= cells.right; x++) {
            const Grid *grid = &broadphase->grids[owner_of(broadphase, (int32_t)x, (int32_t)y)];
            for (uint32_t at = bucket_at(grid, (int32_t)x, (int32_t)y)->first; at;) {
                const GridNode *node = &grid->nodes.items[at];
                offer(broadphase, node->proxy, &query, found);
                at = matter(&query, &broadphase->proxies.items[node->proxy]) ? node->next
                                                                             : node->unlike;
            }
        }
}

void broadphase_move(Broadphase *broadphase, uint32_t proxy, Box box) {
    broadphase->proxies.items[proxy].box = box;
    Cells cells = cells_of(broadphase, box);
    if (is_giant(broadphase, cells)) {
        array_push(&broadphase->giants, proxy);
        return;
    }
    for (int64_t y = cells.bottom; y <= cells.top; y++)
        for (int64_t x = cells.left; x <= cells.right; x++)
            insert(&broadphase->grids[owner_of(broadphase, (int32_t)x, (int32_t)y)], proxy,
                   UINT32_MAX, (int32_t)x, (int32_t)y);
}

void broadphase_free(Broadphase *broadphase) {
    array_free(&broadphase->proxies);
    array_free(&broadphase->pairs);
    for (size_t i = 0; i < THREAD_LIMIT; i++) {
        array_free(&broadphase->grids[i].buckets);
        array_free(&broadphase->grids[i].nodes);
        array_free(&broadphase->grids[i].pairs);
    }
    array_free(&broadphase->giants);
}
