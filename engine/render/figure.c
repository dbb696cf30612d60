#include "render/figure.h"

#include "base/maths.h"
#include "render/sprite_quad.h"
#include "schema/merge.h"

#include <math.h>

enum { PART_REACH = 4096 };

#define TWO_PI 6.283185307179586

static const Field POSE;

static const Field PART_FIELDS[] = {
    {FIELD(Part, image, FIELD_REFERENCE), .kind = "image", .excludes = "tile",
     .doc = "The image that the part is cut from."},
    {FIELD(Part, tile, FIELD_REFERENCE), .kind = "tile", .excludes = "image",
     .doc = "A tile to show instead of an image. With neither, the part is a box of its `color`."},
    {FIELD(Part, left, FIELD_INTEGER), BETWEEN(0, IMAGE_SIDE_LIMIT), .unit = "pixels",
     .doc = "The left edge of the part's first frame in the image."},
    {FIELD(Part, top, FIELD_INTEGER), BETWEEN(0, IMAGE_SIDE_LIMIT), .unit = "pixels",
     .doc = "The top edge of the part's frames in the image."},
    {FIELD(Part, w, FIELD_INTEGER), BETWEEN(0, IMAGE_SIDE_LIMIT), .unit = "pixels",
     .doc = "The width of a frame. With 0, the frames share the rest of the image's width, or a "
            "part with no image is 16 wide."},
    {FIELD(Part, h, FIELD_INTEGER), BETWEEN(0, IMAGE_SIDE_LIMIT), .unit = "pixels",
     .doc = "The height of a frame. With 0, it is the rest of the image's height, or 16 for a part "
            "with no image."},
    {FIELD(Part, x, FIELD_NUMBER), BETWEEN(-PART_REACH, PART_REACH), .unit = "pixels",
     .doc = "The position of the part's left edge, rightward from the figure's foot."},
    {FIELD(Part, y, FIELD_NUMBER), BETWEEN(-PART_REACH, PART_REACH), .unit = "pixels",
     .doc = "The position of the part's lower edge, upward from the figure's foot."},
    {FIELD(Part, color, FIELD_COLOR), .doc = "A tint for the part."},
    {FIELD(Part, mirrored, FIELD_BOOLEAN),
     .doc = "Whether the part is flipped horizontally, without being moved."},
    {FIELD(Part, frames, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 4096),
     .doc = "How many frames lie side by side in the image, or how many of an Aseprite file's own "
            "frames to use. One animation cycle shows them all."},
    {FIELD(Part, rate, FIELD_NUMBER), BETWEEN(-1000, 1000), .doc = "Animation cycles per second."},
    {FIELD(Part, stride, FIELD_NUMBER), BETWEEN(0, 1000), .unit = "tiles",
     .doc =
         "The animation also advances by one cycle each time the entity moves this far forward."},
    {FIELD(Part, phase, FIELD_NUMBER), BETWEEN(-1000, 1000),
     .doc = "How many cycles ahead the part's animation starts."},
    {FIELD(Part, sway_x, FIELD_NUMBER), BETWEEN(-PART_REACH, PART_REACH), .unit = "pixels",
     .doc = "How far the part swings to either side during a cycle."},
    {FIELD(Part, sway_y, FIELD_NUMBER), BETWEEN(-PART_REACH, PART_REACH), .unit = "pixels",
     .doc = "How far the part swings up and down during a cycle."},
    /* Last, so that a pose can have all the fields but this. */
    {FIELD(Part, poses, FIELD_MAP), .element = &POSE,
     .doc = "For each pose, by name: the fields of the part that differ in that pose."},
};

static const Schema PART_SCHEMA = {SCHEMA(Part, PART_FIELDS)};
static const Schema POSE_SCHEMA = {
    .fields = PART_FIELDS, .count = COUNT(PART_FIELDS) - 1, .size = sizeof(Part)};
static const Field POSE = {.name = "", .type = FIELD_RECORD, .schema = &POSE_SCHEMA};
static const Field PART = {.name = "", .type = FIELD_RECORD, .schema = &PART_SCHEMA};

static const Field PARTS = {.name = "parts", .type = FIELD_LIST, .element = &PART};

