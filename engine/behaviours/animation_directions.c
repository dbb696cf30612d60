/* Which way a tag faces, and which clip stands in for a direction that has none. */
#include "behaviours/animation.h"

#include <ctype.h>
#include <limits.h>

/* In eighths of a turn, anticlockwise from the right. */
static const int EIGHTHS[DIRECTION_COUNT] = {
    [DIRECTION_RIGHT] = 0,   [DIRECTION_UP_RIGHT] = 1,  [DIRECTION_UP] = 2,
    [DIRECTION_UP_LEFT] = 3, [DIRECTION_LEFT] = 4,      [DIRECTION_DOWN_LEFT] = 5,
    [DIRECTION_DOWN] = 6,    [DIRECTION_DOWN_RIGHT] = 7};

static int normalised(char letter) {
    return letter == ' ' || letter == '-' || letter == '/' ? '_' : tolower((unsigned char)letter);
}

/* Whether the name is the word, or ends with a separator and the word. */
static bool ends_with_word(const char *name, const char *word, size_t *stem_length) {
    size_t length = strlen(name), size = strlen(word);
    if (length < size || (length > size && normalised(name[length - size - 1]) != '_'))
        return false;
    for (size_t i = 0; i < size; i++)
        if (normalised(name[length - size + i]) != word[i])
            return false;
    *stem_length = length > size ? length - size - 1 : 0;
    return true;
}

/* The diagonals are tried first, as "up_right" also ends with "right". */
bool tag_split(const char *name, size_t *stem_length, Direction *direction) {
    for (int i = DIRECTION_COUNT - 1; i >= 0; i--)
        if (ends_with_word(name, DIRECTION_NAMES[i], stem_length)) {
            *direction = (Direction)i;
            return true;
        }
    *direction = DIRECTION_RIGHT;
    return ends_with_word(name, "side", stem_length);
}

/* How badly a clip would stand in for a direction. The angle between them counts most. Then a view
 * from the side is best, then one that is not mirrored, and then one from the front. */
static int mismatch(int wanted, int drawn, bool mirrored) {
    int shown = mirrored ? 12 - EIGHTHS[drawn] : EIGHTHS[drawn];
    int turn = (shown - EIGHTHS[wanted] + 8) % 8;
    return 8 * (turn > 4 ? 8 - turn : turn) + 4 * (shown % 4 != 0) + 2 * mirrored + (shown % 8 < 4);
}

void clips_fill_directions(Clip clips[DIRECTION_COUNT]) {
    Clip drawn[DIRECTION_COUNT];
    memcpy(drawn, clips, sizeof drawn);
    for (int wanted = 0; wanted < DIRECTION_COUNT; wanted++) {
        int best = INT_MAX;
        for (int i = 0; i < DIRECTION_COUNT; i++)
            for (int mirrored = 0; mirrored < 2 && drawn[i].frames; mirrored++)
                if (mismatch(wanted, i, mirrored) < best) {
                    best = mismatch(wanted, i, mirrored);
                    clips[wanted] = drawn[i];
                    clips[wanted].mirrored = mirrored;
                }
    }
}
