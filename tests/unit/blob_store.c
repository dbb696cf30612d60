/* The shelf, against an array of what each part should hold. */
#include "support.h"

enum { NAMES = 24, COPIES = 3 };

typedef struct {
    BlobStore blobs;
    uint64_t seeds[NAMES]; /* 0 for a part that is not there */
} Model;

/* Of any size from nothing to 16 kB. */
static Bytes contents(uint64_t seed) {
    Random random = random_seeded(seed);
    Bytes bytes = {0};
    for (int left = roll(&random, 0, 1 << roll(&random, 0, 14)); left > 0; left--)
        array_push(&bytes, (uint8_t)roll(&random, 0, 255));
    return bytes;
}

static void expect_part(const Model *model, uint32_t number, uint64_t round) {
    Bytes got = {0}, wanted = contents(model->seeds[number]);
    bool there = blob_store_get(&model->blobs, part_name("part", number).text, &got);
    expect(there == (model->seeds[number] != 0), "round %d", (int)round);
    expect(!there || (got.count == wanted.count &&
                      (!got.count || memcmp(got.items, wanted.items, got.count) == 0)),
           "round %d", (int)round);
    array_free(&got);
    array_free(&wanted);
}

TEST(a_shelf_and_its_copies_each_keep_their_own_parts) {
    Random random = random_seeded(1);
    Model models[COPIES] = {0};
    for (uint64_t round = 1; round <= 3000; round++) {
        Model *model = &models[roll(&random, 0, COPIES - 1)];
        Model *other = &models[roll(&random, 0, COPIES - 1)];
        uint32_t number = (uint32_t)roll(&random, 0, NAMES - 1);
        int what = roll(&random, 0, 19);
        if (what == 0 && other != model) {
            blob_store_free(&other->blobs);
            *other = *model;
            other->blobs = blob_store_copy(&model->blobs);
            expect(blob_store_hash(&other->blobs, NULL) == blob_store_hash(&model->blobs, NULL),
                   "round %d", (int)round);
        } else if (what < 5) {
            blob_store_remove(&model->blobs, part_name("part", number).text);
            model->seeds[number] = 0;
        } else {
            Bytes bytes = contents(model->seeds[number] = round);
            blob_store_put(&model->blobs, part_name("part", number).text, &bytes);
            array_free(&bytes);
        }
        expect_part(other, number, round);
        expect_part(model, (uint32_t)roll(&random, 0, NAMES - 1), round);
    }
    for (size_t i = 0; i < COPIES; i++)
        blob_store_free(&models[i].blobs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shelf_and_its_copies_each_keep_their_own_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
