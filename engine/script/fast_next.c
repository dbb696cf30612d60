/* Finds a table's first key without looking at all the others, so that `next(t)` is a cheap test of
 * emptiness. Only a metatable's __newindex can detect a new key, so a large table with no metatable
 * is given a hidden one, the watcher, which packs' `getmetatable` does not show.
 *
 * A watcher has a binary heap of keys. At first the heap holds only the least key, which costs no
 * more than the search that found it. Once that key has been removed, the heap holds every key.
 * Keys that have left the table are discarded as they reach the top. */
#include "script/key_order.h"

/* A table with fewer keys is searched each time. */
enum { WATCHED_SIZE = 24 };

/* The items of a watcher. */
enum { WATCHER_MARK = 1, WATCHER_STATE, WATCHER_HEAP };

typedef struct {
    lua_Integer size;   /* of the heap */
    lua_Integer credit; /* new keys left until a search is cheaper and the watcher is removed */
    bool complete;      /* the heap has every key */
    bool grown;         /* a key has been added since the first was last asked for */
} KeyWatcher;

static int on_new_key(lua_State *L);

bool is_watched(lua_State *L, int index) {
    if (!lua_getmetatable(L, index))
        return false;
    lua_rawgeti(L, -1, WATCHER_MARK);
    bool watched = lua_tocfunction(L, -1) == on_new_key;
    lua_pop(L, 2);
    return watched;
}

/* Pushes the heap of the watched table at index 1. */
static KeyWatcher *push_heap(lua_State *L) {
    lua_getmetatable(L, 1);
    lua_rawgeti(L, -1, WATCHER_STATE);
    KeyWatcher *watcher = lua_touserdata(L, -1);
    lua_rawgeti(L, -2, WATCHER_HEAP);
    lua_copy(L, -1, -3);
    lua_pop(L, 2);
    return watcher;
}

/* Gives the table at index 1 a watcher, whose heap is the list on top of the stack. */
static void start_watching(lua_State *L, KeyWatcher watcher) {
    lua_createtable(L, WATCHER_HEAP, 1);
    lua_pushcfunction(L, on_new_key);
    lua_rawseti(L, -2, WATCHER_MARK);
    *(KeyWatcher *)lua_newuserdatauv(L, sizeof watcher, 0) = watcher;
    lua_rawseti(L, -2, WATCHER_STATE);
    lua_pushvalue(L, -2);
    lua_rawseti(L, -2, WATCHER_HEAP);
    lua_pushcfunction(L, on_new_key);
    lua_setfield(L, -2, "__newindex");
    lua_setmetatable(L, 1);
}

static void stop_watching(lua_State *L) {
    lua_pushnil(L);
    lua_setmetatable(L, 1);
}

/* The heap is on top of the stack, here and below. */
static Key heap_key(lua_State *L, lua_Integer at) {
    lua_rawgeti(L, -1, at);
    Key key = key_at(L, -1);
    lua_pop(L, 1);
    return key;
}

static void heap_move(lua_State *L, lua_Integer from, lua_Integer to) {
    lua_rawgeti(L, -1, from);
    lua_rawseti(L, -2, to);
}

/* Adds the key at index 2. A heap that is not complete keeps only the least. */
static void heap_insert(lua_State *L, KeyWatcher *watcher) {
    Key key = key_at(L, 2);
    lua_Integer at = watcher->size + 1;
    for (; at > 1; at /= 2) {
        Key parent = heap_key(L, at / 2);
        if (!key_before(&key, &parent))
            break;
        heap_move(L, at / 2, at);
    }
    lua_pushvalue(L, 2);
    lua_rawseti(L, -2, at);
    watcher->size += watcher->complete;
}

static void heap_remove_top(lua_State *L, KeyWatcher *watcher) {
    lua_Integer last = watcher->size--, at = 1;
    Key key = heap_key(L, last);
    for (lua_Integer child = 2; child < last; at = child, child *= 2) {
        Key least = heap_key(L, child), other = child + 1 < last ? heap_key(L, child + 1) : least;
        if (key_before(&other, &least)) {
            least = other;
            child++;
        }
        if (!key_before(&least, &key))
            break;
        heap_move(L, child, at);
    }
    heap_move(L, last, at);
    lua_pushnil(L);
    lua_rawseti(L, -2, last);
}

/* An assignment to a key that the watched table lacks: (table, key, value). */
static int on_new_key(lua_State *L) {
    if (lua_isnil(L, 2))
        return luaL_error(L, "table index is nil");
    if (!lua_rawequal(L, 2, 2))
        return luaL_error(L, "table index is NaN");
    if (lua_isnil(L, 3))
        return 0;
    int whole = 0;
    lua_Integer integer = lua_type(L, 2) == LUA_TNUMBER ? lua_tointegerx(L, 2, &whole) : 0;
    if (whole) { /* a table stores 2.0 as 2 */
        lua_pushinteger(L, integer);
        lua_replace(L, 2);
    }
    KeyWatcher *watcher = push_heap(L);
    watcher->grown = true;
    if (watcher->credit-- > 0 && key_is_ordered(L, 2))
        heap_insert(L, watcher);
    else
        stop_watching(L);
    lua_settop(L, 3);
    lua_rawset(L, 1);
    return 0;
}

void raw_assign(lua_State *L) {
    lua_settop(L, 3);
    if (is_watched(L, 1))
        lua_settable(L, 1);
    else
        lua_rawset(L, 1);
}

static void search(lua_State *L) {
    Key least = {0};
    lua_Integer count = 0;
    lua_pushnil(L);
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        Key key = key_at(L, -2);
        if (count++ == 0 || key_before(&key, &least)) {
            least = key;
            lua_copy(L, -2, -3);
        }
    }
    if (count < WATCHED_SIZE)
        return;

    /* Watching slows assignments, so a table is watched only from its second search. */
    BlockHeader *header = block_header(lua_topointer(L, 1));
    if (!header->searched) {
        header->searched = true;
        return;
    }
    if (!lua_getmetatable(L, 1)) {
        lua_createtable(L, 2, 0);
        lua_pushvalue(L, -2);
        lua_rawseti(L, -2, 1);
        start_watching(L, (KeyWatcher){.size = 1, .credit = count / 2});
    }
    lua_pop(L, 1);
}

bool push_first_key(lua_State *L) {
    if (!is_watched(L, 1)) {
        search(L);
        return false;
    }
    KeyWatcher *watcher = push_heap(L);
    bool same = !watcher->grown;
    watcher->grown = false;
    while (lua_rawgeti(L, -1, 1) != LUA_TNIL) {
        lua_pushvalue(L, -1);
        bool present = lua_rawget(L, 1) != LUA_TNIL;
        lua_pop(L, present ? 1 : 2);
        if (present)
            break;
        if (watcher->complete) {
            heap_remove_top(L, watcher);
        } else {
            lua_pop(L, 1);
            push_sorted_keys(L); /* a sorted list is a heap */
            lua_Integer count = (lua_Integer)lua_rawlen(L, -1);
            start_watching(L, (KeyWatcher){count, count + WATCHED_SIZE, .complete = true});
            lua_pop(L, 1);
            watcher = push_heap(L);
        }
    }
    lua_remove(L, -2);
    return same;
}
