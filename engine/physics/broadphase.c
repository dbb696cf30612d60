#include "physics/broadphase.h"

#include <math.h>

typedef struct GridBucket {
    uint32_t first; /* a node's index; 0 ends a list */
} GridBucket;

typedef struct GridNode {
    uint32_t next;
    /* The next node whose filter bits may differ, to skip a crowd in one step. */
    uint32_t next_different;
    uint32_t proxy;
    int32_t x, y; /* cells are only compared and hashed, so these may have wrapped around */
} GridNode;

typedef struct GridPair {
    Pair pair;
    uint32_t visit; /* the index, among the cells of `b`, of the one where the pair was found */
} GridPair;

typedef struct {
    int64_t left, bottom, right, top; /* all included */
} Cells;

enum { SAMPLES = 64, CROWD_LIMIT = 32, PROXIES_PER_RUN = 512 };

/* A cell is two to four times the typical box in height, and twice that in width, as entities
 * gather on floors. Using the geometric mean keeps a few huge boxes from skewing the size. */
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

static inline bool is_oversized(const Broadphase *broadphase, Cells cells) {
    int64_t across = cells.right - cells.left, up = cells.top - cells.bottom;
    return (across | up) > 7 &&
           (double)(across + 1) * (double)(up + 1) > 64 + (double)broadphase->proxies.count / 8;
}

static int compare_cells(const void *a, const void *b) {
    return COMPARE(*(const int64_t *)a, *(const int64_t *)b);
}

/* Divides the grid into slabs with about equal numbers of proxies. Entities tend to be spawned in
 * order along one axis; dividing that axis gives each thread the proxies that it has just made. */
static void cut_slabs(Broadphase *broadphase) {
    size_t count = broadphase->proxies.count, grids = broadphase->grid_count;
    int64_t cells[2][SAMPLES] = {0};
    double disorder[2] = {0}; /* how many times the samples cross their own range */
    for (Axis axis = AXIS_X; count && grids > 1 && axis <= AXIS_Y; axis++) {
        int64_t *line = cells[axis];
        for (size_t i = 0; i < SAMPLES; i++) {
            Box box = broadphase->proxies.items[count * i / SAMPLES].box;
            line[i] = cell_of(box.low.on[axis] * broadphase->cells_per_tile.on[axis]);
            disorder[axis] += i > 0 ? fabs((double)(line[i] - line[i - 1])) : SAMPLES;
        }
        qsort(line, SAMPLES, sizeof *line, compare_cells);
        disorder[axis] /= (double)(line[SAMPLES - 1] - line[0] + 1);
    }
    Axis axis = broadphase->axis = disorder[AXIS_Y] < disorder[AXIS_X] ? AXIS_Y : AXIS_X;
    for (size_t i = 0; i < grids; i++) {
        broadphase->grids[i].from = i > 0 ? broadphase->grids[i - 1].to : 0;
        broadphase->grids[i].to =
            i + 1 < grids ? cells[axis][SAMPLES * (i + 1) / grids] : INT64_MAX;
    }
}

static size_t owner_of(const Broadphase *broadphase, int64_t x, int64_t y) {
    size_t owner = 0;
    while ((broadphase->axis == AXIS_X ? x : y) >= broadphase->grids[owner].to)
        owner++;
    return owner;
}

static inline bool slab_contains(const BroadphaseGrid *grid, int64_t cell) {
    return cell >= grid->from && cell < grid->to;
}

static void bound_run(void *context, size_t run, size_t worker) {
    (void)worker;
    Broadphase *broadphase = context;
    const Proxy *proxies = broadphase->proxies.items;
    Box bounds = proxies[run * PROXIES_PER_RUN].box;
    for (size_t i = run * PROXIES_PER_RUN;
         i < broadphase->proxies.count && i < (run + 1) * PROXIES_PER_RUN; i++)
        bounds = box_union(bounds, proxies[i].box);
    broadphase->runs.items[run] = bounds;
}

/* A row of cells is a row of buckets, and the golden ratio keeps rows apart in a table of any size.
 */
static inline GridBucket *bucket_at(const BroadphaseGrid *grid, int32_t x, int32_t y) {
    uint64_t hash =
        (uint32_t)x + ((uint64_t)((uint32_t)y * 0x9e3779b1U) * grid->buckets.count >> 32);
    return &grid->buckets.items[hash & (grid->buckets.count - 1)];
}

/* The proxies from `same_bits_from` up to `index` all have the same filter bits. */
static inline void insert(BroadphaseGrid *grid, uint32_t index, uint32_t same_bits_from, int32_t x,
                          int32_t y) {
    GridBucket *bucket = bucket_at(grid, x, y);
    const GridNode *head = &grid->nodes.items[bucket->first];
    GridNode node = {bucket->first,
                     head->proxy >= same_bits_from ? head->next_different : bucket->first, index, x,
                     y};
    bucket->first = (uint32_t)grid->nodes.count;
    array_push(&grid->nodes, node);
}

