/* Parses an Aseprite file: a header, and then frames, each of which is a list of chunks. The format
 * is described in Aseprite's docs/ase-file-specs.md. All its numbers are little-endian. */
#include "render/aseprite/document.h"

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa, HEADER_SIZE = 128 };
enum { FILE_HAS_OPACITY = 1, FILE_ISOLATES_GROUPS = 2 };
enum { FLAG_VISIBLE = 1, FLAG_BACKGROUND = 8, FLAG_REFERENCE = 64 };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum { TILESET_LINKED = 1, TILESET_EMBEDDED = 2, TILESET_FIRST_IS_EMPTY = 4 };
enum { SLICE_HAS_CENTER = 1, SLICE_HAS_PIVOT = 2 };

enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_OLDEST_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

typedef struct {
    AsepriteDocument document;
    Error *error;
    size_t frame; /* the one being read, from 0 */
    int frames, default_milliseconds;
    Palette palette; /* as the chunks so far have left it */
    bool has_opacity;
    bool has_new_palette; /* so the old kinds of palette chunk are only copies */
} Parser;

/* Takes the next bytes as a reader of their own. If there are too few, both readers fail. */
static Reader take(Reader *reader, size_t size) {
    reader->failed |= size > reader->left;
    if (reader->failed)
        return (Reader){.next = reader->next, .failed = true};
    Reader part = {reader->next, size, false};
    reader->next += size;
    reader->left -= size;
    return part;
}

static uint32_t little_endian(Reader *reader, size_t size) {
    Reader bytes = take(reader, size);
    uint32_t number = 0;
    for (size_t i = 0; i < bytes.left; i++)
        number |= (uint32_t)bytes.next[i] << 8 * i;
    return number;
}

static uint8_t u8(Reader *reader) {
    return (uint8_t)little_endian(reader, 1);
}

static uint16_t u16(Reader *reader) {
    return (uint16_t)little_endian(reader, 2);
}

static uint32_t u32(Reader *reader) {
    return little_endian(reader, 4);
}

static Reader take_string(Reader *reader) {
    return take(reader, u16(reader));
}

/* For a frame or a chunk, which starts with a size that includes itself. */
static Reader take_sized(Reader *reader) {
    uint32_t size = u32(reader);
    reader->failed |= size < 4;
    return take(reader, size - 4);
}

static bool damaged(const Parser *parser, const char *cause) {
    return error_set(parser->error, "this Aseprite file is damaged: in frame %zu, %s",
                     parser->frame + 1, cause);
}

static bool unsupported(const Parser *parser, const char *what, int number) {
    return error_set(parser->error,
                     "this Aseprite file has %s %d, which Loam does not know; export it as a "
                     "sprite sheet with JSON data",
                     what, number);
}

static bool read_layer(Parser *parser, Reader *chunk) {
    AsepriteDocument *document = &parser->document;
    if (document->layers.count == ASEPRITE_LAYER_LIMIT)
        return error_set(parser->error, "this sprite has more than the limit of %d layers",
                         ASEPRITE_LAYER_LIMIT);
    int flags = u16(chunk), type = u16(chunk), depth = u16(chunk);
    take(chunk, 4);
    int mode = u16(chunk), opacity = u8(chunk);
    take(chunk, 3);
    Reader name = take_string(chunk);
    if (type > ASEPRITE_TILEMAP)
        return unsupported(parser, "a layer of type", type);
    if (mode >= BLEND_MODE_COUNT)
        return unsupported(parser, "the blend mode", mode);
    if (depth > ASEPRITE_NESTING_LIMIT)
        return error_set(parser->error,
                         "this sprite's groups are nested deeper than the limit of %d",
                         ASEPRITE_NESTING_LIMIT);

    int parent = (int)document->layers.count - 1;
    while (parent >= 0 && document->layers.items[parent].depth >= depth)
        parent = document->layers.items[parent].parent;
    const AsepriteLayer *group = parent >= 0 ? &document->layers.items[parent] : NULL;
    if (depth > 0 && (!group || group->type != ASEPRITE_GROUP || group->depth != depth - 1))
        return damaged(parser, "a layer is in a group that is not there");
    bool is_background = flags & FLAG_BACKGROUND;
    AsepriteLayer layer = {
        .name = (const char *)name.next,
        .name_length = (int)name.left,
        .type = (AsepriteLayerType)type,
        .parent = parent,
        .depth = depth,
        .mode = is_background ? BLEND_NORMAL : (BlendMode)mode,
        .opacity = parser->has_opacity && !is_background ? opacity : 255,
        .tileset = type == ASEPRITE_TILEMAP ? u32(chunk) : 0,
        .shown = (flags & FLAG_VISIBLE) && !(flags & FLAG_REFERENCE) && (!group || group->shown),
        .is_background = is_background,
    };
    array_push(&document->layers, layer);
    return true;
}

