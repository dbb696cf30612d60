#include "script/key_order.h"

#include "base/hash.h"

#define SIGN_BIT ((uint64_t)1 << 63)

/* The sort's working space is kept between calls, up to this many keys. */
enum { KEPT_KEYS = 4096 };

static Key number_key(lua_State *L, int index) {
    double number = lua_tonumber(L, index) + 0.0; /* makes -0 into 0 */
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);

    /* Several large integers can round to one double, so `exact` breaks the tie. A float outside
     * the range of integers sorts after them. */
    int whole;
    uint64_t exact = (uint64_t)lua_tointegerx(L, index, &whole) & ~SIGN_BIT;
    exact = whole ? exact : UINT64_MAX;
    return (Key){bits & SIGN_BIT ? ~bits : bits | SIGN_BIT, exact, .type = KEY_NUMBER};
}

static Key string_key(lua_State *L, int index) {
    size_t length;
    const char *text = lua_tolstring(L, index, &length);
    uint64_t prefix = 0;
    for (size_t i = 0; i < length && i < sizeof prefix; i++)
        prefix |= (uint64_t)(unsigned char)text[i] << (56 - 8 * i);
    return (Key){prefix, length, text, .type = KEY_STRING};
}

/* Returns 0 for an object that has no serial number. */
static uint64_t serial_number(lua_State *L, int index) {
    if (lua_isthread(L, index))
        return block_header(lua_getextraspace(lua_tothread(L, index)))->serial;
    if (lua_isuserdata(L, index))
        return 0;
    if (!lua_iscfunction(L, index))
        return block_header(lua_topointer(L, index))->serial;
    if (lua_getupvalue(L, index, 1)) {
        lua_pop(L, 1);
        return block_header(lua_topointer(L, index))->serial;
    }

    /* A C function with no upvalues is never allocated. */
    index = lua_absindex(L, index);
    lua_getfield(L, LUA_REGISTRYINDEX, KEY_BUILTINS);
    lua_pushvalue(L, index);
    lua_rawget(L, -2);
    uint64_t serial = (uint64_t)lua_tointeger(L, -1);
    lua_pop(L, 2);
    return serial;
}

bool key_is_ordered(lua_State *L, int index) {
    return lua_type(L, index) < LUA_TTABLE || serial_number(L, index);
}

Key key_at(lua_State *L, int index) {
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        return number_key(L, index);
    case LUA_TSTRING:
        return string_key(L, index);
    case LUA_TBOOLEAN:
        return (Key){(uint64_t)lua_toboolean(L, index), .type = KEY_BOOLEAN};
    case LUA_TLIGHTUSERDATA: {
        uint64_t handle = handle_at(L, index);
        return (Key){entity_slot(handle), handle >> SLOT_BITS, .type = KEY_ENTITY};
    }
    default: {
        uint64_t serial = serial_number(L, index);
        if (!serial)
            luaL_error(L, "cannot walk a table that has a key made by append, remove or wrap, or "
                          "by the engine for its own use; keep those in a list");
        return (Key){serial, .type = KEY_OBJECT};
    }
    }
}

/* A merge sort from `from`, which it overwrites, into `to`. Both start with the same keys. With the
 * comparison inlined it is several times as fast as qsort. */
static void merge_sort(Key *from, Key *to, size_t count) {
    if (count <= 6) {
        for (size_t i = 1; i < count; i++) {
            size_t at = i;
            for (; at > 0 && key_before(&from[i], &to[at - 1]); at--)
                to[at] = to[at - 1];
            to[at] = from[i];
        }
        return;
    }
    size_t half = count / 2;
    merge_sort(to, from, half);
    merge_sort(to + half, from + half, count - half);
    const Key *left = from, *middle = from + half, *right = middle, *end = from + count;
    while (left < middle && right < end)
        *to++ = key_before(right, left) ? *right++ : *left++;
    const Key *rest = left < middle ? left : right;
    memcpy(to, rest, (size_t)((left < middle ? middle : end) - rest) * sizeof *to);
}

void push_sorted_keys(lua_State *L) {
    Script *script = script_of(L);
    size_t count = 0;
    bool sorted = true;
    lua_pushnil(L);
    if (!lua_next(L, 1)) {
        lua_newtable(L);
        return;
    }
    lua_createtable(L, 4, 1);
    lua_insert(L, -3);
    int found = lua_gettop(L) - 2;
    do {
        Key key = key_at(L, -2);
        key.place = (uint32_t)count + 1;
        sorted = sorted && (count == 0 || key_before(&script->keys.items[count - 1], &key));
        script->keys.count = count;
        array_push(&script->keys, key);
        lua_copy(L, -2, -1);
        lua_rawseti(L, found, (lua_Integer)++count);
    } while (lua_next(L, 1));
    if (!sorted) {
        lua_createtable(L, (int)count, 1);
        array_reserve(&script->keys, 2 * count);
        Key *keys = script->keys.items;
        memcpy(keys + count, keys, count * sizeof *keys);
        merge_sort(keys + count, keys, count);
        for (size_t i = 0; i < count; i++) {
            lua_rawgeti(L, found, keys[i].place);
            lua_rawseti(L, -2, (lua_Integer)i + 1);
        }
        lua_replace(L, found);
    }
    if (count > KEPT_KEYS)
        array_free(&script->keys);
}

int keys_set_next_serial(lua_State *L) {
    Limits *limits = &script_of(L)->limits;
    uint64_t previous = limits->next_serial;
    if (lua_isinteger(L, 1)) {
        limits->next_serial = (uint64_t)lua_tointeger(L, 1);
    } else {
        size_t length;
        const char *name = luaL_checklstring(L, 1, &length);
        limits->next_serial = serial_from_hash(hash_bytes(0, name, length));
    }
    lua_pushinteger(L, (lua_Integer)previous);
    return 1;
}
