/* The structures of an endless world as it is played: where they are, and keeping them whole. */
#include "terrain/module.h"

/* The most chunks to one side that are kept for the sake of structures that run into each other. */
enum { KEPT_CHAIN_LIMIT = 8 };

static uint32_t index_at(const World *world, int32_t x) {
    return tilemap_chunk_index_at(&world->map, x);
}

void land_keep_structures(World *world, uint32_t index) {
    for (int way = -1; way <= 1; way += 2)
        for (uint32_t at = index, steps = 0; steps < KEPT_CHAIN_LIMIT; steps++) {
            bool runs_on = false;
            Reader notes = record_notes(reader_over(&stream_chunk(world->map.stream, at)->columns));
            for (Note note; note_read(&notes, &note);)
                runs_on |=
                    note.type == NOTE_SITE && (way < 0 ? index_at(world, note.numbers[2]) < at
                                                       : index_at(world, note.numbers[4] - 1) > at);
            if (!runs_on)
                break;
            at += (uint32_t)way;
            stream_keep(world->map.stream, at);
        }
}

static void add_site(const World *world, Note note, int32_t left, int32_t right,
                     FoundSites *found) {
    const int32_t *numbers = note.numbers;
    FoundSite site = {registry_data(world->registry, "structure", note.name),
                      numbers[0],
                      numbers[1],
                      {{numbers[2], numbers[3]}, {numbers[4], numbers[5]}}};
    if (site.structure && numbers[2] < right && numbers[4] > left)
        array_push(found, site);
}

static int compare_sites(const void *a, const void *b) {
    const FoundSite *first = a, *second = b;
    int order = first->x != second->x ? COMPARE(first->x, second->x) : COMPARE(first->y, second->y);
    return order ? order : COMPARE(first->structure->label, second->structure->label);
}

/* Each site is told of by one chunk: that of its leftmost column which was asked about. */
static uint32_t telling_chunk(const World *world, Note note, int32_t left) {
    return index_at(world, note.numbers[2] > left ? note.numbers[2] : left);
}

FoundSites land_sites(const World *world, int32_t left, int32_t right) {
    FoundSites found = {0};
    Evaluator evaluator = land_of(world)->evaluator;
    Sites sites = sites_find(&land_of(world)->generator, &evaluator, left, right);
    array_each (site, &sites) {
        Note note = note_of_site(site);
        if (!blob_store_has(&world->blobs,
                            part_name("chunk", telling_chunk(world, note, left)).text))
            add_site(world, note, left, right, &found);
    }
    sites_free(&sites);
    Bytes bytes = {0};
    for (uint32_t index = index_at(world, left); index <= index_at(world, right - 1); index++) {
        Reader notes = record_notes(land_stored_record(world, index, &bytes));
        for (Note note; note_read(&notes, &note);)
            if (note.type == NOTE_SITE && telling_chunk(world, note, left) == index)
                add_site(world, note, left, right, &found);
    }
    array_free(&bytes);
    array_sort(&found, compare_sites);
    return found;
}