/* Reads what follows the fields that all cels have, unless the cel is a link. */
static bool read_cel_contents(Parser *parser, Reader *chunk, int type, Cel *cel) {
    cel->grid.width = u16(chunk);
    cel->grid.height = u16(chunk);
    if (type == CEL_TILEMAP) {
        int bits = u16(chunk);
        if (bits != 32 && !chunk->failed)
            return unsupported(parser, "tiles whose size in bits is", bits);
        cel->id_mask = u32(chunk);
        cel->flip_x = u32(chunk);
        cel->flip_y = u32(chunk);
        cel->flip_diagonal = u32(chunk);
        take(chunk, 10);
    }
    cel->grid.bytes = chunk->next;
    cel->grid.size = chunk->left;
    cel->grid.compressed = type != CEL_RAW;
    return true;
}

static bool read_cel(Parser *parser, Reader *chunk) {
    AsepriteDocument *document = &parser->document;
    size_t layer = u16(chunk);
    int x = (int16_t)u16(chunk), y = (int16_t)u16(chunk), opacity = u8(chunk), type = u16(chunk);
    int z_index = (int16_t)u16(chunk);
    take(chunk, 5);
    if (type > CEL_TILEMAP)
        return unsupported(parser, "a cel of type", type);
    if (layer >= document->layers.count)
        return damaged(parser, "a cel is on a layer that is not there");
    Cel cel = {0};
    if (type == CEL_LINKED) {
        const Cel *original = cel_at(document, u16(chunk), layer);
        if (!original)
            return damaged(parser, "a cel is linked to one that is not there");
        cel = *original;
    } else if (document->layers.items[layer].type !=
               (type == CEL_TILEMAP ? ASEPRITE_TILEMAP : ASEPRITE_PIXELS)) {
        return damaged(parser, "a cel is on the wrong type of layer");
    } else if (!read_cel_contents(parser, chunk, type, &cel)) {
        return false;
    }
    cel.x = x;
    cel.y = y;
    cel.opacity = opacity;
    cel.z_index = z_index;
    array_push(&document->cels, cel);
    int_map_put(&document->cel_numbers, cel_key(parser->frame, layer),
                (uint32_t)document->cels.count);
    return true;
}

static bool read_tileset(Parser *parser, Reader *chunk) {
    if (parser->document.tilesets.count == ASEPRITE_LAYER_LIMIT)
        return error_set(parser->error, "this sprite has more than the limit of %d tilesets",
                         ASEPRITE_LAYER_LIMIT);
    uint32_t id = u32(chunk), flags = u32(chunk), count = u32(chunk);
    int width = u16(chunk), height = u16(chunk);
    take(chunk, 16);
    take_string(chunk);
    take(chunk, flags & TILESET_LINKED ? 8 : 0);
    Reader pixels = take(chunk, flags & TILESET_EMBEDDED ? u32(chunk) : 0);
    if (!width || !height)
        return damaged(parser, "a tileset's tiles have no size");
    array_push(&parser->document.tilesets,
               (Tileset){.id = id,
                         .strip = {pixels.next, pixels.left, width, (int64_t)height * count, true},
                         .tile_height = height,
                         .first_is_empty = flags & TILESET_FIRST_IS_EMPTY,
                         .is_external = !(flags & TILESET_EMBEDDED)});
    return true;
}

