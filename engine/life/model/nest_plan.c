#include "life/model/nest_plan.h"

#include <ctype.h>

typedef struct {
    char cells[NEST_SIDE_LIMIT][NEST_SIDE_LIMIT]; /* by row from the top; 0 beyond the text */
    int entrance_row, entrance_column, entrances;
} Drawing;

static bool read_drawing(const char *text, Drawing *drawing, Validator *validator) {
    int row = 0, column = 0;
    for (; *text; text++) {
        if (*text == '\n') {
            row += column > 0;
            column = 0;
        }
        if (isspace((unsigned char)*text))
            continue;
        if (row >= NEST_SIDE_LIMIT || column >= NEST_SIDE_LIMIT) {
            validator_fail_at(validator, "map", "it can be %d cells wide and high at most",
                              NEST_SIDE_LIMIT);
            return false;
        }
        if (!strchr(".@obsM", *text)) {
            validator_fail_at(validator, "map",
                              "row %d, column %d: expected @ (the entrance), o (dug), b (a bed), "
                              "s (a store), M (built) or a dot",
                              row + 1, column + 1);
            return false;
        }
        if (*text == '@') {
            drawing->entrance_row = row;
            drawing->entrance_column = column;
            drawing->entrances++;
        }
        drawing->cells[row][column++] = *text;
    }
    if (drawing->entrances != 1)
        validator_fail_at(validator, "map", "it needs one @, for the entrance, and has %d",
                          drawing->entrances);
    return drawing->entrances == 1;
}

/* Moves a cell from the drawing to the list, if it has one of the marks. */
static void take_cell(Drawing *drawing, int x, int y, const char *marks, PlanCells *cells) {
    int row = drawing->entrance_row - y, column = drawing->entrance_column + x;
    if (row < 0 || row >= NEST_SIDE_LIMIT || column < 0 || column >= NEST_SIDE_LIMIT)
        return;
    char *mark = &drawing->cells[row][column];
    if (*mark && strchr(marks, *mark)) {
        PlanCell cell = {(int8_t)x, (int8_t)y, *mark, (uint16_t)cells->count};
        array_push(cells, cell);
        *mark = 0;
    }
}

/* Digging spreads from the entrance, so that each cell can be reached when its turn comes. */
static void order_digging(Drawing *drawing, NestPlan *plan) {
    for (int x = -1; x <= 1; x++)
        take_cell(drawing, x, -1, "obs", &plan->dug);
    for (size_t i = 0; i < plan->dug.count; i++) {
        PlanCell from = plan->dug.items[i];
        for (int way = -1; way <= 1; way += 2) {
            take_cell(drawing, from.x + way, from.y, "obs", &plan->dug);
            take_cell(drawing, from.x, from.y - way, "obs", &plan->dug);
        }
    }
}

/* Building goes up a row at a time, and outward from the entrance. */
static void order_building(Drawing *drawing, NestPlan *plan) {
    for (int y = -NEST_SIDE_LIMIT; y <= NEST_SIDE_LIMIT; y++)
        for (int x = 0; x < NEST_SIDE_LIMIT; x++) {
            take_cell(drawing, -x, y, "M", &plan->built);
            take_cell(drawing, x, y, "M", &plan->built);
        }
}

static void check_all_reached(const Drawing *drawing, Validator *validator) {
    for (int row = 0; row < NEST_SIDE_LIMIT; row++)
        for (int column = 0; column < NEST_SIDE_LIMIT; column++)
            if (drawing->cells[row][column] && strchr("obs", drawing->cells[row][column])) {
                validator_fail_at(validator, "map",
                                  "row %d, column %d: no tunnel leads there from under the @",
                                  row + 1, column + 1);
                return;
            }
}

static void measure(NestPlan *plan, const PlanCells *cells) {
    array_each (cell, cells) {
        if (cell->mark == 'b' || cell->mark == 's')
            array_push(cell->mark == 'b' ? &plan->beds : &plan->stores, *cell);
        plan->reach = abs(cell->x) > plan->reach ? abs(cell->x) : plan->reach;
        plan->depth = -cell->y > plan->depth ? -cell->y : plan->depth;
    }
}

static void build_plan(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    NestPlan *plan = definition->reference.data;
    Drawing drawing = {0};
    definition_blame(definition, "map", validator);
    if (definition->broken || !read_drawing(shared_value_text(plan->map), &drawing, validator))
        return;
    order_digging(&drawing, plan);
    order_building(&drawing, plan);
    check_all_reached(&drawing, validator);
    measure(plan, &plan->dug);
    measure(plan, &plan->built);
    if (plan->built.count && !plan->builds)
        validator_fail_at(validator, "builds", "the map has an M, so name the tile to build with");
    if (plan->dug.count && !plan->digs.count)
        validator_fail_at(validator, "digs", "the map has tunnels, so list the tiles to dig");
}

static void release_plan(void *data) {
    NestPlan *plan = data;
    array_free(&plan->dug);
    array_free(&plan->built);
    array_free(&plan->beds);
    array_free(&plan->stores);
}

bool nest_plan_digs(const NestPlan *plan, const Reference *tile) {
    value_each (entry, plan->digs)
        if (entry->value.reference == tile)
            return true;
    return false;
}

static const Field TILE = {.type = FIELD_REFERENCE, .kind = "tile"};

static const Field FIELDS[] = {
    {FIELD(NestPlan, map, FIELD_STRING), .required = true,
     .doc = "The nest, a letter to a cell. `@` is the entrance, just above the ground. `o` is dug, "
            "as are `b`, a bed, and `s`, a store. `M` is built, and a dot is left alone."},
    {FIELD(NestPlan, digs, FIELD_LIST), .element = &TILE,
     .doc = "The tiles that can be dug, unless they were placed during play."},
    {FIELD(NestPlan, builds, FIELD_REFERENCE), .kind = "tile", .doc = "The tile that is built."},
    {FIELD(NestPlan, assemblage, FIELD_REFERENCE), .kind = "assemblage",
     .doc = "The assemblage for the nest's entity, which stands at its store and is given `nest`."},
    {FIELD(NestPlan, spacing, FIELD_NUMBER), .initial = NUMBER(40), BETWEEN(10, 1e4),
     .doc = "The least distance between two nests of this sort, in tiles."},
    {FIELD(NestPlan, capacity, FIELD_NUMBER), .initial = NUMBER(500), BETWEEN(0, 1e9),
     .doc = "The most energy that the stores hold."},
    {FIELD(NestPlan, spoilage, FIELD_NUMBER), BETWEEN(0, 24),
     .doc = "The fraction of the stores that spoils per day."},
    {FIELD(NestPlan, wear, FIELD_NUMBER), BETWEEN(0, 1e4),
     .doc = "The cells' worth of repairs that a finished nest needs per day. The act \"build\" "
            "makes them, and formulas read what is left as `nest_wear`."},
};

void nest_plans_register(Registry *registry) {
    registry_add_kind(registry, &(KindSpec){"nest",
                                            "A burrow or a mound that animals dig, build and keep "
                                            "food in.",
                                            {SCHEMA(NestPlan, FIELDS)},
                                            .build = build_plan,
                                            .release = release_plan});
}
