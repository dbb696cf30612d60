#include "store/salvage.h"

#include "base/int_map.h"
#include "platform/file.h"
#include "store/save_file.h"

#include <stdio.h>

/* How each part is described to a player. A name that ends in a slash is a family of parts. */
static const struct {
    const char *name, *description;
    bool needed;   /* there is no world without it */
    bool replaced; /* an older copy from a backup will do */
} PARTS[] = {
    {"state", "the player and all that is near", true, false},
    {"names", "the list of tiles and items", true, true},
    {"land", "which land is in play, and what is about to fall or flow", true, true},

    /* With older copies of these three, migrations would run twice, another level's entities would
       be placed, and names would go to the wrong packs. */
    {"packs", "the list of its packs", false, false},
    {"baseline", "the record of its packs' defaults", false, false},
    {"owners", "the record of which pack owns each name", false, false},

    {"attic", "what was being kept for missing mods", false, true},
    {"marks", "the record of where its entities came from", false, true},
    {"settings", "the values of its settings", false, true},
    {"screens", "which screens were open", false, false},
    {"hit_stop", "what was pressed during a hit-stop", false, false},
    {"travel", "the list of the worlds that were left", false, false},
    {"room/", "a world that was left", false, false},
    {"life", "which ecosystems were awake", false, false},
    {"chunk/", "the land", false, true},
    {"dormant/", "the things that were left", false, true},
    {"idle/", "the record of when the player last left the land", false, false},
    {"placed/", "the record of which structures have their contents", false, true},
    {"life/", "the plants and animals of one ecosystem", false, true},
};

/* COUNT(PARTS) for a name that is no part's, as one that is damaged may be. */
static size_t kind_of(const char *name) {
    const char *slash = strchr(name, '/');
    size_t length = slash ? (size_t)(slash - name) + 1 : strlen(name), kind = 0;
    while (kind < COUNT(PARTS) &&
           (strlen(PARTS[kind].name) != length || memcmp(PARTS[kind].name, name, length) != 0))
        kind++;
    return kind;
}

static const char *describe(const char *name, Arena *arena) {
    const char *description = PARTS[kind_of(name)].description, *slash = strchr(name, '/');
    if (!slash || strncmp(name, "life", strlen("life")) == 0 ||
        strncmp(name, ROOM_BLOBS, strlen(ROOM_BLOBS)) == 0)
        return description;
    int64_t left = (int64_t)strtoul(slash + 1, NULL, 10) % ENDLESS_CHUNKS * CHUNK_WIDTH;
    if (left < MAP_SIDE_LIMIT) /* a bounded map, whose origin is not known here */
        return arena_format(arena, "%s from %lld to %lld tiles from its left edge", description,
                            (long long)left, (long long)left + CHUNK_WIDTH - 1);
    left -= ENDLESS_REACH;
    return arena_format(arena, "%s from x = %lld to %lld", description, (long long)left,
                        (long long)left + CHUNK_WIDTH - 1);
}

typedef struct {
    Salvage *salvage;
    StringMap read;   /* the names of the parts that are whole */
    Contents whole;   /* in the order that they were found */
    Contents damaged; /* as far as their rows can be believed */
    bool sealed;      /* no part is unaccounted for */
    Arena arena;
} Search;

/* Reads the rows that a query gives. A damaged page ends the scan, or may make it loop for ever, so
 * it reads at most `most` rows. */
static void scan(Save *save, const char *sql, size_t most, Search *search) {
    sqlite3_stmt *rows = NULL;
    StringMap tried = {0};
    save_prepare(save, sql, &rows, &(Error){0});
    for (; most > 0 && sqlite3_step(rows) == SQLITE_ROW; most--) {
        const char *name = (const char *)sqlite3_column_text(rows, 0);
        name = name ? arena_format(&search->arena, "%.*s", PART_NAME_SIZE - 1, name) : NULL;
        if (!name || string_map_get(&search->read, name) || string_map_get(&tried, name))
            continue;
        string_map_put(&tried, name, search);
        PartInfo listing;
        if (save_read_part(rows, &listing, &search->salvage->snapshot)) {
            string_map_put(&search->read, name, search);
            array_push(&search->whole, listing);
        } else if (kind_of(name) < COUNT(PARTS)) {
            array_push(&search->damaged, listing);
        }
    }
    string_map_free(&tried);
    sqlite3_finalize(rows);
}

/* A name is stored in both the table and its index, so a later scan may recover a name that is
 * damaged in the table. The seal covers only checksums, and would pass with the row under its wrong
 * name. */
static void check_seal(Save *save, Search *search) {
    IntMap checksums = {0};
    save->contents.count = 0;
    array_each (listing, &search->whole) {
        int_map_put(&checksums, listing->checksum, true);
        array_push(&save->contents, *listing);
    }
    size_t kept = 0;
    array_each (listing, &search->damaged) {
        if (string_map_get(&search->read, listing->name) ||
            int_map_get(&checksums, listing->checksum))
            continue;
        int_map_put(&checksums, listing->checksum, true);
        array_push(&save->contents, *listing);
        search->damaged.items[kept++] = *listing;
    }
    search->damaged.count = kept;
    int_map_free(&checksums);
    array_sort(&save->contents, compare_part_infos);
    search->sealed = save_is_sealed(save);
}

