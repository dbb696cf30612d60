#include "render/font.h"

#include "content/assets.h"
#include "content/pack_files.h"
#include "sim/game.h"

#include <SDL_ttf.h>
#include <utf8proc.h>

enum { REPLACEMENT = 0xfffd, NO_BREAK_SPACE = 0xa0 };

/* In a font's `numbers`: it was asked for this character before, and lacks it. */
#define MISSING UINT32_MAX

/* The rasterised glyphs of every font. An index is never reused, as the atlas goes by it. */
static ARRAY(Image) pictures;

static const Field FIELDS[] = {
    {FIELD(Font, file, FIELD_REFERENCE), .kind = "font_file", .excludes = "image",
     .doc = "A TrueType or OpenType file; or a BMFont's .fnt file, with its images beside it."},
    {FIELD(Font, size, FIELD_INTEGER), .initial = INTEGER(16), BETWEEN(4, 256), .unit = "pixels",
     .doc = "The size at which a TrueType or OpenType font is drawn."},
    {FIELD(Font, smooth, FIELD_BOOLEAN),
     .doc = "Whether a TrueType or OpenType font is anti-aliased."},
    {FIELD(Font, image, FIELD_REFERENCE), .kind = "image", .excludes = "file",
     .doc = "A grid of characters, to use instead of a file. Draw them in white, so that text can "
            "be given any colour."},
    {FIELD(Font, cell_w, FIELD_INTEGER), .initial = INTEGER(8), BETWEEN(1, GLYPH_SIDE_LIMIT),
     .unit = "pixels", .doc = "The width of a cell of the grid."},
    {FIELD(Font, cell_h, FIELD_INTEGER), .initial = INTEGER(8), BETWEEN(1, GLYPH_SIDE_LIMIT),
     .unit = "pixels", .doc = "The height of a cell of the grid."},
    {FIELD(Font, characters, FIELD_STRING),
     .doc = "The grid's characters, in reading order. A line break skips to the next row. If left "
            "out, they are in Unicode's order, from the space on."},
    {FIELD(Font, proportional, FIELD_BOOLEAN),
     .doc = "Whether each character of the grid is only as wide as its pixels, plus a gap of one."},
    {FIELD(Font, space_width, FIELD_INTEGER), BETWEEN(0, GLYPH_SIDE_LIMIT), .unit = "pixels",
     .doc = "The width of a space; 0 is the font's own. A proportional grid's own is half a cell."},
    {FIELD(Font, spacing, FIELD_INTEGER), BETWEEN(-64, 64), .unit = "pixels",
     .doc = "Extra room after each character."},
    {FIELD(Font, line_height, FIELD_INTEGER), BETWEEN(0, GLYPH_SIDE_LIMIT), .unit = "pixels",
     .doc = "The distance from one line to the next; 0 is the font's own."},
    {FIELD(Font, fallback, FIELD_LIST),
     .element = &(const Field){.type = FIELD_REFERENCE, .kind = "font"},
     .doc = "Fonts to try in turn for a character that this one lacks. The built-in font is always "
            "tried last."},
};

static void build(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    const Font *font = definition->reference.data;
    if (!font->file && !font->image)
        validator_fail(validator,
                       "a font needs a file (.ttf, .otf or .fnt), or an image of a grid");
}

static void release(void *data) {
    Font *font = data;
    array_each (glyph, &font->glyphs)
        if (glyph->source == SOURCE_GLYPH) {
            free(pictures.items[glyph->index].pixels);
            pictures.items[glyph->index] = (Image){0};
        }
    if (font->face)
        TTF_CloseFont(font->face);
    array_free(&font->bytes);
    array_free(&font->glyphs);
    array_free(&font->chain);
    int_map_free(&font->numbers);
    int_map_free(&font->kerning);
}

static const KindSpec FONT = {
    .name = "font",
    .doc = "A font for text: a TrueType or OpenType file, a BMFont, or a grid in an image.",
    .schema = {SCHEMA(Font, FIELDS)},
    .build = build,
    .release = release,
};

void fonts_register(Registry *registry) {
    registry_add_kind(registry, &FONT);
}

