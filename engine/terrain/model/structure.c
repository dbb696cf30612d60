#include "terrain/model/structure.h"

#include "base/hash.h"
#include "terrain/model/terrain.h"

static const char *key_of(const Structure *structure, size_t piece) {
    return piece == 0 ? "start" : piece <= structure->pieces.count ? "pieces" : "last";
}

static void fail_piece(const Structure *structure, size_t piece, Validator *validator,
                       const char *why) {
    const Definition *world = definition_of(structure->all_pieces.items[piece].world);
    definition_blame(structure->common.definition, key_of(structure, piece), validator);
    validator_fail_at(validator, key_of(structure, piece), "%s: %s", world->origin->file, why);
}

/* False if the world has mistakes, whether or not they are new. */
static bool add_piece(Structure *structure, const Reference *world, size_t problems_before,
                      Validator *validator) {
    array_push(&structure->all_pieces, (Piece){.world = world});
    size_t index = structure->all_pieces.count - 1;
    Error error;
    if (definition_of(world)->broken || problems_before)
        return false;
    if (piece_read(&structure->all_pieces.items[index], definition_of(world)->resolved, &error))
        return true;
    fail_piece(structure, index, validator, error.text);
    return false;
}

static bool can_join(const Structure *structure, const Piece *placed, const Piece *piece) {
    array_each (open, &placed->doorways)
        array_each (doorway, &piece->doorways) {
            bool turns =
                structure->mirrors && open->side <= PIECE_RIGHT && doorway->side == open->side;
            if (doorways_match(open, doorway) && (turns || doorway->side == (open->side ^ 1)))
                return true;
        }
    return false;
}

/* Every piece must be reachable from the start, by way of any but the last. */
static void check_joins(const Structure *structure, Validator *validator) {
    const Piece *pieces = structure->all_pieces.items;
    ARRAY(size_t) reached = {0};
    bool *is_reached = memory_zeroed(structure->all_pieces.count, sizeof(bool));
    array_push(&reached, 0);
    for (size_t next = 0; next < reached.count; next++)
        for (size_t i = 1; i < structure->all_pieces.count; i++)
            if (!is_reached[i] && reached.items[next] <= structure->pieces.count &&
                can_join(structure, &pieces[reached.items[next]], &pieces[i])) {
                is_reached[i] = true;
                array_push(&reached, i);
            }
    for (size_t i = 1; i < structure->all_pieces.count; i++)
        if (!is_reached[i])
            fail_piece(structure, i, validator,
                       pieces[i].doorways.count
                           ? "it cannot join: no piece that joins the start has a doorway of the "
                             "same `group` and `size` on the opposite side"
                           : "it cannot join, as it has no doorway");
    free(is_reached);
    array_free(&reached);
}

static void check_start(const Structure *structure, Validator *validator) {
    CellRange box = structure->all_pieces.items[0].box;
    if (box.low[AXIS_X] < -STRUCTURE_REACH + 1 || box.high[AXIS_X] > STRUCTURE_REACH ||
        box.low[AXIS_Y] < -PIECE_HEIGHT_LIMIT || box.high[AXIS_Y] > PIECE_HEIGHT_LIMIT)
        fail_piece(structure, 0, validator,
                   arena_format(validator->arena,
                                "its cell 0, 0 goes at the site, so all its map must be within %d "
                                "columns and %d rows of that; change its `origin`",
                                STRUCTURE_REACH, PIECE_HEIGHT_LIMIT));
}

static void check_heights(const Structure *structure, int32_t room, Validator *validator) {
    for (size_t i = 0; i < structure->all_pieces.count; i++) {
        CellRange box = structure->all_pieces.items[i].box;
        if (box.high[AXIS_Y] - box.low[AXIS_Y] > room)
            fail_piece(structure, i, validator,
                       arena_format(validator->arena,
                                    "it is %d rows high, which is too large; no terrain has room "
                                    "for more than %d",
                                    box.high[AXIS_Y] - box.low[AXIS_Y], room));
    }
}

/* A patch that lowers a terrain is no mistake of the structures that fitted it before. */
static double greatest_height(const Definition *terrain) {
    double most = (double)value_get(terrain->resolved, "height").integer;
    array_each (layer, &terrain->layers)
        if (value_get(layer->body, "height").type == VALUE_INTEGER)
            most = max_double(most, (double)value_get(layer->body, "height").integer);
    return min_double(most, TERRAIN_HEIGHT_LIMIT);
}

/* The lowest row of a terrain is its floor. */
void structures_check_room(Registry *registry, Kind *terrains, Report *report) {
    int32_t room = 0;
    array_each (terrain, &terrains->enabled)
        room = (int32_t)max_double(room, greatest_height(*terrain) - 1);
    Validator validator = registry_validator(registry, &registry->arena, report, NULL);
    array_each (structure, &registry_kind(registry, "structure")->enabled)
        if (room && !(*structure)->broken)
            check_heights((*structure)->reference.data, room, &validator);
}

