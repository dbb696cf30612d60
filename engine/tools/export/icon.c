#include "tools/export/icon.h"

#include "render/png.h"

/* Lengths are in a unit that divides both an image's pixel, which is `side` long, and an icon's,
 * which is as long as the image's longer side. */
typedef struct {
    int start, end;
} Span;

static Span span_of(int pixel, int length, int longest, int side) {
    int start = pixel * longest - (longest - length) / 2 * side, end = start + longest;
    return (Span){start > 0 ? start : 0, end < length * side ? end : length * side};
}

static uint64_t overlap(Span span, int pixel, int side) {
    int start = pixel * side, end = start + side;
    return (uint64_t)((end < span.end ? end : span.end) -
                      (start > span.start ? start : span.start));
}

/* The mean of the image's pixels under one of the icon's, weighted by their area and opacity. */
static void average(const Image *image, int side, int icon_x, int icon_y, uint8_t *result) {
    int longest = image->width > image->height ? image->width : image->height;
    Span across = span_of(icon_x, image->width, longest, side);
    Span down = span_of(icon_y, image->height, longest, side);
    if (across.start >= across.end || down.start >= down.end)
        return;
    uint64_t sums[3] = {0}, opacity = 0;
    for (int y = down.start / side; y * side < down.end; y++)
        for (int x = across.start / side; x * side < across.end; x++) {
            const uint8_t *pixel = image->pixels + 4 * ((ptrdiff_t)y * image->width + x);
            uint64_t weight = overlap(across, x, side) * overlap(down, y, side) * pixel[3];
            opacity += weight;
            for (size_t i = 0; i < COUNT(sums); i++)
                sums[i] += weight * pixel[i];
        }
    for (size_t i = 0; opacity && i < COUNT(sums); i++)
        result[i] = (uint8_t)(sums[i] / opacity);
    result[3] = (uint8_t)(opacity / ((uint64_t)longest * (uint64_t)longest));
}

Bytes icon_png(const Image *image, int side) {
    uint8_t *pixels = memory_zeroed((size_t)side * (size_t)side, 4);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            average(image, side, x, y, pixels + 4 * ((ptrdiff_t)y * side + x));
    Bytes png = png_encode(side, side, 4, pixels);
    free(pixels);
    return png;
}
