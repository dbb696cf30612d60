#include "content/assets.h"

static const Field FIELDS[] = {{FIELD(Asset, path, FIELD_STRING)}};

static const KindSpec KINDS[] = {
    {.name = "image", .doc = "A PNG file.", .schema = {SCHEMA(Asset, FIELDS)}, .folder = "assets"},
    {.name = "audio",
     .doc = "A WAV or OGG file.",
     .schema = {SCHEMA(Asset, FIELDS)},
     .folder = "assets"},
};

void assets_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(KINDS); i++)
        registry_add_kind(registry, &KINDS[i]);
}