static inline bool can_interact(const Proxy *a, const Proxy *b) {
    return ((a->wants & b->offers) | (b->wants & a->offers)) != 0;
}

static inline bool pairs_with(const Proxy *a, const Proxy *b) {
    return can_interact(a, b) && box_overlaps(a->box, b->box, 0);
}

/* Two boxes can share several cells. Only the cell that holds the low corner of their overlap
 * reports the pair. */
static bool cell_owns_pair(const Broadphase *broadphase, const GridNode *node, Box a, Box b) {
    Vec2 scale = broadphase->cells_per_tile;
    return (int32_t)cell_of(max_double(a.low.x, b.low.x) * scale.x) == node->x &&
           (int32_t)cell_of(max_double(a.low.y, b.low.y) * scale.y) == node->y;
}

static inline void pair_in_cell(const Broadphase *broadphase, BroadphaseGrid *grid, uint32_t index,
                                uint32_t visit, int32_t x, int32_t y) {
    const Proxy *proxies = broadphase->proxies.items, *proxy = &proxies[index];
    for (uint32_t at = bucket_at(grid, x, y)->first, exclusive_overlaps = 0; at;) {
        const GridNode *node = &grid->nodes.items[at];
        const Proxy *other = &proxies[node->proxy];
        if (!can_interact(proxy, other)) {
            at = node->next_different;
            continue;
        }
        if (box_overlaps(proxy->box, other->box, 0) && node->x == x && node->y == y &&
            cell_owns_pair(broadphase, node, proxy->box, other->box)) {
            array_push(&grid->pairs, (GridPair){{node->proxy, index}, visit});
            exclusive_overlaps += (proxy->wants & proxy->offers & other->wants & other->offers &
                                   broadphase->exclusive) != 0;
            grid->crowded |= exclusive_overlaps > CROWD_LIMIT;
        }
        at = node->next;
    }
}

static void empty_grid(const Broadphase *broadphase, BroadphaseGrid *grid) {
    size_t buckets = 16;
    while (buckets < broadphase->proxies.count * 2 / broadphase->grid_count)
        buckets *= 2;
    array_resize(&grid->buckets, buckets);
    memset(grid->buckets.items, 0, buckets * sizeof(GridBucket));
    grid->nodes.count = grid->pairs.count = grid->oversized.count = 0;
    grid->crowded = false;
    array_push(&grid->nodes, (GridNode){0});
}

void broadphase_empty(Broadphase *broadphase) {
    for (size_t i = 0; i < broadphase->grid_count; i++)
        empty_grid(broadphase, &broadphase->grids[i]);
    broadphase->oversized.count = 0;
}

static inline void add_proxy(const Broadphase *broadphase, BroadphaseGrid *grid, uint32_t index,
                             uint32_t same_bits_from, Cells cells) {
    bool alone = broadphase->grid_count == 1, across = broadphase->axis == AXIS_X;
    uint32_t visit = 0;
    for (int64_t y = cells.bottom; y <= cells.top; y++)
        for (int64_t x = cells.left; x <= cells.right; x++, visit++)
            if (alone || slab_contains(grid, across ? x : y)) {
                pair_in_cell(broadphase, grid, index, visit, (int32_t)x, (int32_t)y);
                insert(grid, index, same_bits_from, (int32_t)x, (int32_t)y);
            }
}

static bool misses_run(const Broadphase *broadphase, const BroadphaseGrid *grid, size_t run) {
    Cells cells = cells_of(broadphase, broadphase->runs.items[run]);
    return broadphase->axis == AXIS_X ? cells.right < grid->from || cells.left >= grid->to
                                      : cells.top < grid->from || cells.bottom >= grid->to;
}

/* Works on a copy of the slab's struct, as other threads are writing its neighbours in the array.
 * An oversized proxy is listed by the slab of its first cell. */
static void fill_grid(void *context, size_t owner, size_t worker) {
    (void)worker;
    Broadphase *broadphase = context;
    BroadphaseGrid grid = broadphase->grids[owner];
    empty_grid(broadphase, &grid);
    const Proxy *proxies = broadphase->proxies.items;
    size_t count = broadphase->proxies.count;
    for (uint32_t i = 0, same_bits_from = 0; i < count && !grid.crowded; i++) {
        if (i % PROXIES_PER_RUN == 0 && broadphase->grid_count > 1 &&
            misses_run(broadphase, &grid, i / PROXIES_PER_RUN)) {
            i += PROXIES_PER_RUN - 1;
            continue;
        }
        if (proxies[i].wants != proxies[same_bits_from].wants ||
            proxies[i].offers != proxies[same_bits_from].offers)
            same_bits_from = i;
        Cells cells = cells_of(broadphase, proxies[i].box);
        if (!is_oversized(broadphase, cells))
            add_proxy(broadphase, &grid, i, same_bits_from, cells);
        else if (slab_contains(&grid, broadphase->axis == AXIS_X ? cells.left : cells.bottom))
            array_push(&grid.oversized, i);
    }
    broadphase->grids[owner] = grid;
}

