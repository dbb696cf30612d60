/* Slopes: against a model that creeps in whole numbers, and what must hold of crowds on hills. */
#include "scene.h"

#include <math.h>

/* The model's units in a tile, and in one of a scene's. It creeps by STRIDE, which no step in the
 * ground is as low as. */
enum { FINE = 160, FINER = FINE / UNIT, STRIDE = 2, SEEDS = 800 };

static const int32_t ORIGINS[] = {0, -5, 1000000000, -1000000000};

/* A cell's heights at its sides, in halves of a tile. */
typedef struct {
    int left, right;
    bool one_way;
} Ground;

typedef struct {
    Ground cells[SCENE_HEIGHT][SCENE_WIDTH];
    Scene scene;
} Site;

typedef struct {
    int x, y, w, h;
} Shape;

static Stage site_stage(const Site *site, int32_t origin) {
    Stage stage = stage_new(&site->scene, origin);
    for (int y = 0; y < SCENE_HEIGHT; y++)
        for (int x = 0; x < SCENE_WIDTH; x++) {
            Ground cell = site->cells[y][x];
            if (cell.left || cell.right)
                tilemap_set(&stage.world->map, LAYER_FRONT, origin + x, origin + y,
                            cell.one_way ? tile_id(reference_to("tile", "ledge"))
                                         : slope_tile(cell.left, cell.right));
        }
    return stage;
}

/* Unbroken ground from edge to edge, with room above it. */
static Site hills(Random *random) {
    Site site = {0};
    for (int x = 0, left = roll(random, 1, 6), right = 0; x < SCENE_WIDTH; x++, left = right) {
        do
            right = left + roll(random, -2, 2);
        while (right < 0 || right > 8 || (abs(right - left) == 2 && left % 2));
        int row = (left < right ? left : right) / 2;
        for (int y = 0; y < row; y++)
            site.cells[y][x] = (Ground){2, 2, false};
        site.cells[row][x] = (Ground){left - 2 * row, right - 2 * row, false};
    }
    return site;
}

/* The same, with tiles of any shape strewn about. */
static Site rubble(Random *random) {
    Site site = hills(random);
    for (int left = roll(random, 0, 30); left > 0; left--) {
        Ground cell = {roll(random, 0, 2), roll(random, 0, 2), false};
        if (roll(random, 0, 2) == 0)
            cell = (Ground){2, 2, roll(random, 0, 1)};
        site.cells[roll(random, 0, SCENE_HEIGHT - 1)][roll(random, 0, SCENE_WIDTH - 1)] = cell;
    }
    return site;
}

static double top_under(const Site *site, int x, int y, double left, double right) {
    Ground cell = site->cells[y][x];
    double a = clamp(left - x * FINE, 0, FINE), b = clamp(right - x * FINE, 0, FINE);
    return y * FINE + (cell.left * FINE +
                       max_double((cell.right - cell.left) * a, (cell.right - cell.left) * b)) /
                          2;
}

static bool is_in_cell(const Site *site, Box box, int x, int y, double depth) {
    return (site->cells[y][x].left || site->cells[y][x].right) &&
           box_overlaps(box, box_at(vec2(x * FINE, y * FINE), vec2(FINE, FINE)), depth) &&
           top_under(site, x, y, box.low.x, box.high.x) - box.low.y > depth;
}

static bool is_clear(const Site *site, Box box, double depth) {
    for (int y = 0; y < SCENE_HEIGHT; y++)
        for (int x = 0; x < SCENE_WIDTH; x++)
            if (!site->cells[y][x].one_way && is_in_cell(site, box, x, y, depth))
                return false;
    return box.low.x >= -depth && box.high.x <= SCENE_WIDTH * FINE + depth && box.low.y >= -depth &&
           box.high.y <= SCENE_HEIGHT * FINE + depth;
}

typedef enum { IN_AIR, ON_GROUND, IN_GROUND } Footing;