static void read_palette(Reader *chunk, Palette *palette) {
    take(chunk, 4);
    uint32_t first = u32(chunk), last = u32(chunk);
    take(chunk, 8);
    for (uint32_t index = first; index <= last && index < PALETTE_SIZE && !chunk->failed; index++) {
        bool has_name = u16(chunk) & 1;
        for (int i = 0; i < 3; i++)
            palette->colors[index].channels[i] = u8(chunk);
        palette->colors[index].alpha = u8(chunk);
        if (has_name)
            take_string(chunk);
    }
}

/* Its colours are opaque, in runs, and their channels go up to `brightest`. */
static void read_old_palette(Reader *chunk, Palette *palette, int brightest) {
    int index = 0;
    for (int runs = u16(chunk); runs > 0 && !chunk->failed; runs--) {
        index += u8(chunk);
        int count = u8(chunk);
        for (int end = index + (count ? count : 256); index < end; index++) {
            Rgba color = {.alpha = 255};
            for (int i = 0; i < 3; i++)
                color.channels[i] = (uint8_t)((u8(chunk) * 255 + brightest / 2) / brightest);
            if (index < PALETTE_SIZE)
                palette->colors[index] = color;
        }
    }
}

/* Aseprite can leave a tag past the last frame when frames are deleted, so ranges are clamped. */
static bool read_tags(Parser *parser, Reader *chunk) {
    int count = u16(chunk);
    take(chunk, 8);
    for (; count > 0 && !chunk->failed; count--) {
        int first = u16(chunk), last = u16(chunk), direction = u8(chunk), repeat = u16(chunk);
        take(chunk, 10);
        Reader name = take_string(chunk);
        if (direction > 3)
            return unsupported(parser, "a tag with the direction", direction);
        FrameTag tag = {.last = last < parser->frames ? last : parser->frames - 1,
                        .repeat = repeat,
                        .reverse = direction & 1,
                        .ping_pong = direction & 2};
        tag.first = first < tag.last ? first : tag.last;
        if (!sheet_add_tag(parser->document.image, tag, (const char *)name.next, name.left,
                           parser->error))
            return false;
    }
    return true;
}

/* The first slice that has a pivot gives the image's, from the slice's first key. */
static void read_slice(Reader *chunk, Timeline *timeline) {
    uint32_t keys = u32(chunk), flags = u32(chunk);
    if (!keys || !(flags & SLICE_HAS_PIVOT) || timeline->has_pivot)
        return;
    take(chunk, 4);
    take_string(chunk);
    take(chunk, 4);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        timeline->pivot.on[axis] = (int32_t)u32(chunk);
    take(chunk, flags & SLICE_HAS_CENTER ? 24 : 8);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        timeline->pivot.on[axis] += (int32_t)u32(chunk);
    timeline->has_pivot = true;
}

/* Chunks of other types, such as user data and colour profiles, don't change the picture. */
static bool read_chunk(Parser *parser, Reader *chunk) {
    Palette *palette = &parser->palette;
    int type = u16(chunk);
    if (type == CHUNK_PALETTE)
        read_palette(chunk, palette);
    else if ((type == CHUNK_OLD_PALETTE || type == CHUNK_OLDEST_PALETTE) &&
             !parser->has_new_palette)
        read_old_palette(chunk, palette, type == CHUNK_OLD_PALETTE ? 255 : 63);
    else if (type == CHUNK_SLICE)
        read_slice(chunk, &parser->document.image->timeline);
    parser->has_new_palette |= type == CHUNK_PALETTE;
    bool read = type == CHUNK_LAYER     ? read_layer(parser, chunk)
                : type == CHUNK_CEL     ? read_cel(parser, chunk)
                : type == CHUNK_TAGS    ? read_tags(parser, chunk)
                : type == CHUNK_TILESET ? read_tileset(parser, chunk)
                                        : true;
    return chunk->failed ? damaged(parser, "a chunk is cut short") : read;
}

