#include "generated.h"

#include "runtime/packs.h"

static Mixer *mixer;
static Packs *packs;

static int load(const char *target) {
    Report report = {0};
    mixer = mixer_open(true);
    packs = packs_load((PackRequest){.target = target}, mixer, &report);
    report_print(&report);
    report_free(&report);
    registry = packs ? packs->registry : NULL;
    return packs ? 0 : -1;
}

int load_land_pack(void **state) {
    (void)state;
    return load(SOURCES "/tests/packs/land");
}

int load_wildmark(void **state) {
    (void)state;
    return load("survival");
}

int unload_packs(void **state) {
    (void)state;
    packs_free(packs);
    mixer_close(mixer);
    return 0;
}

Generated *generated_new(const char *terrain, int64_t seed, size_t threads) {
    Generated *made = memory_zeroed(1, sizeof *made);
    made->generator = generator_of(registry_data(registry, "terrain", terrain), seed);
    made->generator.sites = threads ? site_cache_new() : NULL;
    made->pool = thread_pool_new(threads);
    tilemap_init(&made->map, registry);
    tilemap_make_endless(&made->map, made->generator.height, terrain_source(&made->generator),
                         &made->blobs, made->pool);
    return made;
}

void generated_free(Generated *generated) {
    tilemap_free(&generated->map);
    site_cache_free(generated->generator.sites);
    blob_store_free(&generated->blobs);
    thread_pool_free(generated->pool);
    free(generated);
}
