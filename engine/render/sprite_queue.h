/* Collects what stands in the world in any order, and draws it sorted by layer, then by depth, then
 * by kind, and then by entity slot. That order is not changed by adding a component, or by a save
 * and a load. */
#pragma once

#include "ecs/ecs.h"
#include "render/draw_list.h"

typedef enum { QUEUED_TILE, QUEUED_SHAPE, QUEUED_FIGURE, QUEUED_SPRITE, QUEUED_TEXT } QueuedKind;

enum { QUEUED_KIND_BITS = 3, DEPTH_BITS = 29 };

/* Quads that were added consecutively, and between which no other quad can sort. */
typedef struct {
    uint64_t key; /* the first quad's sort key */
    uint32_t first, count;
} QuadSpan;

typedef ARRAY(QuadSpan) QuadSpans;

/* A zeroed queue is empty. */
typedef struct {
    ARRAY(Quad) quads;
    QuadSpans spans, scratch;
    uint64_t last_key;
    size_t drawn; /* how many spans have been drawn */
} SpriteQueue;

/* A quad with a higher key is drawn in front. `depth` is 0 unless the game sorts by y. */
static inline uint64_t sprite_sort_key(int64_t layer, uint32_t depth, QueuedKind kind,
                                       uint32_t slot) {
    uint64_t key = (uint64_t)(layer - LOWEST_LAYER) << DEPTH_BITS | depth;
    return (key << QUEUED_KIND_BITS | kind) << SLOT_BITS | slot;
}

/* Adds the quad that the caller has written just past the end of `quads`. */
static inline void sprite_queue_keep(SpriteQueue *queue, uint64_t key) {
    if (!queue->spans.count || key - queue->last_key > 1)
        array_push(&queue->spans, (QuadSpan){key, (uint32_t)queue->quads.count, 0});
    queue->spans.items[queue->spans.count - 1].count++;
    queue->quads.count++;
    queue->last_key = key;
}

/* Moves a list's quads, from `first` on, into the queue. */
void sprite_queue_take(SpriteQueue *queue, DrawList *list, size_t first, uint64_t key);

void sprite_queue_clear(SpriteQueue *queue);
void sprite_queue_free(SpriteQueue *queue);

/* Sort the queue once everything is added, and then draw each layer, from the lowest. */
void sprite_queue_sort(SpriteQueue *queue);
void sprite_queue_draw(SpriteQueue *queue, int layer, DrawList *list);
