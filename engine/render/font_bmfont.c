/* Makes a font of a parsed BMFont file and the images of its pages. */
#include "content/assets.h"
#include "render/bmfont.h"

static bool has_transparency(const Image *picture) {
    size_t count = (size_t)picture->width * (size_t)picture->height;
    for (size_t i = 0; i < count; i++)
        if (picture->pixels[4 * i + 3] < 255)
            return true;
    return false;
}

/* A page's path is relative to the .fnt file, and may have been written on Windows. */
static const char *page_name(const Reference *file, const char *path, Arena *arena) {
    const char *slash = strrchr(file->name, '/');
    int folder = (int)((slash ? slash : strchr(file->name, ':')) + 1 - file->name);
    bool dotted = path[0] == '.' && (path[1] == '/' || path[1] == '\\');
    char *name = arena_format(arena, "%.*s%s", folder, file->name, path + (dotted ? 2 : 0));
    for (char *backslash; (backslash = strchr(name, '\\'));)
        *backslash = '/';
    return name;
}

static const Reference *find_page(const Font *font, const char *path, const Registry *registry,
                                  const Images *images, Error *error) {
    Arena arena = {0};
    const Definition *page =
        registry_find(registry, "image", page_name(font->file, path, &arena), NULL, error);
    arena_free(&arena);
    const Image *picture = page ? &images->items[page->reference.id] : NULL;
    if (!picture || !picture->pixels || has_transparency(picture))
        return (const Reference *)page;
    error_set(error, "its page %s has no transparent background; export it with 32 bits a pixel",
              asset_file(&page->reference));
    return NULL;
}

static bool add_characters(Font *font, const BmFont *parsed, const Registry *registry,
                           const Images *images, Error *error) {
    const Reference *pages[BMFONT_PAGE_LIMIT] = {0};
    array_each (character, &parsed->characters) {
        const Reference **page = &pages[character->page];
        if (!*page)
            *page = find_page(font, parsed->pages[character->page], registry, images, error);
        if (!*page)
            return false;
        const Image *picture = &images->items[(*page)->id];
        Region region = character->region;
        if (picture->pixels &&
            (region.x + region.w > picture->width || region.y + region.h > picture->height))
            return error_set(error, "character %d lies outside %s, which is %d by %d",
                             (int)character->character, asset_file(*page), picture->width,
                             picture->height);
        int top = character->y - parsed->base;
        font_add_glyph(font, character->character,
                       (Glyph){SOURCE_IMAGE, (*page)->id, region, character->x, top,
                               character->advance, .ink_top = top, .ink_bottom = top + region.h});
    }
    return true;
}

void font_load_bmfont(Font *font, const Registry *registry, const Images *images, Report *report) {
    BmFont parsed;
    Error error;
    if (!bmfont_parse(&parsed, &font->bytes, asset_file(font->file), &error))
        report_add(report, "%s", error.text);
    else if (!add_characters(font, &parsed, registry, images, &error))
        report_add(report, "%s: %s", asset_file(font->file), error.text);
    if (!int_map_get(&font->numbers, ' '))
        font_add_glyph(font, ' ', (Glyph){.advance = (parsed.line_height + 3) / 4});
    array_each (pair, &parsed.kernings)
        int_map_put(&font->kerning, kerning_key(pair->before, pair->after), (uint32_t)pair->amount);
    font->height = parsed.line_height;
    font->ascent = parsed.base;
    bmfont_free(&parsed);
    array_free(&font->bytes);
}
