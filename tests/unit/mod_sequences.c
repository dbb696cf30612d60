/* Random sequences of adding, updating and removing mods, with play and saves between them.
 * `test_mod_sequences FIRST COUNT` runs other seeds. */
#include "playing.h"
#include "world_dump.h"

#include <stdio.h>

#define EXAMPLE(name) SOURCES "/docs/examples/" name
#define FIXTURE(name) SOURCES "/tests/unit/mods/" name

enum { STEPS = 10, MOST_MODS = 5, CHARM = 1 };

/* The versions of mods/charm. */
enum { GROWN = 2, NARROWED, RENAMED, MIGRATED };

typedef struct {
    const char *name;
    int seeds;
    const char *mods[MOST_MODS]; /* the first is the copy of charm */
    const char *actions[5];      /* that are held at random */
    const char *must_return[8];  /* components that some seed must take away and bring back */
    bool endless;
} Subject;

static const Subject PLATFORMER = {
    "platformer",
    8,
    {"./charm", EXAMPLE("stomp"), EXAMPLE("double_jump"), EXAMPLE("boss")},
    {"left", "right", "jump", "confirm", "right"},
    {"charm", "halo", "purse", "loot", "coin", "wings", "boss"},
    .endless = false,
};

static const Subject SURVIVAL = {
    "survival",
    3,
    {"./charm", EXAMPLE("boomerang"), EXAMPLE("mimic"), EXAMPLE("cobalt"), EXAMPLE("beehive")},
    {"left", "right", "jump", "use_front", "next_slot"},
    {"charm", "halo", "hopper", "comb", "whirling"},
    .endless = true,
};

static int first_seed = 1, seed_count;

typedef struct {
    const Subject *subject;
    Session *session;
    Random random;
    int seed, step;
    unsigned mods; /* a bit for each of the subject's that is loaded */
    int version;   /* of charm */
    bool left_world;

    /* Over all seeds. */
    int returns[8], dormant_returns, merges, migrations;
} Sequence;

static Sequence sequence;

static int mod_count(void) {
    return MOST_MODS - !sequence.subject->mods[MOST_MODS - 1];
}

static void write_charm(void) {
    Bytes manifest = read_bytes(FIXTURE("charm/pack.lua"));
    Bytes script = read_bytes(FIXTURE("charm/scripts/charm.lua"));
    expect(script.count > strlen("local VERSION = "), "there is no charm to copy");
    script.items[strlen("local VERSION = ")] = (uint8_t)('0' + sequence.version);
    write_bytes("charm/pack.lua", manifest.items, manifest.count);
    write_bytes("charm/scripts/charm.lua", script.items, script.count);
    array_free(&manifest);
    array_free(&script);
}

static Session *load(unsigned mods) {
    const char *folders[MOST_MODS + 2] = {FIXTURE("driver")};
    for (int i = 0, count = 1; i < mod_count(); i++)
        if (mods >> i & 1)
            folders[count++] = sequence.subject->mods[i];
    return playing_load(sequence.subject->name, folders);
}

/* Each charm has what the newest version gives it, and the luck that play gave it. */
static void check_charms(void) {
    int version = sequence.version;
    WorldDump dump = world_dump_entities(sequence.session->world);
    array_each (e, &dump.entities) {
        Value charm = value_get(e->components, "charm");
        int64_t luck = value_get(value_get(e->components, "witness"), "luck").integer;
        if (charm.type == VALUE_NIL) {
            expect(!luck && e->entity != ROOT_ENTITY, "a %s has no charm", e->assemblage);
            continue;
        }
        luck = version == NARROWED && luck > 5 ? 5 : version >= MIGRATED ? luck * 10 : luck;
        const Named fields[] = {{version >= RENAMED ? "fortune" : "luck", value_integer(luck)},
                                {"glow", value_integer(version)},
                                {"weight", INTEGER(7)}};
        expect_same_value(e->assemblage, table_of(&dump.arena, fields, version >= GROWN ? 3 : 2),
                          charm);
        expect(version < GROWN || value_get(e->components, "halo").type == VALUE_TABLE,
               "a %s has no halo", e->assemblage);
    }
    world_dump_free(&dump);
}

/* Opens the save under these mods, with packs that are loaded afresh. */
static void open_with(unsigned mods) {
    Error error;
    Session *session = load(mods);
    expect(playing_open(session, SAVE, &error), "%s", error.text);
    playing_free(sequence.session);
    sequence.session = session;
    sequence.mods = mods;
    if (mods & CHARM)
        check_charms();
}

static void change_mods(unsigned mods) {
    playing_save(sequence.session);
    open_with(mods);
    sequence.merges++;
}

static void press_keys(Random *random) {
    World *world = sequence.session->world;
    PlayerInput *input = &sequence.session->input.players[0];
    for (size_t i = 0; i < COUNT(sequence.subject->actions); i++) {
        const Definition *action =
            registry_find(world->registry, "action", sequence.subject->actions[i], NULL, NULL);
        actions_put(&input->held, &action->reference, roll(random, 0, 1));
    }
    const Component *controller = component_named(world->registry, "controller");
    array_each (table, &world->ecs.tables)
        if ((*table)->count && table_has(*table, controller->id)) {
            const Position *at =
                ecs_get(&world->ecs, ecs_entity_at(&world->ecs, *table, 0), world->ids.position);
            input->aim = vec2(at->x + roll(random, -2, 2), at->y + roll(random, -1, 3));
        }
}

/* The same from the same state, for the same `random`. */
static void play(Random random) {
    Session *session = sequence.session;
    uint64_t builds = session->world->builds;
    for (int turns = roll(&random, 2, 5); turns > 0; turns--) {
        if (sequence.mods & CHARM)
            playing_run(session, "bless");
        press_keys(&random);
        playing_tick(session, roll(&random, 1, 20));
        playing_run(session, "act");
        playing_tick(session, roll(&random, 1, 4));
    }
    sequence.left_world |= session->world->builds != builds;
}

