#include "physics/broadphase.h"

#include <math.h>

/* With the bits of its proxies summed up, a crowd that ignores itself is never searched. */
typedef struct GridBucket {
    uint32_t first; /* a node's index; 0 ends a list */
    uint32_t wants, offers;
} GridBucket;

typedef struct GridNode {
    uint32_t next, proxy;
    int32_t x, y;
} GridNode;

typedef struct {
    int32_t left, bottom, right, top; /* all included */
} Cells;

enum { SAMPLES = 64 };

/* Four times the typical box on each axis. The geometric mean shrugs off a few huge ones. */
static void choose_cell_size(Broadphase *broadphase) {
    size_t count = broadphase->proxies.count, step = count / SAMPLES + 1;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        int exponents = 0, samples = 0;
        for (size_t i = 0; i < count; i += step, samples++) {
            Box box = broadphase->proxies.items[i].box;
            exponents += ilogb(clamp(box.high.on[axis] - box.low.on[axis], 0x1p-4, 0x1p30)) + 4;
        }
        broadphase->cells_per_tile.on[axis] =
            ldexp(1, 2 - (samples ? (exponents + samples - 1) / samples : 0));
    }
}

/* Cells are only ever compared and hashed, so they may wrap around. */
static inline int32_t cell_of(double scaled) {
    return (int32_t)(uint32_t)(int64_t)(clamp(scaled, -0x1p40, 0x1p40) + 0x1p40);
}

static inline Cells cells_of(const Broadphase *broadphase, Box box) {
    Vec2 scale = broadphase->cells_per_tile;
    return (Cells){cell_of(box.low.x * scale.x), cell_of(box.low.y * scale.y),
                   cell_of(box.high.x * scale.x), cell_of(box.high.y * scale.y)};
}

static inline bool is_giant(const Broadphase *broadphase, Box box, Cells cells) {
    Vec2 scale = broadphase->cells_per_tile;
    double covered =
        ((box.high.x - box.low.x) * scale.x + 1) * ((box.high.y - box.low.y) * scale.y + 1);
    return !(covered <= 64 + (double)(int64_t)broadphase->proxies.count / 8) ||
           cells.right < cells.left || cells.top < cells.bottom || cells.right == INT32_MAX ||
           cells.top == INT32_MAX;
}

static inline GridBucket *bucket_at(const Broadphase *broadphase, int32_t x, int32_t y) {
    uint32_t hash = (uint32_t)x + (uint32_t)y * 0x9e3779b1U;
    return &broadphase->buckets.items[hash & (broadphase->buckets.count - 1)];
}

static inline void insert(Broadphase *broadphase, GridBucket *bucket, uint32_t index, int32_t x,
                          int32_t y) {
    const Proxy *proxy = &broadphase->proxies.items[index];
    uint32_t node = (uint32_t)broadphase->nodes.count;
    array_push(&broadphase->nodes, (GridNode){bucket->first, index, x, y});
    *bucket = (GridBucket){node, bucket->wants | proxy->wants, bucket->offers | proxy->offers};
}

static inline bool pairs_with(const Proxy *a, const Proxy *b) {
    return box_overlaps(a->box, b->box, 0) &
           (((a->wants & b->offers) | (b->wants & a->offers)) != 0);
}

/* Two boxes can share several cells. The one with the low corner of their overlap reports them. */
static void pair_in_cell(Broadphase *broadphase, const GridNode *node, uint32_t index) {
    Box a = broadphase->proxies.items[node->proxy].box, b = broadphase->proxies.items[index].box;
    Vec2 scale = broadphase->cells_per_tile;
    if (cell_of(greater(a.low.x, b.low.x) * scale.x) == node->x &&
        cell_of(greater(a.low.y, b.low.y) * scale.y) == node->y)
        array_push(&broadphase->pairs, (Pair){node->proxy, index});
}

static inline void add_proxy(Broadphase *broadphase, uint32_t index) {
    const Proxy *proxies = broadphase->proxies.items, proxy = proxies[index];
    Cells cells = cells_of(broadphase, proxy.box);
    if (is_giant(broadphase, proxy.box, cells)) {
        array_push(&broadphase->giants, index);
        return;
    }
    for (int32_t y = cells.bottom; y <= cells.top; y++)
        for (int32_t x = cells.left; x <= cells.right; x++) {
            GridBucket *bucket = bucket_at(broadphase, x, y);
            bool matters = (proxy.wants & bucket->offers) | (proxy.offers & bucket->wants);
            for (uint32_t at = matters ? bucket->first : 0; at;) {
                const GridNode *node = &broadphase->nodes.items[at];
                if (pairs_with(&proxy, &proxies[node->proxy]) && node->x == x && node->y == y)
                    pair_in_cell(broadphase, node, index);
                at = node->next;
            }
            insert(broadphase, bucket, index, x, y);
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

void broadphase_find_pairs(Broadphase *broadphase) {
    size_t buckets = 16;
    while (buckets < broadphase->proxies.count * 2)
        buckets *= 2;
    array_resize(&broadphase->buckets, buckets);
    memset(broadphase->buckets.items, 0, buckets * sizeof(GridBucket));
    array_resize(&broadphase->nodes, 1);
    broadphase->pairs.count = broadphase->giants.count = 0;
    choose_cell_size(broadphase);
    for (uint32_t i = 0; i < broadphase->proxies.count; i++)
        add_proxy(broadphase, i);
    array_each (giant, &broadphase->giants)
        pair_giant(broadphase, giant);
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
    if (is_giant(broadphase, box, cells)) {
        for (uint32_t i = 0; i < broadphase->proxies.count; i++)
            offer(broadphase, i, &query, found);
        return;
    }
    array_each (giant, &broadphase->giants)
        offer(broadphase, *giant, &query, found);
    for (int32_t y = cells.bottom; y <= cells.top; y++)
        for (int32_t x = cells.left; x <= cells.right; x++) {
            const GridBucket *bucket = bucket_at(broadphase, x, y);
            for (uint32_t at = bucket->offers & wants ? bucket->first : 0; at;
                 at = broadphase->nodes.items[at].next)
                offer(broadphase, broadphase->nodes.items[at].proxy, &query, found);
        }
}

void broadphase_move(Broadphase *broadphase, uint32_t proxy, Box box) {
    broadphase->proxies.items[proxy].box = box;
    Cells cells = cells_of(broadphase, box);
    if (is_giant(broadphase, box, cells)) {
        array_push(&broadphase->giants, proxy);
        return;
    }
    for (int32_t y = cells.bottom; y <= cells.top; y++)
        for (int32_t x = cells.left; x <= cells.right; x++)
            insert(broadphase, bucket_at(broadphase, x, y), proxy, x, y);
}

void broadphase_free(Broadphase *broadphase) {
    array_free(&broadphase->proxies);
    array_free(&broadphase->pairs);
    array_free(&broadphase->buckets);
    array_free(&broadphase->nodes);
    array_free(&broadphase->giants);
}
