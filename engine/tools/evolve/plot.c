#include "tools/evolve/plot.h"

#include "render/text.h"

#include <math.h>
#include <stdio.h>

enum {
    LEFT = 64,
    SPAN = 720,
    KEY = 216,
    TITLE = 28,
    GAP = 28,
    MIN_PANEL_HEIGHT = 150,
    GENE_PLOTS = 8
};

#define BACKGROUND_COLOR 0x16141fffU
#define PANEL 0x211e30ffU
#define GRID 0x38344fffU
#define MUTED_COLOR 0x9d97b8ffU

static const Color SERIES_COLORS[] = {
    0xff9440ff, 0xffdc58ff, 0x96d850ff, 0x50d4c0ff, 0x62a8ffff, 0xb884f4ff, 0xffa0c0ff, 0xf45848ff,
    0xb87c54ff, 0xfffcf4ff, 0x787490ff, 0xecc890ff, 0x48a070ff, 0x6c70d8ff, 0xc0508cff, 0x2f8ca8ff};

typedef struct {
    const DailyStats *stats;
    const Ecosystem *ecosystem;
    DrawList *list;
    double top, height; /* of the current panel */
    double low, high;   /* the values at the panel's bottom and top */
} Plot;

static void label(const Plot *plot, Vec2 at, double align, double number) {
    char text[32];
    snprintf(text, sizeof text, "%.6g", number);
    draw_text(plot->list, at, text, align, 1, MUTED_COLOR);
}

static void open_panel(Plot *plot, const char *name, const char *title, double height, Vec2 range) {
    char text[200];
    snprintf(text, sizeof text, "%s%s", name, title);
    *plot = (Plot){plot->stats, plot->ecosystem,
                   plot->list,  plot->top + plot->height + TITLE + (plot->height > 0 ? GAP : 8),
                   height,      range.x,
                   range.y};
    draw_text(plot->list, vec2(LEFT, plot->top - 20), text, 0, 1, COLOR_WHITE);
    draw_rect(plot->list, rect_of(LEFT, plot->top, SPAN, height), PANEL);
    double days = (double)plot->stats->days - 1;
    for (int i = 0; i <= 4; i++) {
        double y = floor(plot->top + height * i / 4), day = floor(days * i / 4);
        draw_rect(plot->list, rect_of(LEFT, y, SPAN, 1), GRID);
        label(plot, vec2(LEFT - 6, y - 8), 1, range.y - (range.y - range.x) * i / 4);
        label(plot, vec2(LEFT + floor(SPAN * day / max_double(days, 1)), plot->top + height + 6),
              0.5, day);
    }
    draw_text(plot->list, vec2(LEFT + SPAN + 28, plot->top + height + 6), "days", 0, 1,
              MUTED_COLOR);
}

static size_t day_at(const Plot *plot, int x) {
    return (size_t)x * plot->stats->days / SPAN;
}

/* Plots a gene's mean, or the population's size if `gene` is -1. */
static void draw_line(const Plot *plot, const Population *population, int gene, size_t number,
                      const char *name) {
    Color color = SERIES_COLORS[number % COUNT(SERIES_COLORS)];
    double before = NAN;
    for (int x = 0; x < SPAN; x++) {
        const Census *census =
            &daily_stats_of(plot->stats, plot->ecosystem, day_at(plot, x), population)->census;
        double value = gene < 0 ? (double)census->population : census->means[gene];
        double y =
            floor(plot->top + plot->height * (plot->high - value) / (plot->high - plot->low));
        before = isnan(before) ? y : before;
        if (gene < 0 || census->population)
            draw_rect(plot->list,
                      rect_of(LEFT + x, min_double(y, before) - 1, 1, fabs(y - before) + 2), color);
        before = gene < 0 || census->population ? y : NAN;
    }
    if ((double)(number + 1) * GLYPH_HEIGHT <= plot->height)
        draw_text(plot->list, vec2(LEFT + SPAN + 12, plot->top + (double)number * GLYPH_HEIGHT),
                  name, 0, 1, color);
}

static double height_for(size_t lines) {
    return clamp((double)lines * GLYPH_HEIGHT, MIN_PANEL_HEIGHT, 3 * MIN_PANEL_HEIGHT);
}

static void draw_populations(Plot *plot) {
    size_t most = 1;
    array_each (tally, &plot->stats->days_of_species)
        most = tally->census.population > most ? tally->census.population : most;
    open_panel(plot, "", "Populations", height_for(plot->ecosystem->populations.count),
               vec2(0, ceil((double)most / 100) * 100));
    array_each (population, &plot->ecosystem->populations)
        draw_line(plot, population, -1, species_id(population->species),
                  common_name(&population->species->common));
}