static const Field FIGURE_FIELDS[] = {
    {FIELD(Figure, parts, FIELD_TABLE), .element = &PART,
     .doc = "The list of parts, from back to front, as they look when the entity faces right."},
    {FIELD(Figure, pose, FIELD_STRING),
     .doc = "The pose to show. Parts that lack this pose use \"jump\" while the entity's body is "
            "off the ground, or \"walk\" while it moves sideways. In a world with no gravity a "
            "figure never uses \"jump\", and uses \"walk\" whichever way it moves."},
    {FIELD(Figure, color, FIELD_COLOR), .doc = "A tint for all the figure's parts."},
    {FIELD(Figure, layer, FIELD_INTEGER), BETWEEN(-100, 100),
     .doc = "The drawing layer, like a sprite's `layer`."},
    {FIELD(Figure, angle, FIELD_NUMBER), .unit = "radians",
     .doc = "The figure's rotation, anticlockwise about its foot."},
    {FIELD(Figure, visible, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False hides the figure."},
};

static const ComponentSpec FIGURE = {
    "figure",
    "An image made of parts. Its origin, the foot, is the bottom centre of the entity's box.",
    .schema = {SCHEMA(Figure, FIGURE_FIELDS)}};

void figure_register(Registry *registry) {
    component_define(registry, &FIGURE);
}

uint64_t pose_named(const char *name) {
    return hash_bytes(0, name, strlen(name));
}

/* Fills in the part's default size. Returns false if the part doesn't lie within its image. */
static bool measure(Part *part, const DrawList *list, Validator *validator) {
    if (!part->image) {
        part->w = part->w ? part->w : TILE_PIXELS;
        part->h = part->h ? part->h : TILE_PIXELS;
        return true;
    }
    const Image *picture = &list->images->items[part->image->id];
    int frames = timeline_frames(&picture->timeline);
    int64_t across = frames > 1 ? 1 : part->frames;
    if (frames > 1 && part->frames > frames) {
        validator_fail(validator, "the image \"%s\" has only %d frames", part->image->name, frames);
        return false;
    }
    part->w = part->w ? part->w : (picture->width - part->left) / across;
    part->step = frames > 1 ? 0 : part->w;
    part->h = part->h ? part->h : picture->height - part->top;
    if (part->w > 0 && part->h > 0 && part->left + part->w * across <= picture->width &&
        part->top + part->h <= picture->height)
        return true;
    validator_fail(validator, "its frames reach outside the image \"%s\", which is %d by %d",
                   part->image->name, picture->width, picture->height);
    return false;
}

/* Crops the margins that are transparent in every frame, as the software renderer pays for each
 * pixel. A fully transparent part is left with no size. */
static void trim(Part *part, const Image *picture) {
    int64_t left = part->w, top = part->h, right = 0, bottom = 0;
    int64_t stride = part->step ? part->step : (int64_t)picture->width * picture->height;
    for (int64_t y = 0; y < part->h; y++) {
        for (int64_t frame = 0; frame < part->frames; frame++) {
            const uint8_t *pixel = picture->pixels + 4 * ((part->top + y) * picture->width +
                                                          part->left + frame * stride);
            int64_t first = 0, end = part->w;
            while (first < end && !pixel[4 * first + 3])
                first++;
            if (first == end)
                continue;
            while (end > right && !pixel[4 * end - 1])
                end--;
            left = first < left ? first : left;
            right = end;
            top = y < top ? y : top;
            bottom = y + 1;
        }
    }
    part->x += (double)(part->mirrored ? part->w - right : left);
    part->y += (double)(part->h - bottom);
    part->left += left;
    part->top += top;
    part->w = right ? right - left : 0;
    part->h = right ? bottom - top : 0;
}

/* A part that lies outside its image becomes a magenta box that nobody can miss. */
static void add_part(Rig *rig, Part part, const DrawList *list, Validator *validator) {
    if (!measure(&part, list, validator)) {
        part.image = NULL;
        part.w = part.h = TILE_PIXELS;
        part.color = 0xff00ffff;
    }
    if (part.image)
        trim(&part, &list->images->items[part.image->id]);
    part.poses = value_nil();
    double across = fabs(part.x) + fabs(part.sway_x) + (double)part.w;
    double up = fabs(part.y) + fabs(part.sway_y) + (double)part.h;
    rig->reach = max_double(rig->reach, max_double(across, up) + 1);
    array_push(&rig->parts, part);
}

static void widen(Box *box, const Part *part) {
    if (part->w == 0)
        return;
    box->low = vec2(min_double(box->low.x, part->x), min_double(box->low.y, part->y));
    box->high = vec2(max_double(box->high.x, part->x + (double)part->w),
                     max_double(box->high.y, part->y + (double)part->h));
}

static void add_with_variants(Rig *rig, Value fields, const DrawList *list, Validator *validator) {
    Part part = {0};
    schema_store_defaults(&PART_SCHEMA, &part, NULL);
    schema_store(&PART_SCHEMA, fields, &part, NULL);
    part.variants = part.poses.count;
    add_part(rig, part, list, validator);
    widen(&rig->rest, &rig->parts.items[rig->parts.count - 1]);
    value_each (pose, part.poses) {
        Part variant = part;
        schema_store(&POSE_SCHEMA, pose->value, &variant, NULL);
        variant.pose = pose_named(pose->key.string);
        add_part(rig, variant, list, validator);
    }
}

void rig_read(Rig *rig, Value parts, const DrawList *list, Validator *validator) {
    rig->parts.count = 0;
    rig->reach = 0;
    rig->rest = (Box){vec2(INFINITY, INFINITY), vec2(-INFINITY, -INFINITY)};
    Value checked = merge_value(validator, &PARTS, value_nil(), parts);
    value_each (part, checked) {
        size_t mark = validator_enter(validator, part->key);
        add_with_variants(rig, part->value, list, validator);
        validator_leave(validator, mark);
    }
}

void rig_fit(const Rig *rig, RigPose *stance, Vec2 box) {
    Box rest = rig->rest;
    if (rest.low.x >= rest.high.x)
        return;
    double room =
        min_double(box.x / (rest.high.x - rest.low.x), box.y / (rest.high.y - rest.low.y));
    stance->scale = min_double(stance->scale, room >= 1 ? floor(room) : 1 / ceil(1 / room));
    double middle = (rest.low.x + rest.high.x) / (stance->mirrored ? -2 : 2);
    stance->foot.x += floor(box.x / 2 - middle * stance->scale);
    stance->foot.y += floor(box.y / 2 + (rest.low.y + rest.high.y) / 2 * stance->scale);
}

static const Part *posed(const Part *part, const RigPose *stance) {
    for (size_t choice = 0; choice < COUNT(stance->poses); choice++)
        for (size_t i = 1; i <= part->variants; i++)
            if (part[i].pose == stance->poses[choice])
                return &part[i];
    return part;
}

/* How far through its animation cycle a part is: at least 0, and less than 1. */
static double cycle_of(const Part *part, const RigPose *stance) {
    double cycles = part->phase + stance->seconds * part->rate +
                    (part->stride > 0 ? stance->travelled / part->stride : 0);
    double share = cycles - floor(cycles);
    return share < 1 ? share : 0;
}

/* Rotates a part's quad about the foot. Each part is snapped to the screen's pixels separately, so
 * it grows by one unit to leave no crack. */
static void rotate_about_foot(Quad *quad, const RigPose *stance) {
    Rect was = quad->rect;
    quad->rect = rect_of(was.x - 0.5, was.y - 0.5, was.w + 1.0, was.h + 1.0);
    quad_rotate_about(quad, stance->foot, stance->angle);
}

Quad rig_next_quad(const Rig *rig, size_t *next, const RigPose *stance, const DrawList *list) {
    const Part *part = posed(&rig->parts.items[*next], stance);
    *next += 1 + rig->parts.items[*next].variants;
    double cycle = cycle_of(part, stance), w = (double)part->w, h = (double)part->h;
    Color color = color_multiply(part->color, stance->color);
    Quad quad = {0};
    if (part->image) {
        int64_t frame = (int64_t)(cycle * (double)part->frames),
                left = part->left + frame * part->step;
        Region region = region_of((int)left, (int)part->top, (int)w, (int)h);
        quad = image_quad(part->image, region, (Rect){0}, 0);
        quad.index = asset_picture(part->image, frame);
    } else if (part->tile) {
        quad = tile_quad(list, part->tile->data);
        color = color_multiply(color, ((const Tile *)part->tile->data)->color);
    }

    /* Whole pixels, so that the parts share one grid and never come apart. */
    double swing = part->sway_x != 0 || part->sway_y != 0 ? maths_sin(cycle * TWO_PI) : 0;
    double x = floor(part->x + part->sway_x * swing + 0.5);
    double y = floor(part->y + part->sway_y * swing + 0.5);
    quad.rect =
        rect_of(stance->foot.x + (stance->mirrored ? -x - w : x) * stance->scale,
                stance->foot.y - (y + h) * stance->scale, w * stance->scale, h * stance->scale);
    quad.color = color;
    quad.mirrored = part->mirrored != stance->mirrored;
    if (stance->angle != 0 && w > 0)
        rotate_about_foot(&quad, stance);
    return quad;
}
