#include "content/assets.h"

#include "content/pack_files.h"

static const Field FIELDS[] = {{FIELD(Asset, path, FIELD_STRING)}};

static const KindSpec KINDS[] = {
    {.name = "image",
     .doc = "A PNG, JPEG or Aseprite file, or the JSON file of a sprite sheet.",
     .schema = {SCHEMA(Asset, FIELDS)},
     .folder = "assets"},
    {.name = "audio",
     .doc = "A WAV, OGG, FLAC or MP3 file.",
     .schema = {SCHEMA(Asset, FIELDS)},
     .folder = "assets"},
    {.name = "font_file",
     .doc = "A TrueType, OpenType or BMFont file.",
     .schema = {SCHEMA(Asset, FIELDS)},
     .folder = "assets"},
};

void assets_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(KINDS); i++)
        registry_add_kind(registry, &KINDS[i]);
}

static const struct {
    const char *extension, *kind;
} FORMATS[] = {{".png", "image"},      {".jpg", "image"},     {".jpeg", "image"},
               {".aseprite", "image"}, {".ase", "image"},     {".json", "image"},
               {".wav", "audio"},      {".ogg", "audio"},     {".flac", "audio"},
               {".mp3", "audio"},      {".ttf", "font_file"}, {".otf", "font_file"},
               {".fnt", "font_file"}};

/* This looks only for a sheet's first two keys, so that a damaged sheet is still taken for one, and
 * is reported. */
static bool is_sheet_json(const char *path) {
    Bytes text = {0};
    pack_file_read(path, PACK_FILE_LIMIT_MB, &text, &(Error){0});
    array_push(&text, 0);
    const char *frames = strstr((const char *)text.items, "\"frames\"");
    bool is_sheet = frames && strstr(frames, "\"frame\"");
    array_free(&text);
    return is_sheet;
}

const char *asset_kind(const char *path) {
    if (path_has_extension(path, ".json") && !is_sheet_json(path))
        return NULL;
    for (size_t i = 0; i < COUNT(FORMATS); i++)
        if (path_has_extension(path, FORMATS[i].extension))
            return FORMATS[i].kind;
    return NULL;
}

void asset_explain_formats(const char *kind, Error *why) {
    const char *separator = " ";
    error_set(why, "%s; %s files end in one of", why->text, kind);
    for (size_t i = 0; i < COUNT(FORMATS); i++)
        if (strcmp(FORMATS[i].kind, kind) == 0) {
            error_set(why, "%s%s%s", why->text, separator, FORMATS[i].extension);
            separator = ", ";
        }
}
