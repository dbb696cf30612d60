/* Reads a sprite sheet by the JSON that Aseprite exports with it, as a hash or as an array. Each
 * frame is copied out of the sheet, and a trimmed one gets its margins back. */
#include "base/file.h"
#include "render/aseprite/aseprite.h"

#include <cJSON.h>
#include <stdio.h>

enum { NUMBER_LIMIT = 1000000 };

typedef struct {
    int x, y, w, h;       /* in the sheet; the size is as it is before any rotation */
    int left, top;        /* what was trimmed from those sides */
    int whole_w, whole_h; /* the size before trimming */
    bool rotated;         /* a quarter turn clockwise, as other packers may store it */
} PackedFrame;

typedef struct {
    Image *image;
    ARRAY(PackedFrame) frames;
    char place[64]; /* what is being read, such as "frame 3" */
    Error *error;
    bool failed; /* only the first mistake is reported */
} SheetReader;

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static void expected(SheetReader *reader, const char *outer, const char *key, const char *wanted) {
    if (!reader->failed)
        error_set(reader->error, "%s: %s%s%s: expected %s", reader->place, outer ? outer : "",
                  outer ? "." : "", key, wanted);
    reader->failed = true;
}

/* The whole number at `object.outer.key`, or at `object.key` if `outer` is NULL. */
static int whole(SheetReader *reader, const cJSON *object, const char *outer, const char *key,
                 int low, int high) {
    double number = cJSON_GetNumberValue(member(outer ? member(object, outer) : object, key));
    if (number >= low && number <= high && number == (int)number)
        return (int)number;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a whole number from %d to %d", low, high);
    expected(reader, outer, key, wanted);
    return low;
}

static void read_frame(SheetReader *reader, const cJSON *json) {
    snprintf(reader->place, sizeof reader->place, "frame %zu", reader->frames.count + 1);
    PackedFrame frame = {.rotated = cJSON_IsTrue(member(json, "rotated"))};
    frame.x = whole(reader, json, "frame", "x", 0, IMAGE_SIDE_LIMIT);
    frame.y = whole(reader, json, "frame", "y", 0, IMAGE_SIDE_LIMIT);
    frame.w = frame.whole_w = whole(reader, json, "frame", "w", 0, IMAGE_SIDE_LIMIT);
    frame.h = frame.whole_h = whole(reader, json, "frame", "h", 0, IMAGE_SIDE_LIMIT);
    if (member(json, "spriteSourceSize")) {
        frame.left = whole(reader, json, "spriteSourceSize", "x", 0, IMAGE_SIDE_LIMIT);
        frame.top = whole(reader, json, "spriteSourceSize", "y", 0, IMAGE_SIDE_LIMIT);
        frame.whole_w = whole(reader, json, "sourceSize", "w", 1, IMAGE_SIDE_LIMIT);
        frame.whole_h = whole(reader, json, "sourceSize", "h", 1, IMAGE_SIDE_LIMIT);

        /* Aseprite's "inner padding" is counted in the frame, but not in the sprite's size. */
        int w = whole(reader, json, "spriteSourceSize", "w", 0, IMAGE_SIDE_LIMIT);
        int padding = frame.w > w ? (frame.w - w) / 2 : 0;
        frame.left -= padding;
        frame.top -= padding;
    }
    int milliseconds =
        member(json, "duration") ? whole(reader, json, NULL, "duration", 0, NUMBER_LIMIT) : 0;
    array_push(&reader->image->timeline.durations,
               (milliseconds ? milliseconds : PLAIN_MILLISECONDS) / 1000.0);
    array_push(&reader->frames, frame);
}

static void read_tag(SheetReader *reader, const cJSON *json) {
    static const char *const DIRECTIONS[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    snprintf(reader->place, sizeof reader->place, "tag %zu",
             reader->image->timeline.tags.count + 1);
    const char *name = cJSON_GetStringValue(member(json, "name"));
    const char *direction = cJSON_GetStringValue(member(json, "direction"));
    const char *repeat = cJSON_GetStringValue(member(json, "repeat")); /* Aseprite quotes it */
    size_t way = 0;
    while (direction && way < COUNT(DIRECTIONS) && strcmp(direction, DIRECTIONS[way]) != 0)
        way++;
    if (way == COUNT(DIRECTIONS))
        expected(reader, NULL, "direction", "forward, reverse, pingpong or pingpong_reverse");
    FrameTag tag = {.reverse = way & 1, .ping_pong = way & 2};
    tag.first = whole(reader, json, NULL, "from", 0, (int)reader->frames.count - 1);
    tag.last = whole(reader, json, NULL, "to", tag.first, (int)reader->frames.count - 1);
    if (repeat && strlen(repeat) <= 5 && !repeat[strspn(repeat, "0123456789")])
        tag.repeat = (int)strtol(repeat, NULL, 10);
    else if (member(json, "repeat"))
        tag.repeat = whole(reader, json, NULL, "repeat", 0, UINT16_MAX);
    if (!name)
        expected(reader, NULL, "name", "a string");
    else if (!reader->failed)
        reader->failed = !sheet_add_tag(reader->image, tag, name, strlen(name), reader->error);
}

static void read_slice(SheetReader *reader, const cJSON *json) {
    Timeline *timeline = &reader->image->timeline;
    const cJSON *key = cJSON_GetArrayItem(member(json, "keys"), 0);
    if (timeline->has_pivot || !member(key, "pivot"))
        return;
    snprintf(reader->place, sizeof reader->place, "the slice with a pivot");
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const char *name = axis == AXIS_X ? "x" : "y";
        timeline->pivot.on[axis] = whole(reader, key, "bounds", name, -NUMBER_LIMIT, NUMBER_LIMIT);
        timeline->pivot.on[axis] += whole(reader, key, "pivot", name, -NUMBER_LIMIT, NUMBER_LIMIT);
    }
    timeline->has_pivot = true;
}