/* A world file with mistakes in its maps is not safe to read, so no piece is read once any mistake
 * has been found. */
static void build_structure(Registry *registry, Definition *definition, Validator *validator) {
    Structure *structure = definition->reference.data;
    size_t problems = validator->report->total;
    if (definition->broken)
        return;
    structure->label = hash_mix(hash_name(definition->owner), hash_name(definition->short_name));
    if (registry->blank_worlds) {
        array_push(&structure->all_pieces, (Piece){.world = structure->start});
        return;
    }
    bool whole = add_piece(structure, structure->start, problems, validator);
    value_each (piece, structure->pieces)
        whole &= add_piece(structure, piece->value.reference, problems, validator);
    if (structure->last)
        whole &= add_piece(structure, structure->last, problems, validator);
    if (whole) {
        check_start(structure, validator);
        check_joins(structure, validator);
    }
    definition->broken = !whole || validator->report->total > problems;
}

static void release_structure(void *data) {
    Structure *structure = data;
    array_each (piece, &structure->all_pieces)
        piece_free(piece);
    array_free(&structure->all_pieces);
}

static const Field WORLD = {.type = FIELD_REFERENCE, .kind = "world"};
static const Field BIOME = {.type = FIELD_REFERENCE, .kind = "biome", .weak = true};

static const Field FIELDS[] = {
    {FIELD(Structure, start, FIELD_REFERENCE), .kind = "world", .required = true,
     .doc = "The first piece, or the only one. Its cell 0, 0 goes at the site."},
    {FIELD(Structure, pieces, FIELD_LIST), .element = &WORLD,
     .doc = "The pieces that are joined at random to open doorways. One that is listed twice is "
            "twice as likely."},
    {FIELD(Structure, last, FIELD_REFERENCE), .kind = "world",
     .doc = "A piece that is joined once, as far from the start as it fits. A site where it fits "
            "nowhere is left empty."},
    {FIELD(Structure, most_pieces, FIELD_INTEGER), .initial = INTEGER(8),
     BETWEEN(1, STRUCTURE_PIECE_LIMIT), .doc = "The most pieces at one site, not counting `last`."},
    {FIELD(Structure, spacing, FIELD_INTEGER), .initial = INTEGER(500), BETWEEN(20, 1e6),
     .unit = "tiles", .doc = "Each stretch of this many columns has at most one site."},
    {FIELD(Structure, chance, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1),
     .doc = "The probability that a stretch is tried at all."},
    {FIELD(Structure, tries, FIELD_INTEGER), .initial = INTEGER(8), BETWEEN(1, STRUCTURE_TRY_LIMIT),
     .doc = "How many random columns of a stretch are tried. The first that suits is the site."},
    {FIELD(Structure, y, FIELD_STRING), .initial = STRING("surface"),
     .doc = "A formula for the site's row. It may use `random`, from 0 to 1."},
    {FIELD(Structure, when, FIELD_STRING), .initial = STRING("true"),
     .doc = "A condition formula for whether a site suits. It may also use `relief`: how much the "
            "surface's height varies across the start."},
    {FIELD(Structure, biomes, FIELD_LIST), .element = &BIOME,
     .doc = "If any are listed, the site must be in one of these biomes."},
    {FIELD(Structure, priority, FIELD_INTEGER),
     .doc = "Where two sites overlap, only that of the higher priority is built."},
    {FIELD(Structure, foundation, FIELD_REFERENCE), .kind = "tile",
     .doc = "A tile that fills the gap, of up to 32 rows, under the start's lowest row, and "
            "under whatever else of it is solid and below row 0."},
    {FIELD(Structure, plug, FIELD_REFERENCE), .kind = "tile",
     .doc = "A tile that fills the doorways that nothing joins."},
    {FIELD(Structure, clears, FIELD_BOOLEAN),
     .doc = "Whether the land is removed from the start's rectangle, from its row 0 up."},
    {FIELD(Structure, mirrors, FIELD_BOOLEAN),
     .doc = "Whether each piece may be mirrored. Its tiles' images and slopes are not."},
    {FIELD(Structure, buried, FIELD_BOOLEAN),
     .doc = "Whether the pieces that are joined to the start must lie under the surface."},
};

void structures_register(Registry *registry) {
    registry_add_kind(
        registry, &(KindSpec){"structure",
                              "A building or a dungeon, made of world files, that every terrain "
                              "places as it generates land.",
                              {SCHEMA(Structure, FIELDS)},
                              .build = build_structure,
                              .release = release_structure});
}
