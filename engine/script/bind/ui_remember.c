/* `ui.remember`. The values are one table in the `Ui`, keyed by "pack:name". They are written to a
 * file only when a game is played in a window: see runtime/ui_storage.h. */
#include "script/internal.h"

enum { SIZE_LIMIT_KB = 64, DEPTH_LIMIT = 16, ENTRY_BYTES = 16 };

static size_t size_of(Value value) {
    if (value.type != VALUE_TABLE)
        return value.type == VALUE_STRING ? value.count : 0;
    size_t size = 0;
    value_each (entry, value)
        size += ENTRY_BYTES + size_of(entry->key) + size_of(entry->value);
    return size;
}

static void check_lasting(Validator *validator, Value value, int depth) {
    if (value.type > VALUE_TABLE)
        validator_expected(validator, "plain data that outlasts the world", value);
    else if (value.type == VALUE_TABLE && depth == DEPTH_LIMIT)
        validator_fail(validator, "tables are nested over %d deep", DEPTH_LIMIT);
    else if (value.type == VALUE_TABLE)
        value_each (entry, value)
            check_lasting(validator, entry->value, depth + 1);
}

static Value with_entry(Value table, Entry changed, Arena *arena) {
    TableBuilder entries = {0};
    value_each (entry, table)
        if (value_compare_keys(entry->key, changed.key) != 0)
            array_push(&entries, *entry);
    if (changed.value.type != VALUE_NIL)
        array_push(&entries, changed);
    return builder_finish(&entries, arena);
}

static void check_share(Validator *validator, Value all, const char *prefix) {
    size_t size = 0;
    value_each (entry, all)
        if (strncmp(entry->key.string, prefix, strlen(prefix)) == 0)
            size += ENTRY_BYTES + size_of(entry->key) + size_of(entry->value);
    if (size > (size_t)SIZE_LIMIT_KB << 10)
        validator_fail(validator, "a pack may remember at most %d KB in all", SIZE_LIMIT_KB);
}

static void store(lua_State *L, Ui *ui, const char *prefix, Value key) {
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    validator_enter(validator, value_string(key.string + strlen(prefix)));
    Value value = to_value(L, 2, validator, false), before = shared_value_get(ui->remembered);
    Value after = with_entry(before, (Entry){key, value, NULL}, validator->arena);
    check_lasting(validator, value, 0);
    if (value.type != VALUE_NIL)
        check_share(validator, after, prefix);
    scope_check(L, &scope);
    if (!value_equal(before, after)) {
        SharedValue *fresh = shared_value_new(after);
        shared_value_release(ui->remembered);
        ui->remembered = fresh;
    }
    scope_close(L, &scope);
}

int ui_remember(lua_State *L) {
    Ui *ui = ui_outside_simulation(L);
    bool storing = lua_gettop(L) > 1;
    size_t length;
    const char *name = luaL_checklstring(L, 1, &length), *pack = calling_pack(L);
    luaL_argcheck(L, strlen(name) == length, 1, "a name cannot hold a zero byte");
    luaL_argcheck(L, pack, 1, "only a pack's own code can remember");
    const char *prefix = lua_pushfstring(L, "%s:", pack);
    const char *key = lua_pushfstring(L, "%s%s", prefix, name);
    if (storing)
        store(L, ui, prefix, value_string(key));
    push_value(L, value_get(shared_value_get(ui->remembered), key), PUSH_FRESH);
    return 1;
}
