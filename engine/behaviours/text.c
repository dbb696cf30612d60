#include "behaviours/text.h"

#include "sim/processor.h"

const char *const TEXT_ALIGNS[] = {"left", "center", "right", NULL};

static void restart(void *text) {
    ((Text *)text)->time = 0;
}

static void reveal(const World *world, const Rows *rows) {
    (void)world;
    Text *texts = rows->columns[0];
    for (uint32_t row = 0; row < rows->count; row++)
        texts[row].time += texts[row].speed > 0 ? TICK_SECONDS : 0;
}

static const Field FIELDS[] = {
    {FIELD(Text, text, FIELD_STRING), .translated = true, .on_change = restart,
     .doc = "What to show. It is translated as it is drawn. Changing it sets `time` to 0."},
    {FIELD(Text, font, FIELD_REFERENCE), .kind = "font",
     .doc = "The font. It is the game's if left out."},
    {FIELD(Text, color, FIELD_COLOR), .doc = "The colour of the text."},
    {FIELD(Text, shadow, FIELD_COLOR), .initial = STRING("#00000000"),
     .doc = "The colour of a drop shadow, one pixel below the text."},
    {FIELD(Text, outline, FIELD_COLOR), .initial = STRING("#00000000"),
     .doc = "The colour of an outline around the text."},
    {FIELD(Text, align, FIELD_ENUM), .values = TEXT_ALIGNS, .initial = STRING("center"),
     .doc = "Which part of each line is over the middle of the entity."},
    {FIELD(Text, scale, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 64),
     .doc = "Multiplies the font's size."},
    {FIELD(Text, width, FIELD_NUMBER), BETWEEN(0, 1e5), .unit = "tiles",
     .doc = "The width at which lines wrap. With 0 they don't."},
    {FIELD(Text, line_spacing, FIELD_INTEGER), BETWEEN(-256, 256), .unit = "pixels",
     .doc = "Extra room between lines."},
    {FIELD(Text, offset_x, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far to the right the text is shifted."},
    {FIELD(Text, offset_y, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far up the text is shifted."},
    {FIELD(Text, speed, FIELD_NUMBER), BETWEEN(0, 1e6), .unit = "letters/s",
     .doc = "How fast the letters are revealed. With 0 they are all shown."},
    {FIELD(Text, time, FIELD_NUMBER), .unit = "s",
     .doc = "How long the letters have been appearing."},
    {FIELD(Text, layer, FIELD_INTEGER), .initial = INTEGER(90), BETWEEN(-100, 100),
     .doc = "The drawing layer, like a sprite's `layer`."},
    {FIELD(Text, lit, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "Whether the world's lighting falls on the text. If not, the text is drawn in front of "
            "every layer."},
    {FIELD(Text, visible, FIELD_BOOLEAN), .initial = BOOLEAN(true), .doc = "False hides the text."},
};

static const ComponentSpec COMPONENT = {
    "text", "Shows text in the world. Its last line rests on top of the entity's box.",
    .schema = {SCHEMA(Text, FIELDS)}};

static const ProcessorSpec PROCESSOR = {
    "reveal_text",          "Advances the `time` of each text that has a `speed`.",
    .late = true,           .while_paused = true,
    .components = {"text"}, .required = 1,
    .rows = reveal,         .writes = {"text"}};

void text_register(Registry *registry) {
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSOR);
}