/* Among the cells of the columns that it covers on its way from `from` to `to`. */
static Footing footing(const Site *site, Shape body, int from, int to) {
    int left = from < to ? from : to, right = (from < to ? to : from) + body.w;
    if (left < 0 || right > SCENE_WIDTH * FINE || body.y < 0 ||
        body.y + body.h > SCENE_HEIGHT * FINE)
        return IN_GROUND;
    Footing found = body.y == 0 ? ON_GROUND : IN_AIR;
    for (int x = left / FINE; x * FINE < right; x++)
        for (int y = 0; y * FINE < body.y + body.h; y++) {
            Ground cell = site->cells[y][x];
            double top =
                cell.left || cell.right ? top_under(site, x, y, body.x, body.x + body.w) : -1;
            if (top > body.y && !cell.one_way)
                return IN_GROUND;
            found = top == body.y ? ON_GROUND : found;
        }
    return found;
}

static Footing footing_at(const Site *site, Shape body, int dx, int dy, int way) {
    int from = body.x;
    body.x += dx;
    body.y += dy;
    return footing(site, body, from, from + way);
}

static bool creep_across(const Site *site, Shape *body, int way, bool snaps_to_ground) {
    bool rests = snaps_to_ground && footing_at(site, *body, 0, 0, way) == ON_GROUND;
    int dy = 0;
    while (dy <= STRIDE && footing_at(site, *body, way, dy, way) == IN_GROUND)
        dy++;
    if (dy > STRIDE || footing_at(site, *body, 0, 0, way) == IN_GROUND)
        return false;
    for (int down = STRIDE; rests && down >= 0; down--)
        if (footing_at(site, *body, way, -down, way) == ON_GROUND)
            dy = -down;
    body->x += way;
    body->y += dy;
    return true;
}

/* Gives the sides on which it was stopped. */
static unsigned model_step(const Site *site, Shape *body, const int move[2]) {
    unsigned sides = 0;
    int up = move[AXIS_Y] > 0 ? 1 : -1, way = move[AXIS_X] > 0 ? STRIDE : -STRIDE;
    for (int left = abs(move[AXIS_Y]) * FINER; left > 0 && !sides; left--)
        if (up > 0 ? footing_at(site, *body, 0, 1, 0) == IN_GROUND
                   : footing_at(site, *body, 0, 0, 0) == ON_GROUND)
            sides = 1U << (up > 0 ? SIDE_TOP : SIDE_BOTTOM);
        else
            body->y += up;
    for (int left = abs(move[AXIS_X]) * FINER; left > 0; left -= STRIDE)
        if (!creep_across(site, body, way, sides >> SIDE_BOTTOM & 1))
            return sides | 1U << (way > 0 ? SIDE_RIGHT : SIDE_LEFT);
    return sides;
}

static Box fine_box(const Stage *stage, int thing) {
    Box box = stage_box(stage, thing);
    return (Box){vec2(box.low.x * FINER, box.low.y * FINER),
                 vec2(box.high.x * FINER, box.high.y * FINER)};
}

static Shape shape_of(const Thing *thing) {
    return (Shape){thing->at[AXIS_X] * FINER, thing->at[AXIS_Y] * FINER,
                   thing->size[AXIS_X] * FINER, thing->size[AXIS_Y] * FINER};
}

static Box box_of(Shape shape) {
    return box_at(vec2(shape.x, shape.y), vec2(shape.w, shape.h));
}

static void add_bodies(Site *site, Random *random, int count, Solidity solidity) {
    for (int tries = 0; site->scene.count < count && tries < 1000; tries++) {
        Thing thing = thing_random(random);
        thing.body = true;
        thing.solidity = solidity;
        if (is_clear(site, box_of(shape_of(&thing)), 0))
            scene_add_if_free(&site->scene, thing);
    }
}

#define NEAR (4 * SLACK * FINER)