static bool read_frame(Parser *parser, Reader *file) {
    Reader frame = take_sized(file);
    if (frame.failed)
        return error_set(parser->error,
                         "this Aseprite file ends too soon, in frame %zu of %d; save it again",
                         parser->frame + 1, parser->frames);
    if (u16(&frame) != FRAME_MAGIC)
        return damaged(parser, "the header is wrong");
    uint32_t old_count = u16(&frame);
    int milliseconds = u16(&frame);
    take(&frame, 2);
    uint32_t count = u32(&frame);
    AsepriteDocument *document = &parser->document;
    array_push(&document->image->timeline.durations,
               (milliseconds ? milliseconds : parser->default_milliseconds) / 1000.0);
    for (count = count ? count : old_count; count > 0; count--) {
        Reader chunk = take_sized(&frame);
        if (!read_chunk(parser, &chunk))
            return false;
    }
    array_push(&document->palettes, parser->palette);
    return true;
}

static bool read_header(Parser *parser, Reader *file) {
    Reader header = take(file, HEADER_SIZE);
    if (header.failed)
        return error_set(parser->error,
                         "this Aseprite file ends too soon, in its header; save it again");
    take(&header, 6);
    int frames = u16(&header), width = u16(&header), height = u16(&header), bits = u16(&header);
    uint32_t flags = u32(&header);
    int milliseconds = u16(&header);
    take(&header, 8);
    if (bits != 8 && bits != 16 && bits != 32)
        return unsupported(parser, "a colour depth of", bits);
    parser->frames = frames;
    parser->default_milliseconds = milliseconds ? milliseconds : PLAIN_MILLISECONDS;
    parser->has_opacity = flags & FILE_HAS_OPACITY;
    parser->document.isolates_groups = flags & FILE_ISOLATES_GROUPS;
    parser->document.pixel_size = bits / 8;
    parser->document.transparent_index = u8(&header);
    return sheet_set_size(parser->document.image, width, height, frames, parser->error);
}

bool aseprite_is_file(const Bytes *file) {
    Reader reader = reader_over(file);
    take(&reader, 4);
    return u16(&reader) == FILE_MAGIC;
}

static bool parse(Parser *parser, const Bytes *file) {
    if (file->count >= 6 && !aseprite_is_file(file))
        return error_set(parser->error, "this is not an Aseprite file, but %s",
                         memcmp(file->items, "ASEF", 4) == 0
                             ? "a palette of Adobe's; move it out of assets"
                         : memcmp(file->items, "\x89PNG", 4) == 0 ? "a PNG; end its name with .png"
                                                                  : "only named like one");
    Reader reader = reader_over(file);
    bool read = read_header(parser, &reader);
    for (; read && parser->frame < (size_t)parser->frames; parser->frame++)
        read = read_frame(parser, &reader);
    return read;
}

bool aseprite_read(Image *image, const Bytes *file, SheetParts parts, Error *error) {
    *image = (Image){0};
    Parser parser = {.document.image = image, .error = error};
    AsepriteDocument *document = &parser.document;
    bool read =
        parse(&parser, file) && (parts == SHEET_TIMELINE || aseprite_flatten(document, error));
    array_each (tileset, &document->tilesets)
        free(tileset->pixels);
    array_free(&document->tilesets);
    array_free(&document->layers);
    array_free(&document->palettes);
    array_free(&document->cels);
    int_map_free(&document->cel_numbers);
    if (!read) {
        image_free(image);
        *image = (Image){0};
    }
    return read;
}