static void read_what_is_left(Save *save, Search *search) {
    static const char *const ORDERS[] = {SELECT_PARTS " NOT INDEXED ORDER BY rowid",
                                         SELECT_PARTS " NOT INDEXED ORDER BY rowid DESC",
                                         SELECT_PARTS " ORDER BY name"};
    size_t size = (size_t)os_file_info(save->path).size;
    for (size_t i = 0; i < COUNT(ORDERS) && (!search->sealed || search->damaged.count); i++) {
        scan(save, ORDERS[i], size / 16, search);
        check_seal(save, search);
    }
    array_sort(&search->damaged, compare_part_infos);
}

static void take_part(const Snapshot *from, const char *name, Snapshot *snapshot) {
    SnapshotPart part = {0};
    snprintf(part.name, sizeof part.name, "%s", name);
    if (blob_store_get(&from->blobs, name, &part.bytes)) {
        blob_store_put(&snapshot->blobs, name, &part.bytes);
        array_free(&part.bytes);
        return;
    }
    Reader bytes = snapshot_part(from, name);
    bytes_append(&part.bytes, bytes.next, bytes.left);
    array_push(snapshot, part);
}

/* Whether two snapshots were built from the same bounded map, as far as can be told. */
static bool have_same_map(const Snapshot *one, const Snapshot *other) {
    Arena arena = {0};
    Value map = value_get(snapshot_value(one, "baseline", &arena), "map");
    bool same = map.type == VALUE_TABLE &&
                value_equal(map, value_get(snapshot_value(other, "baseline", &arena), "map"));
    arena_free(&arena);
    return same;
}

/* A bounded map's chunks are not in the blob store. */
static bool is_of_bounded_map(const PartInfo *part) {
    return !part->shelved && strncmp(part->name, "chunk/", strlen("chunk/")) == 0;
}

/* Where the seal is broken, a part that only the backup has may be one whose row was lost. If it
 * holds dormant entities that have since woken, their slots are taken, so it has no effect. */
static void fill_from(const Backup *backup, Search *search) {
    Salvage *salvage = search->salvage;
    Snapshot older = {0};
    Save *save = save_open(backup->path, &(Error){0});
    if (save && save_read(save, &older, &(Error){0}) && older.format == salvage->snapshot.format) {
        bool same_map = have_same_map(&older, &salvage->snapshot);
        array_each (part, &save->contents) {
            const PartInfo *damaged = contents_find(&search->damaged, part->name);
            size_t kind = kind_of(part->name);
            bool same =
                damaged && (damaged->hash == part->hash || damaged->checksum == part->checksum);
            if (string_map_get(&search->read, part->name) || kind == COUNT(PARTS) ||
                (!damaged && search->sealed) ||
                (!same && (!PARTS[kind].replaced || (is_of_bounded_map(part) && !same_map))))
                continue;
            take_part(&older, part->name, &salvage->snapshot);
            string_map_put(&search->read, arena_format(&search->arena, "%s", part->name), search);
            if (!same)
                report_add(&salvage->losses, "Taken from the backup of %s: %s.",
                           backup_describe(&(Backup){.time = backup->time}, &search->arena),
                           describe(part->name, &search->arena));
        }
    }
    snapshot_free(&older);
    save_close(save);
}

static bool count_losses(const char *path, Search *search, Error *error) {
    Report *losses = &search->salvage->losses;
    const Snapshot *snapshot = &search->salvage->snapshot;
    const char *fatal = NULL;
    array_each (lost, &search->damaged) {
        if (string_map_get(&search->read, lost->name))
            continue;
        string_map_put(&search->read, lost->name, search);
        report_add(losses, "Lost: %s.", describe(lost->name, &search->arena));
        fatal = PARTS[kind_of(lost->name)].needed ? lost->name : fatal;
    }
    PartNumbers kept_chunks = blob_store_numbers(&snapshot->blobs, "chunk");
    bool endless = kept_chunks.count > 0;
    array_free(&kept_chunks);
    static const char *const ALWAYS[] = {"land", "names", "state"};
    for (size_t i = !endless; i < COUNT(ALWAYS); i++)
        fatal = snapshot_part(snapshot, ALWAYS[i]).failed ? ALWAYS[i] : fatal;
    if (!search->sealed)
        report_add(losses, "Other parts may be lost, as the list of them is damaged too.");
    return !fatal || error_set(error, "%s: it cannot be salvaged, as it has lost %s", path,
                               describe(fatal, &search->arena));
}

bool salvage_read(const char *path, Salvage *salvage, Error *error) {
    *salvage = (Salvage){0};
    Save *save = save_open(path, error);
    if (!save)
        return false;
    Search search = {.salvage = salvage};
    salvage->snapshot.format = save->format;
    read_what_is_left(save, &search);
    save_close(save);
    Backups backups = backups_list(path);
    const Backup *newest = backups_newest_intact(&backups);
    if (newest)
        fill_from(newest, &search);
    bool salvaged = count_losses(path, &search, error);
    if (salvage->losses.total && !string_map_get(&search.read, "salvaged"))
        snapshot_put_value(&salvage->snapshot, "salvaged", value_boolean(true));
    backups_free(&backups);
    string_map_free(&search.read);
    array_free(&search.whole);
    array_free(&search.damaged);
    arena_free(&search.arena);
    return salvaged;
}

void salvage_free(Salvage *salvage) {
    snapshot_free(&salvage->snapshot);
    report_free(&salvage->losses);
}

bool salvage_write(const char *path, const Salvage *salvage, Error *kept, Error *error) {
    Arena arena = {0};
    const char *draft = backups_temp_path(path, &arena, error);
    Save *save = draft ? save_open(draft, error) : NULL;
    bool written = save && save_write(save, &salvage->snapshot, error);
    save_close(save);
    written = written && backup_restore(path, draft, kept, error);
    if (draft)
        remove(draft);
    arena_free(&arena);
    return written;
}
