/* Remembers recent candidates for sites, as each is wanted by many chunks in a row. It changes no
 * result, and any thread may use it. */
#include "platform/thread.h"
#include "terrain/model/sites.h"

enum { SLOTS = 1024 };

struct SiteCache {
    OsMonitor *lock;
    struct CachedSite {
        uint64_t key;
        Site site; /* with no structure if the slot is empty */
    } slots[SLOTS];
};

SiteCache *site_cache_new(void) {
    OsMonitor *lock = os_monitor_new();
    SiteCache *cache = lock ? memory_zeroed(1, sizeof *cache) : NULL;
    if (cache)
        cache->lock = lock;
    return cache;
}

void site_cache_free(SiteCache *cache) {
    if (!cache)
        return;
    for (size_t i = 0; i < SLOTS; i++)
        array_free(&cache->slots[i].site.pieces);
    os_monitor_free(cache->lock);
    free(cache);
}

Site site_copy(const Site *site) {
    Site copy = *site;
    memset(&copy.pieces, 0, sizeof copy.pieces);
    array_each (placed, &site->pieces)
        array_push(&copy.pieces, *placed);
    return copy;
}

bool site_cache_get(SiteCache *cache, uint64_t key, Site *site) {
    if (!cache)
        return false;
    os_monitor_lock(cache->lock);
    const struct CachedSite *slot = &cache->slots[hash_mix(0, key) % SLOTS];
    bool found = slot->site.structure && slot->key == key;
    if (found)
        *site = site_copy(&slot->site);
    os_monitor_unlock(cache->lock);
    return found;
}

void site_cache_put(SiteCache *cache, uint64_t key, const Site *site) {
    if (!cache)
        return;
    os_monitor_lock(cache->lock);
    struct CachedSite *slot = &cache->slots[hash_mix(0, key) % SLOTS];
    array_free(&slot->site.pieces);
    *slot = (struct CachedSite){key, site_copy(site)};
    os_monitor_unlock(cache->lock);
}
