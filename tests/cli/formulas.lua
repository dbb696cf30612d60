-- A mistake in a formula is refused with its file, its place and its cause.

local support = require "support"
local case, equal = support.case, support.equal

local function write_mod(script)
  support.files({
    ["mod/pack.lua"] = 'return { name = "mod", version = "1.0", api = 1 }',
    ["mod/scripts/a.lua"] = script,
  })
end

local function refused(script, ...)
  write_mod(script)
  return support.refused_promptly({ "check", "mod" }, ...)
end

local function accepted(script)
  write_mod(script)
  support.run(0, { "check", "mod" })
end

local function processor(formula, target)
  return ([[component "c" { fields = { speed = 0, on = false, label = "" } }
processor "p" { query = { "c" }, set = { [%q] = %q } }]]):format(target or "c.speed", formula)
end

local function terrain(keys, more)
  return ('tile "rock" {}\nterrain "t" { rock = "rock", %s }\n%s'):format(keys, more or "")
end

local IN_PROCESSOR = 'mod/scripts/a.lua:2: processor "p": set["c.speed"]: '
local IN_TERRAIN = 'mod/scripts/a.lua:2: terrain "t": '

for _, mistake in ipairs({
  { "1 + c.sped", 'column 5: unknown name "c.sped"; did you mean "c.speed"?' },
  { "position.x", 'column 1: unknown name "position.x"; use dt, or component.field' },
  { "2 * c.label", "column 5: c.label is a string; a formula has only numbers and conditions" },
  { "1 + flor(2)", 'column 5: unknown function "flor"; did you mean "floor"?' },
  { "math.sin(2)", 'column 1: unknown function "math.sin"; did you mean "sin"?' },
  { "", "column 1: expected a number or a name, but the formula ends" },
  { "1 +", "column 4: expected a number or a name, but the formula ends" },
  { "(1 + 2", "column 7: expected a closing bracket, but the formula ends" },
  { "1 + 2)", 'column 6: expected an operator, got ")"' },
  { "2dt", 'column 1: expected a number or a name, got "2dt"' },
  { "1.2.3", 'column 1: expected a number or a name, got "1.2.3"' },
  { "min(1 2)", 'column 7: expected a comma or a closing bracket, got "2)"' },
  { "1 + clamp(1, 2)", "column 5: write clamp(x, low, high)" },
  { "abs(1, 2)", "column 1: write abs(x)" },
  { "noise(dt, 1)", "column 7: expected a label in quotes" },
  { "noise('a', 1, 2, 3)", "column 1: write noise('label', x [, y])" },
  { "dt != 1", "column 4: there is no !=; write ~=" },
  { "dt = 1", "column 4: there is no =; write ==" },
  { "c.on && c.on", "column 6: there is no &&; write and" },
  { "dt ** 2", "column 4: there is no **; write ^" },
  { "dt // 2", "column 4: there is no //; write floor(a / b)" },
  { "select(dt, 1, 2)", "column 8: expected a condition, got a number" },
  { "select(c.on, 1, true)", "column 17: expected a number, got a condition" },
  { "c.on and 1 or 2", "column 6: expected a condition, got a number" },
  { "0 < dt < 1", "column 8: expected a number, got a condition" },
  { "dt > 1", "expected a number, got a condition; write select(condition, 1, 0)" },
}) do
  case(("the formula %q is refused"):format(mistake[1]), function()
    refused(processor(mistake[1]), IN_PROCESSOR .. mistake[2])
  end)
end

case("a formula must suit the field that it sets", function()
  refused(processor("1", "c.on"), 'set["c.on"]: expected a condition, got a number')
  refused(processor("1", "c.sped"), 'set["c.sped"]: unknown name', 'did you mean "c.speed"?')
end)

case("a terrain's mistake names the formula that it is in", function()
  for keys, message in pairs({
    ['surface = "10 + y"'] = "surface: it cannot depend on y",
    ['surface = "9", hollow = "y"'] = "hollow: expected a condition, got a number",
    ['surface = "hils", fields = { hills = "x" }'] = 'surface: column 1: unknown name "hils"; did',
    ['surface = "9", fields = { x = "1" }'] = 'fields.x: "x" has a meaning already',
    ['surface = "a", fields = { a = "1 + a" }'] = 'fields.a: column 5: "a" is made from itself',
  }) do
    refused(terrain(keys), IN_TERRAIN .. message)
  end
end)

case("a mistake in a biome or an ore is blamed on that", function()
  local more = [[ore "o" { tile = "rock", when = "z > 1" }
biome "b" { ground = "rock", when = "true", plants = { { "rock", when = "x" } } }]]
  refused(
    terrain('surface = "9"', more),
    'a.lua:3: ore "o": when: column 1: unknown name "z"',
    'a.lua:4: biome "b": plants[1].when: expected a condition'
  )
end)

case("a broken field is reported once, however many use it", function()
  local keys = 'surface = "a", soil = "b", fields = { a = "b + 1", b = "2 *" }'
  local err = refused(terrain(keys), IN_TERRAIN .. "fields.b: column 4:")
  equal(select(2, err:gsub("a%.lua:", "")), 1)
end)

case("a formula may be nested 100 deep, and no deeper", function()
  local function nested(open, close, depth)
    return processor(open:rep(depth - 1) .. "dt" .. close:rep(depth - 1))
  end
  for open, close in pairs({ ["("] = ")", ["abs("] = ")", ["- "] = "", ["1 ^ "] = "" }) do
    accepted(nested(open, close, 100))
    refused(nested(open, close, 101), IN_PROCESSOR .. "it is nested over 100 deep")
    refused(nested(open, close, 200000), IN_PROCESSOR .. "it is nested over 100 deep")
  end
end)

-- Each field but the last is made from the next.
local function chain(length, formula)
  local fields = {}
  for i = 1, length do
    fields[i] = ("f%d = %q,"):format(i, i < length and formula:gsub("@", "f" .. i + 1) or "x")
  end
  return terrain(('surface = "f1", fields = { %s }'):format(table.concat(fields)))
end

case("nesting counts through the names of fields", function()
  refused(chain(150, "@"), IN_TERRAIN .. "fields.f", "it is nested over 100 deep")
end)

case("a field that is used twice is compiled once", function()
  accepted(chain(45, "@ * @"))
end)

case("a formula with too many parts is refused before it is all read", function()
  local function sum(terms)
    return processor("c.speed" .. (" + 1"):rep(terms))
  end
  accepted(sum(8000))
  refused(sum(500000), IN_PROCESSOR .. "its formulas have over 8192 parts")
end)

support.main()
