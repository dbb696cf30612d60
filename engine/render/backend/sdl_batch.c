#include "render/backend/sdl_batch.h"

#include "base/maths.h"
#include "render/backend/pixel_edges.h"

static inline void set_corners(Corners *corners, Edges edges) {
    Edges upper = {edges[0], edges[1], edges[2], edges[1]};
    Edges lower = {edges[2], edges[3], edges[0], edges[3]};
    memcpy(&corners->at[0], &upper, sizeof upper);
    memcpy(&corners->at[2], &lower, sizeof lower);
}

static void rotate(Corners *corners, double angle) {
    float sine = (float)maths_sin(angle), cosine = (float)maths_cos(angle);
    SDL_FPoint *at = corners->at, middle = {(at[0].x + at[2].x) / 2, (at[0].y + at[2].y) / 2};
    for (int i = 0; i < 4; i++) {
        float x = at[i].x - middle.x, y = at[i].y - middle.y;
        at[i] = (SDL_FPoint){middle.x + x * cosine + y * sine, middle.y - x * sine + y * cosine};
    }
}

static inline Edges texels_of(const Quad *quad, const AtlasEntry *spot) {
    Region region = quad->source == SOURCE_COLOR ? (Region){1, 1, 2, 2} : quad->region;
    EdgeMask rect = {spot->x + region.x, spot->y + region.y, region.w, region.h};
    return edges_of(CONVERT_VECTOR(rect, Edges)) * spot->texel;
}

static inline void set_color(CornerColors *colors, Color color) {
    int32_t bytes = (int32_t)SDL_SwapBE32(color);
    EdgeMask four = {bytes, bytes, bytes, bytes};
    memcpy(colors, &four, sizeof four);
}

static bool shows_the_same(const Quad *a, const Quad *b) {
    return a->source == b->source && a->index == b->index && a->additive == b->additive &&
           !(a->flash | b->flash) && memcmp(&a->region, &b->region, sizeof a->region) == 0;
}

/* Adds the quads from `first` on that show the same image region, and returns the index after
 * them. */
static size_t add_alike(Batch *batch, const DrawList *list, size_t first, const AtlasEntry *spot) {
    const Quad *quads = list->quads.items, model = quads[first];
    Corners *places = batch->places.items, *texels = batch->texels.items;
    CornerColors *colors = batch->colors.items;
    Edges plain = texels_of(&model, spot), mirrored = {plain[2], plain[1], plain[0], plain[3]};
    const Edges ways[] = {plain, mirrored};
    float density = (float)list->screen.density;
    size_t i = first, end = model.source == SOURCE_COLOR ? first + 1 : list->quads.count;
    do {
        set_color(&colors[i], quads[i].color);
        set_corners(&texels[i], ways[quads[i].mirrored]);
        set_corners(&places[i], edges_snapped(&quads[i].rect, density));
        if (quads[i].angle != 0)
            rotate(&places[i], quads[i].angle);
    } while (++i < end && shows_the_same(&quads[i], &model));
    return i;
}

void batch_build(Batch *batch, Atlas *atlas, const DrawList *list) {
    array_resize(&batch->places, list->quads.count);
    array_resize(&batch->texels, list->quads.count);
    array_resize(&batch->colors, list->quads.count);
    batch->runs.count = 0;
    BatchRun run = {.plain = true};
    for (size_t i = 0; i < list->quads.count;) {
        const Quad *quad = &list->quads.items[i];

        /* SDL's software renderer fills many times faster than it stretches a white patch. */
        if (quad->source == SOURCE_CLIP || (batch->software && quad_is_plain_fill(quad))) {
            run = (BatchRun){i++, .plain = true};
            array_push(&batch->runs, run);
            continue;
        }
        const AtlasEntry *spot = atlas_find(atlas, list->images, quad);
        if (run.plain || spot->texture != run.texture || quad->additive != run.additive ||
            quad->flash || run.flashing) {
            run = (BatchRun){i, spot->texture, .additive = quad->additive, .flashing = quad->flash};
            array_push(&batch->runs, run);
        }
        i = add_alike(batch, list, i, spot);
    }
}

static void draw_triangles(Batch *batch, SDL_Renderer *renderer, const BatchRun *run,
                           size_t quads) {
    static const int TRIANGLES[] = {0, 1, 2, 0, 2, 3};
    for (size_t i = batch->indices.count; i < quads * 6; i++)
        array_push(&batch->indices, (int)(i / 6 * 4) + TRIANGLES[i % 6]);
    SDL_SetTextureBlendMode(run->texture, run->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_RenderGeometryRaw(renderer, run->texture, &batch->places.items[run->first].at->x,
                          sizeof(SDL_FPoint), batch->colors.items[run->first].at, sizeof(SDL_Color),
                          &batch->texels.items[run->first].at->x, sizeof(SDL_FPoint),
                          (int)quads * 4, batch->indices.items, (int)quads * 6, sizeof(int));
}

/* SDL has no shaders, and a tint can only darken. So the quad is drawn darker by its share of
 * white, and that share is then added in the shape of its silhouette. */
static void draw_flashing(Batch *batch, SDL_Renderer *renderer, Atlas *atlas, const DrawList *list,
                          const BatchRun *run) {
    const Quad *quad = &list->quads.items[run->first];
    CornerColors *colors = &batch->colors.items[run->first];
    Color white = quad->flash * 0x01010100U;
    set_color(colors, color_multiply(quad->color, ~white));
    draw_triangles(batch, renderer, run, 1);

    const AtlasEntry *silhouette = atlas_find_silhouette(atlas, list->images, quad);
    add_alike(batch, list, run->first, silhouette);
    set_color(colors, white | (quad->color & 0xff));
    draw_triangles(batch, renderer, &(BatchRun){run->first, silhouette->texture, .additive = true},
                   1);
}

static void clip_or_fill(SDL_Renderer *renderer, const Quad *quad, int density) {
    SDL_Rect rect = pixels_of(&quad->rect, density);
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
    batch_build(batch, atlas, list);
    size_t calls = 0;
    for (size_t i = 0; i < batch->runs.count; i++) {
        const BatchRun *run = &batch->runs.items[i];
        size_t end = i + 1 < batch->runs.count ? run[1].first : list->quads.count;
        if (run->plain)
            clip_or_fill(renderer, &list->quads.items[run->first], list->screen.density);
        else if (run->flashing)
            draw_flashing(batch, renderer, atlas, list, run);
        else
            draw_triangles(batch, renderer, run, end - run->first);
        calls += (size_t)!run->plain + run->flashing;
    }
    return calls;
}

void batch_free(Batch *batch) {
    array_free(&batch->places);
    array_free(&batch->texels);
    array_free(&batch->colors);
    array_free(&batch->runs);
    array_free(&batch->indices);
}