static int compare_indices(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

/* Merges the slabs' pairs into the order in which a single grid would have found them. */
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

static void pair_oversized(Broadphase *broadphase, const uint32_t *oversized) {
    const uint32_t *earlier = broadphase->oversized.items;
    for (uint32_t other = 0; other < broadphase->proxies.count; other++) {
        if (earlier <= oversized && *earlier == other)
            earlier++;
        else if (pairs_with(&broadphase->proxies.items[*oversized],
                            &broadphase->proxies.items[other]))
            array_push(&broadphase->pairs, (Pair){other, *oversized});
    }
}

bool broadphase_find_pairs(Broadphase *broadphase, ThreadPool *pool, uint32_t exclusive) {
    broadphase->exclusive = exclusive;
    broadphase->grid_count = thread_pool_workers(pool);
    broadphase->oversized.count = 0;
    choose_cell_size(broadphase);
    cut_slabs(broadphase);
    array_resize(&broadphase->runs,
                 (broadphase->proxies.count + PROXIES_PER_RUN - 1) / PROXIES_PER_RUN);
    if (broadphase->grid_count > 1)
        thread_pool_each(pool, broadphase->runs.count, bound_run, broadphase);
    thread_pool_each(pool, broadphase->grid_count, fill_grid, broadphase);
    for (size_t i = 0; i < broadphase->grid_count; i++) {
        if (broadphase->grids[i].crowded)
            return false;
        array_each (oversized, &broadphase->grids[i].oversized)
            array_push(&broadphase->oversized, *oversized);
    }
    array_sort(&broadphase->oversized, compare_indices);
    merge_pairs(broadphase);
    array_each (oversized, &broadphase->oversized)
        pair_oversized(broadphase, oversized);
    return true;
}

static void add_if_matches(const Broadphase *broadphase, uint32_t index, const Proxy *query,
                           Indices *found) {
    if (pairs_with(query, &broadphase->proxies.items[index]))
        array_push(found, index);
}

void broadphase_query(const Broadphase *broadphase, Box box, uint32_t wants, Indices *found) {
    Proxy query = {box, wants, 0};
    Cells cells = cells_of(broadphase, box);
    found->count = 0;
    if (is_oversized(broadphase, cells)) {
        for (uint32_t i = 0; i < broadphase->proxies.count; i++)
            add_if_matches(broadphase, i, &query, found);
        return;
    }
    array_each (oversized, &broadphase->oversized)
        add_if_matches(broadphase, *oversized, &query, found);
    for (int64_t y = cells.bottom; y <= cells.top; y++)
        for (int64_t x = cells.left; x <= cells.right; x++) {
            const BroadphaseGrid *grid = &broadphase->grids[owner_of(broadphase, x, y)];
            for (uint32_t at = bucket_at(grid, (int32_t)x, (int32_t)y)->first; at;) {
                const GridNode *node = &grid->nodes.items[at];
                add_if_matches(broadphase, node->proxy, &query, found);
                at = can_interact(&query, &broadphase->proxies.items[node->proxy])
                         ? node->next
                         : node->next_different;
            }
        }
}

void broadphase_move(Broadphase *broadphase, uint32_t proxy, Box box) {
    broadphase->proxies.items[proxy].box = box;
    Cells cells = cells_of(broadphase, box);
    if (is_oversized(broadphase, cells)) {
        array_push(&broadphase->oversized, proxy);
        return;
    }
    for (int64_t y = cells.bottom; y <= cells.top; y++)
        for (int64_t x = cells.left; x <= cells.right; x++)
            insert(&broadphase->grids[owner_of(broadphase, x, y)], proxy, UINT32_MAX, (int32_t)x,
                   (int32_t)y);
}

void broadphase_free(Broadphase *broadphase) {
    array_free(&broadphase->proxies);
    array_free(&broadphase->pairs);
    array_free(&broadphase->runs);
    for (size_t i = 0; i < THREAD_LIMIT; i++) {
        array_free(&broadphase->grids[i].buckets);
        array_free(&broadphase->grids[i].nodes);
        array_free(&broadphase->grids[i].pairs);
        array_free(&broadphase->grids[i].oversized);
    }
    array_free(&broadphase->oversized);
}
