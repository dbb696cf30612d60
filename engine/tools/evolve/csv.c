#include "tools/evolve/csv.h"

/* An apostrophe keeps a spreadsheet from taking it for a formula. */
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

static const char *name_of(const Herd *herd) {
    return common_name(&herd->species->common);
}

static const char *plural(Arena *arena, const char *name) {
    size_t length = strlen(name);
    const char *end = name + (length > 2 ? length - 2 : 0);
    bool hisses = (length && strchr("sx", name[length - 1])) || strcmp(end, "sh") == 0 ||
                  strcmp(end, "ch") == 0;
    size_t size = strlen(name);
    if (size > 1 && name[size - 1] == 'y' && !strchr("aeiou", name[size - 2]))
        return arena_format(arena, "%.*sies", (int)size - 1, name);
    return arena_format(arena, "%s%s", name, hisses ? "es" : "s");
}

static void put_day_headings(FILE *file, const Ecosystem *ecosystem) {
    Arena arena = {0};
    fputs("day,chunks", file);
    array_each (herd, &ecosystem->herds)
        put_heading(file, plural(&arena, name_of(herd)));
    fputs(",races,top_race_share,restocked", file);
    array_each (herd, &ecosystem->herds)
        for (Death cause = DEATH_AGE; cause < DEATH_COUNT; cause++)
            put_heading(file, arena_format(&arena, "deaths.%s.%s", name_of(herd), DEATHS[cause]));
    array_each (herd, &ecosystem->herds) {
        const Genome *genome = species_genome(herd->species);
        for (size_t i = 0; i < genome->count; i++)
            put_heading(file, arena_format(&arena, "%s.%s", name_of(herd), genome->genes[i].name));
    }
    fputc('\n', file);
    arena_free(&arena);
}

static void put_day(FILE *file, const Chronicle *chronicle, const Ecosystem *ecosystem,
                    size_t day) {
    const Tally *today = chronicle_tally(chronicle, ecosystem, day, ecosystem->herds.items);
    const Tally *before = day ? today - ecosystem->herds.count : today;
    const Herd *raced = chronicle_raced(ecosystem);
    Census races = raced ? today[species_id(raced->species)].census : (Census){0};
    size_t herds = ecosystem->herds.count, restocked = 0;
    fprintf(file, "%zu,%zu", day, ecosystem->profiles.count);
    for (size_t i = 0; i < herds; i++) {
        fprintf(file, ",%zu", today[i].census.population);
        restocked += today[i].restocked - before[i].restocked;
    }
    fprintf(file, ",%zu,%.4f,%zu", races.races,
            (double)races.largest_race / greater((double)races.population, 1), restocked);
    for (size_t i = 0; i < herds; i++)
        for (Death cause = DEATH_AGE; cause < DEATH_COUNT; cause++)
            fprintf(file, ",%zu", (size_t)(today[i].deaths[cause] - before[i].deaths[cause]));
    for (size_t i = 0; i < herds; i++)
        for (size_t gene = 0; gene < species_genome(ecosystem->herds.items[i].species)->count;
             gene++)
            if (today[i].census.population)
                fprintf(file, ",%.6g", today[i].census.means[gene]);
            else
                fputc(',', file);
    fputc('\n', file);
}

void tables_write_days(FILE *file, const Chronicle *chronicle, const Ecosystem *ecosystem) {
    put_day_headings(file, ecosystem);
    for (size_t day = 0; day < chronicle->days; day++)
        put_day(file, chronicle, ecosystem, day);
}

void tables_write_census(FILE *file, const Ecosystem *ecosystem) {
    ARRAY(const char *) names = {0};
    NameMap seen = {0};
    fputs("species,x,y,race,generation,temperature,humidity,age", file);
    array_each (herd, &ecosystem->herds)
        for (size_t i = 0; i < species_genome(herd->species)->count; i++) {
            const char *name = species_genome(herd->species)->genes[i].name;
            if (names_get(&seen, name))
                continue;
            names_put(&seen, name, herd);
            array_push(&names, name);
            put_heading(file, name);
        }
    fputc('\n', file);
    array_each (herd, &ecosystem->herds)
        array_each (each, &herd->members) {
            const Organism *member = *each;
            const Genome *genome = species_genome(herd->species);
            put_text(file, name_of(herd));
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
    names_free(&seen);
    array_free(&names);
}
