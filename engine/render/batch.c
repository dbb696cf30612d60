#include "render/batch.h"

#include "base/maths.h"

/* Far enough out for anything visible, and near enough for the software renderer's integers. */
#define REACH 30000

static float snap(float units, int density) {
    return (float)cell_floor(clamp((double)units * density, -REACH, REACH) + 0.5 + 0x1p-8);
}

static void rotate(SDL_Vertex *corners, double angle) {
    float sine = (float)maths_sin(angle), cosine = (float)maths_cos(angle);
    SDL_FPoint middle = {(corners[0].position.x + corners[2].position.x) / 2,
                         (corners[0].position.y + corners[2].position.y) / 2};
    for (int i = 0; i < 4; i++) {
        float x = corners[i].position.x - middle.x, y = corners[i].position.y - middle.y;
        corners[i].position =
            (SDL_FPoint){middle.x + x * cosine + y * sine, middle.y - x * sine + y * cosine};
    }
}

static void add_quad(Batch *batch, const Quad *quad, const AtlasSpot *spot, int density) {
    Rect rect = quad->rect;
    Region region = quad->source == SOURCE_COLOR ? (Region){1, 1, 2, 2} : quad->region;
    float left = snap(rect.x, density), right = snap(rect.x + rect.w, density);
    float top = snap(rect.y, density), bottom = snap(rect.y + rect.h, density);
    float u = (float)(spot->x + region.x + (quad->mirrored ? region.w : 0)) * spot->texel;
    float u_end = (float)(spot->x + region.x + (quad->mirrored ? 0 : region.w)) * spot->texel;
    float v = (float)(spot->y + region.y) * spot->texel;
    float v_end = (float)(spot->y + region.y + region.h) * spot->texel;
    SDL_Color color = {(Uint8)(quad->color >> 24), (Uint8)(quad->color >> 16),
                       (Uint8)(quad->color >> 8), (Uint8)quad->color};
    SDL_Vertex *corners = batch->vertices.items + batch->vertices.count;
    corners[0] = (SDL_Vertex){{left, top}, color, {u, v}};
    corners[1] = (SDL_Vertex){{right, top}, color, {u_end, v}};
    corners[2] = (SDL_Vertex){{right, bottom}, color, {u_end, v_end}};
    corners[3] = (SDL_Vertex){{left, bottom}, color, {u, v_end}};
    batch->vertices.count += 4;
    if (quad->angle != 0)
        rotate(corners, quad->angle);
}

static size_t flush(Batch *batch, SDL_Renderer *renderer, SDL_Texture *texture) {
    static const int TRIANGLES[] = {0, 1, 2, 0, 2, 3};
    size_t quads = batch->vertices.count / 4;
    if (quads == 0)
        return 0;
    for (size_t i = batch->indices.count; i < quads * 6; i++)
        array_push(&batch->indices, (int)(i / 6 * 4) + TRIANGLES[i % 6]);
    SDL_RenderGeometry(renderer, texture, batch->vertices.items, (int)quads * 4,
                       batch->indices.items, (int)quads * 6);
    batch->vertices.count = 0;
    return 1;
}

static SDL_Rect pixels_of(Rect rect, int density) {
    int left = (int)snap(rect.x, density), top = (int)snap(rect.y, density);
    return (SDL_Rect){left, top, (int)snap(rect.x + rect.w, density) - left,
                      (int)snap(rect.y + rect.h, density) - top};
}

/* The software renderer fills many times faster than it stretches and tints a white patch. */
static void clip_or_fill(SDL_Renderer *renderer, const Quad *quad, int density) {
    SDL_Rect rect = pixels_of(quad->rect, density);
    Uint8 alpha = (Uint8)quad->color;
    if (quad->source == SOURCE_CLIP) {
        SDL_RenderSetClipRect(renderer, &rect);
    } else if (!SDL_RectEmpty(&rect)) {
        SDL_SetRenderDrawBlendMode(renderer,
                                   alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer, (Uint8)(quad->color >> 24), (Uint8)(quad->color >> 16),
                               (Uint8)(quad->color >> 8), alpha);
        SDL_RenderFillRect(renderer, &rect);
    }
}

size_t batch_draw(Batch *batch, SDL_Renderer *renderer, Atlas *atlas, const DrawList *list) {
    size_t calls = 0;
    SDL_Texture *texture = NULL;
    array_reserve(&batch->vertices, list->quads.count * 4);
    array_each (quad, &list->quads) {
        if (quad->source == SOURCE_CLIP ||
            (batch->software && quad->source == SOURCE_COLOR && quad->angle == 0)) {
            calls += flush(batch, renderer, texture);
            clip_or_fill(renderer, quad, list->screen.density);
            continue;
        }
        const AtlasSpot *spot = atlas_find(atlas, list->pictures, quad);
        if (spot->texture != texture)
            calls += flush(batch, renderer, texture);
        texture = spot->texture;
        add_quad(batch, quad, spot, list->screen.density);
    }
    return calls + flush(batch, renderer, texture);
}

void batch_free(Batch *batch) {
    array_free(&batch->vertices);
    array_free(&batch->indices);
}