static void load_file(Font *font, const Registry *registry, const Images *images, Report *report) {
    const char *path = asset_path(font->file);
    Error error;
    bool read = pack_file_read(path, FONT_FILE_LIMIT_MB, &font->bytes, &error);
    if (read && path_has_extension(path, ".fnt"))
        font_load_bmfont(font, registry, images, report);
    else if (!read || !font_load_truetype(font, &error))
        report_add(report, "%s: %s", asset_file(font->file), error.text);
}

/* Depth first, and each font once, so two fonts may fall back on each other. */
static void add_to_chain(Font *owner, Font *font) {
    array_each (earlier, &owner->chain)
        if (*earlier == font)
            return;
    array_push(&owner->chain, font);
    value_each (entry, font->fallback)
        if (entry->value.type == VALUE_REFERENCE && entry->value.reference->data)
            add_to_chain(owner, entry->value.reference->data);
}

void fonts_load(const Registry *registry, const Images *images, Report *report) {
    Validator validator = registry_validator(registry, NULL, report, NULL);
    array_each (definition, &registry_kind(registry, FONT.name)->enabled) {
        Font *font = (*definition)->reference.data;
        if (font->file)
            load_file(font, registry, images, report);
        else if (font->image)
            font_load_grid(font, images, &validator);
        if (font->line_height)
            font->height = (int)font->line_height;
        add_to_chain(font, font);
    }
}

Font *font_or_default(const Registry *registry, const Reference *font) {
    const Game *game = font ? NULL : game_of(registry);
    font = game ? game->font : font;
    return font ? font->data : font_builtin();
}

void font_add_glyph(Font *font, uint32_t character, Glyph glyph) {
    if (character == ' ' && font->space_width)
        glyph.advance = (int)font->space_width;
    if (glyph.advance)
        glyph.advance = SDL_max(glyph.advance + (int)font->spacing, 1);
    array_push(&font->glyphs, glyph);
    int_map_put(&font->numbers, character, (uint32_t)font->glyphs.count);
}

void glyph_set_picture(Glyph *glyph, Image picture) {
    glyph->source = SOURCE_GLYPH;
    glyph->index = (uint32_t)pictures.count;
    glyph->region = region_of(0, 0, picture.width, picture.height);
    array_push(&pictures, picture);
}

const Image *glyph_picture(uint32_t index) {
    return &pictures.items[index];
}

static bool find_in(Font *font, uint32_t character, FoundGlyph *found) {
    uint32_t number = int_map_get(&font->numbers, character);
    if (!number && font->rasterise) {
        Glyph glyph = {0};
        if (font->rasterise(font, character, &glyph))
            font_add_glyph(font, character, glyph);
        else
            int_map_put(&font->numbers, character, MISSING);
        number = int_map_get(&font->numbers, character);
    }
    if (!number || number == MISSING)
        return false;
    *found = (FoundGlyph){font, character, font->glyphs.items[number - 1]};
    return true;
}

static bool find_in_chain(Font *font, uint32_t character, FoundGlyph *found) {
    array_each (each, &font->chain)
        if (find_in(*each, character, found))
            return true;
    return find_in(font_builtin(), character, found);
}

/* A font's pictures of control characters and invisible ones are never used. */
FoundGlyph font_find(Font *font, uint32_t character) {
    FoundGlyph found = {font, character, {0}};
    if (character > LAST_CHARACTER)
        character = REPLACEMENT;
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)character);
    if (property->ignorable || character == '\r')
        return found;
    if (property->category == UTF8PROC_CATEGORY_CC || character == NO_BREAK_SPACE)
        character = ' ';
    if (!find_in_chain(font, character, &found))
        find_in_chain(font, REPLACEMENT, &found);
    return found;
}

int font_kerning(const FoundGlyph *before, const FoundGlyph *after) {
    const Font *font = after->font;
    if (before->font != font)
        return 0;
    if (font->face)
        return TTF_GetFontKerningSizeGlyphs32(font->face, before->character, after->character);
    return (int32_t)int_map_get(&font->kerning, kerning_key(before->character, after->character));
}
