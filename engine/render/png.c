#include "render/png.h"

#include <stb_image_write.h>
#include <stdio.h>

static void write_bytes(void *file, void *bytes, int count) {
    fwrite(bytes, 1, (size_t)count, file);
}

/* stb's own function for files doesn't notice a full disk. */
bool png_save(const char *path, int width, int height, int channels, const uint8_t *pixels) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = stbi_write_png_to_func(write_bytes, file, width, height, channels, pixels, 0) &&
                   !ferror(file);
    return fclose(file) == 0 && written;
}

static void append_bytes(void *png, void *bytes, int count) {
    bytes_append(png, bytes, (size_t)count);
}

Bytes png_encode(int width, int height, int channels, const uint8_t *pixels) {
    Bytes png = {0};
    stbi_write_png_to_func(append_bytes, &png, width, height, channels, pixels, 0);
    memory_checked(png.items);
    return png;
}