TEST(a_body_among_slopes_moves_as_if_in_tiny_steps) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Site site = rubble(&random);
        add_bodies(&site, &random, 1, SOLIDITY_NONE);
        Stage stage = site_stage(&site, ORIGINS[seed % 4]);
        Thing *thing = &site.scene.things[0];
        Shape body = shape_of(thing);
        for (int step = 0; step < 8; step++) {
            thing_launch(thing, &random, roll(&random, 0, 3) ? 15 : 100000);
            thing->move[AXIS_Y] = roll(&random, 0, 1) ? thing->move[AXIS_Y] : -30;
            stage_step(&stage, &site.scene);
            unsigned sides = model_step(&site, &body, thing->move), got = stage_sides(&stage, 0);
            Vec2 at = fine_box(&stage, 0).low;
            expect(fabs(at.x - body.x) < NEAR && fabs(at.y - body.y) < NEAR,
                   "seed %d, step %d: %g, %g, not %d, %d", seed, step, at.x, at.y, body.x, body.y);

            /* One that ran into a slope from the air is on the ground too. */
            int back = thing->move[AXIS_X] > 0 ? -STRIDE : STRIDE;
            bool landed = footing_at(&site, body, 0, 0, back) != IN_AIR;
            expect(got == sides || (landed && got == (sides | 1U << SIDE_BOTTOM)),
                   "seed %d, step %d: sides %x, not %x", seed, step, got, sides);
        }
        stage_free(&stage);
    }
}

static void drop_all(Stage *stage, Scene *scene) {
    for (int i = 0; i < scene->count; i++)
        scene->things[i].move[AXIS_Y] = -1000;
    stage_step(stage, scene);
    for (int i = 0; i < scene->count; i++)
        scene->things[i].move[AXIS_Y] = -1;
}

static bool touches_a_tile(const Stage *stage) {
    array_each (contact, stage->contacts)
        if (contact->type == CONTACT_TILE || contact->second == SIDE_BOTTOM)
            return true;
    return false;
}

TEST(a_body_keeps_its_pace_and_its_footing_over_hills) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Site site = hills(&random);
        add_bodies(&site, &random, 1, SOLIDITY_NONE);
        Stage stage = site_stage(&site, ORIGINS[seed % 4]);
        drop_all(&stage, &site.scene);
        Thing *thing = &site.scene.things[0];
        for (int step = 0, x = thing->at[AXIS_X]; step < 20; step++) {
            int to = roll(&random, 0, SCENE_WIDTH * UNIT - thing->size[AXIS_X]);
            thing->move[AXIS_X] = step % 2 ? to - x : (int)clamp(to - x, -(step % 3), step % 3);
            x += thing->move[AXIS_X];
            stage_step(&stage, &site.scene);
            Box box = fine_box(&stage, 0), lower = box;
            lower.low.y -= 2 * NEAR;
            expect(fabs(box.low.x - x * FINER) < NEAR && is_clear(&site, box, NEAR) &&
                       !is_clear(&site, lower, NEAR),
                   "seed %d, step %d", seed, step);
            expect(stage_sides(&stage, 0) == 1U << SIDE_BOTTOM && touches_a_tile(&stage) &&
                       stage_velocity(&stage, 0).y == 0,
                   "seed %d, step %d", seed, step);
        }
        stage_free(&stage);
    }
}

TEST(a_stack_stays_together_as_it_walks_over_hills) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Site site = hills(&random);
        int x = roll(&random, 30, 80), w = roll(&random, 3, UNIT);
        for (int i = 0; i < 3; i++)
            site.scene.things[site.scene.count++] =
                (Thing){{x, (5 + i) * UNIT}, {w, UNIT}, .body = true, .solidity = SOLIDITY_FULL};
        Stage stage = site_stage(&site, ORIGINS[seed % 4]);
        drop_all(&stage, &site.scene);
        for (int step = 0; step < 10; step++) {
            int move = roll(&random, -3, 3);
            for (int i = 0; i < 3; i++)
                site.scene.things[i].move[AXIS_X] = move;
            x += move;
            stage_step(&stage, &site.scene);
            for (int i = 0; i < 3; i++) {
                Box box = fine_box(&stage, i);
                expect(fabs(box.low.x - x * FINER) < NEAR &&
                           stage_sides(&stage, i) == 1U << SIDE_BOTTOM &&
                           (i == 0 || fabs(box.low.y - fine_box(&stage, i - 1).high.y) < NEAR),
                       "seed %d, step %d: thing %d", seed, step, i);
            }
        }
        stage_free(&stage);
    }
}

