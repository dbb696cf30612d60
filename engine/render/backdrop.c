/* Parallax backdrops: the kind "backdrop", the component "scenery" that picks one, and their
 * drawing. */
#include "render/view.h"

#include <math.h>

#define EMPTY_SKY 0x1c2030ffU

static const Field LAYER_FIELDS[] = {
    {FIELD(BackdropLayer, image, FIELD_REFERENCE), .kind = "image", .required = true,
     .doc = "The layer's image."},
    {FIELD(BackdropLayer, x, FIELD_NUMBER),
     .doc = "The layer's distance from the left of the screen, in screen units."},
    {FIELD(BackdropLayer, y, FIELD_NUMBER),
     .doc =
         "The distance from the bottom of the screen to the layer's lower edge, in screen units."},
    {FIELD(BackdropLayer, parallax, FIELD_NUMBER), BETWEEN(0, 10),
     .doc = "The fraction of the camera's horizontal movement by which the layer scrolls."},
    {FIELD(BackdropLayer, rise, FIELD_NUMBER), BETWEEN(0, 10),
     .doc = "The fraction of the camera's vertical movement by which the layer scrolls."},
    {FIELD(BackdropLayer, drift, FIELD_NUMBER), BETWEEN(-1e4, 1e4),
     .doc = "How fast the layer moves sideways by itself, in screen units per second."},
    {FIELD(BackdropLayer, tiled, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "Whether the layer repeats horizontally."},
    {FIELD(BackdropLayer, extend, FIELD_ENUM),
     .values = (const char *const[]){"none", "down", "both", NULL},
     .doc = "Stretches the image's bottom row (\"down\"), or its bottom and top rows (\"both\"), "
            "to the edge of the screen."},
};

static const Schema LAYER = {SCHEMA(BackdropLayer, LAYER_FIELDS), .first = "image"};

static const Field BACKDROP_FIELDS[] = {
    {FIELD(Backdrop, color, FIELD_COLOR), .initial = STRING("#000000"),
     .doc = "The colour behind all the layers."},
    {FIELD(Backdrop, centered, FIELD_BOOLEAN),
     .doc = "Whether the layers' `y` is measured from the middle of the screen, when the view is "
            "centred on the scenery's `horizon`."},
    {FIELD(Backdrop, layers, FIELD_LIST),
     .element = &(const Field){.type = FIELD_RECORD, .schema = &LAYER},
     .doc = "The layers, from the farthest to the nearest."},
};

static const KindSpec BACKDROP = {
    .name = "backdrop",
    .doc = "Parallax images behind the world, which scroll more slowly the farther off they are.",
    .schema = {SCHEMA(Backdrop, BACKDROP_FIELDS)},
};

static const Field SCENERY_FIELDS[] = {
    {FIELD(Scenery, backdrop, FIELD_REFERENCE), .kind = "backdrop", .doc = "The backdrop to show."},
    {FIELD(Scenery, fading, FIELD_REFERENCE), .kind = "backdrop",
     .doc = "The previous backdrop, which is fading out."},
    {FIELD(Scenery, fade, FIELD_NUMBER), BETWEEN(0, 1),
     .doc = "How much of the `fading` backdrop is left, from 1 down to 0."},
    {FIELD(Scenery, horizon, FIELD_NUMBER), .unit = "tiles",
     .doc = "The y of the horizon, for a backdrop that is `centered`."},
    {FIELD(Scenery, look, FIELD_STRING),
     .doc = "Tiles that have this key in their `looks` show that image instead of their own."},
};

static const ComponentSpec SCENERY = {"scenery",
                                      "On world.root: chooses the backdrop behind the world.",
                                      .schema = {SCHEMA(Scenery, SCENERY_FIELDS)}};

void backdrops_register(Registry *registry) {
    registry_add_kind(registry, &BACKDROP);
    component_define(registry, &SCENERY);
}

static void draw_copy(DrawList *list, const BackdropLayer *layer, Region whole, Vec2 at) {
    double bottom = at.y + whole.h, below = list->screen.height - bottom;
    draw_quad(list,
              image_quad(layer->image, whole, rect_of(at.x, at.y, whole.w, whole.h), COLOR_WHITE));
    if (layer->extend != EXTEND_NONE && below > 0)
        draw_quad(list, image_quad(layer->image, region_of(0, whole.h - 1, whole.w, 1),
                                   rect_of(at.x, bottom, whole.w, below), COLOR_WHITE));
    if (layer->extend == EXTEND_BOTH && at.y > 0)
        draw_quad(list, image_quad(layer->image, region_of(0, 0, whole.w, 1),
                                   rect_of(at.x, 0, whole.w, at.y), COLOR_WHITE));
}

static void draw_layer(DrawList *list, const BackdropLayer *layer, Vec2 scrolled, double time) {
    Region whole = frame_region(list, layer->image, 0, 1);
    double density = list->screen.density;
    double x = layer->x - scrolled.x * layer->parallax + layer->drift * time;
    double y = list->screen.height - whole.h - layer->y + scrolled.y * layer->rise;
    if (layer->tiled)
        x = fmod(x, whole.w) - whole.w;
    Vec2 at = vec2(round(x * density) / density, round(y * density) / density);
    do {
        draw_copy(list, layer, whole, at);
        at.x += whole.w;
    } while (layer->tiled && at.x < list->screen.width);
}

void backdrop_fill(const World *world, DrawList *list, double time) {
    const Scenery *scenery = world_root(world, "scenery");
    const Backdrop *backdrop = scenery && scenery->backdrop ? scenery->backdrop->data : NULL;
    if (!sky_draw(world, list, time))
        draw_rect(list, rect_of(0, 0, list->screen.width, list->screen.height),
                  backdrop ? backdrop->color : EMPTY_SKY);
}

static void draw_layers(const View *view, const World *world, const Backdrop *backdrop,
                        double opacity, DrawList *list, double time) {
    const Scenery *scenery = world_root(world, "scenery");
    Vec2 origin = tilemap_box(&world->map).low;
    double rise = backdrop->centered
                      ? (view->visible.low.y + view->visible.high.y) / 2 - scenery->horizon
                      : view->visible.low.y - origin.y;
    Vec2 scrolled = vec2((view->visible.low.x - origin.x) * view->units, rise * view->units);
    size_t first = list->quads.count;
    value_each (entry, backdrop->layers) {
        BackdropLayer layer = {0};
        schema_store(&LAYER, entry->value, &layer, NULL);
        layer.y += backdrop->centered ? floor(list->screen.height / 2.0) : 0;
        draw_layer(list, &layer, scrolled, time);
    }
    for (size_t i = first; i < list->quads.count && opacity < 1; i++)
        list->quads.items[i].color = 0xffffff00U | (Color)(255 * opacity);
}

/* One of the two backdrops is always opaque, so that the sky never shows through both. */
void backdrop_draw(const View *view, const World *world, DrawList *list, double time) {
    const Scenery *scenery = world_root(world, "scenery");
    if (!scenery)
        return;
    double fade = scenery->fading ? scenery->fade : 0;
    if (scenery->backdrop)
        draw_layers(view, world, scenery->backdrop->data, 2 * (1 - fade), list, time);
    if (scenery->fading && fade > 0)
        draw_layers(view, world, scenery->fading->data, 2 * fade, list, time);
}
