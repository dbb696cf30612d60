/* Draws small pictures of definitions, for the editor's palette and lists. */
#include "render/sprite_quad.h"
#include "tools/editor/preview.h"

#include <math.h>

static const void *row_of(const Assemblage *assemblage, const char *name,
                          const Registry *registry) {
    return assemblage_row(assemblage, component_named(registry, name));
}

/* A view at the art's own scale with its origin in the middle of the screen, where nothing that is
 * drawn for `fit_quads` is culled. */
static View centred_view(const DrawList *list) {
    Vec2 half = vec2(floor(list->screen.width / 2.0 / TILE_PIXELS) + 1,
                     floor(list->screen.height / 2.0 / TILE_PIXELS) + 1);
    return (View){.units = TILE_PIXELS, .visible = {vec2(-half.x, -half.y), half}};
}

/* Centres the quads from `first` on in a square. They are doubled if that fits, and shrunk if they
 * must be. */
static void fit_quads(DrawList *list, size_t first, Rect square) {
    Box bounds = {vec2(INFINITY, INFINITY), vec2(-INFINITY, -INFINITY)};
    for (size_t i = first; i < list->quads.count; i++) {
        Rect rect = list->quads.items[i].rect;
        bounds = box_union(bounds, box_at(vec2(rect.x, rect.y), vec2(rect.w, rect.h)));
    }
    double w = bounds.high.x - bounds.low.x, h = bounds.high.y - bounds.low.y;
    double scale = min_double(square.w / max_double(max_double(w, h), 1), 2);
    scale = scale >= 1 ? floor(scale) : scale;
    double left = square.x + floor((square.w - w * scale) / 2),
           top = square.y + floor((square.h - h * scale) / 2);
    for (size_t i = first; i < list->quads.count; i++) {
        Rect *rect = &list->quads.items[i].rect;
        *rect = rect_of(left + (rect->x - bounds.low.x) * scale,
                        top + (rect->y - bounds.low.y) * scale, rect->w * scale, rect->h * scale);
    }
}

static void draw_sprite(const Sprite *sprite, Vec2 size, Rect rect, DrawList *list) {
    array_push(&list->quads,
               sprite_quad(&(View){.units = TILE_PIXELS}, list, sprite, vec2(0, 0), size));
    fit_quads(list, list->quads.count - 1, rect);
}

/* Returns whether the assemblage has a shape or a text that shows anything. */
static bool draw_shape_and_text(const Assemblage *assemblage, const Registry *registry, Rect rect,
                                DrawList *list) {
    const Shape *shape = row_of(assemblage, "shape", registry);
    const Text *text = row_of(assemblage, "text", registry);
    View view = centred_view(list);
    size_t first = list->quads.count;
    if (shape)
        shape_draw(&view, list, shape, vec2(0, 0));
    if (text)
        world_text_draw(&view, registry, list, text, vec2(0, 0));
    fit_quads(list, first, rect);
    return list->quads.count > first;
}

static void draw_figure_thumbnail(const Registry *registry, Thumbnail *thumbnail, Rect rect,
                                  DrawList *list) {
    Rig *rig = &thumbnail->rig;
    if (!rig->parts.count) {
        Arena arena = {0};
        Report report = {0};
        Validator validator = registry_validator(registry, &arena, &report, NULL);
        rig_read(rig, thumbnail->parts->value, list, &validator);
        report_free(&report);
        arena_free(&arena);
    }
    RigPose stance = {.foot = vec2(rect.x, rect.y), .scale = 2, .color = COLOR_WHITE};
    rig_fit(rig, &stance, vec2(rect.w, rect.h));
    for (size_t next = 0; next < rig->parts.count;) {
        Quad quad = rig_next_quad(rig, &next, &stance, list);
        if (quad.rect.w > 0)
            draw_quad(list, quad);
    }
}

static bool draw_assemblage(Preview *preview, const Assemblage *assemblage, Rect rect,
                            DrawList *list) {
    const Registry *registry = preview->world->registry;
    const Sprite *sprite = row_of(assemblage, "sprite", registry);
    Thumbnail *thumbnail = preview_find_thumbnail(preview, assemblage);
    if (thumbnail)
        draw_figure_thumbnail(registry, thumbnail, rect, list);
    else if (sprite)
        draw_sprite(sprite, size_or_default(row_of(assemblage, "size", registry)), rect, list);
    return thumbnail || sprite || draw_shape_and_text(assemblage, registry, rect, list);
}

static void draw_tile(Preview *preview, const Definition *definition, Rect rect, DrawList *list) {
    double side = floorf(rect.w / TILE_PIXELS) * TILE_PIXELS, margin = (rect.w - side) / 2;
    View view = {
        .units = side,
        .visible = {vec2(-(rect.x + margin) / side, 0), vec2(1, 1 + (rect.y + margin) / side)}};
    tilemap_set(&preview->sample, LAYER_FRONT, 0, 0, tile_id(&definition->reference));
    bool upright = ((const Tile *)definition->reference.data)->upright;
    size_t first = list->quads.count;
    view = upright ? centred_view(list) : view;
    tiles_draw(&view, &preview->sample, LAYER_FRONT, list);
    if (upright)
        fit_quads(list, first, rect);
}

/* Draws one cell of the liquid, with ripples. */
static void draw_liquid(const Liquid *liquid, Rect rect, DrawList *list) {
    static const int DIPS[] = {2, 1, 1, 2, 3, 4, 4, 3};
    double pixel = max_double(floorf(rect.w / TILE_PIXELS), 1), side = pixel * TILE_PIXELS;
    double margin = floor((rect.w - side) / 2);
    for (size_t column = 0; column < TILE_PIXELS; column++) {
        double dip = DIPS[column % COUNT(DIPS)] * pixel;
        double x = rect.x + margin + (double)column * pixel, y = rect.y + margin + dip;
        draw_rect(list, rect_of(x, y, pixel, side - dip), liquid->color);
        draw_rect(list, rect_of(x, y, pixel, pixel), liquid->surface);
    }
}

bool preview_draw_thumbnail(Preview *preview, const Definition *definition, Rect rect,
                            DrawList *list) {
    const char *kind = definition->kind->spec.name;
    if (strcmp(kind, "assemblage") == 0)
        return draw_assemblage(preview, definition->reference.data, rect, list);
    if (strcmp(kind, "tile") == 0) {
        draw_tile(preview, definition, rect, list);
        return true;
    }
    if (strcmp(kind, "liquid") == 0) {
        draw_liquid(definition->reference.data, rect, list);
        return true;
    }
    Sprite sprite = *(const Sprite *)component_named(preview->world->registry, "sprite")->defaults;
    *(strcmp(kind, "image") == 0 ? &sprite.image : &sprite.animation) = &definition->reference;
    draw_sprite(&sprite, vec2(1, 1), rect, list);
    return true;
}
