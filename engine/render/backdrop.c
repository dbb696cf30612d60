/* Parallax backdrops: the kind, the component that picks one, and their drawing. */
#include "render/view.h"

#include <math.h>

#define EMPTY_SKY 0x1c2030ffU

static const Field LAYER_FIELDS[] = {
    {FIELD(BackdropLayer, image, FIELD_REFERENCE), .kind = "image", .required = true,
     .doc = "Its picture."},
    {FIELD(BackdropLayer, x, FIELD_NUMBER), .doc = "Screen units from the left."},
    {FIELD(BackdropLayer, y, FIELD_NUMBER),
     .doc = "Screen units from the bottom to its lower side."},
    {FIELD(BackdropLayer, parallax, FIELD_NUMBER), BETWEEN(0, 10),
     .doc = "The share of the camera's sideways movement that it shows."},
    {FIELD(BackdropLayer, rise, FIELD_NUMBER), BETWEEN(0, 10), .doc = "The same, up and down."},
    {FIELD(BackdropLayer, drift, FIELD_NUMBER), BETWEEN(-1e4, 1e4),
     .doc = "Screen units a second that it moves by itself."},
    {FIELD(BackdropLayer, tiled, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "It repeats sideways."},
    {FIELD(BackdropLayer, extend, FIELD_ENUM),
     .values = (const char *const[]){"none", "down", "both", NULL},
     .doc = "Stretches its lowest row, or that and its highest, to the screen's edge."},
};

static const Schema LAYER = {SCHEMA(BackdropLayer, LAYER_FIELDS), .first = "image"};

static const Field BACKDROP_FIELDS[] = {
    {FIELD(Backdrop, color, FIELD_COLOR), .initial = STRING("#000000"), .doc = "Behind it all."},
    {FIELD(Backdrop, centered, FIELD_BOOLEAN),
     .doc =
         "Its layers' y is from the middle of the screen, when that is at the scenery's horizon."},
    {FIELD(Backdrop, layers, FIELD_LIST),
     .element = &(const Field){.type = FIELD_RECORD, .schema = &LAYER},
     .doc = "From the farthest to the nearest."},
};

static const KindSpec BACKDROP = {
    .name = "backdrop",
    .doc = "Pictures behind the world, which scroll more slowly the farther off they are.",
    .schema = {SCHEMA(Backdrop, BACKDROP_FIELDS)},
};

static const Field SCENERY_FIELDS[] = {
    {FIELD(Scenery, backdrop, FIELD_REFERENCE), .kind = "backdrop", .doc = "The one to show."},
    {FIELD(Scenery, fading, FIELD_REFERENCE), .kind = "backdrop",
     .doc = "Another, which is giving way to it."},
    {FIELD(Scenery, fade, FIELD_NUMBER), BETWEEN(0, 1), .doc = "How much of that is left."},
    {FIELD(Scenery, horizon, FIELD_NUMBER), .unit = "tiles",
     .doc = "For a backdrop that is `centered`."},
    {FIELD(Scenery, look, FIELD_STRING),
     .doc = "Tiles that have this among their `looks` show it."},
};

static const ComponentSpec SCENERY = {"scenery", "On world.root: what is behind the world.",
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

/* One or the other is always whole, so that the sky never shows through both. */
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
