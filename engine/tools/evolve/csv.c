#include "tools/evolve/csv.h"

/* A leading apostrophe keeps a spreadsheet from treating the text as a formula. */
static void put_text(FILE *file, const char *text) {
    bool quoted = text[strcspn(text, ",\"\r\n")] != 0;
    fputs(quoted ? "\"" : "", file);
    fputs(*text && strchr("=+-@\t\r", *text) ? "'" : "", file);
    for (; *text; text++)
        fputs(*text == '"' ? "\"\"" : (char[]){*text, 0}, file);
    fputs(quoted ? "\"" : "", file);
}

static void put_heading(FILE *file, const char *text) {
    fputc(',', file);
    put_text(file, text);
}

static const char *name_of(const Population *population) {
    return common_name(&population->species->common);
}

static const char *plural(Arena *arena, const char *name) {
    size_t length = strlen(name);
    const char *end = name + (length > 2 ? length - 2 : 0);
    bool takes_es = (length && strchr("sx", name[length - 1])) || strcmp(end, "sh") == 0 ||
                    strcmp(end, "ch") == 0;
    size_t size = strlen(name);
    if (size > 1 && name[size - 1] == 'y' && !strchr("aeiou", name[size - 2]))
        return arena_format(arena, "%.*sies", (int)size - 1, name);
    return arena_format(arena, "%s%s", name, takes_es ? "es" : "s");
}

static void put_day_headings(FILE *file, const Ecosystem *ecosystem) {
    Arena arena = {0};
    fputs("day,chunks", file);
    array_each (population, &ecosystem->populations)
        put_heading(file, plural(&arena, name_of(population)));
    fputs(",races,top_race_share,restocked", file);
    array_each (population, &ecosystem->populations)
        for (Death cause = DEATH_AGE; cause < DEATH_COUNT; cause++)
            put_heading(file,
                        arena_format(&arena, "deaths.%s.%s", name_of(population), DEATHS[cause]));
    array_each (population, &ecosystem->populations) {
        const Genome *genome = species_genome(population->species);
        for (size_t i = 0; i < genome->count; i++)
            put_heading(file,
                        arena_format(&arena, "%s.%s", name_of(population), genome->genes[i].name));
    }
    array_each (population, &ecosystem->populations)
        array_each (instinct, &population->species->instincts)
            put_heading(file, arena_format(&arena, "time.%s.%s", name_of(population),
                                           instinct_name(instinct)));
    fputc('\n', file);
    arena_free(&arena);
}

static void put_day(FILE *file, const DailyStats *stats, const Ecosystem *ecosystem, size_t day) {
    const DayStats *today = daily_stats_of(stats, ecosystem, day, ecosystem->populations.items);
    const DayStats *before = day ? today - ecosystem->populations.count : today;
    const Population *main_population = daily_stats_main_population(ecosystem);
    Census races =
        main_population ? today[species_id(main_population->species)].census : (Census){0};
    size_t populations = ecosystem->populations.count, restocked = 0;
    fprintf(file, "%zu,%zu", day, ecosystem->profiles.count);
    for (size_t i = 0; i < populations; i++) {
        fprintf(file, ",%zu", today[i].census.population);
        restocked += today[i].restocked - before[i].restocked;
    }
    fprintf(file, ",%zu,%.4f,%zu", races.races,
            (double)races.largest_race / max_double((double)races.population, 1), restocked);
    for (size_t i = 0; i < populations; i++)
        for (Death cause = DEATH_AGE; cause < DEATH_COUNT; cause++)
            fprintf(file, ",%zu", (size_t)(today[i].deaths[cause] - before[i].deaths[cause]));
    for (size_t i = 0; i < populations; i++)
        for (size_t gene = 0; gene < species_genome(ecosystem->populations.items[i].species)->count;
             gene++)
            if (today[i].census.population)
                fprintf(file, ",%.6g", today[i].census.means[gene]);
            else
                fputc(',', file);
    for (size_t i = 0; i < populations; i++)
        for (size_t instinct = 0;
             instinct < ecosystem->populations.items[i].species->instincts.count; instinct++)
            fprintf(file, ",%.4f", daily_stats_time_share(&before[i], &today[i], instinct));
    fputc('\n', file);
}

void csv_write_days(FILE *file, const DailyStats *stats, const Ecosystem *ecosystem) {
    put_day_headings(file, ecosystem);
    for (size_t day = 0; day < stats->days; day++)
        put_day(file, stats, ecosystem, day);
}

/* The census has a column for each gene, memory and behaviour that any species has. */
typedef struct {
    const char *heading;
    const double *number;
} Cell;

typedef ARRAY(Cell) Row;

static void list_cells(const Organism *organism, Row *row, Arena *arena) {
    const Species *species = organism->species;
    const Genome *genome = species_genome(species);
    row->count = 0;
    for (size_t i = 0; i < genome->count; i++)
        array_push(row, (Cell){genome->genes[i].name, &organism->genes[i]});
    for (size_t i = 0; i < species->memories.count; i++)
        array_push(row, (Cell){arena_format(arena, "memory.%s", species->memories.items[i].name),
                               &organism_memory(organism)[i]});
    for (size_t i = 0; i < species->instincts.count; i++)
        array_push(row, (Cell){arena_format(arena, "hours.%s",
                                            instinct_name(&species->instincts.items[i])),
                               &organism_hours(organism)[i]});
}

typedef ARRAY(const char *) Headings;

static void put_organism(FILE *file, const Organism *member, const Headings *headings) {
    fprintf(file, ",%.1f,%.1f,%u,%u,%.2f,%.2f,%.2f", member->at.x, member->at.y, member->race + 1,
            member->generation, member->climate.x, member->climate.y, member->vitals.age);
    Arena arena = {0};
    Row row = {0};
    list_cells(member, &row, &arena);
    array_each (heading, headings) {
        fputc(',', file);
        array_each (cell, &row)
            if (strcmp(cell->heading, *heading) == 0)
                fprintf(file, "%.9g", *cell->number);
    }
    fprintf(file, ",%u\n", member->nest);
    array_free(&row);
    arena_free(&arena);
}

void csv_write_census(FILE *file, const Ecosystem *ecosystem) {
    Headings headings = {0};
    StringMap seen = {0};
    Arena arena = {0};
    Row row = {0};
    fputs("species,x,y,race,generation,temperature,humidity,age", file);
    array_each (population, &ecosystem->populations) {
        Organism *model = organism_new(population->species);
        list_cells(model, &row, &arena);
        array_each (cell, &row)
            if (!string_map_get(&seen, cell->heading)) {
                string_map_put(&seen, cell->heading, population);
                array_push(&headings, cell->heading);
                put_heading(file, cell->heading);
            }
        organism_free(model);
    }
    fputs(",nest\n", file);
    array_each (population, &ecosystem->populations)
        array_each (member, &population->members) {
            put_text(file, name_of(population));
            put_organism(file, *member, &headings);
        }
    array_free(&row);
    arena_free(&arena);
    string_map_free(&seen);
    array_free(&headings);
}
