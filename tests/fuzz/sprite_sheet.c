/* The input is an Aseprite file, or the JSON of a sprite sheet whose picture is sheet.png. */
#include "harness.h"
#include "render/aseprite/aseprite.h"

#include <stb_image_write.h>

/* Larger images are sound, but would leave little time for other inputs. */
enum { QUICK_PIXELS = 1 << 18, SHEET_SIDE = 8 };

typedef bool Read(Image *image, const Bytes *file, SheetParts parts, Error *error);

static void check(const Image *image, const Image *outline) {
    const Timeline *timeline = &image->timeline;
    int frames = timeline_frames(timeline);
    promise(image->width == outline->width && image->height == outline->height &&
                frames == timeline_frames(&outline->timeline),
            "both readings give one size");
    array_each (duration, &timeline->durations)
        promise(*duration > 0, "every frame lasts some time");
    array_each (tag, &timeline->tags)
        promise(tag->first >= 0 && tag->first <= tag->last && tag->last < frames,
                "a tag's frames are there");

    /* The sanitizer sees whether every pixel is there. */
    volatile uint64_t hash =
        hash_bytes(0, image->pixels, (size_t)4 * (size_t)(image->width * image->height * frames));
    (void)hash;
}

static bool run_with(Read *read, const uint8_t *data, size_t size) {
    Bytes file = {(uint8_t *)data, size, size};
    Image outline, image = {0};
    bool accepted = read(&outline, &file, SHEET_TIMELINE, &refusal);
    if (accepted &&
        outline.width * outline.height * timeline_frames(&outline.timeline) <= QUICK_PIXELS) {
        accepted = read(&image, &file, SHEET_PIXELS, &refusal);
        promise(accepted == (image.pixels != NULL), "only an accepted file has pixels");
        if (accepted)
            check(&image, &outline);
    }
    image_free(&image);
    image_free(&outline);
    return accepted;
}

static bool run_aseprite(const uint8_t *data, size_t size) {
    return run_with(aseprite_read, data, size);
}

static bool read_json(Image *image, const Bytes *file, SheetParts parts, Error *error) {
    return json_sheet_read(image, file, "sheet.json", parts, error);
}

static bool run_json(const uint8_t *data, size_t size) {
    static const uint8_t PIXELS[4 * SHEET_SIDE * SHEET_SIDE];
    promise(os_file_exists("sheet.png") ||
                stbi_write_png("sheet.png", SHEET_SIDE, SHEET_SIDE, 4, PIXELS, 0),
            "the sheet can be written");
    return run_with(read_json, data, size);
}

static void sow_aseprite(Inputs *seeds) {
    inputs_read(seeds, "seeds/aseprite");
}

static void sow_json(Inputs *seeds) {
    inputs_read(seeds, "seeds/sheet");
}

const Harness ASEPRITE_HARNESS = {"aseprite", false, run_aseprite, sow_aseprite};
const Harness SHEET_HARNESS = {"sheet", true, run_json, sow_json};
