/* Structures are whole, joined, apart, and the same in any order and on any number of threads. */
#include "generated.h"

static Sites sites_between(Generated *land, int32_t left, int32_t right) {
    Evaluator evaluator = evaluator_new(&land->generator.terrain->program, land->generator.seed);
    Generator uncached = land->generator;
    uncached.sites = NULL;
    Sites sites = sites_find(&uncached, &evaluator, left, right);
    evaluator_free(&evaluator);
    return sites;
}

static bool is_plugged(const Site *site, const PlacedPiece *placed, int32_t x, int32_t y) {
    for (size_t i = 0; site->structure->plug && i < placed->piece->doorways.count; i++) {
        Doorway doorway = placed_doorway(placed, i);
        bool is_upright = doorway.side <= PIECE_RIGHT;
        CellRange opening = {{doorway.x, doorway.y},
                             {doorway.x + (is_upright ? 1 : doorway.size),
                              doorway.y + (is_upright ? doorway.size : 1)}};
        if (!(placed->joined >> i & 1) && cell_range_holds(opening, x, y))
            return true;
    }
    return false;
}

static void expect_whole(const TileMap *map, const Site *site, const PlacedPiece *placed) {
    CellRange box = placed->piece->box;
    const PieceCell *cell = placed->piece->cells;
    for (int32_t row = box.low[AXIS_Y]; row < box.high[AXIS_Y]; row++)
        for (int32_t column = box.low[AXIS_X]; column < box.high[AXIS_X]; column++, cell++) {
            int32_t x = placed->x + (placed->mirrored ? -column : column), y = placed->y + row;
            bool plugged = is_plugged(site, placed, x, y);
            if (!cell->front && !cell->back && !cell->liquid && !plugged)
                continue;
            TileId front = plugged ? tile_id(site->structure->plug) : cell->front;
            uint8_t liquid = tilemap_liquid_at(map, x, y).kind;
            expect(tilemap_get(map, LAYER_FRONT, x, y) == front &&
                       (!cell->back || tilemap_get(map, LAYER_BACK, x, y) == cell->back) &&
                       (plugged || liquid == cell->liquid ||
                        (!cell->liquid && (site->sea.liquid || tilemap_sea(map, x)))),
                   "%s at %d, %d", placed->piece->world->name, x, y);
        }
}

static bool touches(const PlacedPiece *a, const PlacedPiece *b) {
    for (size_t i = 0; i < a->piece->doorways.count; i++)
        for (size_t j = 0; j < b->piece->doorways.count; j++) {
            Doorway one = placed_doorway(a, i), other = placed_doorway(b, j);
            if (a->joined >> i & 1 && b->joined >> j & 1 && one.side == (other.side ^ 1) &&
                abs(one.x - other.x) + abs(one.y - other.y) == 1)
                return true;
        }
    return false;
}

static void expect_joined(const Site *site) {
    const PlacedPiece *pieces = site->pieces.items;
    for (size_t i = 1; i < site->pieces.count; i++) {
        bool joined = false;
        for (size_t j = 0; j < i; j++) {
            assert_false(cell_ranges_overlap(placed_box(&pieces[i]), placed_box(&pieces[j])));
            joined |= touches(&pieces[i], &pieces[j]);
        }
        assert_true(joined);
    }
    if (site->structure->last)
        assert_ptr_equal(pieces[site->pieces.count - 1].piece->world, site->structure->last);
}

static void visit_in_any_order(Generated *land, int32_t chunks, Random *random) {
    for (int visit = 0; visit < 2 * chunks; visit++) {
        uint32_t index = MIDDLE_CHUNK + (uint32_t)roll(random, -chunks / 2, chunks / 2);
        if (visit % 3)
            stream_prefetch(land->map.stream, index);
        else
            stream_keep(land->map.stream, index);
        if (roll(random, 0, 15) == 0)
            stream_trim(land->map.stream, NULL, NULL);
    }
}

/* Returns a bit for each structure that it found. */
static uint64_t expect_sound(const char *terrain, int64_t seed, int32_t chunks) {
    Random random = random_seeded((uint64_t)seed);
    Generated *land = generated_new(terrain, seed, (size_t)seed % 4);
    visit_in_any_order(land, chunks, &random);
    Sites sites = sites_between(land, -50 * chunks, 50 * chunks);
    uint64_t found = 0;
    int across_borders = 0;
    array_each (site, &sites) {
        found |= (uint64_t)1 << site->structure->common.definition->reference.id;
        across_borders += tilemap_chunk_index_at(&land->map, site->box.low[AXIS_X]) !=
                          tilemap_chunk_index_at(&land->map, site->box.high[AXIS_X] - 1);
        expect_joined(site);
        array_each (placed, &site->pieces)
            expect_whole(&land->map, site, placed);
        for (const Site *other = sites.items; other < site; other++)
            assert_false(cell_ranges_overlap(site->box, other->box));
    }
    assert_true(across_borders > 0);
    sites_free(&sites);
    generated_free(land);
    return found;
}

TEST(crowded_structures_are_whole_in_any_order_and_on_any_number_of_threads) {
    for (int64_t seed = 0; seed < 8; seed++)
        assert_int_equal(expect_sound("downs", seed, 24), 3);
}

TEST(a_narrow_search_finds_what_a_wide_one_does) {
    Generated *land = generated_new("downs", 5, 0);
    Sites all = sites_between(land, -1500, 1500);
    for (int32_t x = -1200; x < 1200; x += 7) {
        Sites some = sites_between(land, x, x + 1);
        size_t matched = 0;
        array_each (site, &all) {
            bool holds = site->box.low[AXIS_X] <= x && x < site->box.high[AXIS_X];
            expect(!holds || (matched < some.count && some.items[matched++].rank == site->rank),
                   "at %d", x);
        }
        assert_int_equal(matched, some.count);
        sites_free(&some);
    }
    sites_free(&all);
    generated_free(land);
}

TEST(every_structure_of_wildmark_occurs_and_is_whole) {
    uint64_t found = 0;
    for (int64_t seed = 1; seed <= 4; seed++)
        found |= expect_sound("land", seed, 100);
    const Definitions *all = &registry_kind(registry, "structure")->enabled;
    assert_true(all->count >= 10);
    array_each (structure, all)
        expect(found >> (*structure)->reference.id & 1, "%s", (*structure)->reference.name);
}

int main(void) {
    const struct CMUnitTest engine[] = {
        cmocka_unit_test(crowded_structures_are_whole_in_any_order_and_on_any_number_of_threads),
        cmocka_unit_test(a_narrow_search_finds_what_a_wide_one_does),
    };
    const struct CMUnitTest wildmark[] = {
        cmocka_unit_test(every_structure_of_wildmark_occurs_and_is_whole),
    };
    int failed = cmocka_run_group_tests(engine, load_land_pack, unload_packs);
    return failed + cmocka_run_group_tests(wildmark, load_wildmark, unload_packs);
}
