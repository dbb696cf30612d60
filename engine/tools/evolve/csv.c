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
    fputc('\n', file);
}

void csv_write_days(FILE *file, const DailyStats *stats, const Ecosystem *ecosystem) {
    put_day_headings(file, ecosystem);
    for (size_t day = 0; day < stats->days; day++)
        put_day(file, stats, ecosystem, day);
}

void csv_write_census(FILE *file, const Ecosystem *ecosystem) {
    ARRAY(const char *) names = {0};
    StringMap seen = {0};
    fputs("species,x,y,race,generation,temperature,humidity,age", file);
    array_each (population, &ecosystem->populations)
        for (size_t i = 0; i < species_genome(population->species)->count; i++) {
            const char *name = species_genome(population->species)->genes[i].name;
            if (string_map_get(&seen, name))
                continue;
            string_map_put(&seen, name, population);
            array_push(&names, name);
            put_heading(file, name);
        }
    fputc('\n', file);
    array_each (population, &ecosystem->populations)
        array_each (each, &population->members) {
            const Organism *member = *each;
            const Genome *genome = species_genome(population->species);
            put_text(file, name_of(population));
            fprintf(file, ",%.1f,%.1f,%u,%u,%.2f,%.2f,%.2f", member->at.x, member->at.y,
                    member->race + 1, member->generation, member->climate.x, member->climate.y,
                    member->vitals.age);
            array_each (name, &names) {
                const Gene *gene = genome_gene(genome, *name);
                fputc(',', file);
                if (gene)
                    fprintf(file, "%.9g", member->genes[gene - genome->genes]);
            }
            fputc('\n', file);
        }
    string_map_free(&seen);
    array_free(&names);
}