TEST(no_body_gets_past_a_solid_on_a_hill_at_any_speed) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Site site = hills(&random);
        Thing *things = site.scene.things;
        int way = seed / 4 % 2 ? 1 : -1;
        things[0] = (Thing){{55 - way * roll(&random, 15, 50), 50}, {8, 8}, .body = true};
        things[1] = (Thing){{55, 50}, {4, 12}, .body = true, .solidity = SOLIDITY_FULL};
        site.scene.count = 2;
        Stage stage = site_stage(&site, ORIGINS[seed % 4]);
        drop_all(&stage, &site.scene);
        things[0].move[AXIS_X] = way * roll(&random, 60, 2000);
        stage_step(&stage, &site.scene);
        Box body = fine_box(&stage, 0), post = fine_box(&stage, 1);
        double gap = way > 0 ? post.low.x - body.high.x : body.low.x - post.high.x;
        expect(fabs(gap) < NEAR, "seed %d", seed);
        stage_free(&stage);
    }
}

TEST(a_body_is_pushed_up_a_slope) {
    for (int by_body = 0; by_body <= 1; by_body++) {
        Site site = {.scene = {.things = {{{0, 0}, {10, 40}, {3, 0}, by_body, SOLIDITY_FULL},
                                          {{10, 0}, {20, 10}, {0, -1}, .body = true}},
                               .count = 2}};
        site.cells[0][4] = (Ground){0, 2, false};
        Stage stage = site_stage(&site, 0);
        for (int step = 1; step <= 6; step++) {
            stage_step(&stage, &site.scene);
            Vec2 at = stage_box(&stage, 1).low;
            expect(fabs(at.x - 10 - 3 * step) < SLACK &&
                       fabs(at.y - max_double(3 * step - 10, 0)) < SLACK &&
                       stage_sides(&stage, 1) == (1U << SIDE_BOTTOM | 1U << SIDE_LEFT),
                   "step %d", step);
        }
        stage_free(&stage);
    }
}

static Site mirrored(const Site *site) {
    Site mirror = {.scene = scene_mirrored(&site->scene)};
    for (int y = 0; y < SCENE_HEIGHT; y++)
        for (int x = 0; x < SCENE_WIDTH; x++) {
            Ground cell = site->cells[y][SCENE_WIDTH - 1 - x];
            mirror.cells[y][x] = (Ground){cell.right, cell.left, cell.one_way};
        }
    return mirror;
}

TEST(a_crowd_among_slopes_stays_apart_and_moves_as_its_mirror_image_far_away) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Site site = seed % 2 ? rubble(&random) : hills(&random);
        add_bodies(&site, &random, 8, SOLIDITY_FULL);
        for (int i = 0; i < site.scene.count; i++) {
            thing_launch(&site.scene.things[i], &random, seed % 3 ? 4 : 60);
            site.scene.things[i].move[AXIS_Y] -= 10;
        }
        Site other = mirrored(&site);
        Stage stage = site_stage(&site, 0), twin = site_stage(&other, ORIGINS[seed / 2 % 4]);
        for (int step = 0; step < 6; step++) {
            stage_step(&stage, &site.scene);
            stage_step(&twin, &other.scene);
            for (int a = 0; a < site.scene.count; a++) {
                Box box = fine_box(&stage, a), image = fine_box(&twin, a);
                expect(is_clear(&site, box, NEAR), "seed %d, step %d: thing %d", seed, step, a);
                for (int b = 0; b < a; b++)
                    expect(!box_overlaps(box, fine_box(&stage, b), NEAR),
                           "seed %d, step %d: %d and %d", seed, step, a, b);
                expect(fabs(box.low.x + image.high.x - SCENE_WIDTH * FINE) < NEAR &&
                           fabs(box.low.y - image.low.y) < NEAR,
                       "seed %d, step %d: thing %d", seed, step, a);
            }
        }
        stage_free(&stage);
        stage_free(&twin);
    }
}

