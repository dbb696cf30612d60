/* Steps through UTF-8 text a character at a time. */
#pragma once

#include <stdint.h>

/* Returns the character at `*text` and moves past it. A malformed one reads as U+FFFD. */
static inline uint32_t utf8_next(const char **text) {
    const uint8_t *next = (const uint8_t *)*text;
    uint32_t code = *next++;
    if (code >= 0x80) {
        int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc0 ? 1 : -1;
        code &= 0x7fU >> (more + 1);
        for (; more > 0 && (*next & 0xc0) == 0x80; more--)
            code = code << 6 | (*next++ & 0x3f);
        if (more)
            code = 0xfffd;
    }
    *text = (const char *)next;
    return code;
}
