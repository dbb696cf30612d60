/* The results of a slow function, kept by a text that describes its arguments. Any thread may use
 * it. Past MEMO_LIMIT bytes it forgets the oldest. */
#pragma once

#include "base/bytes.h"

enum { MEMO_LIMIT = 16 << 20 };

typedef struct Memo Memo;

Memo *memo_new(void);
void memo_free(Memo *memo);

/* Appends the result to `result`, if there is one. */
bool memo_get(Memo *memo, const char *key, Bytes *result);

/* Takes over the bytes. */
void memo_put(Memo *memo, const char *key, Bytes result);