/* Frames of different sizes all get the largest. */
static bool read_timeline(SheetReader *reader, const cJSON *json) {
    const cJSON *frames = member(json, "frames"), *meta = member(json, "meta"), *item;
    if (!cJSON_IsArray(frames) && !cJSON_IsObject(frames))
        return error_set(reader->error,
                         "frames: expected the frames of a sprite sheet, as Aseprite exports them");
    cJSON_ArrayForEach(item, frames) {
        read_frame(reader, item);
    }
    int width = 0, height = 0;
    array_each (frame, &reader->frames) {
        width = frame->whole_w > width ? frame->whole_w : width;
        height = frame->whole_h > height ? frame->whole_h : height;
    }
    if (reader->failed ||
        !sheet_set_size(reader->image, width, height, (int)reader->frames.count, reader->error))
        return false;
    const cJSON *tags = member(meta, "frameTags"), *slices = member(meta, "slices");
    cJSON_ArrayForEach(item, tags) {
        read_tag(reader, item);
    }
    cJSON_ArrayForEach(item, slices) {
        read_slice(reader, item);
    }
    return !reader->failed;
}

/* A frame that is smaller than the image stands on the middle of its lower edge. */
static void copy_frame(const Image *sheet, const PackedFrame *frame, const Image *image,
                       uint8_t *pixels) {
    int left = frame->left + (image->width - frame->whole_w) / 2;
    int top = frame->top + image->height - frame->whole_h;
    for (int y = top < 0 ? -top : 0; y < frame->h && top + y < image->height; y++)
        for (int x = left < 0 ? -left : 0; x < frame->w && left + x < image->width; x++) {
            ptrdiff_t column = frame->x + (frame->rotated ? frame->h - 1 - y : x);
            ptrdiff_t row = frame->y + (frame->rotated ? x : y);
            memcpy(pixels + 4 * ((ptrdiff_t)(top + y) * image->width + left + x),
                   sheet->pixels + 4 * (row * sheet->width + column), 4);
        }
}

static bool copy_frames(const SheetReader *reader, const Image *sheet, const char *name) {
    Image *image = reader->image;
    size_t size = 4 * (size_t)image->width * (size_t)image->height;
    image->pixels = memory_zeroed(reader->frames.count, size);
    for (size_t i = 0; i < reader->frames.count; i++) {
        const PackedFrame *frame = &reader->frames.items[i];
        if (frame->x + (frame->rotated ? frame->h : frame->w) > sheet->width ||
            frame->y + (frame->rotated ? frame->w : frame->h) > sheet->height)
            return error_set(
                reader->error,
                "frame %zu reaches outside %s, which is %d by %d; export both files again", i + 1,
                name, sheet->width, sheet->height);
        copy_frame(sheet, frame, image, image->pixels + i * size);
    }
    return true;
}

/* Only the name in `meta.image` counts, as its folder may be one on the artist's computer. */
static bool read_pixels(const SheetReader *reader, const cJSON *json, const char *path) {
    const char *name = cJSON_GetStringValue(member(member(json, "meta"), "image"));
    while (name && strpbrk(name, "/\\"))
        name = strpbrk(name, "/\\") + 1;
    if (!name || *name == '.' || !path_has_extension(name, ".png"))
        return error_set(reader->error,
                         "meta.image: expected the name of a PNG file in the same folder");
    Arena arena = {0};
    Image sheet;
    Error why;
    const char *beside = arena_format(&arena, "%.*s%s", (int)(path_name(path) - path), path, name);
    bool read =
        image_read(&sheet, beside, &why)
            ? copy_frames(reader, &sheet, name)
            : error_set(reader->error, "meta.image: %s, which must be in the same folder: %s", name,
                        why.text);
    image_free(&sheet);
    arena_free(&arena);
    return read;
}

/* cJSON only says where it stopped. Text that ends inside a string or an object is truncated. */
static bool explain_syntax(const char *text, size_t size, const char *stop, Error *error) {
    int line = 1, depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        line += text[i] == '\n' && text + i < stop;
        depth += quoted ? 0 : (text[i] == '{') - (text[i] == '}');
        quoted ^= text[i] == '"';
        i += quoted && text[i] == '\\';
    }
    return depth > 0 || !size
               ? error_set(error, "this sprite sheet's JSON ends too soon; export it again")
               : error_set(error, "line %d: this sprite sheet is not valid JSON; export it again",
                           line);
}

bool json_sheet_read(Image *image, const Bytes *file, const char *path, SheetParts parts,
                     Error *error) {
    *image = (Image){0};
    const char *text = (const char *)file->items, *stop = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, file->count, &stop, false);
    if (!json)
        return explain_syntax(text, file->count, stop, error);
    SheetReader reader = {image, .error = error};
    bool read = read_timeline(&reader, json) &&
                (parts == SHEET_TIMELINE || read_pixels(&reader, json, path));
    array_free(&reader.frames);
    cJSON_Delete(json);
    if (!read) {
        image_free(image);
        *image = (Image){0};
    }
    return read;
}
