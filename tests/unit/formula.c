/* Random formulas, worked out by the machine and by Lua, which must agree to the bit. */
#include "base/maths.h"
#include "formula/evaluator.h"
#include "formula/noise.h"
#include "support.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>

enum { SEED = 77, FORMULAS = 6, ROWS = 3, USES_X = 1, USES_Y = 2 };

/* Lua's ^ calls this in place of the C library's, whose last bit is not always the engine's. */
double pow(double x, double y) {
    return maths_pow(x, y);
}

static int l_sin(lua_State *L) {
    lua_pushnumber(L, maths_sin(luaL_checknumber(L, 1)));
    return 1;
}

static int l_atan(lua_State *L) {
    lua_pushnumber(L, maths_atan2(luaL_checknumber(L, 1), luaL_optnumber(L, 2, 1)));
    return 1;
}

static int l_cos(lua_State *L) {
    lua_pushnumber(L, maths_cos(luaL_checknumber(L, 1)));
    return 1;
}

static int l_exp(lua_State *L) {
    lua_pushnumber(L, maths_exp(luaL_checknumber(L, 1)));
    return 1;
}

static int l_noise(lua_State *L) {
    double x = luaL_checknumber(L, 2), y = luaL_optnumber(L, 3, 0), sample;
    noise_fill(noise_key(SEED, hash_name(luaL_checkstring(L, 1))), &x, &y, &sample, 1);
    lua_pushnumber(L, sample);
    return 1;
}

static lua_State *open_model(void) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    lua_register(L, "sin", l_sin);
    lua_register(L, "cos", l_cos);
    lua_register(L, "atan", l_atan);
    lua_register(L, "exp", l_exp);
    lua_register(L, "noise", l_noise);
    assert_false(luaL_dostring(L, "min, max, abs, sqrt = math.min, math.max, math.abs, math.sqrt\n"
                                  "function floor(x) return x // 1 end\n"
                                  "function clamp(x, low, high) return min(max(x, low), high) end\n"
                                  "function lerp(a, b, t) return a + (b - a) * t end\n"
                                  "function select(c, a, b)\n"
                                  "  if c then return a else return b end\n"
                                  "end"));
    return L;
}

/* N is a number, C a condition, V a variable and K a constant. Few have brackets, so precedence
 * decides what they mean. No constant is one of Lua's integers, which a formula does not have. */
// clang-format off
static const char *const NUMBERS[] = {
    "N + N", "N - N", "N * N", "N/N", "N % N", "N ^ N", "- N", "(N)", "(N) * (N)", "N -- so\n",
    "abs(N)", "floor(N)", "sqrt(N)", "sin(N)", "cos(N)", "atan(N)", "atan(N, N)", "exp(N)", "min(N)", "min(N, N)",
    "max(N, N)", "min(N, N, N)", "max(N, N, N, N)", "clamp(N, N, N)", "lerp(N, N, N)",
    "select(C, N, N)", "select (C,N,N)", "noise('a', N)", "noise(\"a\", N, N)", "noise('b', N, N)"};
static const char *const CONDITIONS[] = {
    "N < N", "N <= N", "N > N", "N>=N", "N == N", "N ~= N", "C and C", "C or C", "C or C and C",
    "not (C)", "not not (C)", "(C) == (C)", "not (C) ~= (C)", "N < N == (C)", "select(C, C, C)"};
static const char *const CONSTANTS[] = {"0.0", "1.0", "2.", "3.0", ".5", "7.25", "1e2", "3E-1", "0x1p2"};
// clang-format on

#define PICK(random, list) (list)[roll(random, 0, (int)COUNT(list) - 1)]

static void write_form(Random *random, const char *form, int depth, int uses, Bytes *text) {
    static const char *const LEAVES[] = {"V", "V", "K"}, *const TRUTHS[] = {"true", "false",
                                                                            "V < K"};
    for (; *form; form++) {
        bool ends = roll(random, 0, 4) >= 2 * depth;
        const char *inner = NULL;
        if (*form == 'N')
            inner = ends ? PICK(random, LEAVES) : PICK(random, NUMBERS);
        else if (*form == 'C')
            inner = ends ? PICK(random, TRUTHS) : PICK(random, CONDITIONS);
        else if (*form == 'V' && uses)
            inner = uses == USES_X || (uses != USES_Y && roll(random, 0, 1)) ? "x" : "y";
        else if (*form == 'V' || *form == 'K')
            inner = PICK(random, CONSTANTS);
        if (inner)
            write_form(random, inner, depth - 1, uses, text);
        else
            bytes_append(text, form, 1);
    }
}