TEST(no_platform_pushes_a_body_into_a_slope) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Site site = rubble(&random);
        add_bodies(&site, &random, 10, (Solidity)(seed % 3));
        for (int i = 0; i < site.scene.count; i++) {
            Thing *thing = &site.scene.things[i];
            thing->body = i > 3;
            thing->solidity = thing->body ? thing->solidity : SOLIDITY_FULL;
            thing_launch(thing, &random, 15);
        }
        Stage stage = site_stage(&site, ORIGINS[seed % 4]);
        for (int step = 0; step < 4; step++) {
            stage_step(&stage, &site.scene);
            for (int i = 4; i < site.scene.count; i++)
                expect(is_clear(&site, fine_box(&stage, i), NEAR), "seed %d, step %d: thing %d",
                       seed, step, i);
        }
        stage_free(&stage);
    }
}

TEST(a_body_that_starts_in_a_hill_is_moved_out) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Site site = hills(&random);
        site.scene.things[site.scene.count++] = thing_random(&random);
        site.scene.things[0].body = true;
        Stage stage = site_stage(&site, ORIGINS[seed % 4]);
        stage_step(&stage, &site.scene);
        expect(is_clear(&site, fine_box(&stage, 0), NEAR), "seed %d", seed);
        stage_free(&stage);
    }
}

static bool passes_through(const Site *site, const Thing *thing, int x, int y) {
    enum { MOMENTS = 4000 };
    Box box = box_of(shape_of(thing));
    if (!box_overlaps(box_grown(box, FINE * 2), box_at(vec2(x * FINE, y * FINE), vec2(FINE, FINE)),
                      0))
        return false;
    for (int moment = 0; moment <= MOMENTS; moment++) {
        Vec2 at = vec2(box.low.x + (double)thing->move[AXIS_X] * FINER * moment / MOMENTS,
                       box.low.y + (double)thing->move[AXIS_Y] * FINER * moment / MOMENTS);
        Vec2 size = vec2(thing->size[AXIS_X] * FINER, thing->size[AXIS_Y] * FINER);
        if (is_in_cell(site, box_at(at, size), x, y, NEAR))
            return true;
    }
    return false;
}

TEST(a_thing_with_no_body_touches_only_the_solid_part_of_a_slope) {
    for (int seed = 0; seed < 400; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Site site = rubble(&random);
        Thing *thing = &site.scene.things[site.scene.count++];
        *thing = thing_random(&random);
        thing_launch(thing, &random, 15);
        Stage stage = site_stage(&site, ORIGINS[seed % 4]);
        stage_step(&stage, &site.scene);
        bool touched[SCENE_HEIGHT][SCENE_WIDTH] = {0};
        array_each (contact, stage.contacts)
            if (contact->type == CONTACT_TILE)
                touched[cell_unpack(contact->second, AXIS_Y) - stage.origin]
                       [cell_unpack(contact->second, AXIS_X) - stage.origin] = true;
        for (int y = 0; y < SCENE_HEIGHT; y++)
            for (int x = 0; x < SCENE_WIDTH; x++)
                expect(touched[y][x] == passes_through(&site, thing, x, y), "seed %d: %d, %d", seed,
                       x, y);
        stage_free(&stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_among_slopes_moves_as_if_in_tiny_steps),
        cmocka_unit_test(a_body_keeps_its_pace_and_its_footing_over_hills),
        cmocka_unit_test(a_stack_stays_together_as_it_walks_over_hills),
        cmocka_unit_test(no_body_gets_past_a_solid_on_a_hill_at_any_speed),
        cmocka_unit_test(a_crowd_among_slopes_stays_apart_and_moves_as_its_mirror_image_far_away),
        cmocka_unit_test(a_body_is_pushed_up_a_slope),
        cmocka_unit_test(no_platform_pushes_a_body_into_a_slope),
        cmocka_unit_test(a_body_that_starts_in_a_hill_is_moved_out),
        cmocka_unit_test(a_thing_with_no_body_touches_only_the_solid_part_of_a_slope),
    };
    return cmocka_run_group_tests(tests, registry_set_up_with_slopes, registry_tear_down);
}
