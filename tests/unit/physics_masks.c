/* Masks against a model that tries every pair of pixels, in whole numbers. */
#include "physics/mask.h"
#include "scene.h"

enum { SIDE = 6, THINGS = 6 };

/* Each pixel is `pixel` of a scene's units square, and the first lies `offset` from the thing. */
typedef struct {
    uint8_t alpha[SIDE][SIDE];
    int pixel, offset[2];
    bool worn;
} Stencil;

static Stencil stencils[THINGS];
static Stage stage;

static Mask read_stencil(const Ecs *ecs, const Table *table, uint32_t row) {
    int thing = 0;
    while (stage.entities[thing] != ecs_entity_at(ecs, table, row))
        thing++;
    const Stencil *stencil = &stencils[thing];
    double side = (double)stencil->pixel * SIDE / UNIT;
    Vec2 corner =
        vec2((double)stencil->offset[AXIS_X] / UNIT, (double)stencil->offset[AXIS_Y] / UNIT);
    return (Mask){stencil->alpha[0], {1, SIDE}, {SIDE, SIDE}, box_at(corner, vec2(side, side))};
}

static void define_mask(Report *report) {
    (void)report;
    static const MaskSpec MASK = {{.name = "mask", .doc = ""}, read_stencil};
    Definition *engines = string_map_get(&registry_kind(registry, "component")->by_name, "mask");
    engines->native = &MASK.component;
}

static int set_up(void **state) {
    (void)state;
    return registry_set_up_with(define_mask);
}

/* One of its pixels, or its whole box, as a thing. False for a pixel that is clear. */
static bool piece_of(const Scene *scene, int thing, int index, Thing *piece) {
    const Stencil *stencil = &stencils[thing];
    *piece = scene->things[thing];
    for (Axis axis = AXIS_X; stencil->worn && axis <= AXIS_Y; axis++) {
        piece->at[axis] +=
            stencil->offset[axis] + stencil->pixel * (axis ? index / SIDE : index % SIDE);
        piece->size[axis] = stencil->pixel;
    }
    return stencil->worn ? stencil->alpha[index / SIDE][index % SIDE] >= MASK_ALPHA : index == 0;
}

/* They meet unless x, y or the line of their motion parts them. */
static bool pieces_meet(const Thing *a, const Thing *b) {
    int low[2], high[2], move[2], sides = 0;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        low[axis] = b->at[axis] - a->at[axis] - a->size[axis];
        high[axis] = b->at[axis] + b->size[axis] - a->at[axis];
        move[axis] = a->move[axis] - b->move[axis];
        if ((low[axis] >= 0 && low[axis] >= move[axis]) ||
            (high[axis] <= 0 && high[axis] <= move[axis]))
            return false;
    }
    for (int corner = 0; corner < 4; corner++) {
        int turn = move[AXIS_X] * (corner / 2 ? high : low)[AXIS_Y] -
                   move[AXIS_Y] * (corner % 2 ? high : low)[AXIS_X];
        sides |= (turn > 0) | (turn < 0) << 1;
    }
    return sides == 3 || (!move[AXIS_X] && !move[AXIS_Y]);
}

static bool model_touches(const Scene *scene, int a, int b) {
    Thing own, other;
    for (int i = 0; i < SIDE * SIDE; i++)
        for (int j = 0; j < SIDE * SIDE; j++)
            if (piece_of(scene, a, i, &own) && piece_of(scene, b, j, &other) &&
                pieces_meet(&own, &other))
                return true;
    return false;
}

static bool engine_touches(int a, int b) {
    array_each (contact, stage.contacts)
        if (contact->type == CONTACT_ENTITY &&
            ((contact->first == stage.entities[a] && contact->second == stage.entities[b]) ||
             (contact->first == stage.entities[b] && contact->second == stage.entities[a])))
            return true;
    return false;
}

TEST(masks_touch_exactly_where_their_pixels_meet_at_any_speed) {
    int touches = 0;
    for (int seed = 0; seed < 1500; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Scene scene = {.count = THINGS};
        for (int i = 0; i < THINGS; i++) {
            scene.things[i] = thing_random(&random);
            thing_launch(&scene.things[i], &random, seed % 3 ? 20 : 300);
            stencils[i] = (Stencil){.pixel = roll(&random, 1, 6),
                                    .offset = {roll(&random, -20, 20), roll(&random, -20, 20)},
                                    .worn = roll(&random, 0, 2)};
            for (int j = 0; j < SIDE * SIDE; j++)
                stencils[i].alpha[j / SIDE][j % SIDE] = (uint8_t)roll(&random, 100, 135);
        }
        stage = stage_new(&scene, seed % 2 * 1000000000);
        for (int i = 0; i < THINGS; i++)
            if (stencils[i].worn)
                ecs_add(&stage.world->ecs, stage.entities[i], component_named(registry, "mask"));
        stage_step(&stage, &scene);
        for (int a = 0; a < THINGS; a++)
            for (int b = 0; b < a; b++) {
                touches += engine_touches(a, b);
                expect(engine_touches(a, b) == model_touches(&scene, a, b), "seed %d: %d and %d",
                       seed, a, b);
            }
        stage_free(&stage);
    }
    assert_true(touches > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(masks_touch_exactly_where_their_pixels_meet_at_any_speed),
    };
    return cmocka_run_group_tests(tests, set_up, registry_tear_down);
}