static void draw_genes(Plot *plot, const Population *population) {
    const Genome *genome = species_genome(population->species);
    if (!genome->budgeted)
        return;
    open_panel(plot, common_name(&population->species->common), ": the mean of each budget gene",
               height_for(genome->budgeted), vec2(genome->genes[0].min, genome->genes[0].max));
    for (size_t i = 0; i < genome->budgeted; i++)
        draw_line(plot, population, (int)i, i, genome->genes[i].name);
}

/* Bands, one over another. Behaviours that take under a hundredth of the time share one band. */
static void draw_behaviors(Plot *plot, const Population *population) {
    const Species *species = population->species;
    const DailyStats *stats = plot->stats;
    const DayStats *first = daily_stats_of(stats, plot->ecosystem, 0, population),
                   *last = daily_stats_of(stats, plot->ecosystem, stats->days - 1, population);
    size_t shown[COUNT(SERIES_COLORS)], count = 0;
    for (size_t i = 0; i < species->instincts.count && count < COUNT(shown); i++)
        if (daily_stats_time_share(first, last, i) >= 0.01)
            shown[count++] = i;
    if (!count)
        return;
    open_panel(plot, common_name(&species->common), ": the percentage of time in each behaviour",
               height_for(count), vec2(0, 100));
    for (int x = 0; x < SPAN; x++) {
        size_t from = (size_t)x * (stats->days - 1) / SPAN,
               to = ((size_t)(x + 1) * (stats->days - 1) + SPAN - 1) / SPAN;
        double y = plot->top;
        for (size_t i = 0; i < count; i++) {
            double height = plot->height *
                            daily_stats_time_share(
                                daily_stats_of(stats, plot->ecosystem, from, population),
                                daily_stats_of(stats, plot->ecosystem, to, population), shown[i]);
            draw_rect(plot->list, rect_of(LEFT + x, floor(y), 1, floor(y + height) - floor(y)),
                      SERIES_COLORS[i]);
            y += height;
        }
    }
    for (size_t i = 0; i < count; i++)
        draw_text(plot->list, vec2(LEFT + SPAN + 12, plot->top + (double)i * GLYPH_HEIGHT),
                  instinct_name(&species->instincts.items[shown[i]]), 0, 1, SERIES_COLORS[i]);
}

static void draw_territory(Plot *plot, const Population *population) {
    const Ecosystem *ecosystem = plot->ecosystem;
    size_t chunks = ecosystem->profiles.count;
    double band = ceil(200.0 / (double)chunks);
    open_panel(plot, common_name(&population->species->common), ": the largest race at each x",
               band * (double)chunks,
               vec2(ecosystem->left, (double)ecosystem->left + ecosystem->width));
    for (int x = 0; x < SPAN; x++)
        for (size_t chunk = 0; chunk < chunks; chunk++) {
            uint8_t race = plot->stats->territory.items[day_at(plot, x) * chunks + chunk];
            double y = plot->top + plot->height - band * (double)(chunk + 1);
            draw_rect(plot->list, rect_of(LEFT + x, y, 1, band),
                      race ? SERIES_COLORS[(race - 1U) % COUNT(SERIES_COLORS)] : PANEL);
        }
    for (int race = 0; race < population->species->races; race++) {
        int column = race / 12;
        Vec2 at = vec2(LEFT + SPAN + 12 + 56 * column, plot->top + race % 12 * GLYPH_HEIGHT);
        draw_rect(plot->list, rect_of(at.x, at.y + 3, 10, 10),
                  SERIES_COLORS[(size_t)race % COUNT(SERIES_COLORS)]);
        label(plot, vec2(at.x + 14, at.y), 0, race + 1);
    }
}

void plot_draw(const DailyStats *stats, const Ecosystem *ecosystem, DrawList *list) {
    Plot plot = {stats, ecosystem, .list = list};
    list->screen = (Screen){LEFT + SPAN + KEY, (2 * GENE_PLOTS + 2) * 4 * MIN_PANEL_HEIGHT, 1, 1};
    draw_rect(list, rect_of(0, 0, list->screen.width, list->screen.height), BACKGROUND_COLOR);
    draw_populations(&plot);
    for (size_t i = 0; i < ecosystem->populations.count && i < GENE_PLOTS; i++)
        draw_genes(&plot, &ecosystem->populations.items[i]);
    for (size_t i = 0; i < ecosystem->populations.count && i < GENE_PLOTS; i++)
        draw_behaviors(&plot, &ecosystem->populations.items[i]);
    if (daily_stats_main_population(ecosystem))
        draw_territory(&plot, daily_stats_main_population(ecosystem));
    list->screen.height = (int)(plot.top + plot.height) + GAP + 4;
}