typedef struct {
    Names names; /* first, so that it leads back here */
    Node x, y;
} Inputs;

static bool find_input(Names *names, const char *name, Node *node, Error *error) {
    (void)error;
    *node = *name == 'x' ? ((Inputs *)names)->x : ((Inputs *)names)->y;
    return true;
}

static void fill(Random *random, double *lanes, size_t count) {
    static const double AWKWARD[] = {0, -0.0, 1e9, -1e9 - 0.5, 0x1p52 + 1, 1e300, INFINITY, NAN};
    for (size_t i = 0; i < count; i++) {
        int sort = roll(random, 0, 9);
        lanes[i] = sort == 0  ? PICK(random, AWKWARD)
                   : sort < 4 ? roll(random, -3, 3)
                              : random_between(random, -9, 9);
    }
}

/* The formula is a function at `index` on Lua's stack. */
static double ask(lua_State *L, int index, double x, double y) {
    lua_pushvalue(L, index);
    lua_pushnumber(L, x);
    lua_pushnumber(L, y);
    expect(lua_pcall(L, 2, 1, 0) == LUA_OK, "%s", lua_tostring(L, -1));
    double answer = lua_isboolean(L, -1) ? lua_toboolean(L, -1) : lua_tonumber(L, -1);
    lua_pop(L, 1);
    return answer;
}

static bool is_same(double a, double b) {
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

/* As a terrain does: several formulas in one program, with x filled once and y for each row. */
static void compare_program(lua_State *L, int seed, bool *operations_seen) {
    Random random = random_seeded((uint64_t)seed);
    Program program = {0};
    Inputs inputs = {.names.find = find_input};
    inputs.x = program_input(&program, 0, FORMULA_NUMBER, false);
    inputs.y = program_input(&program, 1, FORMULA_NUMBER, true);
    Node results[FORMULAS];
    Arena arena = {0};
    const char *texts[FORMULAS];
    for (int i = 0; i < FORMULAS; i++) {
        Bytes text = {0};
        Error error;
        int uses = roll(&random, 0, USES_X | USES_Y);
        bool is_condition = i % 3 == 0;
        write_form(&random, is_condition ? "C" : "N", roll(&random, 1, 5), uses, &text);
        texts[i] = arena_format(&arena, "%.*s", (int)text.count, (const char *)text.items);
        array_free(&text);
        expect(formula_parse(&program, texts[i], &inputs.names, &results[i], &error) &&
                   formula_expect(&program, results[i],
                                  is_condition ? FORMULA_CONDITION : FORMULA_NUMBER, &error),
               "seed %d, %s: %s", seed, texts[i], error.text);
        expect(uses & USES_Y || !program.items[results[i]].varies, "seed %d, %s", seed, texts[i]);
        assert_false(
            luaL_loadstring(L, arena_format(&arena, "local x, y = ... return %s", texts[i])));
    }
    array_each (instruction, &program)
        operations_seen[instruction->operation] = true;

    size_t count = (size_t)seed % LANES + 1;
    Routine routine = routine_for(&program, results, FORMULAS);
    Evaluator evaluator = evaluator_new(&program, SEED);
    double *x = evaluator.lanes[inputs.x], *y = evaluator.lanes[inputs.y];
    fill(&random, x, count);
    evaluator_run_uniform(&evaluator, &routine, count);
    for (int row = 0; row < ROWS; row++) {
        fill(&random, y, count);
        evaluator_run_varying(&evaluator, &routine, count);
        for (int i = 0; i < FORMULAS; i++)
            for (size_t lane = 0; lane < count; lane++) {
                double ours = evaluator.lanes[results[i]][lane],
                       luas = ask(L, i + 1, x[lane], y[lane]);
                expect(is_same(ours, luas), "seed %d, x = %.17g, y = %.17g: %s is %.17g, not %.17g",
                       seed, x[lane], y[lane], texts[i], luas, ours);
            }
    }
    lua_settop(L, 0);
    evaluator_free(&evaluator);
    routine_free(&routine);
    array_free(&program);
    arena_free(&arena);
}

TEST(a_formula_gives_what_lua_does_in_rows_of_any_length) {
    lua_State *L = open_model();
    bool seen[OP_SELECT + 1] = {0};
    for (int seed = 0; seed < 4 * LANES; seed++)
        compare_program(L, seed, seen);
    for (size_t operation = 0; operation < COUNT(seen); operation++)
        expect(seen[operation], "operation %zu", operation);
    lua_close(L);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_gives_what_lua_does_in_rows_of_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
