#include "render/sprite_queue.h"

void sprite_queue_take(SpriteQueue *queue, DrawList *list, size_t first, uint64_t key) {
    array_reserve(&queue->quads, queue->quads.count + list->quads.count - first);
    for (size_t i = first; i < list->quads.count && queue->quads.count < QUAD_LIMIT; i++) {
        queue->quads.items[queue->quads.count] = list->quads.items[i];
        sprite_queue_keep(queue, key);
    }
    list->quads.count = first;
}

void sprite_queue_clear(SpriteQueue *queue) {
    queue->quads.count = queue->spans.count = queue->drawn = 0;
}

void sprite_queue_free(SpriteQueue *queue) {
    array_free(&queue->quads);
    array_free(&queue->spans);
    array_free(&queue->scratch);
}

/* A counting sort, so spans that are alike in this byte of their keys keep their order. */
static void sort_by_byte(SpriteQueue *queue, int shift) {
    QuadSpans from = queue->spans, to = queue->scratch;
    uint32_t starts[257] = {0};
    array_each (span, &from)
        starts[(span->key >> shift & 0xff) + 1]++;
    for (int byte = 1; byte < 256; byte++)
        starts[byte] += starts[byte - 1];
    array_resize(&to, from.count);
    array_each (span, &from)
        to.items[starts[span->key >> shift & 0xff]++] = *span;
    queue->spans = to;
    queue->scratch = from;
}

/* A radix sort, which skips the bytes in which no keys differ. */
void sprite_queue_sort(SpriteQueue *queue) {
    uint64_t differing = 0;
    array_each (span, &queue->spans)
        differing |= span->key ^ queue->last_key;
    for (int shift = 0; shift < 64; shift += 8)
        if (differing >> shift & 0xff)
            sort_by_byte(queue, shift);
}

void sprite_queue_draw(SpriteQueue *queue, int layer, DrawList *list) {
    uint64_t end = sprite_sort_key(layer + 1, 0, QUEUED_TILE, 0);
    size_t next = queue->drawn, count = list->quads.count;
    if (next == queue->spans.count || queue->spans.items[next].key >= end)
        return;
    array_reserve(&list->quads, count + queue->quads.count);
    for (; next < queue->spans.count && queue->spans.items[next].key < end; next++) {
        QuadSpan span = queue->spans.items[next];
        memcpy(list->quads.items + count, queue->quads.items + span.first,
               span.count * sizeof(Quad));
        count += span.count;
    }
    list->quads.count = count < QUAD_LIMIT ? count : QUAD_LIMIT;
    queue->drawn = next;
}