static Random fork_random(void) {
    return random_seeded((uint64_t)roll(&sequence.random, 0, 1 << 30));
}

static unsigned some_mods(void) {
    return (unsigned)roll(&sequence.random, 1, (1 << mod_count()) - 1);
}

static unsigned most_mods(void) {
    unsigned some = some_mods();
    return some | some_mods();
}

static void add_mods(void) {
    change_mods(sequence.mods | some_mods());
}

static void remove_mod(void) {
    change_mods(sequence.mods & ~(1U << roll(&sequence.random, 0, mod_count() - 1)));
}

static void update_charm(void) {
    bool migrated = sequence.version >= MIGRATED;
    sequence.version += migrated ? 0 : roll(&sequence.random, 1, 2);
    sequence.migrations += !migrated && sequence.version >= MIGRATED;
    write_charm();
    change_mods(sequence.mods | CHARM);
}

static void save_load_and_play(void) {
    Random random = fork_random();
    playing_save(sequence.session);
    play(random);
    uint64_t never_stopped = world_hash(sequence.session->world);
    open_with(sequence.mods);
    play(random);
    assert_int_equal(world_hash(sequence.session->world), never_stopped);
}

static void remove_and_restore(void) {
    unsigned mods = sequence.mods;
    WorldDump before = world_dump(sequence.session->world);
    change_mods(mods & ~some_mods());
    change_mods(mods);
    WorldDump after = world_dump(sequence.session->world);
    expect_same_dump(&before, &after);
    world_dump_free(&before);
    world_dump_free(&after);
}

static void count_return(const DumpedEntity *e, const char *component) {
    const char *const *wanted = sequence.subject->must_return;
    for (size_t i = 0; wanted[i]; i++)
        sequence.returns[i] += strcmp(wanted[i], component) == 0;
    sequence.dormant_returns += e->dormant;
}

/* What is the mods' own is whatever went away with them. */
static void check_return(const DumpedEntity *before, const DumpedEntity *without,
                         const DumpedEntity *after) {
    expect(after || without || sequence.left_world, "a %s is lost", before->assemblage);
    if (!after)
        return;
    Arena arena = {0};
    value_each (component, before->components) {
        const char *name = component->key.string;
        if (without && value_find(without->components, component->key))
            continue;
        expect_same_value(arena_format(&arena, "%s.%s", before->assemblage, name), component->value,
                          value_get(after->components, name));
        count_return(before, name);
    }
    arena_free(&arena);
}

static void remove_play_and_restore(void) {
    unsigned mods = sequence.mods;
    WorldDump before = world_dump_entities(sequence.session->world);
    change_mods(mods & ~most_mods());
    WorldDump without = world_dump_entities(sequence.session->world);
    sequence.left_world = false;
    if (roll(&sequence.random, 0, 2))
        play(fork_random());
    else
        save_load_and_play();
    change_mods(mods);
    WorldDump after = world_dump_entities(sequence.session->world);
    array_each (e, &before.entities)
        check_return(e, world_dump_find(&without, e->entity), world_dump_find(&after, e->entity));
    world_dump_free(&before);
    world_dump_free(&without);
    world_dump_free(&after);
}

static void run_sequence(int seed) {
    static void (*const CHOICES[])(void) = {add_mods,
                                            add_mods,
                                            remove_mod,
                                            update_charm,
                                            update_charm,
                                            save_load_and_play,
                                            remove_and_restore,
                                            remove_and_restore,
                                            remove_play_and_restore,
                                            remove_play_and_restore};
    sequence.seed = seed;
    sequence.random = random_seeded((uint64_t)seed);
    sequence.version = 1;
    sequence.mods = roll(&sequence.random, 0, 3) ? most_mods() : 0;
    write_charm();
    remove_tree(SAVE);
    sequence.session = load(sequence.mods);
    playing_start(sequence.session, seed);
    for (sequence.step = 0; sequence.step < STEPS; sequence.step++) {
        play(fork_random());
        CHOICES[roll(&sequence.random, 0, COUNT(CHOICES) - 1)]();
    }
    playing_free(sequence.session);
    sequence.session = NULL;
}

static void run_sequences(const Subject *subject) {
    sequence = (Sequence){.subject = subject};
    int count = seed_count ? seed_count : subject->seeds;
    for (int i = 0; i < count; i++)
        run_sequence(first_seed + i);
    print_message("%d sequences, %d changes of packs\n", count, sequence.merges);
    for (size_t i = 0; subject->must_return[i]; i++)
        expect(sequence.returns[i], "no %s went and came back", subject->must_return[i]);
    assert_true(sequence.migrations > 0);
    assert_true(sequence.dormant_returns > 0 || !subject->endless);
}

TEST(mods_come_and_go_in_the_platformer_and_nothing_is_lost) {
    run_sequences(&PLATFORMER);
}

TEST(mods_come_and_go_in_the_survival_game_and_nothing_is_lost) {
    run_sequences(&SURVIVAL);
}

static int tell_seed(void **state) {
    if (sequence.session)
        print_error("That was step %d of seed %d\n", sequence.step, sequence.seed);
    return folder_tear_down(state);
}

#define SEEDED(test) cmocka_unit_test_setup_teardown(test, folder_set_up, tell_seed)

int main(int count, char **words) {
    if (count == 3) {
        first_seed = (int)strtol(words[1], NULL, 10);
        seed_count = (int)strtol(words[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        SEEDED(mods_come_and_go_in_the_platformer_and_nothing_is_lost),
        SEEDED(mods_come_and_go_in_the_survival_game_and_nothing_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
