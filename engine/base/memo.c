#include "base/memo.h"

#include "platform/thread.h"

typedef struct {
    Bytes key, result;
} Remembered;

struct Memo {
    OsMonitor *monitor;
    ARRAY(Remembered) results; /* the oldest first */
    size_t size;
};

Memo *memo_new(void) {
    Memo *memo = memory_zeroed(1, sizeof *memo);
    memo->monitor = memory_checked(os_monitor_new());
    return memo;
}

static void forget_oldest(Memo *memo) {
    Remembered *oldest = memo->results.items;
    memo->size -= oldest->result.count;
    array_free(&oldest->key);
    array_free(&oldest->result);
    memmove(oldest, oldest + 1, --memo->results.count * sizeof *oldest);
}

void memo_free(Memo *memo) {
    while (memo->results.count)
        forget_oldest(memo);
    array_free(&memo->results);
    os_monitor_free(memo->monitor);
    free(memo);
}

bool memo_get(Memo *memo, const char *key, Bytes *result) {
    bool found = false;
    os_monitor_lock(memo->monitor);
    array_each (each, &memo->results)
        if (!found && strcmp((const char *)each->key.items, key) == 0) {
            bytes_append(result, each->result.items, each->result.count);
            found = true;
        }
    os_monitor_unlock(memo->monitor);
    return found;
}

void memo_put(Memo *memo, const char *key, Bytes result) {
    Remembered entry = {.result = result};
    bytes_append(&entry.key, key, strlen(key) + 1);
    os_monitor_lock(memo->monitor);
    array_push(&memo->results, entry);
    memo->size += result.count;
    while (memo->size > MEMO_LIMIT)
        forget_oldest(memo);
    os_monitor_unlock(memo->monitor);
}
