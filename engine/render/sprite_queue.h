/* Collects a frame's sprites and figures in any order, and draws them sorted by layer and then by
 * entity slot. That order is not changed by adding a component, or by a save and a load. */
#pragma once

#include "ecs/ecs.h"
#include "render/draw_list.h"

enum { LOWEST_LAYER = -100, HIGHEST_LAYER = 100 };

typedef enum { QUEUED_FIGURE, QUEUED_SPRITE } QueuedKind;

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

/* A quad with a higher key is drawn in front. */
static inline uint64_t sprite_sort_key(int64_t layer, QueuedKind kind, uint32_t slot) {
    return (uint64_t)(layer - LOWEST_LAYER) << 32 | (uint64_t)kind << SLOT_BITS | slot;
}

/* Adds the quad that the caller has written just past the end of `quads`. */
static inline void sprite_queue_keep(SpriteQueue *queue, uint64_t key) {
    if (!queue->spans.count || key - queue->last_key > 1)
        array_push(&queue->spans, (QuadSpan){key, (uint32_t)queue->quads.count, 0});
    queue->spans.items[queue->spans.count - 1].count++;
    queue->quads.count++;
    queue->last_key = key;
}

void sprite_queue_clear(SpriteQueue *queue);
void sprite_queue_free(SpriteQueue *queue);

/* Sort the queue once everything is added, and then draw each layer, from the lowest. */
void sprite_queue_sort(SpriteQueue *queue);
void sprite_queue_draw(SpriteQueue *queue, int layer, DrawList *list);
