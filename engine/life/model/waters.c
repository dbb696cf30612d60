/* The open waters of an ecosystem, and the stretches of habitat that they make: each water for a
 * swimmer, and each land between wide waters for a walker or a plant. */
#include "life/model/ecosystem.h"

/* In rows: water that is no deeper than this is no barrier, however wide it is. */
enum { WADING_DEPTH = 2 };

/* In columns: a water with less room to swim than this is a puddle, and gets no castaways. */
enum { SMALLEST_POND = 8 };

static void list_waters(Ecosystem *ecosystem) {
    ecosystem->waters.count = ecosystem->swimmable.count = 0;
    bool was_wet = false;
    for (int32_t column = 0; column < ecosystem->width; column++) {
        int32_t depth = ecosystem->profiles.items[column / CHUNK_WIDTH].depth[column % CHUNK_WIDTH],
                x = ecosystem->left + column;
        if (depth && !was_wet)
            array_push(&ecosystem->waters, (Water){.left = x});
        was_wet = depth > 0;
        if (!was_wet)
            continue;
        Water *water = &ecosystem->waters.items[ecosystem->waters.count - 1];
        water->right = x + 1;
        water->deep += depth > WADING_DEPTH;
        water->swimmable += depth > 1;
        if (depth > 1)
            array_push(&ecosystem->swimmable, x);
    }
    ecosystem->has_waters = true;
}

void waters_refresh(Ecosystem *ecosystem) {
    if (!ecosystem->has_waters)
        list_waters(ecosystem);
}

/* The index of the first water that ends to the right of x. */
static size_t waters_from(const Ecosystem *ecosystem, double x) {
    size_t low = 0;
    for (size_t high = ecosystem->waters.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (ecosystem->waters.items[middle].right <= x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool ignores_water(const Species *species) {
    return species->moves == MOVES_FLY || species->is_underground;
}

bool waters_let_pass(Ecosystem *ecosystem, const Species *species, double from, double to) {
    double low = min_double(from, to), high = max_double(from, to);
    bool swims = species->moves == MOVES_SWIM;
    if (ignores_water(species) || high - low <= (swims ? 1 : species->crossing))
        return true;
    waters_refresh(ecosystem);
    const Water *water = ecosystem->waters.items;
    size_t at = waters_from(ecosystem, low), count = ecosystem->waters.count;
    if (swims)
        return at < count && water[at].left <= low && water[at].right > high;
    for (; at < count && water[at].right <= high; at++)
        if (water[at].left > low && water[at].deep > species->crossing)
            return false;
    return true;
}

void waters_list_stretches(Ecosystem *ecosystem, const Species *species, Stretches *stretches) {
    waters_refresh(ecosystem);
    bool swims = species->moves == MOVES_SWIM;
    int32_t shore = ecosystem->left, end = ecosystem->left + ecosystem->width;
    array_each (water, &ecosystem->waters)
        if (swims && water->swimmable >= SMALLEST_POND) {
            array_push(stretches, (Stretch){water->left, water->right});
        } else if (!swims && !ignores_water(species) && water->deep > species->crossing) {
            if (water->left > shore)
                array_push(stretches, (Stretch){shore, water->left});
            shore = water->right;
        }
    if (!swims && shore < end)
        array_push(stretches, (Stretch){shore, end});
}

double habitat_chunks(Ecosystem *ecosystem, const Species *species) {
    if (!species->counts_water)
        return (double)ecosystem->profiles.count;
    waters_refresh(ecosystem);
    return (double)ecosystem->swimmable.count / CHUNK_WIDTH;
}
