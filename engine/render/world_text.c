/* Draws the component "text". */
#include "content/locale/locale.h"
#include "content/name_translation.h"
#include "render/text.h"
#include "render/view.h"

void world_text_draw(const View *view, const Registry *registry, DrawList *list, const Text *text,
                     Vec2 foot) {
    Arena arena = {0};
    const char *shown = locale_translate(
        registry->locale, translation_undo(registry, shared_value_text(text->text)), &arena);
    bool revealing = view->reveals_text && text->speed > 0;
    TextStyle style = {.font = font_or_default(registry, text->font),
                       .color = text->color,
                       .shadow = text->shadow,
                       .outline = text->outline,
                       .align = text->align,
                       .scale = (int)text->scale,
                       .width = text->width * TILE_PIXELS,
                       .line_spacing = (int)text->line_spacing,
                       .reveal = revealing ? text->time * text->speed + TOLERANCE : INFINITY};
    double zoom = view->units / TILE_PIXELS;
    Vec2 size = text_measure(shown, &style).size;
    Vec2 at = view_to_screen(view, vec2(foot.x + text->offset_x, foot.y + text->offset_y));
    at.y -= size.y * zoom;
    Quad bounds = {.rect = rect_of(at.x - size.x * zoom, at.y, 2 * size.x * zoom, size.y * zoom)};
    if (quad_is_on_screen(list, &bounds))
        text_draw(list, at, zoom, shown, &style);
    arena_free(&arena);
}
